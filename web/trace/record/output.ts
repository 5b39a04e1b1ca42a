import type { OutlinedWindow, Trace } from "../../engine/trace.ts";
import { countUpTo, History } from "../base/history.ts";
import { perTrace } from "../base/memo.ts";
import { windowsOf } from "./outline.ts";
import { forEachStep, lastOfRun, lastStep, stepAt } from "./steps.ts";
import { enclosing } from "./tree.ts";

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
  step >= lastOfRun(trace)
    ? trace.output
    : trace.output.slice(0, lengthsOf(trace).at(step) ?? trace.window?.printed ?? 0);

export const lastCharacterOf = ({ text, start }: Omit<OutputLine, "step">): number =>
  start + Math.max(text.length - 1, 0);

/** The step that prints a character of the output. If the trace lacks that step, the first of its window. */
export function stepThatPrints(trace: Trace, offset: number): number {
  const { steps, values } = lengthsOf(trace);
  const held = offset < (trace.window?.printed ?? 0) ? undefined : steps[countUpTo(values as number[], offset)];
  return held ?? windowThatPrints(trace, offset)?.first ?? lastStep(trace);
}

const printedBefore = perTrace((trace) => windowsOf(trace).map(({ printed }) => printed));
const windowThatPrints = (trace: Trace, offset: number): OutlinedWindow | undefined =>
  windowsOf(trace)[countUpTo(printedBefore(trace), offset) - 1];

export const outputLines: (trace: Trace) => OutputLine[] = perTrace((trace) => {
  const texts = trace.output.split("\n");
  if (texts.at(-1) === "") texts.pop();
  let start = 0;
  return texts.map((text) => {
    const line = {
      text,
      start,
      step: stepThatPrints(trace, lastCharacterOf({ text, start })),
    };
    start += text.length + 1;
    return line;
  });
});

export const printedInTeardown = (trace: Trace, line: OutputLine | undefined): boolean =>
  line !== undefined &&
  stepAt(trace, line.step)?.kind === "output" &&
  enclosing(trace, line.step, "world")?.action === "destroy";
