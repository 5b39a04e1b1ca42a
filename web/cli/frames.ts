import { ENDLESS_LOOP_FRAMES, type Trace, type TraceOptions } from "../engine/trace.ts";

/** The engine's options for `--stop-after`. An endless loop goes on at least to the frames that are asked for. */
export const frameLimit = ({ stopAfterFrames, frames }: TraceOptions): TraceOptions =>
  stopAfterFrames === undefined
    ? { stopEndlessAfter: Math.max(ENDLESS_LOOP_FRAMES, frames?.[1] ?? 0) }
    : { stopAfterFrames, endAfterStop: true };

/** Has the warning about a stopped loop say how to get more. */
export function offerMoreFrames(trace: Trace): Trace {
  const frames = trace.stoppedAfterFrames;
  if (frames === undefined) return trace;
  const offer = `For more frames, pass --stop-after ${Math.min(Math.max(frames, 1) * 10, 1_000_000)}.`;
  const stop = trace.diagnostics.find(({ code }) => code === "frames-stopped");
  const diagnostics = trace.diagnostics.map((each) =>
    each === stop ? { ...each, hint: `${each.hint} ${offer}` } : each,
  );
  return { ...trace, diagnostics };
}
