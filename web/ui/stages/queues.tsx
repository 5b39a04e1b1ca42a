import type { JSX } from "preact";
import { stepAt } from "../../trace/record/steps.ts";
import type { Command } from "../../trace/state/commands.ts";
import { type StageQueue, stageName, stageQueuesAt } from "../../trace/state/stages.ts";
import { Empty, plural } from "../parts/text.tsx";
import { eachRow, VirtualList } from "../parts/virtual-list.tsx";
import { useSession } from "../state/session.ts";
import { CommandRow } from "../views/queue.tsx";
import { colourOf } from "./worker-tag.tsx";

function remarkOn({ stage, commands, merge }: StageQueue): string {
  if (merge) return merge.of > 1 ? `merge ${merge.place + 1} of ${merge.of} · ${merge.state}` : merge.state;
  if (!commands.length) return "empty";
  return `${plural(commands.length, "command")}${stage < 0 ? ", until it is merged" : ""}`;
}

const Heading = ({ queue, row }: { queue: StageQueue; row: number }): JSX.Element => (
  <p class={`stage-head ${colourOf(queue.stage)}`} data-i={row} data-test="stage">
    <b>{stageName(queue.stage)}</b>
    <span class="note">{remarkOn(queue)}</span>
  </p>
);

/** The queue of each stage, from the first to be merged to the last. */
export function StageQueues(): JSX.Element {
  const { trace, step, world, highlight } = useSession().now.value;
  const queues = stageQueuesAt(trace, step, world.world);
  const rows = queues.flatMap((queue): (StageQueue | Command)[] => [queue, ...queue.commands]);
  if (rows.length < 2) return <Empty>No command is waiting.</Empty>;
  // As a stage's merge begins, its first command is the one to look at.
  const merging = queues.find(({ merge }) => merge?.state === "merging");
  const wanted = highlight.commands[0] ?? (stepAt(trace, step)?.kind === "merge" ? merging?.commands[0]?.command : -1);
  const current = rows.findIndex((row) => "command" in row && row.command === wanted);
  return (
    <VirtualList label="Queue of each stage" wholeUpTo={24} count={rows.length} rowHeight={26} reveal={current}>
      {eachRow((row) => {
        const shown = rows[row] as StageQueue | Command;
        return "commands" in shown ? <Heading queue={shown} row={row} /> : <CommandRow command={shown} row={row} />;
      })}
    </VirtualList>
  );
}
