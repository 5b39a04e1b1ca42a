// One instance of the WebAssembly module: source in, the trace's JSON out.
import { type Build, DEFAULT_BUILD, type ObserverOrder, type Trace, type TraceOptions } from "./trace.ts";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize?(): void;
  malloc(size: number): number;
  free(address: number): void;
  call_guarded(body: number): void;
  engine_trace(source: number, size: number, flags: number, maxSteps: number): number;
  engine_release(): void;
}

/** In bytes. */
export interface MemoryUse {
  /** What the engine holds between runs. */
  held: number;
  /** The size that its memory had reached when the last run ended. */
  lastRun: number;
}

export interface Instance {
  /** The trace as UTF-8 JSON. Each step has a line of its own; the first and last lines hold the rest. */
  traceBytes(source: string, options: TraceOptions): Uint8Array<ArrayBuffer>;
  memoryUse(): MemoryUse;
}

// The flags of engine/api.h.
const BUILD_FLAGS: Record<Build, number> = { "pre-fix": 1, "post-fix": 0 };
const ORDER_FLAGS: Record<ObserverOrder, number> = { registration: 0, reverse: 2 };
const SNAPSHOT_FLAG = 4;
/** Well over the engine's source limit, which then words the refusal. */
const MAX_SOURCE_CHARACTERS = 1 << 22;
/** A WebAssembly memory never shrinks, so an instance that has grown past this is replaced. */
const MAX_IDLE_BYTES = 32 << 20;
/** Thrown through the engine's frames to end a run early. */
const UNWIND = {};

function flagFor(option: string, value: string, flags: Record<string, number>): number {
  const flag = flags[value];
  if (typeof flag === "number") return flag;
  throw new RangeError(`${option} must be "${Object.keys(flags).join('" or "')}", not "${value}"`);
}

function instantiate(module: WebAssembly.Module): Exports {
  const guard = (body: number): void => {
    try {
      exports.call_guarded(body);
    } catch (thrown) {
      if (thrown !== UNWIND) throw thrown;
    }
  };
  const unwind = (): never => {
    throw UNWIND;
  };
  const imports: WebAssembly.Imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    // The rest are Emscripten's notices, such as that of a memory's growth.
    imports[group] = { ...imports[group], [name]: { guard, unwind }[name] ?? ((): number => 0) };
  }
  const exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
  exports._initialize?.();
  return exports;
}

function run(exports: Exports, source: Uint8Array, flags: number, maxSteps: number): Uint8Array<ArrayBuffer> {
  const address = exports.malloc(source.length + 1);
  new Uint8Array(exports.memory.buffer).set(source, address);
  const start = exports.engine_trace(address, source.length, flags, maxSteps);
  const memory = new Uint8Array(exports.memory.buffer);
  const json = memory.slice(start, memory.indexOf(0, start));
  exports.engine_release();
  exports.free(address);
  return json;
}

function failedTrace(thrown: unknown, build: Build, observerOrder: ObserverOrder): Trace {
  const diagnostic = /call stack|recursion/.test(`${thrown}`)
    ? { message: "the program nests deeper than this host's stack limit", hint: "Look for recursion that never ends." }
    : { message: `internal error: ${thrown}`, hint: "This is a fault in the debugger, not in the program." };
  return {
    version: 1,
    build,
    observerOrder,
    status: diagnostic.message.startsWith("internal") ? "aborted" : "limit",
    output: "",
    diagnostics: [{ severity: "error", line: 1, column: 1, ...diagnostic }],
    steps: [],
    truncated: false,
    ids: [],
    tables: [],
    worlds: [],
  };
}

export function createInstance(module: WebAssembly.Module): Instance {
  const encoder = new TextEncoder();
  let exports: Exports | undefined = instantiate(module);
  let lastRun = 0;
  const held = (): number => exports?.memory.buffer.byteLength ?? 0;

  function traceBytes(source: string, options: TraceOptions): Uint8Array<ArrayBuffer> {
    const { build = DEFAULT_BUILD, observerOrder = "registration", maxSteps, snapshot } = options;
    if (typeof source !== "string") throw new TypeError("source must be a string");
    if (maxSteps !== undefined && !(maxSteps >= 0)) throw new RangeError(`maxSteps must be 0 or more, not ${maxSteps}`);
    const flags =
      flagFor("build", build, BUILD_FLAGS) |
      flagFor("observerOrder", observerOrder, ORDER_FLAGS) |
      (snapshot ? SNAPSHOT_FLAG : 0);
    try {
      exports ??= instantiate(module);
      const bytes = encoder.encode(source.slice(0, MAX_SOURCE_CHARACTERS));
      const json = run(exports, bytes, flags, Math.min(maxSteps ?? -1, 2 ** 30));
      lastRun = held();
      if (lastRun > MAX_IDLE_BYTES) exports = undefined;
      return json;
    } catch (thrown) {
      // After a trap nothing in the instance can be trusted.
      exports = undefined;
      return encoder.encode(JSON.stringify(failedTrace(thrown, build, observerOrder)));
    }
  }
  return { traceBytes, memoryUse: () => ({ held: held(), lastRun }) };
}
