// Where the runner finds its files. A single-file build puts assets.inline.ts in this file's place.
// No address is worked out until it is needed: in some authors' bundles that throws, and the page must live to say why.
import { fetchBytes, fetchModule } from "./fetch-module.ts";
import type { PartName } from "./parts.ts";
import type { LoadedPart } from "./protocol.ts";

export const loadModule = async (): Promise<WebAssembly.Module> =>
  fetchModule(new URL("../../build/engine.wasm", import.meta.url).href);

const addressOf = (script: { default: string }): string => new URL(script.default, location.href).href;

export async function loadPart(name: PartName): Promise<LoadedPart> {
  if (name === "media")
    return { text: new Uint8Array(), script: addressOf(await import("./media/media-script.ts?worker&url")) };
  const url = {
    std: new URL("../../build/library-std.txt?no-inline", import.meta.url),
    flecs: new URL("../../build/library-flecs.txt?no-inline", import.meta.url),
    raylib: new URL("../../build/library-raylib.txt?no-inline", import.meta.url),
  }[name];
  const text = await fetchBytes(url.href);
  if (name !== "raylib") return { text };
  return { text, script: addressOf(await import("./raylib/raylib-script.ts?worker&url")) };
}

/** Ways to start the worker, best first. */
export const workerStarters: (() => Worker | Promise<Worker>)[] = [
  (): Worker => new Worker(new URL("./worker.ts", import.meta.url)),
  async (): Promise<Worker> => (await import("./blob-worker.ts")).blobWorker(),
];
