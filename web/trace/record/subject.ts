// What a step is about.
import type { Entity, IdRef, Step, Trace } from "../../engine/trace.ts";

/** One id of one entity. */
export interface Cell {
  entity: Entity;
  id: IdRef;
  world?: number | undefined;
}

export const worldOf = (about: { world?: number | undefined }): number => about.world ?? 0;
export const entityOf = (step: Step): Entity | undefined => ("entity" in step ? step.entity : undefined);
export const idOf = (step: Step): IdRef | undefined => ("id" in step ? step.id : undefined);

/** One call of an observer or hook can be for several rows. */
export function entitiesOf(step: Step): Entity[] {
  if ("entities" in step && step.entities) return step.entities;
  const entity = entityOf(step);
  return entity === undefined ? [] : [entity];
}

export const concerns = (step: Step, entity: Entity, world = 0): boolean =>
  worldOf(step) === world && entitiesOf(step).includes(entity);

/** The id that a step names, or those that a move adds and takes away. */
export function idsOf(trace: Trace, step: Step): IdRef[] {
  if (step.kind === "move") {
    const before = trace.tables[step.from ?? -1]?.ids ?? [];
    const after = trace.tables[step.table]?.ids ?? [];
    return [...after.filter((id) => !before.includes(id)), ...before.filter((id) => !after.includes(id))];
  }
  const id = idOf(step);
  return id === undefined ? [] : [id];
}

/** The same cell in another trace of the same run, where ids are numbered afresh. Its id is -1 if that has none. */
export function cellIn(from: Trace, to: Trace, cell: Cell): Cell {
  const { first, second, label } = from.ids[cell.id] ?? {};
  // Flags such as `toggle|` are in the label alone.
  const flags = (text = ""): string => text.slice(0, text.lastIndexOf("|") + 1);
  const isSame = (id: Trace["ids"][number]): boolean =>
    id.first === first && id.second === second && flags(id.label) === flags(label);
  return from === to ? cell : { ...cell, id: to.ids.findIndex(isSame) };
}
