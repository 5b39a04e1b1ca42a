import type { Entity, IdRef, TermInfo, Trace } from "../../engine/trace.ts";
import { perTrace } from "../base/memo.ts";
import { listed } from "../base/words.ts";
import { worldOf } from "../record/subject.ts";
import { stepsOfKind } from "../record/tree.ts";
import { clausesOf } from "./terms.ts";

export interface ObserverInfo {
  entity: Entity;
  world: number;
  name: string;
  events: string[];
  terms: TermInfo[];
  /** The step that defines it. */
  step: number;
}

export const observersOf: (trace: Trace) => ObserverInfo[] = perTrace((trace) => {
  // A definition can take several steps. The first says when it began, and the last has the terms.
  const observers = new Map<string, ObserverInfo>();
  for (const definition of stepsOfKind(trace, "define")) {
    const { what, entity, name, events = [], terms = [], index } = definition;
    const key = `${worldOf(definition)} ${entity}`;
    if (what === "observer")
      observers.set(key, {
        entity,
        world: worldOf(definition),
        name,
        events: events.map((event) => event.replace(/^Ecs(?=Monitor$)/, "")),
        terms,
        step: observers.get(key)?.step ?? index,
      });
  }
  return [...observers.values()].filter(({ terms }) => terms.length);
});

/** The built-in entities `*` and `_`. */
const ANYTHING = [270, 271];

/** Whether an id is the `pattern`, or one of those that its wildcards stand for. */
export function idMatches(trace: Trace, pattern: IdRef | undefined, id: IdRef): boolean {
  const [wanted, actual] = [trace.ids[pattern ?? -1], trace.ids[id]];
  if (pattern === id || wanted?.role !== "wildcard" || !actual) return pattern === id;
  if (wanted.second === undefined || actual.second === undefined) return wanted.second === actual.second;
  return (
    (ANYTHING.includes(wanted.first) || wanted.first === actual.first) &&
    (ANYTHING.includes(wanted.second) || wanted.second === actual.second)
  );
}

/** The observer's terms that an event for `id` concerns. */
export const termsFor = (trace: Trace, observer: ObserverInfo, id: IdRef): TermInfo[] =>
  observer.terms.filter(
    (term) => idMatches(trace, term.id, id) || (term.id !== undefined && idMatches(trace, id, term.id)),
  );

/** `Health and either Sword or Bow`: the terms that can set the observer off. */
export const watchedText = ({ terms }: ObserverInfo): string =>
  listed(
    clausesOf(terms)
      .filter(({ terms: [term] }) => !term?.filter)
      .map(
        (clause) => `${clause.terms.length > 1 ? "either " : ""}${clause.terms.map(({ text }) => text).join(" or ")}`,
      ),
  );
