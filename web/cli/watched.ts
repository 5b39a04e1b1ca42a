// Runs the engine in a thread, since a signal is heard only while the main one is free. Ctrl-C then cuts the run short,
// and what it has done is kept.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { parseTraceAtOnce } from "../engine/parse.ts";
import type { Trace, TraceOptions } from "../engine/trace.ts";
import { EXIT } from "./failure.ts";
import { ProgressLine, TICK_MS } from "./progress.ts";

export interface WatchedRun {
  source: string;
  options: TraceOptions;
  /** Both are shared with the thread, and have one item. */
  frames: Int32Array;
  shouldStop: Int32Array;
}

/** npm passes on a signal that the terminal has sent as well. */
const ECHO_MS = 500;

const shared = (): Int32Array => new Int32Array(new SharedArrayBuffer(4));

/** The thread gets ready while the caller reads the program. What this returns can be called once. */
export function watchedEngine(): (source: string, options: TraceOptions) => Promise<Trace> {
  const thread = new Worker(new URL("./cli-thread.js", import.meta.url));
  const reply = once(thread, "message");
  reply.catch(() => {});
  thread.unref();

  return async (source, options) => {
    const run: WatchedRun = { source, options, frames: shared(), shouldStop: shared() };
    const line = new ProgressLine();
    let askedAt: number | undefined;
    const interrupt = (): void => {
      askedAt ??= performance.now();
      Atomics.store(run.shouldStop, 0, 1);
      if (performance.now() - askedAt > ECHO_MS) process.exit(EXIT.interrupted);
    };
    const advice = (): string =>
      askedAt ? ". Stopping; press Ctrl-C again to quit at once" : ". Ctrl-C stops it here";
    const timer = setInterval(() => line.show(Atomics.load(run.frames, 0), advice()), TICK_MS);
    process.on("SIGINT", interrupt);
    thread.postMessage(run);
    try {
      return parseTraceAtOnce((await reply)[0]);
    } finally {
      clearInterval(timer);
      line.clear();
      // An echo must not end the process before it has printed what was kept.
      if (!askedAt) process.off("SIGINT", interrupt);
    }
  };
}
