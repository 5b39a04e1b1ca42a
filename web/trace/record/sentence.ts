import type { Trace } from "../../engine/trace.ts";
import { stepAt } from "./steps.ts";

const MAX_QUOTED = 120;

/** A step's sentence. One that prints only a piece of a line quotes the whole line, which the engine had not yet seen. */
export function sentenceAt(trace: Trace, index: number): string | undefined {
  const step = stepAt(trace, index);
  if (step?.kind !== "output") return step?.text;
  const { output } = trace;
  const start = step.start && output.lastIndexOf("\n", step.start - 1) + 1;
  const lineEnd = output.indexOf("\n", step.start);
  const end = lineEnd < 0 ? output.length : lineEnd;
  const [begins, finishes] = [start === step.start, step.end >= end];
  // A piece that runs on into further lines, or ends a line and adds nothing, has been described well enough.
  if ((begins && finishes) || step.end > end + 1 || step.start === end) return step.text;
  const line = output.slice(start, Math.min(end, start + MAX_QUOTED)) + (end > start + MAX_QUOTED ? "…" : "");
  return `The program ${begins ? "starts" : finishes ? "finishes" : "goes on"} printing "${line}".`;
}
