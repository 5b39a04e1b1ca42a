// A claim that nothing happens to something would be true of any misspelling, so each name in it must exist.
import type { Trace } from "../engine/trace.ts";
import { unknownName } from "../trace/base/spelling.ts";
import { lastStep } from "../trace/record/steps.ts";
import { stepsBetween } from "../trace/record/tree.ts";
import { entityLabel, idText, tableLabel } from "../trace/state/labels.ts";
import { storageOf } from "../trace/state/storage.ts";

const BUILT_IN_EVENTS = ["OnAdd", "OnSet", "OnRemove"];

/** `others` are accepted too, but are not worth suggesting. */
function check(what: string, name: string, likely: string[], others: string[] = []): void {
  if (!likely.includes(name) && !others.includes(name)) throw unknownName(what, name, likely);
}

/** Every name that an entity of such a role has had, in any world. */
const namesOf = (trace: Trace, fits: (role: string) => boolean): string[] =>
  storageOf(trace).worlds.flatMap(({ entities }, world) =>
    [...entities].flatMap(([entity, { role, name }]) =>
      fits(role) ? [entityLabel(trace, entity, undefined, world), ...name.values.flatMap((each) => each ?? [])] : [],
    ),
  );
const anyRole = (): boolean => true;

export function checkEntity(trace: Trace, name: string): void {
  const ids = storageOf(trace).worlds.flatMap(({ entities }) => [...entities.keys()].map(idText));
  const plain = namesOf(trace, (role) => role === "entity");
  check("entity", name, plain, [...namesOf(trace, anyRole), ...ids]);
}

export function checkObserver(trace: Trace, name: string): void {
  const steps = stepsBetween(trace, 0, lastStep(trace), "define", "observer");
  const names = steps.flatMap((step) => (step.kind === "observer" || step.what === "observer" ? step.name : []));
  check("observer", name, names);
}

export function checkEvent(trace: Trace, name: string): void {
  const steps = stepsBetween(trace, 0, lastStep(trace), "define", "observer");
  const events = steps.flatMap((step) => (step.kind === "observer" ? step.event : (step.events ?? [])));
  check("event", name, [...BUILT_IN_EVENTS, ...events]);
}

export function checkComponent(trace: Trace, name: string): void {
  const labels = trace.ids.map(({ label }) => label);
  const own = namesOf(trace, (role) => role === "component");
  check("component", name, own.length ? [...own, ...labels.filter((label) => label.startsWith("("))] : labels, labels);
}

/** A table that the run never makes is empty too, as long as its components exist. */
export function checkTableLabel(trace: Trace, label: string): void {
  const labels = trace.tables.map((_, table) => tableLabel(trace, table));
  if ([...labels, "[ ]", "[name only]"].includes(label)) return;
  const [, inside] = /^\[(.+)\]$/.exec(label) ?? [];
  if (!inside) throw unknownName("table", label, labels);
  for (const [component] of inside.matchAll(/\(.*?\)|[^\s,][^,]*/g)) checkComponent(trace, component);
}

export function checkOptions(options: object, known: string[]): void {
  for (const name of Object.keys(options)) check("option", name, known);
}
