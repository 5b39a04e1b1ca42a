import type { JSX } from "preact";
import type { Cell } from "../../trace/record/subject.ts";
import { idLabel, shortValue } from "../../trace/state/labels.ts";
import { worldAt } from "../../trace/state/world.ts";
import { Icon, IconButton } from "../parts/icon.tsx";
import { clip, ValueText } from "../parts/text.tsx";
import { toChange } from "../state/actions.ts";
import { useSession } from "../state/session.ts";
import { MoveButton } from "../transport.tsx";

function Watch({ cell }: { cell: Cell }): JSX.Element {
  const session = useSession();
  const { trace, step } = session.now.value;
  const { entity, id } = cell;
  const world = worldAt(trace, step, cell.world ?? 0);
  const find = toChange(session, [cell]);
  const value = shortValue(world.value(entity, id) ?? (world.has(entity, id) ? "present" : "absent"));
  const name = `${clip(world.label(entity))}.${idLabel(trace, id)}`;
  return (
    <span class="watch" data-test="watch">
      <Icon name="eye" />
      <code title={`${name}: ${clip(value)}`}>
        {name}:{" "}
        <b>
          <ValueText value={value} />
        </b>
      </code>
      <MoveButton
        icon="back"
        label="Previous change"
        disabled={find(trace, step, -1) === undefined}
        shortcut="["
        find={find}
        direction={-1}
      />
      <MoveButton
        icon="forward"
        label="Next change"
        disabled={find(trace, step, 1) === undefined}
        shortcut="]"
        find={find}
      />
      <IconButton icon="close" label="Stop watching" onClick={() => session.panels.toggleWatch(cell)} />
    </span>
  );
}

export const Watches = (): JSX.Element => (
  <span class="watches">
    {useSession().panels.watches.value.map((cell) => (
      <Watch key={`${cell.world} ${cell.entity} ${cell.id}`} cell={cell} />
    ))}
  </span>
);
