import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { IconButton } from "./parts/icon.tsx";
import { Failure } from "./parts/lazy.tsx";
import { number } from "./parts/text.tsx";
import { QUIET_MS } from "./state/program.ts";
import { useSession } from "./state/session.ts";

const TICK_MS = 100;

interface ProgressProps {
  doing?: string;
  onCancel(): void;
  /** Stop takes the place of Cancel once there is something to keep. */
  offersStop?: boolean;
}

/** Stays out of sight for a run that is over before anyone would wonder. */
export function Progress({ doing = "Running", onCancel, offersStop }: ProgressProps): JSX.Element | null {
  const { framesRun: frames, stoppable, shown } = useSession().program;
  const run = offersStop ? stoppable : undefined;
  const [elapsed, setElapsed] = useState(0);
  useEffect(() => {
    const began = performance.now();
    const timer = setInterval(() => setElapsed(performance.now() - began), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  if (elapsed < QUIET_MS) return null;
  return (
    <div class={shown.value?.isPartial ? "banner aside" : "banner"} data-test="progress">
      <progress aria-label={doing} />
      <span>
        {doing} for {(elapsed / 1000).toFixed(1)} s{frames > 0 && `, at frame ${number(frames)}`}
      </span>
      <button type="button" class="tool outlined" onClick={run ? () => run.stop() : onCancel}>
        {run ? "Stop" : "Cancel"}
      </button>
    </div>
  );
}

export function Status(): JSX.Element | null {
  const { program } = useSession();
  const phase = program.phase.value;
  if (phase.is === "failed") return <Failure message={phase.message} onRetry={() => program.refresh()} />;
  if (phase.is === "preparing") return <Progress doing="Loading" onCancel={() => program.cancel()} />;
  // The key starts the clock afresh for each run.
  return phase.is === "running" ? <Progress key={phase} offersStop onCancel={() => program.cancel()} /> : null;
}

/** A row of its own, so that it covers none of the controls that it may speak of. */
export function NoticeRow(): JSX.Element | null {
  const session = useSession();
  const { notice, status } = session.program;
  if (!notice.value || status.value === "failed") return null;
  const { text, afterReset } = notice.value;
  const dismiss = (): void => {
    notice.value = undefined;
  };
  const reset = (): void => {
    dismiss();
    session.reset();
    afterReset?.();
  };
  return (
    <div class="notice" role="alert" data-test="notice">
      <span>
        {text}{" "}
        {afterReset && (
          <button type="button" class="link" onClick={reset}>
            Show it without my edits
          </button>
        )}
      </span>
      <IconButton icon="close" label="Dismiss" onClick={dismiss} />
    </div>
  );
}
