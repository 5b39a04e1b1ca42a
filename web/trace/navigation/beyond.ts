// Moves that may leave the window. Such a move names the window to go to, and how to finish there.

import type { OutlinedWindow, Step, Trace } from "../../engine/trace.ts";
import { isWindow, windowsOf } from "../record/outline.ts";
import { stepThatPrints } from "../record/output.ts";
import { canShow, firstStep, lastOfRun, lastStep, stepAt } from "../record/steps.ts";
import { parentOf } from "../record/tree.ts";
import { type Direction, nextObserver, search, stepOut, stepOver } from "./navigate.ts";

/** A step; or a step near it, and what finds the very one in the window that holds them. */
export type Destination = number | { near: number; find(trace: Trace): number | undefined };

function searchRun(
  trace: Trace,
  step: number,
  direction: Direction,
  wanted: (step: Step) => boolean,
  holdsOne: (window: OutlinedWindow) => boolean,
): Destination | undefined {
  const found = search(trace, step, direction, wanted);
  if (found !== undefined) return found;
  const windows = windowsOf(trace);
  const window =
    direction > 0
      ? windows.find((each) => each.first > lastStep(trace) && holdsOne(each))
      : windows.findLast((each) => each.last < firstStep(trace) && holdsOne(each));
  if (!window) return undefined;
  const near = direction > 0 ? window.first : window.last;
  return { near, find: (there) => search(there, near - direction, direction, wanted) };
}

function toDepth(trace: Trace, step: number, direction: Direction, depth: number): Destination | undefined {
  const isOuter = (each: { depth: number }): boolean => each.depth <= depth;
  const end = direction > 0 && step < lastOfRun(trace) ? lastOfRun(trace) : undefined;
  return searchRun(trace, step, direction, isOuter, isOuter) ?? end;
}

export const into = (trace: Trace, step: number, direction: Direction): number | undefined =>
  step + direction >= 0 && step + direction <= lastOfRun(trace) ? step + direction : undefined;

export const over = (trace: Trace, step: number, direction: Direction): Destination | undefined =>
  isWindow(trace) ? toDepth(trace, step, direction, stepAt(trace, step)?.depth ?? 0) : stepOver(trace, step, direction);

export function out(trace: Trace, step: number, direction: Direction): Destination | undefined {
  const parent = stepAt(trace, parentOf(trace, step));
  return isWindow(trace) && parent && direction > 0
    ? toDepth(trace, step, 1, parent.depth)
    : stepOut(trace, step, direction);
}

export const toObserver = (trace: Trace, step: number, direction: Direction): Destination | undefined =>
  isWindow(trace)
    ? searchRun(
        trace,
        step,
        direction,
        ({ kind }) => kind === "observer",
        ({ observers }) => observers > 0,
      )
    : nextObserver(trace, step, direction);

/** The step that prints a character of the output. */
export function toPrinting(trace: Trace, offset: number): Destination {
  const near = stepThatPrints(trace, offset);
  return canShow(trace, near) ? near : { near, find: (there) => stepThatPrints(there, offset) };
}
