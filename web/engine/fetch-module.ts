async function fetchFile(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status} ${response.statusText}`.trim());
  if (response.headers.get("content-type")?.startsWith("text/html")) throw new Error(`${url} answered with a web page`);
  return response;
}

export const fetchBytes = async (url: string): Promise<Uint8Array> =>
  new Uint8Array(await (await fetchFile(url)).arrayBuffer());

export async function fetchModule(url: string): Promise<WebAssembly.Module> {
  const response = await fetchFile(url);
  // Streaming needs the right type, which not every file host sends.
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}
