// One instance of the WebAssembly module: source in, the trace's JSON out.
import { encodeOptions, type Option } from "./options.ts";
import { type Build, DEFAULT_BUILD, type ObserverOrder, type Trace, type TraceOptions } from "./trace.ts";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize?(): void;
  malloc(size: number): number;
  free(address: number): void;
  call_guarded(body: number): void;
  engine_option(name: number, value: number, size: number): void;
  engine_trace(source: number, size: number): number;
  engine_release(): void;
}

/** In bytes. */
export interface MemoryUse {
  /** What the engine holds between runs. */
  held: number;
  /** The size that its memory had reached when the last run ended. */
  lastRun: number;
}

/** Told of each frame that ends, in a run with a limit on frames. */
export type OnFrame = (frames: number) => void;

export interface Instance {
  /** The trace as UTF-8 JSON. Each step has a line of its own; the first and last lines hold the rest. */
  traceBytes(source: string, options: TraceOptions): Uint8Array<ArrayBuffer>;
  memoryUse(): MemoryUse;
}

/** Well over the engine's source limit, which then words the refusal. */
const MAX_SOURCE_CHARACTERS = 1 << 22;
/** A WebAssembly memory never shrinks, so an instance that has grown past this is replaced. */
const MAX_IDLE_BYTES = 32 << 20;
/** Thrown through the engine's frames to end a run early. */
const UNWIND = {};

function instantiate(module: WebAssembly.Module, progress?: OnFrame): Exports {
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
    imports[group] = { ...imports[group], [name]: { guard, unwind, progress }[name] ?? ((): number => 0) };
  }
  const exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
  exports._initialize?.();
  return exports;
}

function run(exports: Exports, source: string, options: Option[]): Uint8Array<ArrayBuffer> {
  const encoder = new TextEncoder();
  const addresses: number[] = [];
  const pass = (text: string): [address: number, size: number] => {
    const bytes = encoder.encode(`${text.slice(0, MAX_SOURCE_CHARACTERS)}\0`);
    const address = exports.malloc(bytes.length);
    new Uint8Array(exports.memory.buffer).set(bytes, address);
    addresses.push(address);
    return [address, bytes.length - 1];
  };
  for (const [name, value] of options) exports.engine_option(pass(name)[0], ...pass(value));
  const start = exports.engine_trace(...pass(source));
  const memory = new Uint8Array(exports.memory.buffer);
  const json = memory.slice(start, memory.indexOf(0, start));
  exports.engine_release();
  for (const address of addresses) exports.free(address);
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

export function createInstance(module: WebAssembly.Module, onFrame?: OnFrame): Instance {
  const encoder = new TextEncoder();
  let exports: Exports | undefined = instantiate(module, onFrame);
  let lastRun = 0;
  const held = (): number => exports?.memory.buffer.byteLength ?? 0;

  function traceBytes(source: string, options: TraceOptions): Uint8Array<ArrayBuffer> {
    const { build = DEFAULT_BUILD, observerOrder = "registration" } = options;
    if (typeof source !== "string") throw new TypeError("source must be a string");
    const encoded = encodeOptions(options);
    try {
      exports ??= instantiate(module, onFrame);
      const json = run(exports, source, encoded);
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
