import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Entity, IdRef, Value } from "../../engine/trace.ts";
import { idLabel, idText } from "../../trace/state/labels.ts";
import { nicknameOf } from "../../trace/state/nickname.ts";
import { useSession } from "../state/session.ts";

/** More than this on one line would only slow the page down. */
const MAX_SHOWN_CHARACTERS = 2000;

export const clip = (text: string): string =>
  text.length > MAX_SHOWN_CHARACTERS ? `${text.slice(0, MAX_SHOWN_CHARACTERS)}…` : text;
/** `toLocaleString` would load the locale's data before the first step could be drawn. */
export const number = (value: number): string => `${value}`.replace(/\B(?=(\d{3})+$)/g, ",");
export const plural = (count: number, noun: string): string => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

const SHOWN_DIGITS = 4;

/** A value's long fractions to four significant digits, without touching a whole part or a string. */
export const rounded = (value: string): string =>
  value.replace(/"(?:\\.|[^"\\])*"|(?<![\w.])(\d+)\.\d+/g, (text, whole?: string) =>
    whole && text.length > SHOWN_DIGITS + 2
      ? `${Number(Number(text).toPrecision(Math.max(SHOWN_DIGITS, whole.length + 1)))}`
      : text,
  );

function embolden(text: string, names: string[]): ComponentChildren {
  const parts: ComponentChildren[] = [];
  let done = 0;
  for (const { 0: word, index } of text.matchAll(/"[^"]*"|\w+/g)) {
    if (!names.includes(word)) continue;
    parts.push(text.slice(done, index), <b>{word}</b>);
    done = index + word.length;
  }
  return [...parts, text.slice(done)];
}

/** Sets the tables, values and calls of a sentence in code type, and any `names` in bold: "A" and "Removed" read like words. */
export const Prose = ({ text, names = [] }: { text: string; names?: string[] }): JSX.Element => (
  <>
    {clip(text)
      .split(
        /(`[^`]+`|\becs_\w+\((?:[^()]|\([^()]*\))*\)|\[[^[\]]*\]|\{(?:[^{}]|\{[^{}]*\})*\}|\b[\w.]+<[^<>]+>(?:\([^()]*\))?)/,
      )
      .map((part, index) =>
        index % 2 ? <code key={index}>{part.replace(/^`(.*)`$/s, "$1")}</code> : embolden(part, names),
      )}
  </>
);

/** A value, with the parts that were never written spelt out. */
export const ValueText = ({ value }: { value: Value }): JSX.Element => (
  <>
    {clip(value)
      .split(/("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|\?)/)
      .map((part, index) =>
        part === "?" ? (
          <i key={index} class="uninitialised">
            uninitialised
          </i>
        ) : (
          part
        ),
      )}
  </>
);

/** What stands before the id of an entity without a name. It is set in italics, so as not to pass for one. */
export function Nickname({ entity, world }: { entity: Entity; world: number }): JSX.Element | null {
  const nickname = nicknameOf(useSession().trace, entity, world);
  return nickname ? (
    <i title="It has no name. This is its prefab, or its rarest component.">{clip(nickname)} </i>
  ) : null;
}

// Preact passes over an element that it is given again, so a step redraws only the buttons that it changes.

/** An entity's name and id. A click asks about it. */
export function EntityButton({ entity }: { entity: Entity }): JSX.Element {
  const session = useSession();
  const { trace, world } = session.now.value;
  const label = world.label(entity);
  return useMemo(() => {
    const id = idText(entity);
    const ask = (): void => session.panels.ask({ kind: "entity", entity, world: session.now.peek().world.world });
    return (
      <button type="button" class="entity" tabIndex={-1} onClick={ask}>
        {label === id ? <Nickname entity={entity} world={world.world} /> : <b>{clip(label)} </b>}
        <span class="id">{id}</span>
      </button>
    );
  }, [entity, label, trace]);
}

/** A stored value. A click asks where it came from. */
export function ValueButton({ entity, id }: { entity: Entity; id: IdRef }): JSX.Element {
  const session = useSession();
  const { trace, world, highlight } = session.now.value;
  const [value, label, enabled] = [world.value(entity, id), world.label(entity), world.enabled(entity, id)];
  const changed = highlight.cells.some((cell) => cell.entity === entity && cell.id === id);
  return useMemo(() => {
    const shown = value && rounded(value);
    return (
      <button
        type="button"
        class={changed ? "value changed" : "value"}
        tabIndex={-1}
        data-test="value"
        title={`${shown === value ? "" : `${value}\n`}Where ${idLabel(trace, id)} of ${label} came from`}
        onClick={() =>
          session.panels.ask({ kind: "value", cell: { entity, id, world: session.now.peek().world.world } })
        }
      >
        {shown === undefined ? "–" : <ValueText value={shown.replace(/^\{(.+)\}$/s, "$1")} />}
        {!enabled && <span class="tag">off</span>}
      </button>
    );
  }, [trace, entity, id, value, label, enabled, changed]);
}

export const Empty = ({ children }: { children: ComponentChildren }): JSX.Element => <p class="empty">{children}</p>;
