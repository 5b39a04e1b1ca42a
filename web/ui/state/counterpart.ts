import { useEffect, useState } from "preact/hooks";
import type { Trace } from "../../engine/trace.ts";
import type { Shown } from "./runs.ts";
import { isCancellation, messageOf } from "./runs.ts";
import { useSession } from "./session.ts";

export interface OtherTrace {
  trace?: Trace;
  failure?: string;
  retry(): void;
  cancel(): void;
}

/** The trace of the shown program under the build that it is compared with, once it has been run. */
export function useCounterpart(): OtherTrace {
  const session = useSession();
  const { trace, runs } = session.program.shown.value as Shown;
  const [build, order] = [session.switcher.counterpartOf(trace.build), trace.observerOrder];
  const [outcome, setOutcome] = useState<{ of: Trace; failure?: string }>();
  const run = (): void => {
    setOutcome(undefined);
    runs.trace(build, order).then(
      () => setOutcome({ of: trace }),
      (error: unknown) =>
        setOutcome({ of: trace, failure: isCancellation(error) ? "The run was cancelled." : messageOf(error) }),
    );
  };
  useEffect(run, [trace, build]);
  return {
    trace: runs.finished(build, order),
    failure: outcome?.of === trace ? outcome.failure : undefined,
    retry: run,
    cancel: () => runs.cancel(),
  };
}
