// Compare for a run that is shown a window at a time: a verdict on the whole run, over the steps of the window.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Trace, TraceOptions } from "../../engine/trace.ts";
import { compareRuns } from "../../trace/compare/outlines.ts";
import { frameAt, framesOf, startOfFrame, windowText } from "../../trace/navigation/frames.ts";
import { isWindow, windowAt } from "../../trace/record/outline.ts";
import { firstStep, lastStep } from "../../trace/record/steps.ts";
import { Empty, Prose } from "../parts/text.tsx";
import { useSession } from "../state/session.ts";
import { usePart } from "../state/use-part.ts";

/** The stretch of the other run that matches the window on screen. */
function counterpart(trace: Trace, other: Trace): TraceOptions | undefined {
  const [first, last] = [firstStep(trace), lastStep(trace)];
  const frame = frameAt(trace, first);
  if (!first) return undefined;
  const start = startOfFrame(other, frame);
  const window = windowAt(other, first - (startOfFrame(trace, frame) ?? 0) + (start ?? 0));
  const startsWithFrame = startOfFrame(trace, frame) === first && start !== undefined;
  const holdsWholeFrame = (framesOf(trace)[frame - 1]?.[1] ?? Infinity) <= last;
  const { build } = other;
  return startsWithFrame && holdsWholeFrame && window?.first !== start
    ? { build, frames: [frame, frameAt(trace, last)] }
    : window && { build, window };
}

interface LongRunProps {
  other: Trace;
  children(other: Trace, verdict: JSX.Element, same: boolean): JSX.Element;
}

export function LongRun({ other, children }: LongRunProps): JSX.Element {
  const session = useSession();
  const { trace } = session;
  const options = isWindow(other) ? counterpart(trace, other) : undefined;
  const part = usePart(options);
  const { sentence, frame, same } = useMemo(
    () => compareRuns(trace, other),
    [session.program.shown.value?.long, other],
  );
  // Where either stretch ends, there is nothing to differ from.
  const beside = options ? part.trace : other;
  const cut = useMemo(() => beside && { ...beside, truncated: true }, [beside]);
  if (!cut) return <Empty>{part.waiting}</Empty>;
  const verdict = (
    <>
      <Prose text={sentence} />{" "}
      {frame !== undefined && (
        <button type="button" class="link" onClick={() => session.go(startOfFrame(trace, frame))}>
          Go to frame {frame}.
        </button>
      )}{" "}
      <span class="note">
        The steps below cover {isWindow(trace) ? windowText(trace) : "what was recorded of both runs"}.
      </span>
    </>
  );
  return children(cut, verdict, same);
}
