import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Entity, Step, Trace } from "../../engine/trace.ts";
import { countUpTo } from "../../trace/base/history.ts";
import { lineOf } from "../../trace/base/words.ts";
import { authorsOf, lifeStory } from "../../trace/explain/story.ts";
import { frameText } from "../../trace/navigation/frames.ts";
import { lastStep, stepAt } from "../../trace/record/steps.ts";
import { KindTag } from "../parts/kind-tag.tsx";
import { ListItem } from "../parts/list-item.tsx";
import { Empty, number, Prose } from "../parts/text.tsx";
import { eachRow, VirtualList } from "../parts/virtual-list.tsx";
import { useSession } from "../state/session.ts";
import { useStory } from "../state/use-part.ts";

/** Says so if a part of the run was too long to record to its end. */
export const CutNote = ({ part }: { part: Trace | undefined }): JSX.Element | null =>
  part?.truncated ? (
    <p class="note strip">There is too much to list, so the list stops at step {number(lastStep(part))}.</p>
  ) : null;

export function LifeStory({ entity, world }: { entity: Entity; world: number }): JSX.Element {
  const session = useSession();
  const { trace, step } = session.now.value;
  const { trace: story, waiting } = useStory(entity, world);
  const [withWrites, setWithWrites] = useState(false);
  const steps = useMemo(
    () => (story ? lifeStory(story, entity, world, withWrites) : []),
    [story, entity, world, withWrites],
  );
  const latest = countUpTo(steps, step) - 1;

  const draw = (row: number): JSX.Element => {
    const index = steps[row] as number;
    const { kind, text } = stepAt(story as Trace, index) as Step;
    const authors = authorsOf(story as Trace, index).map(({ system, place }) =>
      [system?.name, lineOf(place)].filter(Boolean).join(" · "),
    );
    const where = [frameText(trace, index), authors.join(", and ")];
    return (
      <ListItem
        row={row}
        test="life"
        class={index > step ? "future" : undefined}
        current={row === latest ? "step" : undefined}
        onClick={() => session.go(index)}
      >
        <span class="item-head">
          <KindTag kind={kind} />
          <span class="note">{where.filter(Boolean).join(" · ")}</span>
        </span>
        <Prose text={text} />
      </ListItem>
    );
  };

  return (
    <div class="life-story">
      <div class="item-head strip">
        <b>Life story</b>
        <label class="check note">
          <input type="checkbox" checked={withWrites} onChange={() => setWithWrites(!withWrites)} />
          With writes
        </label>
      </div>
      <CutNote part={story} />
      {steps.length ? (
        <VirtualList
          label="Life story"
          class="chain"
          count={steps.length}
          rowHeight={52}
          wholeUpTo={20}
          reveal={Math.max(latest, 0)}
        >
          {eachRow(draw)}
        </VirtualList>
      ) : (
        <Empty>{waiting || "Nothing happens to it in this run."}</Empty>
      )}
    </div>
  );
}
