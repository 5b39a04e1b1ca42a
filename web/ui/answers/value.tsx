import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { contrasted, isCut, LONG_VALUE } from "../../trace/base/fields.ts";
import { lineOf } from "../../trace/base/words.ts";
import { provenance, type Write } from "../../trace/explain/provenance.ts";
import { frameText } from "../../trace/navigation/frames.ts";
import { type Cell, cellIn } from "../../trace/record/subject.ts";
import { entityLabel, idLabel, shortValue } from "../../trace/state/labels.ts";
import { CutNote } from "../frames/life-story.tsx";
import { ListItem } from "../parts/list-item.tsx";
import { clip, Empty, Prose, plural, ValueText } from "../parts/text.tsx";
import { eachRow, VirtualList } from "../parts/virtual-list.tsx";
import { useSession } from "../state/session.ts";
import { useStory } from "../state/use-part.ts";
import { Fields } from "./later.ts";
import { AskLink, Panel, WatchButton } from "./parts.tsx";

const STATES: Record<Write["state"], string> = {
  current: "current",
  overwritten: "overwritten",
  removed: "removed",
  future: "later",
  discarded: "never stored",
};

export function ValueAnswer({ cell }: { cell: Cell }): JSX.Element {
  const session = useSession();
  const { trace, step } = session.now.value;
  const { trace: story, waiting } = useStory(cell.entity, cell.world);
  const writes = story ? provenance(story, cellIn(trace, story, cell), step) : [];
  const latest = writes.findLastIndex((write) => write.step <= step);
  const stored = writes.find(({ state }) => state === "current");
  const isLarge = stored?.value !== undefined && (stored.value.length > LONG_VALUE || isCut(stored.value));
  const [byField, setByField] = useState(false);

  const draw = (row: number): JSX.Element => {
    const write = writes[row] as Write;
    return (
      <ListItem
        row={row}
        test="write"
        class={write.state}
        current={row === latest ? "step" : undefined}
        onClick={() => session.go(write.step)}
      >
        <span class="item-head">
          <code class="written">
            {write.value === undefined ? (
              "gone"
            ) : (
              <ValueText value={shortValue(contrasted(write.value, writes[row - 1]?.value))} />
            )}
          </code>
          <span class={`tag ${write.state}`}>{STATES[write.state]}</span>
          <span class="note">{[frameText(trace, write.step), lineOf(write)].filter(Boolean).join(" · ")}</span>
        </span>
        <Prose text={write.text} />
      </ListItem>
    );
  };

  return (
    <Panel
      title={`Where ${clip(entityLabel(trace, cell.entity, step, cell.world))}’s ${idLabel(trace, cell.id)} came from`}
      speaksForRun
    >
      <div class="item-head strip wrapping">
        <span class="note">
          {story &&
            `${plural(writes.length, "change")} ${story.truncated ? "listed, and there may be more" : "in the whole run"}`}
        </span>
        {stored && stored.line > 0 && (
          <AskLink question={{ kind: "origin", cell, step: stored.step }}>How it was computed</AskLink>
        )}
        {isLarge && (
          <button type="button" class="tool small outlined" aria-pressed={byField} onClick={() => setByField(!byField)}>
            Fields
          </button>
        )}
        <WatchButton cell={cell} />
      </div>
      <CutNote part={story} />
      {isLarge && byField ? (
        <Fields
          cell={cell}
          step={stored.step}
          value={stored.value ?? ""}
          before={writes[writes.indexOf(stored) - 1]?.value}
        />
      ) : writes.length ? (
        <VirtualList
          label="Writes"
          class="chain"
          count={writes.length}
          rowHeight={52}
          wholeUpTo={30}
          reveal={Math.max(latest, 0)}
        >
          {eachRow(draw)}
        </VirtualList>
      ) : (
        <Empty>
          {waiting || "No value is ever written to it. Press Watch to jump between the steps that add and remove it."}
        </Empty>
      )}
    </Panel>
  );
}
