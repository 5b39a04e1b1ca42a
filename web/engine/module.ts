// One instance of the WebAssembly module: source in, the trace's JSON out.
import { type Install, installer, type Linkable } from "./compiled.ts";
import { type Allocator, Arguments } from "./memory.ts";
import { clipped, type EngineOptions, engineOptions } from "./options.ts";
import { type FindPart, MissingPart, partImports } from "./parts.ts";
import { type Build, DEFAULT_BUILD, type ObserverOrder, type Trace, type TraceOptions } from "./trace.ts";

interface Exports extends Allocator, Linkable {
  _initialize?(): void;
  call_guarded(body: number): void;
  engine_trace(source: number, size: number, options: number): number;
  engine_release(): void;
}

/** In bytes. */
export interface MemoryUse {
  /** What the engine holds between runs. */
  held: number;
  /** The size that its memory had reached when the last run ended. */
  lastRun: number;
}

/** Told of each frame that ends, in a run with a limit on frames; and of each picture, with the `pictures` option. */
export type OnFrame = (frames: number, picture?: Uint8Array<ArrayBuffer>) => void;

export interface Instance {
  /** The trace as UTF-8 JSON. Each step has a line of its own; the first and last lines hold the rest. Throws MissingPart. */
  traceBytes(source: string, options: TraceOptions): Uint8Array<ArrayBuffer>;
  memoryUse(): MemoryUse;
}

/** A WebAssembly memory never shrinks, so an instance that has grown past this is replaced. */
const MAX_IDLE_BYTES = 32 << 20;
/** Thrown through the engine's frames to end a run early. */
const UNWIND = {};
const OUT_OF_STACK = {};
/**
 * No host says how large its stack is. A run that overflows it is repeated with each of these as the nesting limit, until
 * the engine stops the program first and so keeps its steps and its line.
 */
const LOWER_NESTING_LIMITS = [2500, 1200, 600, 300];

function instantiate(module: WebAssembly.Module, progress: OnFrame | undefined, findPart: FindPart): Exports {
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
  /** Returns the address of further input, which a replay never has. */
  const drawn = (frame: number, address: number, size: number): number => {
    progress?.(frame, new Uint8Array(exports.memory.buffer, address, size).slice());
    return 0;
  };
  const install: Install = (...given) => installCompiled(...given);
  const { read_part, fromHost } = partImports(() => exports, findPart);
  const imports: WebAssembly.Imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    // The rest are the parts' own, and Emscripten's notices, such as that of a memory's growth.
    imports[group] = {
      ...imports[group],
      [name]: { guard, unwind, progress, drawn, install, read_part }[name] ?? fromHost(name),
    };
  }
  const exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
  const installCompiled = installer(exports);
  exports._initialize?.();
  return exports;
}

/** Running WebAssembly throws a RangeError, or in Firefox an InternalError, only when the host's stack is full. */
function callEngine(exports: Exports, ...given: Parameters<Exports["engine_trace"]>): number {
  try {
    return exports.engine_trace(...given);
  } catch (thrown) {
    const isStackFull = thrown instanceof RangeError || (thrown as Error | undefined)?.name === "InternalError";
    throw isStackFull ? OUT_OF_STACK : thrown;
  }
}

function run(
  exports: Exports,
  source: string,
  options: EngineOptions & { nestingLimit?: number },
): Uint8Array<ArrayBuffer> {
  const given = new Arguments(exports);
  const start = callEngine(exports, ...given.bytes(clipped(source)), given.option(options));
  const memory = new Uint8Array(exports.memory.buffer);
  const json = memory.slice(start, memory.indexOf(0, start));
  exports.engine_release();
  given.free();
  return json;
}

function failedTrace(thrown: unknown, build: Build, observerOrder: ObserverOrder): Trace {
  const isTooDeep = thrown === OUT_OF_STACK;
  const diagnostic = isTooDeep
    ? ({
        code: "depth-limit",
        message: "the program nests deeper than this host's stack limit",
        hint: "Look for recursion that never ends.",
      } as const)
    : ({
        code: "engine-failure",
        message: `internal error: ${thrown}`,
        hint: "This is a fault in the debugger, not in the program.",
      } as const);
  return {
    version: 1,
    build,
    observerOrder,
    status: isTooDeep ? "limit" : "aborted",
    output: "",
    diagnostics: [{ severity: "error", line: 1, column: 1, ...diagnostic }],
    steps: [],
    truncated: false,
    ids: [],
    tables: [],
    worlds: [],
  };
}

export function createInstance(
  module: WebAssembly.Module,
  onFrame?: OnFrame,
  findPart: FindPart = () => undefined,
): Instance {
  const encoder = new TextEncoder();
  let exports: Exports | undefined = instantiate(module, onFrame, findPart);
  let lastRun = 0;
  const held = (): number => exports?.memory.buffer.byteLength ?? 0;

  function traceBytes(source: string, options: TraceOptions): Uint8Array<ArrayBuffer> {
    const { build = DEFAULT_BUILD, observerOrder = "registration" } = options;
    if (typeof source !== "string") throw new TypeError("source must be a string");
    const checked = engineOptions(options);
    let failure: unknown;
    for (const nestingLimit of [undefined, ...LOWER_NESTING_LIMITS]) {
      try {
        exports ??= instantiate(module, onFrame, findPart);
        const json = run(exports, source, { ...checked, nestingLimit });
        lastRun = held();
        if (lastRun > MAX_IDLE_BYTES) exports = undefined;
        return json;
      } catch (thrown) {
        // After a trap nothing in the instance can be trusted.
        exports = undefined;
        if (thrown instanceof MissingPart) throw thrown;
        failure = thrown;
        // At the full limit, a trap may mean that the module's own stack is full.
        if (thrown !== OUT_OF_STACK && nestingLimit) break;
      }
    }
    return encoder.encode(JSON.stringify(failedTrace(failure, build, observerOrder)));
  }
  return { traceBytes, memoryUse: () => ({ held: held(), lastRun }) };
}
