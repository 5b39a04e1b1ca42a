// One instance of the WebAssembly module: source in, the trace's JSON out.
import { type Keeper, keeperFor, type Pace, type Slice, USUAL_PACE } from "./checkpoints/keeper.ts";
import { Store } from "./checkpoints/store.ts";
import { CompiledCode, type Linkable } from "./compiled.ts";
import { type Allocator, Arguments } from "./memory.ts";
import { clipped, type EngineOptions, engineOptions } from "./options.ts";
import { type FindPart, MissingPart, partImports } from "./parts.ts";
import type { Ran, RunRequest } from "./protocol.ts";
import { Feed } from "./raylib/feed.ts";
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
  /** What its checkpoints take, beside `held`. */
  checkpoints: number;
}

/**
 * Told of each frame that ends, and now and then in a long loop; and of each picture, with the `pictures` option.
 * Returning "stop" without a picture interrupts the run.
 */
export type OnFrame = (frames: number, picture?: Uint8Array<ArrayBuffer>) => unknown;

export interface Instance {
  /** The trace as UTF-8 JSON. Each step has a line of its own; the first and last lines hold the rest. Throws MissingPart. */
  traceBytes(source: string, options: TraceOptions, slice?: Slice): Uint8Array<ArrayBuffer>;
  memoryUse(): MemoryUse;
  store: Store;
}

/** A WebAssembly memory never shrinks, so an instance that has grown past this is replaced, unless more runs are likely. */
const MAX_IDLE_BYTES = 32 << 20;
const MAX_LEFTOVER_BYTES = 8 << 20;
/** Thrown through the engine's frames to end a run early. */
export const UNWIND = {};
const OUT_OF_STACK = {};
/**
 * No host says how large its stack is. A run that overflows it is repeated with each of these as the nesting limit, until
 * the engine stops the program first and so keeps its steps and its line.
 */
const LOWER_NESTING_LIMITS = [2500, 1200, 600, 300];

interface Instantiated {
  exports: Exports;
  code: CompiledCode;
  /** Of the run in progress, if it has checkpoints. */
  keeper?: Keeper | undefined;
  feed?: Feed;
}

/** A game that is played live has some imports `replaced`. */
export function instantiate(
  module: WebAssembly.Module,
  onFrame: OnFrame | undefined,
  findPart: FindPart,
  replaced: WebAssembly.ModuleImports = {},
): Instantiated {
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
  const drawn = (frame: number, address: number, size: number): void => {
    onFrame?.(frame, new Uint8Array(exports.memory.buffer, address, size).slice());
  };
  const events = (frame: number): number => instance.feed?.copy(frame, exports) ?? 0;
  const progress = (frames: number): boolean => onFrame?.(frames) === "stop";
  const install: CompiledCode["install"] = (...given) => instance.code.install(...given);
  const offer: Keeper["offer"] = (...given) => instance.keeper?.offer(...given) ?? 0;
  const restore = (): void => instance.keeper?.restore();
  const { read_part, fromHost } = partImports(() => exports, findPart);
  const own: Record<string, WebAssembly.ImportValue> = {
    guard,
    unwind,
    progress,
    drawn,
    events,
    install,
    offer,
    restore,
    read_part,
    ...replaced,
  };
  const imports: WebAssembly.Imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    // Outside `host` are Emscripten's notices, such as that of a memory's growth.
    imports[group] = { ...imports[group], [name]: own[name] ?? (group === "host" ? fromHost(name) : (): number => 0) };
  }
  const exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
  const instance: Instantiated = { exports, code: new CompiledCode(exports) };
  exports._initialize?.();
  return instance;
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

function run(exports: Exports, given: Arguments, source: string, options: EngineOptions): Uint8Array<ArrayBuffer> {
  const start = callEngine(exports, ...given.bytes(source), given.option(options));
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

/** With a `pace` of null, no run takes or uses checkpoints. */
export function createInstance(
  module: WebAssembly.Module,
  onFrame?: OnFrame,
  findPart: FindPart = () => undefined,
  pace: Pace | null = USUAL_PACE,
): Instance {
  const encoder = new TextEncoder();
  const store = new Store();
  let instance: Instantiated | undefined = instantiate(module, onFrame, findPart);
  let lastRun = 0;
  let feed = new Feed("");
  const held = (): number => instance?.exports.memory.buffer.byteLength ?? 0;

  function attempt(source: string, options: EngineOptions, slice: Slice | undefined): Uint8Array<ArrayBuffer> {
    const input = `${options.input ?? ""}`;
    if (feed.text !== input) feed = new Feed(input);
    const keeper = pace ? keeperFor(store, pace, source, options, feed, slice) : undefined;
    // All that earlier runs have left in memory would be copied into each checkpoint.
    if (keeper?.isFirstOfFamily && held() > MAX_LEFTOVER_BYTES) instance = undefined;
    instance ??= instantiate(module, onFrame, findPart);
    const { exports, code } = instance;
    const given = new Arguments(exports);
    instance.keeper = keeper;
    instance.feed = feed;
    keeper?.begin({ memory: exports.memory, code, given });
    try {
      return run(exports, given, source, options);
    } finally {
      lastRun = held();
      instance.keeper = undefined;
      if (!keeper?.finish() && lastRun > MAX_IDLE_BYTES) instance = undefined;
    }
  }

  function traceBytes(source: string, options: TraceOptions, slice?: Slice): Uint8Array<ArrayBuffer> {
    const { build = DEFAULT_BUILD, observerOrder = "registration" } = options;
    if (typeof source !== "string") throw new TypeError("source must be a string");
    const checked = engineOptions(options);
    let failure: unknown;
    for (const nestingLimit of [undefined, ...LOWER_NESTING_LIMITS]) {
      try {
        const limited = { ...checked, nestingLimit };
        return attempt(clipped(source), limited, slice);
      } catch (thrown) {
        // After a trap nothing in the instance can be trusted.
        instance = undefined;
        if (thrown instanceof MissingPart) throw thrown;
        failure = thrown;
        // At the full limit, a trap may mean that the module's own stack is full.
        if (thrown !== OUT_OF_STACK && nestingLimit) break;
      }
    }
    return encoder.encode(JSON.stringify(failedTrace(failure, build, observerOrder)));
  }
  return { traceBytes, store, memoryUse: () => ({ held: held(), lastRun, checkpoints: store.bytes }) };
}

/** Runs as much of a request as makes one slice. */
export function runSlice(instance: Instance, { source, options, from }: RunRequest): Ran {
  const slice: Slice = { from };
  const json = instance.traceBytes(source, options, slice);
  return { ...slice, json, checkpoints: instance.memoryUse().checkpoints };
}
