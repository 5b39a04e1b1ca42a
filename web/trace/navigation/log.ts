import type { Entity, IdRef, Step, StepKind, Trace } from "../../engine/trace.ts";
import { countUpTo } from "../base/history.ts";
import { perTrace } from "../base/memo.ts";
import { firstStep, forEachStep, lastStep, stepAt, stepsWhere } from "../record/steps.ts";
import { concerns, idsOf } from "../record/subject.ts";
import { endOf, parentOf } from "../record/tree.ts";
import { idLabel } from "../state/labels.ts";
import { timelineOf } from "./timeline.ts";

/** A step must meet every part that is given. */
interface LogFilter {
  entity?: Entity | undefined;
  world?: number | undefined;
  id?: IdRef | undefined;
  kinds?: readonly StepKind[] | undefined;
}

export interface LogOptions {
  /** Steps whose insides are hidden. */
  folded?: ReadonlySet<number> | undefined;
  filter?: LogFilter | undefined;
}

export interface LogChoices {
  entities: { entity: Entity; world: number; label: string }[];
  ids: { id: IdRef; label: string }[];
  kinds: StepKind[];
}

const passes = (trace: Trace, step: Step, { entity, world, id, kinds }: LogFilter): boolean =>
  (!kinds?.length || kinds.includes(step.kind)) &&
  (entity === undefined || concerns(step, entity, world)) &&
  (id === undefined || idsOf(trace, step).includes(id));

/** The steps to list. A fold counts only if its step is listed, so that a filter never hides a match out of reach. */
export function logRows(trace: Trace, { folded, filter = {} }: LogOptions = {}): number[] {
  const rows: number[] = [];
  for (let index = firstStep(trace), last = lastStep(trace); index <= last; index++) {
    const step = stepAt(trace, index);
    if (!step || !passes(trace, step, filter)) continue;
    rows.push(index);
    if (folded?.has(index)) index = endOf(trace, index);
  }
  return rows;
}

export const hasChildren = (trace: Trace, step: number): boolean => endOf(trace, step) > step;

/** The row that shows `step`, or else the last one before it. */
export const rowOfStep = (rows: readonly number[], step: number): number => Math.max(countUpTo(rows, step) - 1, 0);

/** The folds without those that hide `step`; the same set if none does. */
export function unfoldTo(trace: Trace, folded: ReadonlySet<number>, step: number): ReadonlySet<number> {
  let remaining: Set<number> | undefined;
  for (let index = parentOf(trace, step); index >= 0; index = parentOf(trace, index)) {
    if (!folded.has(index)) continue;
    remaining ??= new Set(folded);
    remaining.delete(index);
  }
  return remaining ?? folded;
}

/** The folds that leave only the outermost steps. */
export const foldAll = (trace: Trace): Set<number> =>
  new Set(stepsWhere(trace, (_, index) => index >= firstStep(trace) && hasChildren(trace, index)));

/** What the log of this trace can be filtered by. */
export const logChoices: (trace: Trace) => LogChoices = perTrace((trace) => {
  const ids = new Set<IdRef>();
  const kinds = new Set<StepKind>();
  forEachStep(trace, (step) => {
    kinds.add(step.kind);
    for (const id of idsOf(trace, step)) ids.add(id);
  });
  return {
    entities: timelineOf(trace).lanes,
    ids: [...ids].map((id) => ({ id, label: idLabel(trace, id) })),
    kinds: [...kinds].sort(),
  };
});
