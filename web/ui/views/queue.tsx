import type { JSX } from "preact";
import { lineOf } from "../../trace/base/words.ts";
import { windowAt } from "../../trace/record/outline.ts";
import { type Command, queueAt, queuedValueAt } from "../../trace/state/commands.ts";
import { entityLabel, idLabel, shortValue } from "../../trace/state/labels.ts";
import { usesStages } from "../../trace/state/views.ts";
import { worldAt } from "../../trace/state/world.ts";
import { clip, Empty, number, ValueText } from "../parts/text.tsx";
import { eachRow, VirtualList } from "../parts/virtual-list.tsx";
import { StageQueues } from "../stages/later.tsx";
import { useSession } from "../state/session.ts";

/** The value that waits, beside the one in storage. */
function Values({ command }: { command: Command }): JSX.Element | null {
  const { trace, step } = useSession().now.value;
  const { entity, id, world, inPlace } = command;
  const queued = queuedValueAt(trace, command, step);
  if (entity === undefined || id === undefined || (queued === undefined && !inPlace)) return null;
  const stored = worldAt(trace, step, world).value(entity, id);
  return (
    <span class="note">
      {inPlace ? (
        "written at once"
      ) : (
        <>
          queued{" "}
          <b>
            <ValueText value={shortValue(queued ?? "")} />
          </b>
        </>
      )}
      {" · stored "}
      <b>{stored === undefined ? "none" : <ValueText value={shortValue(stored)} />}</b>
    </span>
  );
}

function stateAt({ fate, left = Number.POSITIVE_INFINITY, batch = left }: Command, step: number): string {
  if (fate && left <= step) return fate;
  return batch <= step && fate !== "applied" ? "in batch" : "waiting";
}

/** With `outcome`, it shows the fate that the command will meet, whatever the step. */
export function CommandRow({ command, row, outcome }: { command: Command; row: number; outcome?: true }): JSX.Element {
  const session = useSession();
  const { trace, step, highlight } = session.now.value;
  const fate = (outcome && command.fate) || stateAt(command, step);
  const { ends, entity = 0, id = 0, world } = command;
  return (
    <div data-i={row}>
      {ends !== undefined && (
        <p class="boundary batch-end" data-test="batch-end">
          {clip(entityLabel(trace, entity, ends, world))}’s batch ends here, as {clip(idLabel(trace, id))} comes back
        </p>
      )}
      <button
        type="button"
        class={`command ${fate}`}
        tabIndex={-1}
        data-test="command"
        aria-current={highlight.commands.includes(command.command) ? "step" : undefined}
        onClick={() => session.panels.ask({ kind: "command", command: command.command })}
      >
        <span class="what">
          <code>{clip(command.label)}</code> {!outcome && <Values command={command} />}
        </span>
        <span class="note">{lineOf(command)}</span>
        <span class={`tag ${fate}`}>{fate}</span>
      </button>
    </div>
  );
}

export function Queue(): JSX.Element {
  const session = useSession();
  const { trace, step, highlight } = session.now.value;
  const queue = queueAt(trace, step);
  const current = queue.findIndex(({ command }) => command === highlight.commands[0]);
  const waiting = queue.filter((command) => stateAt(command, step) === "waiting").length;
  return (
    <div class="pane queue">
      <div class="pane-head">
        <b>Queue</b>
        {windowAt(trace, step)?.queueCut && <span class="note">only the latest commands are shown</span>}
        <span class="note">{waiting > 0 && `${number(waiting)} waiting`}</span>
        <button type="button" class="link" onClick={() => session.panels.ask({ kind: "commands" })}>
          All commands
        </button>
      </div>
      {usesStages(trace) ? (
        <StageQueues />
      ) : queue.length ? (
        <VirtualList label="Queue" wholeUpTo={12} count={queue.length} rowHeight={26} reveal={current}>
          {eachRow((row) => (
            <CommandRow command={queue[row] as Command} row={row} />
          ))}
        </VirtualList>
      ) : (
        <Empty>No command is waiting.</Empty>
      )}
    </div>
  );
}
