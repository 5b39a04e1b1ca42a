// assets.ts for a page that is one file.
import wasmData from "../../build/engine.wasm?url&inline";
import flecs from "../../build/library-flecs.txt?url&inline";
import raylib from "../../build/library-raylib.txt?url&inline";
import std from "../../build/library-std.txt?url&inline";
import { fetchBytes, fetchModule } from "./fetch-module.ts";
import type { PartName } from "./parts.ts";
import type { LoadedPart } from "./protocol.ts";
import InlineWorker from "./worker.ts?worker&inline";

export const loadModule = (): Promise<WebAssembly.Module> => fetchModule(wasmData);
export async function loadPart(name: PartName): Promise<LoadedPart> {
  if (name === "media") return { text: new Uint8Array() };
  const data = { std, flecs, raylib }[name];
  if (!data) throw new Error(`this page was exported without ${name}, so export a program that includes it`);
  return { text: await fetchBytes(data) };
}
export const workerStarters: (() => Worker)[] = [(): Worker => new InlineWorker()];
