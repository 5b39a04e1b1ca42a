// biome-ignore-all lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: rows wrap and slide, which those of a <table> cannot

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { windowText } from "../../trace/navigation/frames.ts";
import { firstStep } from "../../trace/record/steps.ts";
import { usesStages } from "../../trace/state/views.ts";
import type { Column, RowView, TableView } from "../../trace/state/world.ts";
import { type GroupSlice, layOutGroups } from "../parts/groups.ts";
import { Icon } from "../parts/icon.tsx";
import { Empty, EntityButton, plural, ValueButton } from "../parts/text.tsx";
import { VirtualList } from "../parts/virtual-list.tsx";
import { WorkerTag } from "../stages/later.tsx";
import { type Now, useSession } from "../state/session.ts";
import { useRowMotion } from "./row-motion.ts";

/** With more, each value is labelled in its row instead. The styles do the same for fewer in a narrow pane. */
const MAX_COLUMNS_ABREAST = 4;
/** In a list that is drawn whole, empty tables may share a line. */
const WHOLE_UP_TO = 48;
/** Of a table's name and its column headings, which stay at the top of a long list. */
const HEADINGS_HEIGHT = 48;

/** Says in words what has just happened to a row. */
function remarkOn(
  { highlight: { moved, filled } }: Now,
  table: number,
  { entity, leaving }: RowView,
): string | undefined {
  if (leaving) return "old row";
  if (moved?.entity === entity && moved.to === table) return "moved in";
  return filled?.entity === entity && filled.table === table ? "fills the gap" : undefined;
}

/** A sparse component is in the table's type, but its value is not in the row and does not move with it. */
function Elsewhere({ entity, id }: { entity: number; id: number }): JSX.Element {
  const session = useSession();
  const ask = (): void =>
    session.panels.ask({ kind: "value", cell: { entity, id, world: session.now.peek().world.world } });
  return (
    <button type="button" class="note link" tabIndex={-1} onClick={ask}>
      in sparse storage
    </button>
  );
}

interface TableProps {
  slice: GroupSlice<TableView>;
  now: Now;
  keyShift: number;
}

function Table({ slice: { group, head, from, to }, now, keyShift }: TableProps): JSX.Element {
  const { table, label, count, hiddenRows } = group;
  const { world, highlight } = now;
  const stored = (column: Column): boolean => column.kind === "data" || column.kind === "sparse";
  const columns = group.columns.filter(stored);
  const tags = group.columns.filter(({ kind }) => kind === "tag");

  const drawRow = (view: RowView, offset: number): JSX.Element => {
    const { row, entity, leaving } = view;
    const remark = remarkOn(now, table, view);
    const touched = !leaving && (remark || highlight.entities.includes(entity));
    return (
      <div
        key={head + from + offset + keyShift}
        role="row"
        class={`row ${leaving ? "leaving" : touched ? "touched" : ""}`}
        data-i={head + 1 + from + offset}
        data-row={`${table}:${entity}`}
        data-test="row"
        data-entity={world.label(entity)}
      >
        <span role="cell" class="index">
          {row}
        </span>
        <span role="rowheader" class="who">
          <EntityButton entity={entity} />
          {usesStages(now.trace) && <WorkerTag entity={entity} />}
          {remark && <span class="tag remark">{remark}</span>}
          {tags.map(
            ({ id, label: tag }) =>
              !world.enabled(entity, id) && (
                <span key={id} class="tag">
                  {tag} off
                </span>
              ),
          )}
        </span>
        {columns.length > 0 && (
          <div class="cells">
            {columns.map(({ id, label: name, kind }) => (
              <span key={id} role="cell" data-name={name}>
                {kind === "sparse" ? <Elsewhere entity={entity} id={id} /> : <ValueButton entity={entity} id={id} />}
              </span>
            ))}
          </div>
        )}
      </div>
    );
  };

  return (
    <div
      class={`card ${count ? "" : "vacant"} ${highlight.tables.includes(table) ? "touched" : ""}`}
      data-test="table"
      data-label={label}
      data-columns={Math.min(columns.length, MAX_COLUMNS_ABREAST + 1)}
    >
      <div data-i={from ? undefined : head} />
      <div class="card-head">
        <code title={label}>{label}</code>
        <span class="note">
          {count ? plural(count, "row") : hiddenRows ? "" : "empty"}
          {hiddenRows > 0 && `${count ? " + " : ""}${hiddenRows} hidden`}
        </span>
      </div>
      {to > from && (
        <div role="table" aria-label={label}>
          {columns.length > 0 && (
            <div role="row" class="row columns">
              <span role="columnheader" class="index">
                <span class="unseen">Row</span>
              </span>
              <span role="columnheader" class="who">
                Entity
              </span>
              <div class="cells">
                {columns.map(({ id, label: name }) => (
                  <span key={id} role="columnheader">
                    {name}
                  </span>
                ))}
              </div>
            </div>
          )}
          {group.rowsBetween(from, to).map(drawRow)}
        </div>
      )}
    </div>
  );
}

export function Tables(): JSX.Element {
  const session = useSession();
  const now = session.now.value;
  const { world, highlight } = now;
  const box = useRef<HTMLDivElement>(null);
  useRowMotion(box, now);
  const [showsEmpty, setShowsEmpty] = useState(false);
  const all = world.tables(session.panels.builtIns.value);
  // Where not everything fits anyway, empty tables would only push the rows out of view.
  const isLong = all.reduce((rows, { count }) => rows + 1 + count, 0) > WHOLE_UP_TO;
  const empty = isLong ? all.filter(({ count }) => !count) : [];
  const tables = showsEmpty
    ? all
    : all.filter(({ count, table }) => count || !isLong || highlight.tables.includes(table));
  const groups = layOutGroups(tables, ({ count }) => count);

  const entity = highlight.filled?.entity ?? highlight.entities[0] ?? -1;
  const home = tables.find(({ table }) => table === (world.tableOf(entity) ?? highlight.tables[0]));
  const reveal = home && groups.headOf(home) + 1 + home.positionOf(entity);

  return (
    <div ref={box} class="fill">
      {empty.length > 0 && (
        <button
          type="button"
          class="tool fold empties"
          aria-expanded={showsEmpty}
          onClick={() => setShowsEmpty(!showsEmpty)}
        >
          <Icon name="forward" />
          {plural(empty.length, "empty table")}
          {firstStep(now.trace) > 0 && ` used in ${windowText(now.trace)}`}
        </button>
      )}
      {all.length ? (
        <VirtualList
          label="Tables"
          class={groups.count > WHOLE_UP_TO ? "cards long" : "cards whole"}
          wholeUpTo={WHOLE_UP_TO}
          count={groups.count}
          rowHeight={26}
          covered={groups.count > WHOLE_UP_TO ? HEADINGS_HEIGHT : 0}
          reveal={reveal}
          revealKey={now}
        >
          {(start, end, keyShift) =>
            groups
              .slices(start, end)
              .map((slice, position) => <Table key={position} keyShift={keyShift} slice={slice} now={now} />)
          }
        </VirtualList>
      ) : (
        <Empty>
          No entities yet.
          <br />
          Step forward, or click a line of the source or the output.
        </Empty>
      )}
    </div>
  );
}
