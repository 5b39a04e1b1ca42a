// The package's main export, for browsers and workers. node.ts is its twin for Node.

import { fetchModule } from "../engine/fetch-module.ts";
import { type Engine, engineFor } from "./engine.ts";

export { decodeSource } from "../engine/decode.ts";
export type { DrawCall, Picture, Pictures } from "../engine/pictures.ts";
export * from "../engine/trace.ts";
export type { Answer, Question } from "../trace/why/answer.ts";
export type { Engine };

export async function createEngine(): Promise<Engine> {
  const url = new URL("./engine.wasm", import.meta.url).href;
  const [module, { findPart }] = await Promise.all([fetchModule(url), import("./bundled-parts.ts")]);
  return engineFor(module, findPart);
}
