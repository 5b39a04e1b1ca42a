import type { Trace } from "../../engine/trace.ts";
import { outputLines } from "../record/output.ts";

/** The first line on which two runs print different things. A side that has ended by then has no text. */
export interface OutputDifference {
  /** From 1. */
  line: number;
  left?: string | undefined;
  right?: string | undefined;
  leftStep?: number | undefined;
  rightStep?: number | undefined;
}

export function outputDifference(a: Trace, b: Trace): OutputDifference | undefined {
  if (a.output === b.output) return undefined;
  const [left, right] = [outputLines(a), outputLines(b)];
  const last = Math.max(left.length, right.length) - 1;
  let line = 0;
  while (line < last && left[line]?.text === right[line]?.text) line++;
  return {
    line: line + 1,
    left: left[line]?.text,
    right: right[line]?.text,
    leftStep: left[line]?.step,
    rightStep: right[line]?.step,
  };
}
