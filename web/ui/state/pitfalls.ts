import { searchPitfalls } from "../../trace/pitfalls/search.ts";
import { stepCount } from "../../trace/record/steps.ts";
import type { LongRun } from "./long-run.ts";
import type { Shown } from "./runs.ts";
import type { Session } from "./session.ts";

/** Past this, the runs that some pitfalls need wait until the reader asks for them. */
const MAX_STEPS_TO_RERUN_UNASKED = 20_000;

/** A long run is searched when the reader asks, in a record of all but its bulk. */
async function searchLongRun(session: Session, { trace, runs }: Shown, long: LongRun): Promise<void> {
  const whole = await long.withoutBulk();
  const { pitfalls, caveat } = await searchPitfalls(whole, ({ inquiry, ...options }) =>
    inquiry ? runs.inquire(trace, inquiry) : long.withoutBulk(options),
  );
  if (session.program.shown.peek()?.long !== long) return;
  session.pitfalls.value = { found: pitfalls, scope: caveat };
}

export async function lookForPitfalls(session: Session, shown: Shown, asked = false): Promise<void> {
  const { trace, runs, long } = shown;
  if (long) return asked && !session.pitfalls.peek() ? searchLongRun(session, shown, long) : undefined;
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
  if (session.program.shown.peek() === shown && (asked || !session.pitfalls.peek()))
    session.pitfalls.value = { found: pitfalls };
}
