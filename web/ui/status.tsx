import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { IconButton } from "./parts/icon.tsx";
import { Failure } from "./parts/lazy.tsx";
import { number } from "./parts/text.tsx";
import { QUIET_MS } from "./state/program.ts";
import { useSession } from "./state/session.ts";

const TICK_MS = 100;

/** Stays out of sight for a run that is over before anyone would wonder. */
export function Progress({ doing = "Running", onCancel }: { doing?: string; onCancel(): void }): JSX.Element | null {
  const frames = useSession().framesRun;
  const [elapsed, setElapsed] = useState(0);
  useEffect(() => {
    const began = performance.now();
    const timer = setInterval(() => setElapsed(performance.now() - began), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  if (elapsed < QUIET_MS) return null;
  return (
    <div class="banner" data-test="progress">
      <progress aria-label={doing} />
      <span>
        {doing} for {(elapsed / 1000).toFixed(1)} s{frames > 0 && `, at frame ${number(frames)}`}
      </span>
      <button type="button" class="tool outlined" onClick={onCancel}>
        Cancel
      </button>
    </div>
  );
}

export function Status(): JSX.Element | null {
  const session = useSession();
  const { status, run, failure, notice } = session;
  if (status.value === "failed") return <Failure message={failure.value} onRetry={() => session.refresh()} />;
  if (session.preparing.value) return <Progress doing="Loading" onCancel={() => session.cancel()} />;
  if (status.value === "running" && run.value) return <Progress key={run.value} onCancel={() => session.cancel()} />;
  if (!notice.value) return null;
  return (
    <div class="banner" role="alert" data-test="notice">
      <span>{notice.value}</span>
      <IconButton
        icon="close"
        label="Dismiss"
        onClick={() => {
          notice.value = "";
        }}
      />
    </div>
  );
}
