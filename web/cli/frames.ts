import { frameLimitFor } from "../engine/frame-limit.ts";
import type { Diagnostic, Trace, TraceOptions } from "../engine/trace.ts";

/**
 * The engine's options for `--stop-after` and `--raise-limits`. An endless loop goes on at least to the frames that are
 * asked for.
 */
export const frameLimit = (
  { stopAfterFrames, frames, raiseLimits }: TraceOptions,
  input: string | undefined,
): TraceOptions =>
  stopAfterFrames === undefined
    ? { raiseLimits, stopEndlessAfter: Math.max(frameLimitFor(input), frames?.[1] ?? 0) }
    : { raiseLimits, stopAfterFrames };

/** Has the message about a stopped loop, or about a limit, say how to get further. */
export function offerMoreFrames(trace: Trace): Trace {
  const stop = trace.diagnostics.find(({ code }) => code === "frames-stopped");
  const moreFrames = Math.min(Math.max(trace.stoppedAfterFrames ?? 0, 1) * 10, 1_000_000);
  const withOffer = (each: Diagnostic): Diagnostic => {
    if (each === stop) return { ...each, hint: `${each.hint} For more frames, pass --stop-after ${moreFrames}.` };
    if (!each.raiseLimits) return each;
    return { ...each, hint: `${each.hint} To go further, pass --raise-limits ${each.raiseLimits}.` };
  };
  return { ...trace, diagnostics: trace.diagnostics.map(withOffer) };
}
