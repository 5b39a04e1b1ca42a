// Each function gives the step to go to, or undefined if there is none.

import type { Step, Trace } from "../../engine/trace.ts";
import { countUpTo } from "../base/history.ts";
import { group, perTrace } from "../base/memo.ts";
import { mayReachLine } from "../record/outline.ts";
import { outputLines } from "../record/output.ts";
import { forEachStep, stepAt } from "../record/steps.ts";
import type { Cell } from "../record/subject.ts";
import { endOf, parentOf } from "../record/tree.ts";
import { changesNothing } from "../state/changes.ts";
import { historyOf } from "../state/storage.ts";

export type Direction = 1 | -1;

const existing = (trace: Trace, step: number): number | undefined => (stepAt(trace, step) ? step : undefined);

export function search(
  trace: Trace,
  from: number,
  direction: Direction,
  wanted: (step: Step) => boolean,
): number | undefined {
  for (let index = from + direction; stepAt(trace, index); index += direction)
    if (wanted(stepAt(trace, index) as Step)) return index;
  return undefined;
}

export const stepInto = (trace: Trace, step: number, direction: Direction = 1): number | undefined =>
  existing(trace, step + direction);

/** Passes over whatever is nested. At the end of the trace it stops on the last step. */
export function stepOver(trace: Trace, step: number, direction: Direction = 1): number | undefined {
  const depth = stepAt(trace, step)?.depth ?? 0;
  const found = search(trace, step, direction, (other) => other.depth <= depth);
  return found ?? (direction > 0 && endOf(trace, step) > step ? endOf(trace, step) : undefined);
}

/** Forwards, to what follows the enclosing step; backwards, to the enclosing step itself. */
export function stepOut(trace: Trace, step: number, direction: Direction = 1): number | undefined {
  const parent = existing(trace, parentOf(trace, step));
  if (parent === undefined || direction < 0) return parent;
  const next = stepOver(trace, parent);
  return next === step ? undefined : next;
}

export const nextObserver = (trace: Trace, step: number, direction: Direction = 1): number | undefined =>
  search(trace, step, direction, (other) => other.kind === "observer");

const lineKey = (line: number, file?: string): number | string => (file ? `${line} ${file}` : line);

/** The statements of each line; for a line without any, such as the head of a callback, its other steps. */
const visitsOf = perTrace((trace) => {
  const statements = new Map<number | string, number[]>();
  const others = new Map<number | string, number[]>();
  forEachStep(trace, (step, index) => {
    group(step.kind === "statement" ? statements : others, lineKey(step.line, step.file), index);
  });
  return new Map([...others, ...statements]);
});

export const reachesLine = (trace: Trace, line: number, file?: string): boolean =>
  visitsOf(trace).has(lineKey(line, file)) || mayReachLine(trace, line, file);

/** The next time after `from` that the program reaches a line, or else the first. */
export function stepAtLine(trace: Trace, line: number, from = -1, file?: string): number | undefined {
  const visits = visitsOf(trace).get(lineKey(line, file)) ?? [];
  return visits[countUpTo(visits, from)] ?? visits[0];
}

/** `line` counts from 0. */
export const stepAtOutputLine = (trace: Trace, line: number): number | undefined => outputLines(trace)[line]?.step;

/** The steps at which an entity gains or loses an id, or its value is changed, set or toggled. */
export function changesOf(trace: Trace, { entity, id, world }: Cell): number[] {
  const history = historyOf(trace, entity, world);
  if (!history) return [];
  const values = trace.ids[id]?.role === "name" ? history.name : history.values.get(id);
  const toggles = history.toggledOff?.get(id)?.steps ?? [];
  const has = (position: number): boolean =>
    trace.tables[history.table.values[position] ?? -1]?.ids.includes(id) ?? false;
  const presence =
    history.sparse?.get(id)?.steps ?? history.table.steps.filter((_, position) => has(position) !== has(position - 1));
  return [...new Set([...(values?.steps ?? presence), ...toggles])]
    .filter((step) => step >= 0 && !changesNothing(trace, step))
    .sort((a, b) => a - b);
}

export const nextAmong = (steps: number[], step: number, direction: Direction): number | undefined =>
  steps[direction > 0 ? countUpTo(steps, step) : countUpTo(steps, step - 1) - 1];
