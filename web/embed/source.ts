import { decodeSource } from "../engine/decode.ts";
import { messageOf } from "../ui/state/runs.ts";

export async function fetchSource(url: string): Promise<string> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
    const source = decodeSource(new Uint8Array(await response.arrayBuffer()));
    // Some hosts answer an unknown path with their front page.
    if (/^\s*<!doctype html/i.test(source)) throw new Error("the server sent a web page, not a program");
    return source;
  } catch (error) {
    throw new Error(`${url} could not be loaded: ${messageOf(error)}.`);
  }
}

/** The program among the element's children. A script element spares the author from escaping `<`. */
export function inlineSource(host: Element): string | undefined {
  const holder = host.querySelector('script[type="text/plain"]') ?? host.querySelector("pre");
  return holder?.textContent.replace(/^\r?\n/, "");
}
