// Makes the further runs that some pitfalls need, and finds them all.
import type { Trace, TraceOptions } from "../../engine/trace.ts";
import { hasStep } from "../record/steps.ts";
import { findPitfalls, orderMatters, type Pitfall } from "./pitfalls.ts";

/** `run` runs the same program with these options changed. It may decline, and then those pitfalls are not sought. */
export async function searchPitfalls(
  trace: Trace,
  run: (options: TraceOptions) => Promise<Trace> | undefined,
): Promise<{ pitfalls: Pitfall[]; caveat: string | undefined }> {
  const queues = hasStep(trace, ({ kind }) => kind === "enqueue");
  const pitfalls = findPitfalls(trace, {
    otherBuild: queues ? await run({ build: trace.build === "pre-fix" ? "post-fix" : "pre-fix" }) : undefined,
    otherOrder: orderMatters(trace)
      ? await run({ observerOrder: trace.observerOrder === "reverse" ? "registration" : "reverse" })
      : undefined,
    inquiry: trace.status === "error" ? undefined : await run({ inquiry: { pitfalls: true } }),
  });
  const caveat = trace.truncated ? "Recording stopped early, and some kinds were sought only up to there." : undefined;
  return { pitfalls, caveat };
}
