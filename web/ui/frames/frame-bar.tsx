import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { frameAt, framesOf, nextFrame, stepOfFrame } from "../../trace/navigation/frames.ts";
import { number, plural } from "../parts/text.tsx";
import { useSession } from "../state/session.ts";
import { MoveButton } from "../transport.tsx";

const MORE_FRAMES_FACTOR = 10;
const MAX_FRAMES = 600_000;

/** Says that an endless loop was stopped, and offers more of it. */
function Stopped({ after }: { after: number }): JSX.Element {
  const session = useSession();
  const more = after * MORE_FRAMES_FACTOR;
  return (
    <span class="note" data-test="stopped">
      Stopped after {plural(after, "frame")}.{" "}
      {more <= MAX_FRAMES && (
        <button type="button" class="link" onClick={() => session.program.setFrameLimit(more)}>
          Run {number(more)}
        </button>
      )}
    </span>
  );
}

export function FrameBar(): JSX.Element {
  const session = useSession();
  const { trace, step } = session.now.value;
  const count = framesOf(trace).length;
  const frame = frameAt(trace, step);
  // More of the run may arrive while the reader types.
  const [draft, setDraft] = useState<string>();
  const goToTyped = ({ value }: HTMLInputElement): void => {
    setDraft(undefined);
    const typed = Number(value.replaceAll(",", ""));
    const target = stepOfFrame(trace, typed);
    if (target !== undefined) session.go(target);
    else if (value.trim())
      session.program.notice.value = { text: `There is no frame "${value}": they go from 1 to ${number(count)}.` };
  };
  return (
    <span class="frame-bar">
      <MoveButton
        icon="back"
        label="Previous frame"
        shortcut="Shift+F"
        disabled={frame <= 1}
        find={nextFrame}
        direction={-1}
      />
      <label>
        Frame{" "}
        <input
          type="text"
          inputMode="numeric"
          aria-label="Frame"
          placeholder="–"
          value={draft ?? (frame || "")}
          style={{ width: `${`${count}`.length + 2}ch` }}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
          onBlur={() => setDraft(undefined)}
          onChange={({ currentTarget }) => goToTyped(currentTarget)}
        />{" "}
        of {number(count)}
        {session.program.shown.value?.isPartial && " so far"}
      </label>
      <MoveButton icon="forward" label="Next frame" shortcut="F" disabled={frame >= count} find={nextFrame} />
      <button
        type="button"
        class="tool"
        title="What each system does in this frame"
        aria-pressed={session.panels.question.value?.kind === "frame"}
        onClick={() => session.panels.toggleQuestion("frame")}
      >
        Summary
      </button>
      {trace.stoppedAfterFrames !== undefined && <Stopped after={trace.stoppedAfterFrames} />}
      {trace.interruptedAfterFrames !== undefined && <span class="note">The run was cut short.</span>}
    </span>
  );
}
