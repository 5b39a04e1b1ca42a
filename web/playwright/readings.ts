// A trace in the short forms that checks are written in.
import type { Trace } from "../engine/trace.ts";
import { entitiesOf } from "../trace/record/subject.ts";
import { stepsBetween } from "../trace/record/tree.ts";
import { callLabel, entityName, goesBy, idLabel, shortValue } from "../trace/state/labels.ts";
import { inTeardown, valueSeen } from "../trace/state/storage.ts";
import { worldAt } from "../trace/state/world.ts";
import { checkComponent, checkEntity, checkEvent, checkObserver } from "./names.ts";

export interface CallFilter {
  entity?: string;
  observer?: string;
  event?: string;
  component?: string;
}

/** Rows by table label. */
export type Tables = Record<string, string[]>;

const fits = (wanted: string | undefined, actual: string): boolean => wanted === undefined || wanted === actual;

export function observerCallsOf(trace: Trace, last: number, filter: CallFilter): string[] {
  if (filter.entity !== undefined) checkEntity(trace, filter.entity);
  if (filter.observer !== undefined) checkObserver(trace, filter.observer);
  if (filter.event !== undefined) checkEvent(trace, filter.event);
  if (filter.component !== undefined) checkComponent(trace, filter.component);
  return stepsBetween(trace, 0, last, "observer")
    .filter(
      ({ index, name, event, id }) =>
        !inTeardown(trace, index) &&
        fits(filter.observer, name) &&
        fits(filter.event, event) &&
        fits(filter.component, idLabel(trace, id)),
    )
    .flatMap((call) =>
      entitiesOf(call).flatMap((entity) => {
        const label = entityName(trace, entity, call.index, call.world);
        return filter.entity === undefined || goesBy(trace, entity, filter.entity, call.index, call.world)
          ? `${label} ${callLabel(call, valueSeen(trace, call, call.index, entity))}`
          : [];
      }),
    );
}

export function tablesOf(trace: Trace, step: number): Tables {
  const world = worldAt(trace, step);
  const tables = new Map<string, string[]>();
  // Named and unnamed entities with the same components are in two tables that have one label.
  for (const { label, rows } of world.tables()) {
    if (rows.length)
      tables.set(label, [
        ...(tables.get(label) ?? []),
        ...rows.map(({ entity }) => entityName(trace, entity, step, world.world)),
      ]);
  }
  return Object.fromEntries(tables);
}

export function valueIn(trace: Trace, step: number, label: string, component: string): string | undefined {
  const world = worldAt(trace, step);
  const labelled = (all: boolean): number | undefined =>
    world.entities(all).find(({ entity, alive }) => alive && goesBy(trace, entity, label, step, world.world))?.entity;
  const entity = labelled(false) ?? labelled(true);
  if (entity === undefined) {
    checkEntity(trace, label);
    throw new Error(`No entity called ${label} is alive at step ${step}.`);
  }
  checkComponent(trace, component);
  const id = world.idsOf(entity).find((ref) => idLabel(trace, ref) === component);
  return id === undefined ? undefined : shortValue(world.value(entity, id) ?? "");
}
