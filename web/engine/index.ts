// The package's main export, for browsers and workers. node.ts is its twin for Node.
import { type Engine, engineFor } from "./engine.ts";
import { fetchModule } from "./fetch-module.ts";

export type { Answer, Question } from "../trace/why/answer.ts";
export { decodeSource } from "./decode.ts";
export * from "./trace.ts";
export type { Engine };

export async function createEngine(): Promise<Engine> {
  return engineFor(await fetchModule(new URL("./engine.wasm", import.meta.url).href));
}
