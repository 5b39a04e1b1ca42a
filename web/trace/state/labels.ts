import {
  type Entity,
  entityIndex,
  entityVersion,
  type IdRef,
  type StepOf,
  type TableRef,
  type Trace,
  type Value,
} from "../../engine/trace.ts";
import { perTrace } from "../base/memo.ts";
import { outlinedNames } from "../record/outline.ts";
import { stepAt } from "../record/steps.ts";
import { endOf } from "../record/tree.ts";
import { callText } from "./calls.ts";
import { historyOf, storageOf } from "./storage.ts";

/** `#483`, or `#483 v1` once the index has been reused. */
export function idText(entity: Entity): string {
  const version = entityVersion(entity);
  return `#${entityIndex(entity)}${version ? ` v${version}` : ""}`;
}

export const idLabel = (trace: Trace, id: IdRef): string => trace.ids[id]?.label ?? "?";

/** `[ ]`, `[name only]` or `[Position, Velocity]`. Beside other ids, the name is left unsaid. */
export function tableLabel(trace: Trace, table: TableRef): string {
  const ids = trace.tables[table]?.ids ?? [];
  const shown = ids.filter((id) => trace.ids[id]?.role !== "name").map((id) => idLabel(trace, id));
  return `[${shown.join(", ") || (ids.length ? "name only" : " ")}]`;
}

const namesOfRun = perTrace(
  (trace) =>
    new Map(
      outlinedNames(trace)?.map(({ what, world, entity, name }) => [what === "entity" && `${world} ${entity}`, name]),
    ),
);

/** A window of a long run has no history of an entity that is deleted before it, or made after it. */
const outlinedName = (trace: Trace, entity: Entity, world: number): string | undefined =>
  historyOf(trace, entity, world)?.table.values.length ? undefined : namesOfRun(trace).get(`${world} ${entity}`);

/** The entity's name at `step`; failing that the last name it ever has; failing that its id. */
export function entityName(trace: Trace, entity: Entity, step = Number.POSITIVE_INFINITY, world = 0): string {
  const history = historyOf(trace, entity, world);
  return history?.name.at(step) ?? history?.knownAs ?? outlinedName(trace, entity, world) ?? idText(entity);
}

/** For each world, the names that more than one of the program's entities has had. */
const sharedNames = perTrace((trace) =>
  storageOf(trace).worlds.map(({ entities }) => {
    const [seen, shared] = [new Set<string>(), new Set<string>()];
    for (const { role, knownAs } of entities.values())
      if (knownAs !== undefined && role !== "built-in") (seen.has(knownAs) ? shared : seen).add(knownAs);
    return shared;
  }),
);

const MAX_PATH = 8;

function labelWithin(trace: Trace, entity: Entity, step: number, world: number, levels: number): string {
  const name = entityName(trace, entity, step, world);
  const table = sharedNames(trace)[world]?.has(name) && levels > 1 ? historyOf(trace, entity, world)?.table : undefined;
  if (!table) return name;
  const parentIn = (ref: TableRef | undefined): Entity | undefined =>
    trace.tables[ref ?? -1]?.ids.map((id) => trace.ids[id]).find((info) => info?.role === "child-of")?.second;
  // Before it has its parent, and once it is deleted, it goes by the last that it ever has.
  const parent = parentIn(table.at(step)) ?? parentIn(table.values.findLast((ref) => ref !== undefined));
  return parent ? `${labelWithin(trace, parent, step, world, levels - 1)}::${name}` : name;
}

/** As `entityName`, with as much of its path as tells it from others of that name: `ShipB::Gun`. */
export const entityLabel = (trace: Trace, entity: Entity, step = Number.POSITIVE_INFINITY, world = 0): string =>
  labelWithin(trace, entity, step, world, MAX_PATH);

/** Whether `text` is the entity's name, label or id. */
export const goesBy = (trace: Trace, entity: Entity, text: string, step?: number, world?: number): boolean =>
  text === entityName(trace, entity, step, world) ||
  text === idText(entity) ||
  (text.includes("::") && text === entityLabel(trace, entity, step, world));

/** `entity`, `built-in`, or what the entity defines: `component`, `observer`, `system` and so on. */
export const roleOf = (trace: Trace, entity: Entity, world = 0): string =>
  historyOf(trace, entity, world)?.role ?? "entity";

/** `{value: 40}` is just `40`. A value of several fields stays as it is. */
export function shortValue(value: Value): string {
  const inner = /^\{\w+: (.*)\}$/s.exec(value)?.[1];
  if (!inner?.includes(",")) return inner ?? value;
  let depth = 0;
  for (const [token] of inner.matchAll(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|[[\]{}(),]/gs)) {
    if ("[{(".includes(token)) depth++;
    else if ("]})".includes(token)) depth--;
    else if (token === "," && depth === 0) return value;
  }
  return inner;
}

/** `OnRemove(40)` or `on_add({x: 0, y: 0})`; for a tag, the event alone. With an `id`, `OnRemove<Foo>(40)`. */
export function callLabel(
  step: StepOf<"observer" | "observer-skipped" | "hook">,
  value = step.value,
  id?: string,
): string {
  const what = `${step.kind === "hook" ? step.name : step.event}${id ? `<${id}>` : ""}`;
  return value === undefined ? what : `${what}(${shortValue(value)})`;
}

export interface OperationFields {
  operation: string;
  entity?: Entity | undefined;
  id?: IdRef | undefined;
  world?: number | undefined;
  event?: string | undefined;
  value?: Value | undefined;
}

/** An operation's value is in the step inside it that writes or queues it. */
function valueGiven(trace: Trace, operation: number, id: IdRef | undefined): Value | undefined {
  for (let child = operation + 1; child <= endOf(trace, operation); child = endOf(trace, child) + 1) {
    const step = stepAt(trace, child);
    if (step?.kind === "enqueue" && step.id === id) return step.value;
    if (step?.kind === "write" && step.id === id && step.from === undefined) return step.value;
  }
  return undefined;
}

/** The operation at `step`, much as it is written: `B.set<Foo>(50)`, `Rock.destruct()`. */
export function operationLabel(
  trace: Trace,
  { operation, entity, id, world, event, value }: OperationFields,
  step: number,
): string {
  const call = { operation, entity: entity === undefined ? undefined : entityLabel(trace, entity, step, world) };
  if (trace.ids[id ?? -1]?.role === "name") return callText(trace, call);
  const given = /^(ensure|obtain)/.test(operation) ? undefined : (value ?? valueGiven(trace, step, id));
  const argument = given === undefined ? event : shortValue(given);
  return callText(trace, { ...call, id: id === undefined ? undefined : idLabel(trace, id), argument });
}
