import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Trace } from "../../engine/trace.ts";
import { provenanceOf } from "../../trace/explain/identity.ts";
import { DEEDS, summarizeFrame, type Tally } from "../../trace/explain/story.ts";
import { frameAt, framesOf } from "../../trace/navigation/frames.ts";
import { canShow } from "../../trace/record/steps.ts";
import { entityLabel } from "../../trace/state/labels.ts";
import { AskLink, Body, Panel, Some, StepLink } from "../answers/parts.tsx";
import { clip, Empty, number } from "../parts/text.tsx";
import { useSession } from "../state/session.ts";
import { usePart } from "../state/use-part.ts";

const NEEDED = ["system", "create", "delete", "move", "write", "mutate", "enqueue", "batch", "command"] as const;

/** The entities behind one number. `trace` holds the frame. */
function Counted({ trace, tally, title }: { trace: Trace; tally: Tally; title: string }): JSX.Element {
  return (
    <div data-test="counted">
      <p class="label">{title}</p>
      <Some
        items={[...tally]}
        draw={([key, { entity, world, step }]) => (
          <div key={key} class="item-head">
            <AskLink question={{ kind: "entity", entity, world }}>
              {clip(entityLabel(trace, entity, step, world))}
            </AskLink>
            <span class="note">{provenanceOf(trace, entity, world)}</span>
            <StepLink step={step} />
          </div>
        )}
      />
    </div>
  );
}

export function FrameSummary(): JSX.Element {
  const session = useSession();
  const { trace, step } = session.now.value;
  const frame = Math.max(frameAt(trace, step), 1);
  const [first = 0, last = -1] = framesOf(trace)[frame - 1] ?? [];
  const isAtHand = last < 0 || (canShow(trace, first) && canShow(trace, last));
  const part = usePart(isAtHand ? undefined : { frames: [frame, frame], only: { kinds: [...NEEDED] } });
  const systems = useMemo(() => part.trace && summarizeFrame(part.trace, first, last), [part.trace, first]);
  const [opened, setOpened] = useState<{ name: string; deed: (typeof DEEDS)[number] }>();
  const openedTally = opened && systems?.find(({ name }) => name === opened.name)?.deeds[opened.deed];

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
                    <button type="button" class="link" onClick={() => session.go(start)}>
                      {clip(name)}
                    </button>
                    {written.size > 0 && <span class="note">{clip([...written].join(", "))}</span>}
                  </th>
                  {DEEDS.map((deed) => {
                    const tally = deeds[deed];
                    if (!tally) return <td key={deed}>–</td>;
                    const isOpen = tally === openedTally;
                    return (
                      <td key={deed}>
                        <button
                          type="button"
                          class="link"
                          aria-label={`${number(tally.size)} ${deed} by ${name}`}
                          aria-expanded={isOpen}
                          onClick={() => setOpened(isOpen ? undefined : { name, deed })}
                        >
                          {number(tally.size)}
                        </button>
                      </td>
                    );
                  })}
                </tr>
              ))}
            </tbody>
          </table>
          {opened && openedTally && part.trace && (
            <Counted trace={part.trace} tally={openedTally} title={`${clip(opened.name)} ${opened.deed}`} />
          )}
          <p class="note">
            Each number counts entities, and a click lists them. A queued change counts for the system that queued it.
            The frame has {number(last - first + 1)} steps.
            {part.trace?.truncated && " That is too many to count them all, so the numbers may be too low."}
          </p>
        </Body>
      ) : (
        <Empty>{part.waiting || (last < 0 ? "The program runs no frame." : "No system runs in this frame.")}</Empty>
      )}
    </Panel>
  );
}
