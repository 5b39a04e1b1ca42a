import type { Trace, TraceOptions } from "../../engine/trace.ts";
import { searchPitfalls } from "../../trace/pitfalls/search.ts";
import { withoutBulk } from "../../trace/record/bulk.ts";
import { lastStep, stepCount } from "../../trace/record/steps.ts";
import type { Shown } from "./program.ts";
import type { Session } from "./session.ts";

/** Past this, the runs that some pitfalls need wait until the reader asks for them. */
const MAX_STEPS_TO_RERUN_UNASKED = 20_000;

/** A long run is searched when the reader asks, in a record of all but its bulk. */
async function searchLongRun(session: Session, { trace, runs }: Shown): Promise<void> {
  const record = (options: TraceOptions): Promise<Trace> =>
    runs.part(trace, { ...options, ...withoutBulk(trace.outline) });
  const whole = await record({});
  const { pitfalls } = await searchPitfalls(whole, ({ inquiry, ...options }) =>
    inquiry ? runs.inquire(trace, inquiry) : record(options),
  );
  if (session.shown.peek()?.trace.outline !== trace.outline) return;
  const reach = whole.truncated ? `Most kinds are sought only up to step ${lastStep(whole)}` : "All of it is searched";
  session.pitfallScope.value = `The run is long. ${reach}, but final values are not compared with those of another build or observer order.`;
  session.pitfalls.value = pitfalls;
}

export async function lookForPitfalls(session: Session, shown: Shown, asked = false): Promise<void> {
  const { trace, runs } = shown;
  if (trace.outline) return asked && !session.pitfalls.peek() ? searchLongRun(session, shown) : undefined;
  const rerun = stepCount(trace) > 0 && (asked || stepCount(trace) <= MAX_STEPS_TO_RERUN_UNASKED);
  const { pitfalls } = await searchPitfalls(
    trace,
    ({ build = trace.build, observerOrder = trace.observerOrder, inquiry }) => {
      if (!rerun) return undefined;
      if (!inquiry) return runs.trace(build, observerOrder);
      // Reading a lesson needs no engine.
      return asked || !runs.isRecorded ? runs.inquire(trace, inquiry) : undefined;
    },
  );
  if (session.shown.peek() === shown && (asked || !session.pitfalls.peek())) session.pitfalls.value = pitfalls;
}
