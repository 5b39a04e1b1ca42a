// Runs a game that is being played. The run is suspended at the end of each frame until the page has sent the next
// frame's input, which the engine adds to the very list that a replay reads.
import { CompiledCode, type Linkable } from "../compiled.ts";
import { type Allocator, Arguments } from "../memory.ts";
import { clipped, engineOptions } from "../options.ts";
import { type FindPart, partImports } from "../parts.ts";
import type { RunRequest } from "../protocol.ts";

export interface LiveRequest extends Omit<RunRequest, "from"> {
  /** The frames up to this one have their input in the options, and do not wait. */
  playedFrom: number;
  port: MessagePort;
}

export interface LiveFrame {
  frame: number;
  picture: Uint8Array<ArrayBuffer>;
  /** How long it lasts on the game's own clock. */
  seconds: number;
  cursor: (typeof CURSORS)[number];
}

/** The page sends the lines of one frame's events, or null to stop. */
export type ToGame = string | null;
export type FromGame = LiveFrame | "ended";

interface Exports extends Allocator, Linkable {
  _initialize?(): void;
  call_guarded(body: number): void;
  engine_trace(source: number, size: number, options: number): number;
}

type Call = (...given: number[]) => unknown;

/** WebAssembly's JavaScript Promise Integration, which TypeScript does not know yet. */
interface Suspendable {
  Suspending: new (call: Call) => Call;
  promising(call: Call): (...given: number[]) => Promise<unknown>;
}

const CURSORS = ["shown", "hidden", "locked"] as const;
const UNWIND = {};
/** While it catches up, the run looks this often for a word to stop. On the main thread, the page is drawn then. */
const LISTEN_MS = 50;
/** Where a picture's head says whether its frame was finished. */
const FINISHED_AT = 12;

/** Gives each message in turn. */
function inbox(port: MessagePort): { next(): Promise<ToGame>; waiting: ToGame[] } {
  const waiting: ToGame[] = [];
  let wake = (): void => {};
  port.onmessage = ({ data }: MessageEvent<ToGame>): void => {
    waiting.push(data);
    wake();
  };
  async function next(): Promise<ToGame> {
    if (!waiting.length) await new Promise<void>((resolve) => (wake = resolve));
    return waiting.shift() as ToGame;
  }
  return { next, waiting };
}

async function run({ module, source, options, playedFrom, port }: LiveRequest, findPart: FindPart): Promise<void> {
  const { Suspending, promising } = WebAssembly as unknown as Suspendable;
  const messages = inbox(port);
  let [clock, listenedAt] = [0, performance.now()];

  async function inputFor(frame: number): Promise<ToGame> {
    if (frame >= playedFrom) return messages.next();
    if (performance.now() - listenedAt > LISTEN_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      listenedAt = performance.now();
    }
    return messages.waiting.includes(null) ? null : "";
  }

  /** Returns the address of further events, which the engine frees. */
  async function drawn(frame: number, address: number, size: number, time: number, cursor: number): Promise<number> {
    const picture = new Uint8Array(exports.memory.buffer, address, size).slice();
    if (!picture[FINISHED_AT]) return 0;
    const told: FromGame = { frame, picture, seconds: time - clock, cursor: CURSORS[cursor] ?? "shown" };
    port.postMessage(told, [picture.buffer]);
    clock = time;
    const lines = await inputFor(frame);
    if (lines === null) throw new Error("the game was stopped");
    return lines ? new Arguments(exports).bytes(lines)[0] : 0;
  }

  // A run cannot be suspended across a call of JavaScript, so this one waits too.
  async function guard(body: number): Promise<void> {
    try {
      await promising(exports.call_guarded)(body);
    } catch (thrown) {
      if (thrown !== UNWIND) throw thrown;
    }
  }

  const { read_part, fromHost } = partImports(() => exports, findPart);
  const functions: Record<string, Call> = {
    read_part,
    drawn: new Suspending(drawn),
    guard: new Suspending(guard),
    install: (address, size, number, mustSucceed) => code.install(address, size, number, mustSucceed),
    unwind(): never {
      throw UNWIND;
    },
  };
  const imports: WebAssembly.Imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module))
    imports[group] = { ...imports[group], [name]: functions[name] ?? fromHost(name) };
  const exports = (await WebAssembly.instantiate(module, imports)).exports as unknown as Exports;
  const code = new CompiledCode(exports);
  exports._initialize?.();

  const given = new Arguments(exports);
  await promising(exports.engine_trace)(...given.bytes(clipped(source)), given.option(engineOptions(options)));
}

/** However the run ends, the page replays it, and the replay says why. */
export async function serveGame(request: LiveRequest, findPart: FindPart): Promise<void> {
  await run(request, findPart).catch(() => {});
  request.port.postMessage("ended" satisfies FromGame);
}
