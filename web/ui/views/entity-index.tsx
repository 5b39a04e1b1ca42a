import type { JSX } from "preact";
import { entityIndex } from "../../engine/trace.ts";
import { earlierHolders } from "../../trace/explain/identity.ts";
import { idText, tableLabel } from "../../trace/state/labels.ts";
import type { SlotView } from "../../trace/state/world.ts";
import { clip, Empty, EntityButton, number } from "../parts/text.tsx";
import { eachRow, VirtualList } from "../parts/virtual-list.tsx";
import { useSession } from "../state/session.ts";

const MAX_FREE_SHOWN = 8;

export function EntityIndex(): JSX.Element {
  const session = useSession();
  const { trace, world, highlight } = session.now.value;
  const slots = world.entities(session.panels.builtIns.value);
  const free = world.freeList(session.panels.builtIns.value);
  const touched = highlight.entities.map(entityIndex);
  const current = slots.findIndex(({ index }) => index === touched[0]);

  const drawSlot = (position: number): JSX.Element => {
    const { index, version, entity, alive, table, row } = slots[position] as SlotView;
    const before = alive ? earlierHolders(trace, entity, world.world).at(-1) : entity - 2 ** 32;
    return (
      <div class={`row slot ${touched.includes(index) ? "touched" : ""}`} data-i={position} data-test="slot">
        <span class="id">#{index}</span>
        <span class={version ? "id reused" : "id"}>v{version}</span>
        <span>
          {alive ? <EntityButton entity={entity} /> : <span class="tag">free</span>}
          {before !== undefined && (
            <button
              type="button"
              class="link"
              tabIndex={-1}
              onClick={() => session.panels.ask({ kind: "entity", entity: before, world: world.world })}
            >
              was {clip(world.label(before))}
            </button>
          )}
        </span>
        <span class="note">
          {alive && table !== undefined && (
            <>
              <code>{tableLabel(trace, table)}</code> row {row}
            </>
          )}
        </span>
      </div>
    );
  };

  return (
    <>
      <div class="row slot columns" aria-hidden="true">
        <span>Index</span>
        <span>Ver.</span>
        <span>Entity</span>
        <span>Table and row</span>
      </div>
      {slots.length ? (
        <VirtualList label="Entity index" count={slots.length} rowHeight={26} reveal={current}>
          {eachRow(drawSlot)}
        </VirtualList>
      ) : (
        <Empty>The program has no entities yet.</Empty>
      )}
      <p class="free-list" data-test="free-list">
        <b>Free list</b> <span class="note">{free.length ? "next first: " : "empty"}</span>
        <code>{free.slice(0, MAX_FREE_SHOWN).map(idText).join(", ")}</code>
        {free.length > MAX_FREE_SHOWN && <span class="note"> and {number(free.length - MAX_FREE_SHOWN)} more</span>}
      </p>
    </>
  );
}
