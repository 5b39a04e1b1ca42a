// What the outlines of two long runs show of how they differ.

import type { Trace } from "../../engine/trace.ts";
import { sentences } from "../base/words.ts";
import { framesOf } from "../navigation/frames.ts";
import { isWindow, outlinedDigest } from "../record/outline.ts";
import { lastOfRun } from "../record/steps.ts";
import { endingOf } from "./compare.ts";
import { outputDifference } from "./output-difference.ts";

export interface RunComparison {
  same: boolean;
  sentence: string;
  /** The first frame that takes other steps, or comes after other steps. */
  frame?: number | undefined;
}

export function compareRuns(a: Trace, b: Trace): RunComparison {
  const [left, right] = [framesOf(a), framesOf(b)];
  const hasDigests = isWindow(a) && isWindow(b);
  const frame = (hasDigests && left.findIndex(([, , digest], index) => digest !== right[index]?.[2]) + 1) || undefined;
  const stepsDiffer = frame !== undefined || lastOfRun(a) !== lastOfRun(b) || outlinedDigest(a) !== outlinedDigest(b);
  const output = outputDifference(a, b);
  const endsAlike = endingOf(a) === endingOf(b);
  const sentence = sentences(
    output
      ? `Over the whole run, the output differs from line ${output.line}.`
      : "Over the whole run, the output is the same.",
    !stepsDiffer &&
      "The builds take the same kinds of step, on the same lines and entities. Their values are compared only in the steps shown below.",
    stepsDiffer && (frame ? `The steps first differ by the end of frame ${frame}.` : "The steps differ."),
    !endsAlike && `The program ${endingOf(a)} under ${a.build}, and ${endingOf(b)} under ${b.build}.`,
  );
  return { same: !output && !stepsDiffer && endsAlike, sentence, frame };
}
