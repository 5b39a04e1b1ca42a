// biome-ignore-all lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: the rows regroup on a narrow screen, which those of a <table> cannot

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { abridged } from "../../trace/base/words.ts";
import { type Comparison, type EntityComparison, splitText } from "../../trace/compare/compare.ts";
import { enclosing } from "../../trace/record/tree.ts";
import { clip, number, plural } from "../parts/text.tsx";
import { eachRow, VirtualList } from "../parts/virtual-list.tsx";
import { useSession } from "../state/session.ts";
import { BuildName } from "./build-heading.tsx";

type Side = "left" | "right";

interface SummaryProps {
  comparison: Comparison;
  onShow(side: Side, step: number | undefined): void;
}

const MAX_LISTED = 8;

/** Those calls that differ come first, since a narrow cell shows no others. */
function calls({ differs, sameCalls, left, right }: EntityComparison, events: string[]): string {
  const skipped =
    differs && sameCalls > 2 && sameCalls < Math.max(left.events.length, right.events.length) ? sameCalls : 0;
  const rest = abridged(
    events.slice(skipped).map((event) => clip(event)),
    MAX_LISTED,
  );
  return skipped ? `(${number(skipped)} alike) ${rest || "no more calls"}` : rest || "no calls";
}

/** For each entity: what was queued, and what its observers and hooks saw under each build. Those that differ come first. */
export function Summary({ comparison, onShow }: SummaryProps): JSX.Element | null {
  const { trace, step, world, highlight } = useSession().now.value;
  const entities = useMemo(
    () => comparison.entities.toSorted((a, b) => Number(b.differs) - Number(a.differs)),
    [comparison],
  );
  const subject = highlight.entities[0] ?? enclosing(trace, step, "observer", "hook")?.entity;
  const concerned = subject && world.label(subject);
  if (!entities.length) return null;

  const outcome = (entity: EntityComparison, side: Side): JSX.Element => (
    <span role="cell">
      <button type="button" tabIndex={-1} onClick={() => onShow(side, entity[`${side}Step`])}>
        <code>{calls(entity, entity[side].events)}</code> <span class="note">ends {clip(entity[side].ends)}</span>{" "}
        {entity[side].splits.length > 0 && <span class="split">{clip(splitText(entity[side]))}</span>}
      </button>
    </span>
  );
  const draw = (row: number): JSX.Element => {
    const entity = entities[row] as EntityComparison;
    return (
      <div role="row" class={entity.differs ? "outcomes differs" : "outcomes"} data-i={row} data-entity={entity.label}>
        <span role="rowheader">
          <b>{clip(entity.label)}</b> <span class="note">{clip(abridged(entity.queued, MAX_LISTED))}</span>{" "}
          {entity.earlier.length > 0 && (
            <small title={abridged(entity.earlier, MAX_LISTED)}>
              after {plural(entity.earlier.length, "earlier call")}
            </small>
          )}
        </span>
        {outcome(entity, "left")}
        <span role="cell" class="sign" aria-label={entity.differs ? "differs" : "same"}>
          {entity.differs ? "≠" : "="}
        </span>
        {outcome(entity, "right")}
      </div>
    );
  };

  return (
    <div class="summary">
      <VirtualList
        label="Summary by entity"
        test="compare-summary"
        count={entities.length}
        rowHeight={26}
        reveal={entities.findIndex(({ label }) => label === concerned)}
      >
        {(...window) => (
          <div role="table" aria-label="What each entity's observers and hooks saw">
            <div role="row" class="outcomes columns">
              <span role="columnheader">Entity and its queue</span>
              <span role="columnheader">
                <BuildName build={comparison.builds[0]} />
              </span>
              <span role="columnheader">
                <span class="unseen">Verdict</span>
              </span>
              <span role="columnheader">
                <BuildName build={comparison.builds[1]} />
              </span>
            </div>
            {eachRow(draw)(...window)}
          </div>
        )}
      </VirtualList>
    </div>
  );
}
