// The page's end of a run that live.ts suspends at each frame.
import { PARTS } from "../parts.ts";
import type { Project } from "../project.ts";
import { runLive } from "../runner.ts";
import type { TraceOptions } from "../trace.ts";
import type { FromGame, ToGame } from "./live.ts";

export interface LiveRun {
  /** Lets one more frame run, with these lines of events. */
  advance(lines: string): void;
  /** The frames that have been let run are still drawn. */
  stop(): void;
  /** Rejects if the engine cannot be loaded. */
  ended: Promise<unknown>;
}

/** As a replay is outlined, but without an end. */
const PLAYED: TraceOptions = { outline: true, outlineOnly: true, pictures: true, stopAfterFrames: Infinity };

export const canPlayLive = (): boolean => "Suspending" in WebAssembly;

/** Replays the project's input up to the frame `playedFrom`. */
export function startLiveRun(
  { source, ...project }: Project,
  options: TraceOptions,
  playedFrom: number,
  listen: (message: FromGame) => void,
): LiveRun {
  const { port1: ours, port2: port } = new MessageChannel();
  const send = (message: ToGame): void => ours.postMessage(message);
  const stopping = new AbortController();
  ours.onmessage = ({ data }: MessageEvent<FromGame>): void => {
    if (typeof data === "string") ours.close();
    listen(data);
  };
  const run = { source, options: { ...project, ...options, ...PLAYED }, playedFrom, port };
  return {
    advance: send,
    stop(): void {
      send(null);
      stopping.abort();
    },
    // It could not be made again for a part that it finds missing.
    ended: runLive(run, [...PARTS, "media"], stopping.signal),
  };
}
