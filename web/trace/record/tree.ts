// Steps nest by depth. This is that nesting as a tree.
import type { Step, StepKind, StepOf, Trace } from "../../engine/trace.ts";
import { perTrace } from "../base/memo.ts";

export interface StepTree {
  /** The step that each step belongs to, or -1. */
  parent: Int32Array;
  /** The last step inside each step, or the step itself. */
  end: Int32Array;
}

export const treeOf: (trace: Trace) => StepTree = perTrace(({ steps }) => {
  const parent = new Int32Array(steps.length);
  const end = new Int32Array(steps.length).fill(steps.length - 1);
  let open = -1;
  steps.forEach((step, index) => {
    while (open >= 0 && (steps[open] as Step).depth >= step.depth) {
      end[open] = index - 1;
      open = parent[open] as number;
    }
    parent[index] = open;
    open = index;
  });
  return { parent, end };
});

export const parentOf = (trace: Trace, step: number): number => treeOf(trace).parent[step] ?? -1;
export const endOf = (trace: Trace, step: number): number => treeOf(trace).end[step] ?? step;

/** A step with its place in the trace. */
export type Found<Kind extends StepKind = StepKind> = StepOf<Kind> & { index: number };

export const isKind = <Kind extends StepKind>(step: Step | undefined, ...kinds: Kind[]): step is StepOf<Kind> =>
  kinds.includes(step?.kind as Kind);

/** The nearest step of these kinds that `step` is inside. */
export function enclosing<Kind extends StepKind>(
  trace: Trace,
  step: number,
  ...kinds: Kind[]
): Found<Kind> | undefined {
  const { parent } = treeOf(trace);
  for (let index = parent[step] ?? -1; index >= 0; index = parent[index] as number) {
    const found = trace.steps[index];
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
  for (let index = first; index <= last; index++) {
    const step = trace.steps[index];
    if (step && kinds.includes(step.kind as Kind)) found.push({ index, ...step } as Found<Kind>);
  }
  return found;
}

export const stepsInside = <Kind extends StepKind>(trace: Trace, step: number, ...kinds: Kind[]): Found<Kind>[] =>
  stepsBetween(trace, step + 1, endOf(trace, step), ...kinds);

export const stepsOfKind = <Kind extends StepKind>(trace: Trace, ...kinds: Kind[]): Found<Kind>[] =>
  stepsBetween(trace, 0, trace.steps.length - 1, ...kinds);
