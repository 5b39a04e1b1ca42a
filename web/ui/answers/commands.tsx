import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { CommandRef, Trace } from "../../engine/trace.ts";
import { lineOf } from "../../trace/base/words.ts";
import { explainCommand, explainMerge } from "../../trace/explain/fate.ts";
import { endOf } from "../../trace/record/tree.ts";
import { type Command, commandsOf, queuedValueAt } from "../../trace/state/commands.ts";
import { shortValue } from "../../trace/state/labels.ts";
import { worldAt } from "../../trace/state/world.ts";
import { clip, Prose, ValueText } from "../parts/text.tsx";
import { eachRow, VirtualList } from "../parts/virtual-list.tsx";
import { sameCommand } from "../state/carry-over.ts";
import { useSides } from "../state/counterpart.ts";
import { useSession } from "../state/session.ts";
import { CommandRow } from "../views/queue.tsx";
import { Body, Explained, Panel, StepLink } from "./parts.tsx";

function Values({ trace, command }: { trace: Trace; command: Command }): JSX.Element | null {
  const { entity, id, world, queued, left, merge } = command;
  const value = queuedValueAt(trace, command, left ?? queued);
  if (entity === undefined || id === undefined || value === undefined) return null;
  const stored = (step: number): string => worldAt(trace, step, world).value(entity, id) ?? "none";
  const facts = [
    ["Queued", value],
    ["Stored before", stored(queued)],
    ...(left === undefined ? [] : [["After the merge", stored(endOf(trace, merge ?? left))]]),
  ];
  return (
    <dl class="facts">
      {facts.map(([name, text = ""]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <ValueText value={shortValue(text)} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Fate({ trace, command }: { trace: Trace; command: Command }): JSX.Element {
  const session = useSession();
  const { fate, text, step = 0 } = useMemo(() => explainCommand(trace, command), [command]);
  const show = (): void => {
    session.player.pause();
    session.switcher.setBuild(trace.build);
    session.program.goTo(step);
  };
  return (
    <div class="box" data-test="fate" data-build={trace.build}>
      <div class="item-head">
        <b>{trace.build}</b>
        <span class={`tag ${fate}`}>{fate}</span>
        <button type="button" class="link" aria-label={`Go there in ${trace.build}`} onClick={show}>
          Go there
        </button>
      </div>
      <p>
        <Prose text={text} />
      </p>
      <Values trace={trace} command={command} />
    </div>
  );
}

/** One command's fate, under this build and its counterpart, if that is on offer. */
export function CommandAnswer({ command: ref }: { command: CommandRef }): JSX.Element | null {
  const session = useSession();
  const { trace } = session;
  const { sides } = useSides();
  // A translated program is not the one on screen, so its steps cannot be gone to.
  const other =
    sides && [sides.left, sides.right].find((side) => side.build !== trace.build && side !== sides.translated);
  const command = commandsOf(trace)[ref];
  const twin = useMemo(() => command && other && sameCommand(trace, other, command), [command, other]);
  if (!command) return null;
  return (
    <Panel title={`What became of ${clip(command.label)}`}>
      <Body>
        <Fate trace={trace} command={command} />
        {other && twin && session.switcher.positions.includes(other.build) && <Fate trace={other} command={twin} />}
        <p>
          Queued on {lineOf(command)}. <StepLink step={command.queued} />
        </p>
        {command.merge !== undefined && <Explained {...explainMerge(trace, command.merge)} />}
      </Body>
    </Panel>
  );
}

export function AllCommands(): JSX.Element {
  const { trace, highlight } = useSession().now.value;
  const commands = useMemo(() => commandsOf(trace).filter(Boolean), [trace]);
  const current = commands.indexOf(commandsOf(trace)[highlight.commands[0] ?? -1] as Command);
  return (
    <Panel title="Every command, and what became of it">
      <VirtualList label="Commands" count={commands.length} rowHeight={26} reveal={current}>
        {eachRow((row) => (
          <CommandRow command={commands[row] as Command} row={row} outcome />
        ))}
      </VirtualList>
    </Panel>
  );
}
