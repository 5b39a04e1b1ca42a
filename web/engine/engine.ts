import { createInstance, type MemoryUse } from "./module.ts";
import type { Trace, TraceOptions } from "./trace.ts";

export interface Engine {
  /** Runs a program to its end. Never throws on any source; an option that does not exist is a RangeError. */
  trace(source: string, options?: TraceOptions): Trace;
  memoryUse(): MemoryUse;
}

export function engineFor(module: WebAssembly.Module): Engine {
  const { traceBytes, memoryUse } = createInstance(module);
  const decoder = new TextDecoder();
  return { trace: (source, options = {}) => JSON.parse(decoder.decode(traceBytes(source, options))), memoryUse };
}
