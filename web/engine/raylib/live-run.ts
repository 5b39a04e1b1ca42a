// The page's end of a run that live.ts suspends at each frame.
import { PARTS } from "../parts.ts";
import type { Project } from "../project.ts";
import { engineOfItsOwn } from "../runner.ts";
import type { TraceOptions } from "../trace.ts";
import type { FromGame, LiveRequest, ToGame } from "./live.ts";

export interface LiveRun {
  /** Lets one more frame run, with these lines of events. */
  advance(lines: string): void;
  stop(): void;
}

export const canPlayLive = (): boolean => "Suspending" in WebAssembly;

/** Replays the project's input up to the frame `playedFrom`. Rejects only if the engine cannot be loaded. */
export async function startLiveRun(
  { source, ...project }: Project,
  options: TraceOptions,
  playedFrom: number,
  listen: (message: FromGame) => void,
): Promise<LiveRun> {
  // It could not be made again for a part that it finds missing.
  const { module, parts, thread } = await engineOfItsOwn([...PARTS, "media"]);
  const { port1: ours, port2: port } = new MessageChannel();
  const send = (message: ToGame): void => ours.postMessage(message);
  const played = { ...project, ...options, stopAfterFrames: Number.POSITIVE_INFINITY, maxSteps: 0, pictures: true };
  const request: LiveRequest = { module, parts, source, options: played, playedFrom, port };
  ours.onmessage = ({ data }: MessageEvent<FromGame>): void => listen(data);
  if (thread) {
    thread.onerror = (): void => listen("ended");
    thread.postMessage(request, [port]);
  } else {
    const [{ serveGame }, { mediaHost }] = await Promise.all([import("./live.ts"), import("../media/host.ts")]);
    void serveGame(request, (name) => parts[name] && { text: parts[name].text, host: mediaHost });
  }
  return {
    advance: send,
    stop(): void {
      ours.onmessage = null;
      send(null);
      ours.close();
      thread?.terminate();
    },
  };
}
