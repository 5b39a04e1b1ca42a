import type { Trace } from "../../engine/trace.ts";
import { countUpTo, History } from "../base/history.ts";
import { perTrace } from "../base/memo.ts";
import { forEachStep, lastStep } from "./steps.ts";

export interface OutputLine {
  text: string;
  /** Where the line begins in `Trace.output`. */
  start: number;
  /** The step that finished the line, or the last step if recording had stopped by then. */
  step: number;
}

const lengthsOf = perTrace((trace) => {
  const lengths = new History<number>();
  forEachStep(trace, (step, index) => {
    if (step.kind === "output") lengths.set(index, step.end);
  });
  return lengths;
});

/** What has been printed up to a step. The last step shows it all, even if recording stopped early. */
export const outputAt = (trace: Trace, step: number): string =>
  step >= lastStep(trace) ? trace.output : trace.output.slice(0, lengthsOf(trace).at(step) ?? 0);

export const outputLines: (trace: Trace) => OutputLine[] = perTrace((trace) => {
  const { steps, values } = lengthsOf(trace);
  const texts = trace.output.split("\n");
  if (texts.at(-1) === "") texts.pop();
  let start = 0;
  return texts.map((text) => {
    const last = start + Math.max(text.length - 1, 0);
    const line = {
      text,
      start,
      step: steps[countUpTo(values as number[], last)] ?? lastStep(trace),
    };
    start += text.length + 1;
    return line;
  });
});
