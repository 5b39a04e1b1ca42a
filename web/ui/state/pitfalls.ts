import { searchPitfalls } from "../../trace/pitfalls/search.ts";
import { stepCount } from "../../trace/record/steps.ts";
import type { Shown } from "./program.ts";
import type { Session } from "./session.ts";

/** Past this, the runs that some pitfalls need wait until the reader asks for them. */
const MAX_STEPS_TO_RERUN_UNASKED = 20_000;

export async function lookForPitfalls(session: Session, shown: Shown, asked = false): Promise<void> {
  const { trace, runs } = shown;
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
