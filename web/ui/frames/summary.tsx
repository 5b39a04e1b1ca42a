import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { frameAt, framesOf } from "../../trace/navigation/frames.ts";
import { DEEDS, summarizeFrame } from "../../trace/navigation/story.ts";
import { canShow } from "../../trace/record/steps.ts";
import { Body, Panel } from "../answers/parts.tsx";
import { clip, Empty, number } from "../parts/text.tsx";
import { useSession } from "../state/session.ts";
import { usePart } from "../state/use-part.ts";

const NEEDED = ["system", "create", "delete", "move", "write", "mutate", "enqueue", "batch", "command"] as const;

export function FrameSummary(): JSX.Element {
  const session = useSession();
  const { trace, step } = session.now.value;
  const frame = Math.max(frameAt(trace, step), 1);
  const [first = 0, last = -1] = framesOf(trace)[frame - 1] ?? [];
  const isAtHand = last < 0 || (canShow(trace, first) && canShow(trace, last));
  const part = usePart(isAtHand ? undefined : { frames: [frame, frame], only: { kinds: [...NEEDED] } });
  const systems = useMemo(() => part.trace && summarizeFrame(part.trace, first, last), [part.trace, first]);
  const link = (to: number, text: string, label?: string): JSX.Element => (
    <button type="button" class="link" aria-label={label} onClick={() => session.go(to)}>
      {text}
    </button>
  );

  return (
    <Panel title={`Frame ${number(frame)}`} speaksForRun>
      {systems?.length ? (
        <Body>
          <table class="summary" data-test="frame-summary">
            <thead>
              <tr>
                <th>System</th>
                {DEEDS.map((deed) => (
                  <th key={deed}>{deed}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {systems.map(({ name, step: start, deeds, written }) => (
                <tr key={start}>
                  <th scope="row">
                    {link(start, clip(name))}
                    {written.size > 0 && <span class="note">{clip([...written].join(", "))}</span>}
                  </th>
                  {DEEDS.map((deed) => {
                    const tally = deeds[deed];
                    const count = number(tally?.entities.size ?? 0);
                    return <td key={deed}>{tally ? link(tally.step, count, `${count} ${deed} by ${name}`) : "–"}</td>;
                  })}
                </tr>
              ))}
            </tbody>
          </table>
          <p class="note">
            Each number counts entities. A queued change counts for the system that queued it. The frame has{" "}
            {number(last - first + 1)} steps.
            {part.trace?.truncated && " That is too many to count them all, so the numbers may be too low."}
          </p>
        </Body>
      ) : (
        <Empty>{part.waiting || (last < 0 ? "The program runs no frame." : "No system runs in this frame.")}</Empty>
      )}
    </Panel>
  );
}
