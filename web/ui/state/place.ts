// Finds the reader's place in a new trace. The first trace rarely needs it, so it loads on demand.
import type { Trace } from "../../engine/trace.ts";
import { mapStep } from "../../trace/compare/align.ts";
import { mapStepAcrossEdit } from "../../trace/compare/edit.ts";
import { findMoment } from "../../trace/navigation/moments.ts";

export { carryOver } from "./carry-over.ts";

interface Run {
  trace: Trace;
  source: string;
}

export const samePlace = (from: Run, to: Run, step: number): number =>
  from.source === to.source ? mapStep(from.trace, to.trace, step) : mapStepAcrossEdit(from, to, step);

export function stepOfMoment(trace: Trace, moment: string): number {
  const found = findMoment(trace, moment);
  if ("error" in found) throw new Error(found.error);
  return found.step;
}
