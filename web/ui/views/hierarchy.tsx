import type { JSX } from "preact";
import type { HierarchyNode } from "../../trace/state/world.ts";
import { Empty, EntityButton } from "../parts/text.tsx";
import { eachRow, VirtualList } from "../parts/virtual-list.tsx";
import { useSession } from "../state/session.ts";

const MAX_INDENT = 10;

export function Hierarchy(): JSX.Element {
  const session = useSession();
  const { trace, world, highlight } = session.now.value;
  const nodes = world.hierarchy(session.panels.builtIns.value);
  if (!nodes.length) return <Empty>No entity has a parent or a prefab at this step.</Empty>;
  const current = nodes.findIndex(({ entity }) => entity === highlight.entities[0]);

  const drawNode = (index: number): JSX.Element => {
    const { entity, depth, prefabs } = nodes[index] as HierarchyNode;
    const [parent] = world.targets(entity, "child-of");
    return (
      <div
        class={`row node ${depth ? "child" : ""} ${highlight.entities.includes(entity) ? "touched" : ""}`}
        style={{ "--depth": Math.min(depth, MAX_INDENT) }}
        data-i={index}
        data-test="node"
      >
        <EntityButton entity={entity} />
        {parent !== undefined && (
          <span class={depth > MAX_INDENT ? "note" : "unseen"}>child of {world.label(parent)}</span>
        )}
        {world.typeOf(entity).some((id) => trace.ids[id]?.role === "prefab") && <span class="tag">prefab</span>}
        {prefabs.length > 0 && <span class="note">is a {prefabs.map((prefab) => world.label(prefab)).join(", ")}</span>}
      </div>
    );
  };

  return (
    <VirtualList label="Hierarchy" count={nodes.length} rowHeight={26} reveal={current}>
      {eachRow(drawNode)}
    </VirtualList>
  );
}
