// Makes the further runs that some pitfalls need, and finds them all.

import { BUILDS, type Build, type Trace, type TraceOptions } from "../../engine/trace.ts";
import { sameApi } from "../../engine/versions.ts";
import { holdsNan } from "../base/fields.ts";
import { sentences } from "../base/words.ts";
import { hasStep, isWhole, lastStep } from "../record/steps.ts";
import { isKind } from "../record/tree.ts";
import { observersOf } from "../state/observers.ts";
import { systemsWithTerms, usesStages } from "../state/views.ts";
import { findPitfalls, orderMatters, type Pitfall } from "./pitfalls.ts";

/** Whether the run could have a pitfall that only an inquiry finds. */
const needsMatcher = (trace: Trace): boolean =>
  trace.truncated ||
  !isWhole(trace) ||
  systemsWithTerms(trace) > 0 ||
  usesStages(trace) ||
  hasStep(trace, (step) => isKind(step, "write", "mutate") && holdsNan(step.value)) ||
  (observersOf(trace).length > 0 && hasStep(trace, ({ kind }) => kind === "mutate"));

/** The other builds of its version under which the program could end differently. Compare is for the rest. */
export const buildsToCompare = (trace: Trace): Build[] =>
  hasStep(trace, ({ kind }) => kind === "enqueue")
    ? BUILDS.filter((build) => build !== trace.build && sameApi(build, trace.build))
    : [];

/** `run` runs the same program with these options changed. It may decline, and then those pitfalls are not sought. */
export async function searchPitfalls(
  trace: Trace,
  run: (options: TraceOptions) => Promise<Trace> | undefined,
): Promise<{ pitfalls: Pitfall[]; caveat: string }> {
  const inquiry = needsMatcher(trace) ? await run({ inquiry: { pitfalls: true } }) : undefined;
  const otherBuilds: Trace[] = [];
  for (const build of buildsToCompare(trace)) {
    const other = await run({ build });
    // A build that refuses the program has no result to differ in.
    if (other && other.status !== "error") otherBuilds.push(other);
  }
  const pitfalls = findPitfalls(trace, {
    otherBuilds,
    otherOrder: orderMatters(trace)
      ? await run({ observerOrder: trace.observerOrder === "reverse" ? "registration" : "reverse" })
      : undefined,
    found: inquiry
      ? await (await import("./matching.ts")).matchingPitfalls(inquiry, (options) => run(options) as Promise<Trace>)
      : [],
  });
  const caveat = sentences(
    trace.truncated &&
      `Recording stopped at step ${lastStep(trace)}, and most pitfalls were looked for only up to there.`,
    inquiry?.findings?.some(({ kind }) => kind === "races-cut") &&
      "The workers use so much memory that not all of it was searched for races.",
    trace.sifted &&
      "The run is long, so it was not checked whether another build or observer order would end with other values.",
  );
  return { pitfalls, caveat };
}
