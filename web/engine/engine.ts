import { createInstance, type MemoryUse } from "./module.ts";
import { parseTraceAtOnce } from "./parse.ts";
import type { Trace, TraceOptions } from "./trace.ts";

export interface Engine {
  /** Runs a program to its end. Never throws on any source; an option that does not exist is a RangeError. */
  trace(source: string, options?: TraceOptions): Trace;
  memoryUse(): MemoryUse;
}

export function engineFor(module: WebAssembly.Module): Engine {
  const { traceBytes, memoryUse } = createInstance(module);
  return { trace: (source, options = {}) => parseTraceAtOnce(traceBytes(source, options)), memoryUse };
}
