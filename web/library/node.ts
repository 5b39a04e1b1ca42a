// The package's main export in Node, which cannot fetch a file.
import { readFile } from "node:fs/promises";
import { type Engine, engineFor } from "./engine.ts";
import { partsBeside } from "./from-disk.ts";

export { decodeSource } from "../engine/decode.ts";
export type { DrawCall, Picture, Pictures } from "../engine/pictures.ts";
export * from "../engine/trace.ts";
export type { Answer, Question } from "../trace/why/answer.ts";
export type { Engine };

export async function createEngine(): Promise<Engine> {
  const url = new URL("./engine.wasm", import.meta.url);
  return engineFor(await WebAssembly.compile(await readFile(url)), partsBeside(url));
}
