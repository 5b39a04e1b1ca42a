import { findPitfalls, orderMatters } from "../../trace/pitfalls/pitfalls.ts";
import { hasStep, stepCount } from "../../trace/record/steps.ts";
import type { Shown } from "./program.ts";
import { otherBuild, otherOrder } from "./runs.ts";
import type { Session } from "./session.ts";

/** Past this, the runs that some pitfalls need wait until the reader asks for them. */
const MAX_STEPS_TO_RERUN_UNASKED = 20_000;

export async function lookForPitfalls(session: Session, shown: Shown, asked = false): Promise<void> {
  const { trace, runs } = shown;
  const { build, observerOrder } = trace;
  const rerun = stepCount(trace) > 0 && (asked || stepCount(trace) <= MAX_STEPS_TO_RERUN_UNASKED);
  const queues = hasStep(trace, (step) => step.kind === "enqueue");
  const pitfalls = findPitfalls(trace, {
    otherBuild: rerun && queues ? await runs.trace(otherBuild(build), observerOrder) : undefined,
    otherOrder: rerun && orderMatters(trace) ? await runs.trace(build, otherOrder(observerOrder)) : undefined,
  });
  if (session.shown.peek() === shown) session.pitfalls.value = pitfalls;
}
