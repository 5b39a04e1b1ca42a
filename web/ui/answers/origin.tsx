// How a value was computed: each number with its expression, and under it the numbers that this read.
import { createContext, type JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Cell } from "../../trace/record/subject.ts";
import { entityLabel, idLabel } from "../../trace/state/labels.ts";
import {
  computationOf,
  followed,
  isAstray,
  isFollowedInPart,
  type Source,
  sourcesOf,
  writerText,
} from "../../trace/why/derivation.ts";
import { Icon } from "../parts/icon.tsx";
import { clip, Empty } from "../parts/text.tsx";
import { useSession } from "../state/session.ts";
import { useAnswer } from "./findings.tsx";
import { AskLink, Body, Panel } from "./parts.tsx";

/** A NaN or an infinity is opened back to where it arises, but not without end. */
const MAX_OPENED_UNASKED = 8;
const MAX_INDENTED = 6;

/** True around a first answer, while a fuller one is on its way. */
export const StillLooking = createContext(false);

function Inputs({ source: given, depth }: { source: Source; depth: number }): JSX.Element | null {
  const [fromStart, setFromStart] = useState(false);
  const isWhole = given.write?.term && !fromStart;
  const { result, pending } = useAnswer(
    `${fromStart}`,
    isWhole ? undefined : (inquire) => followed(inquire, given, fromStart),
  );
  const source = result ?? given;
  const computation = computationOf(source);
  if (!computation) return pending ?? <p class="note">How it was computed is not known.</p>;
  const { expression, values, fault, inputs } = computation;
  const goesFurther = !fromStart && isFollowedInPart(source.write?.at ?? 0);
  const culprit = fault ? undefined : inputs.find(isAstray);
  return (
    <>
      {expression && (
        <p class="computation" data-test="computation">
          <code>{clip(expression)}</code> {values && <code>= {clip(values)}</code>}
        </p>
      )}
      {fault && (
        <p class="mistake" data-test="fault">
          This {fault}.
        </p>
      )}
      {pending}
      <ul class={depth < MAX_INDENTED ? "sources nested" : "sources"}>
        {inputs.map((input, index) => (
          <SourceRow
            key={index}
            source={input}
            depth={depth + 1}
            startsOpen={input === culprit && depth < MAX_OPENED_UNASKED}
            onFurther={goesFurther ? () => setFromStart(true) : undefined}
          />
        ))}
      </ul>
    </>
  );
}

interface SourceRowProps {
  source: Source;
  depth: number;
  startsOpen: boolean;
  /** Follows the whole run, for a number that was written before the part that has been followed. */
  onFurther?: (() => void) | undefined;
}

export function SourceRow({ source, depth, startsOpen, onFurther }: SourceRowProps): JSX.Element {
  const session = useSession();
  const [isOpen, setOpen] = useState(startsOpen);
  const isLooking = useContext(StillLooking);
  const { label, value, write } = source;
  const number = (
    <code>
      {clip(label.within)} = <b class={isAstray(source) ? "astray" : undefined}>{value}</b>
    </code>
  );
  if (!write)
    return (
      <li data-test="source-of-value">
        <div class="item-head unopened">
          {number}
          {onFurther && !isLooking ? (
            <button type="button" class="link" onClick={onFurther}>
              Look further back
            </button>
          ) : (
            <span class="note" aria-busy={isLooking || undefined}>
              {isLooking ? "looking further back…" : "a starting value, or set by a library"}
            </span>
          )}
        </div>
      </li>
    );
  return (
    <li data-test="source-of-value">
      <div class="item-head">
        <button type="button" class="fold" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <Icon name="forward" />
          {number}
        </button>
        <button type="button" class="link" title={write.statement} onClick={() => session.go(write.origin.step)}>
          {writerText(source)}
        </button>
      </div>
      {isOpen && <Inputs source={source} depth={depth} />}
    </li>
  );
}

export function Origin({ cell, step }: { cell: Cell; step: number }): JSX.Element {
  const { trace } = useSession();
  const { entity, world = 0 } = cell;
  const { first: component = 0, second: target } = trace.ids[cell.id] ?? {};
  const stored = { world, entity, component, target, step };
  const key = JSON.stringify(stored);
  const { result: sources, pending } = useAnswer(key, (inquire) => sourcesOf(inquire, stored));
  const lead = sources?.find(isAstray) ?? sources?.[0];
  return (
    <Panel
      title={`How ${clip(entityLabel(trace, entity, step, world))}’s ${idLabel(trace, cell.id)} was computed`}
      speaksForRun
    >
      <Body>
        {pending}
        {sources?.length === 0 && <Empty>Step {step} changes no number in it.</Empty>}
        <ul key={key} class="sources" data-test="origin">
          {sources?.map((source) => (
            <SourceRow key={source.label} source={source} depth={0} startsOpen={source === lead} />
          ))}
        </ul>
        <p>
          <AskLink question={{ kind: "value", cell }}>All of its changes</AskLink>
        </p>
      </Body>
    </Panel>
  );
}
