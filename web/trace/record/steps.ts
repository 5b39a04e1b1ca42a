// The only reader of `Trace.steps`. A step is asked for by its number in the whole run, of which a trace may hold a part.

import type { Step, Trace } from "../../engine/trace.ts";
import { countUpTo } from "../base/history.ts";
import { perTrace } from "../base/memo.ts";
import { outlinedStepCount } from "./outline.ts";

interface Held {
  steps: Step[];
  /** Each one's number in the run, ascending. */
  numbers: Int32Array;
}

const heldBy = perTrace(({ steps, window }): Held => {
  const earlier = window?.earlier ?? [];
  const all = earlier.concat(steps);
  const offset = (window?.first ?? 0) - earlier.length;
  return { steps: all, numbers: Int32Array.from(all, ({ step }, place) => step ?? offset + place) };
});

/** The trace starts with the run's first step and leaves out none before its own last. */
export const isWhole = (trace: Trace): boolean => !trace.window && !trace.sifted;

/** The steps that the trace holds, in order. A step's position here is its place. */
export const heldSteps = (trace: Trace): readonly Step[] => (isWhole(trace) ? trace.steps : heldBy(trace).steps);

/** How many steps the trace holds. */
export const stepCount = (trace: Trace): number => heldSteps(trace).length;

/** The number of the step at a place, or -1. */
export const numberAt = (trace: Trace, place: number): number =>
  isWhole(trace) ? place : (heldBy(trace).numbers[place] ?? -1);

/** The place of a step, or else of the last one before it that the trace holds. */
export const placeOf = (trace: Trace, step: number): number =>
  isWhole(trace) ? step : countUpTo(heldBy(trace).numbers, step) - 1;

export function stepAt(trace: Trace, step: number): Step | undefined {
  const place = placeOf(trace, step);
  return numberAt(trace, place) === step ? heldSteps(trace)[place] : undefined;
}

/** The first and the last step at which the trace can show the program's state. */
export const firstStep = (trace: Trace): number => trace.window?.first ?? 0;
export const lastStep = (trace: Trace): number => Math.max(numberAt(trace, stepCount(trace) - 1), firstStep(trace));
export const canShow = (trace: Trace, step: number): boolean => step >= firstStep(trace) && step <= lastStep(trace);

/** The last step of the whole run, as far as the trace knows. */
export function lastOfRun(trace: Trace): number {
  const count = outlinedStepCount(trace);
  return count === undefined ? lastStep(trace) : Math.max(count - 1, 0);
}

/** The nearest step of the run to any number. */
export const clampStep = (trace: Trace, step: number): number =>
  Math.max(Math.min(Math.trunc(step) || 0, lastOfRun(trace)), 0);

export function forEachStep(trace: Trace, visit: (step: Step, index: number) => void): void {
  const numbers = isWhole(trace) ? undefined : heldBy(trace).numbers;
  heldSteps(trace).forEach((step, place) => void visit(step, numbers?.[place] ?? place));
}

type Test = (step: Step, index: number) => boolean;

export function stepsWhere(trace: Trace, wanted: Test): number[] {
  const found: number[] = [];
  forEachStep(trace, (step, index) => wanted(step, index) && found.push(index));
  return found;
}

export function findStep(trace: Trace, wanted: Test): number | undefined {
  const place = heldSteps(trace).findIndex((step, each) => wanted(step, numberAt(trace, each)));
  return place < 0 ? undefined : numberAt(trace, place);
}

export const hasStep = (trace: Trace, wanted: Test): boolean => findStep(trace, wanted) !== undefined;

/** For a host, which reads `trace.steps[step]`: a window with each step at its number, and holes before the first. */
export const indexedByNumber: (trace: Trace) => Trace = perTrace((trace) => {
  if (!firstStep(trace)) return trace;
  const steps: Step[] = [];
  forEachStep(trace, (step, index) => {
    steps[index] = step;
  });
  return { ...trace, steps, toJSON: () => trace };
});
