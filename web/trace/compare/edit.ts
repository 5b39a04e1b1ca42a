import { type Project, textOf } from "../../engine/project.ts";
import { renamesBetween } from "../../engine/renames.ts";
import type { Step, Trace } from "../../engine/trace.ts";
import { heldSteps, lastOfRun, stepCount } from "../record/steps.ts";
import { actionKey, type Keyed, pairSteps, placeIn } from "./pairing.ts";
import { matchSequences } from "./sequence.ts";

export interface Run {
  trace: Trace;
  project: Project;
}

function codeLines(source: string): { line: number; text: string }[] {
  return source
    .split(/\r\n?|\n/)
    .map((text, index) => ({ line: index + 1, text: text.trim() }))
    .filter(({ text }) => text);
}

/** Where each line has gone. A changed line goes to the new line that stands in its place. */
export function mapLines(before: string, after: string): Map<number, number> {
  const [old, edited] = [codeLines(before), codeLines(after)];
  const partners = matchSequences(
    old.map(({ text }) => text),
    edited.map(({ text }) => text),
  );
  const taken = new Set(partners);
  const lines = new Map<number, number>();
  let next = 0;
  old.forEach(({ line }, position) => {
    const partner = partners[position] as number;
    if (partner < 0 && taken.has(next)) return;
    if (partner >= 0) next = partner;
    const target = edited[next++];
    if (target) lines.set(line, target.line);
  });
  return lines;
}

// An edit can rename entities and shift their ids, so those are left out of the keys.
function keyed(trace: Trace, keyOf: (step: Step) => number): Keyed {
  const keys = new Int32Array(stepCount(trace));
  heldSteps(trace).forEach((step, place) => {
    keys[place] = keyOf(step);
  });
  return { trace, keys };
}

/** The reader's place after an edit. A reader at the end stays at the end. */
export function mapStepAcrossEdit(before: Run, after: Run, step: number): number {
  if (step <= 0) return 0;
  if (step === lastOfRun(before.trace)) return lastOfRun(after.trace);
  const [old, edited] = [before.project, after.project];
  const lines = new Map<string | undefined, Map<number, number>>();
  const renames = renamesBetween(old, edited);
  const keyAfter = (step: Step): number => {
    const { file, line } = step;
    const renamed = renames.get(file ?? "");
    if (!lines.has(file)) lines.set(file, mapLines(textOf(old, file) ?? "", textOf(edited, renamed ?? file) ?? ""));
    return actionKey(renamed ? { ...step, file: renamed } : step, lines.get(file)?.get(line) ?? -line);
  };
  const [a, b] = [keyed(before.trace, keyAfter), keyed(after.trace, (step) => actionKey(step, step.line))];
  return placeIn(a, b, pairSteps(a, b), step);
}
