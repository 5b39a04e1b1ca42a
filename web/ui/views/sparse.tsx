import type { JSX } from "preact";
import { layOutGroups } from "../parts/groups.ts";
import { Empty, EntityButton, number, ValueButton } from "../parts/text.tsx";
import { VirtualList } from "../parts/virtual-list.tsx";
import { useSession } from "../state/session.ts";

export function Sparse(): JSX.Element {
  const session = useSession();
  const { world, highlight } = session.now.value;
  const sets = world.sparse(session.panels.builtIns.value);
  if (!sets.length) return <Empty>Sparse storage holds nothing at this step.</Empty>;
  const groups = layOutGroups(sets, ({ entities }) => entities.length);
  const [cell] = highlight.cells;
  const home = sets.find(({ id }) => id === cell?.id);
  const reveal = home && cell && groups.headOf(home) + 1 + home.entities.indexOf(cell.entity);

  return (
    <VirtualList label="Sparse storage" class="cards" count={groups.count} rowHeight={26} reveal={reveal}>
      {(start, end) =>
        groups.slices(start, end).map(({ group: { id, label, entities }, head, from, to }) => (
          <div key={id} class="card" data-columns="1" data-test="sparse-set">
            <div data-i={from ? undefined : head} />
            <div class="card-head">
              <code>{label}</code>
              <span class="note">{number(entities.length)} stored outside the tables</span>
            </div>
            {entities.slice(from, to).map((entity, offset) => (
              <div
                key={entity}
                class={`row ${id === cell?.id && highlight.entities.includes(entity) ? "touched" : ""}`}
                data-i={head + 1 + from + offset}
              >
                <span class="index" />
                <span class="who">
                  <EntityButton entity={entity} />
                </span>
                <span class="cells">
                  <span>
                    <ValueButton entity={entity} id={id} />
                  </span>
                </span>
              </div>
            ))}
          </div>
        ))
      }
    </VirtualList>
  );
}
