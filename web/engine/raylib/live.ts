// Runs a game that is being played. The run is suspended after each frame until the page has sent the next frame's
// events, and is otherwise the very run that outlines a replay. The replay can therefore start from its checkpoints.
import { keeperFor, type Pace } from "../checkpoints/keeper.ts";
import type { Store } from "../checkpoints/store.ts";
import { Arguments } from "../memory.ts";
import { instantiate, UNWIND } from "../module.ts";
import { clipped, engineOptions } from "../options.ts";
import type { FindPart } from "../parts.ts";
import type { Ran, RunRequest } from "../protocol.ts";
import { Feed } from "./feed.ts";

export interface LiveRequest extends RunRequest {
  /** The frames up to this one have their input in the options, and do not wait. */
  playedFrom: number;
  port: MessagePort;
}

export interface LiveFrame {
  frame: number;
  picture: Uint8Array<ArrayBuffer>;
  /** How long it lasts on the game's own clock, or 0 if that is not known. */
  seconds: number;
  cursor: (typeof CURSORS)[number];
}

/** The page sends the lines of one frame's events, or null to stop. */
export type ToGame = string | null;
/** The last is "stopped" if the page asked for that, and "over" if the game has closed or failed. */
export type FromGame = LiveFrame | "stopped" | "over";

type Call = (...given: number[]) => unknown;

/** WebAssembly's JavaScript Promise Integration, which TypeScript does not know yet. */
interface Suspendable {
  Suspending: new (call: Call) => Call;
  promising(call: Call): (...given: number[]) => Promise<unknown>;
}

const CURSORS = ["shown", "hidden", "locked"] as const;
const STOPPED = {};
/** While it catches up, the run looks this often for a word to stop. On the main thread, the page is drawn then. */
const LISTEN_MS = 50;
/** Most of the time is spent waiting, and a checkpoint must not make a frame late often. */
const LIVE_PACE: Pace = { spacing: (costMs) => Math.max(500, 40 * costMs), slice: () => 0 };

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

async function run(request: LiveRequest, findPart: FindPart, store: Store): Promise<void> {
  const { module, playedFrom, port } = request;
  const { Suspending, promising } = WebAssembly as unknown as Suspendable;
  const messages = inbox(port);
  const feed = new Feed(request.options.input ?? "", playedFrom - 1);
  let last = { frame: 0, time: 0 };
  let listenedAt = performance.now();

  function drawn(frame: number, address: number, size: number, time: number, cursor: number): void {
    const picture = new Uint8Array(exports.memory.buffer, address, size).slice();
    const seconds = frame === last.frame + 1 ? time - last.time : 0;
    const told: FromGame = { frame, picture, seconds, cursor: CURSORS[cursor] ?? "shown" };
    port.postMessage(told, [picture.buffer]);
    last = { frame, time };
  }

  async function events(frame: number): Promise<number> {
    if (frame >= playedFrom) {
      const lines = await messages.next();
      if (lines === null) throw STOPPED;
      feed.add(lines);
    } else if (performance.now() - listenedAt > LISTEN_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      listenedAt = performance.now();
      if (messages.waiting.includes(null)) throw STOPPED;
    }
    return feed.copy(frame, exports);
  }

  // A run cannot be suspended across a call of JavaScript, so this one waits too.
  async function guard(body: number): Promise<void> {
    try {
      await promising(exports.call_guarded)(body);
    } catch (thrown) {
      if (thrown !== UNWIND) throw thrown;
    }
  }

  const imports = { drawn, events: new Suspending(events), guard: new Suspending(guard) };
  const instance = instantiate(module, undefined, findPart, imports);
  const { exports, code } = instance;
  const [source, options] = [clipped(request.source), engineOptions(request.options)];
  const given = new Arguments(exports);
  instance.keeper = keeperFor(store, LIVE_PACE, source, options, feed, undefined);
  instance.keeper?.begin({ memory: exports.memory, code, given });
  try {
    await promising(exports.engine_trace)(...given.bytes(source), given.option(options));
  } finally {
    instance.keeper?.finish();
  }
}

/** However the run ends, the page replays it, and the replay says why. So it gives no trace, and counts as paused. */
export async function serveGame(request: LiveRequest, findPart: FindPart, store: Store): Promise<Ran> {
  const ending: FromGame = await run(request, findPart, store).then(
    () => "over",
    (thrown: unknown) => (thrown === STOPPED ? "stopped" : "over"),
  );
  request.port.postMessage(ending);
  return { json: new Uint8Array(), pausedAt: 0, checkpoints: store.bytes };
}
