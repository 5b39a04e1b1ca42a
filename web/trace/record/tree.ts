// Steps nest by depth. This is that nesting as a tree.
import type { Step, StepKind, StepOf, Trace } from "../../engine/trace.ts";
import { perTrace } from "../base/memo.ts";
import { heldSteps, lastStep, numberAt, placeOf, stepAt } from "./steps.ts";

/** By place, as `steps.ts` counts them. */
export interface StepTree {
  /** The step that each step belongs to, or -1. */
  parent: Int32Array;
  /** The last step inside each step, or the step itself. */
  end: Int32Array;
}

export const treeOf: (trace: Trace) => StepTree = perTrace((trace) => {
  const steps = heldSteps(trace);
  const parent = new Int32Array(steps.length);
  const end = new Int32Array(steps.length).fill(steps.length - 1);
  let open = -1;
  steps.forEach((step, place) => {
    while (open >= 0 && (steps[open] as Step).depth >= step.depth) {
      end[open] = place - 1;
      open = parent[open] as number;
    }
    parent[place] = open;
    open = place;
  });
  return { parent, end };
});

export const parentOf = (trace: Trace, step: number): number =>
  numberAt(trace, treeOf(trace).parent[placeOf(trace, step)] ?? -1);

export const endOf = (trace: Trace, step: number): number =>
  stepAt(trace, step) ? numberAt(trace, treeOf(trace).end[placeOf(trace, step)] as number) : step;

/** A step with its number. */
export type Found<Kind extends StepKind = StepKind> = StepOf<Kind> & { index: number };

export const isKind = <Kind extends StepKind>(step: Step | undefined, ...kinds: Kind[]): step is StepOf<Kind> =>
  kinds.includes(step?.kind as Kind);

/** The nearest step of these kinds that `step` is inside. */
export function enclosing<Kind extends StepKind>(
  trace: Trace,
  step: number,
  ...kinds: Kind[]
): Found<Kind> | undefined {
  for (let index = parentOf(trace, step); index >= 0; index = parentOf(trace, index)) {
    const found = stepAt(trace, index);
    if (found && kinds.includes(found.kind as Kind)) return { index, ...found } as Found<Kind>;
  }
  return undefined;
}

/** The steps of these kinds from `first` to `last`. */
export function stepsBetween<Kind extends StepKind>(
  trace: Trace,
  first: number,
  last: number,
  ...kinds: Kind[]
): Found<Kind>[] {
  const found: Found<Kind>[] = [];
  const steps = heldSteps(trace);
  for (let place = placeOf(trace, first - 1) + 1, end = placeOf(trace, last); place <= end; place++) {
    const step = steps[place];
    if (step && kinds.includes(step.kind as Kind))
      found.push({ index: numberAt(trace, place), ...step } as Found<Kind>);
  }
  return found;
}

export const stepsInside = <Kind extends StepKind>(trace: Trace, step: number, ...kinds: Kind[]): Found<Kind>[] =>
  stepsBetween(trace, step + 1, endOf(trace, step), ...kinds);

export const stepsOfKind = <Kind extends StepKind>(trace: Trace, ...kinds: Kind[]): Found<Kind>[] =>
  stepsBetween(trace, 0, lastStep(trace), ...kinds);
