import { createInstance, type MemoryUse } from "../engine/module.ts";
import { parseTraceAtOnce } from "../engine/parse.ts";
import type { Trace, TraceOptions } from "../engine/trace.ts";
import type { Answer, Question } from "../trace/why/answer.ts";

export interface Engine {
  /** Runs a program to its end. Never throws on any source; an option that does not exist is a RangeError. */
  trace(source: string, options?: TraceOptions): Trace;
  /** Runs the program to answer a question about it. A name that does not exist is a RangeError, which lists near ones. */
  why(source: string, question: Question, options?: TraceOptions): Promise<Answer>;
  memoryUse(): MemoryUse;
}

export function engineFor(module: WebAssembly.Module): Engine {
  const { traceBytes, memoryUse } = createInstance(module);
  const trace: Engine["trace"] = (source, options = {}) => parseTraceAtOnce(traceBytes(source, options));
  const why: Engine["why"] = async (source, question, options = {}) =>
    (await import("../trace/why/ask.ts")).why(async (all) => trace(source, all), question, options);
  return { trace, why, memoryUse };
}
