// Finds the reader's place in a run that is shown a window at a time. Short runs never load this.

import type { StepKind, Trace } from "../../engine/trace.ts";
import { frameAt, framesOf } from "../../trace/navigation/frames.ts";
import { findMoment } from "../../trace/navigation/moments.ts";
import { stepAtLine } from "../../trace/navigation/navigate.ts";
import { withoutBulk } from "../../trace/record/bulk.ts";
import { firstStep, lastOfRun, stepsWhere } from "../../trace/record/steps.ts";
import { samePlace } from "./place.ts";
import type { Shown } from "./program.ts";
import type { Place } from "./vocabulary.ts";

/** Room for the steps that the first match is inside. */
const STEPS_TO_FIRST_MATCH = 3000;

/** The next time after `from` that the program reaches a line, or else the first. */
export async function nextVisit(
  { trace, runs }: Shown,
  line: number,
  from: number,
  file?: string,
): Promise<number | undefined> {
  const searches: [StepKind[] | undefined, number][] = [
    [["statement"], from + 1],
    [["statement"], 0],
    [undefined, from + 1],
    [undefined, 0],
  ];
  for (const [kinds, start] of searches) {
    const visits = await runs.part(trace, { only: { line, file, kinds, from: start }, maxSteps: STEPS_TO_FIRST_MATCH });
    const [step] = stepsWhere(
      visits,
      (each, index) =>
        index >= start && each.line === line && each.file === file && (kinds?.includes(each.kind) ?? true),
    );
    if (step !== undefined) return step;
  }
  return undefined;
}

/** `shown.trace` is the run's first window. */
export async function stepOfMoment(shown: Shown, moment: string): Promise<number> {
  const { trace, runs } = shown;
  const early = findMoment(trace, moment);
  if (!trace.outline && early.error === undefined) return early.step;
  const isFixed = /^\s*(start|end|(step |frame )?\d+)\s*$/i.test(moment);
  const wantsLast = /(^|['’]s |the )last /i.test(moment);
  if ((isFixed || !trace.outline) && early.error) throw new Error(early.error);
  // A line of output that the first window lacks is placed only roughly by it.
  const isOutput = /output ["“]/i.test(moment);
  if (early.step !== undefined && !wantsLast && !isOutput) return early.step;
  const [, line, file] = /^\s*line (\d+)(?: of (.+?))?\s*$/i.exec(moment) ?? [];
  if (line) {
    const step =
      file || trace.outline?.lines.includes(Number(line))
        ? await nextVisit(shown, Number(line), -1, file)
        : stepAtLine(trace, Number(line));
    if (step === undefined) throw new Error(early.error);
    return step;
  }
  const isBulk = /\b(statement|mutate)\b/i.test(moment);
  const whole = await runs.part(
    trace,
    isBulk ? { maxSteps: 200_000 } : isOutput ? { only: { kinds: ["output"] } } : withoutBulk(trace.outline),
  );
  const found = findMoment(whole, moment);
  if (whole.truncated && (wantsLast || found.error))
    throw new Error(`The run is too long to search for "${moment}" to its end.`);
  if (found.error !== undefined) throw new Error(found.error);
  return found.step;
}

/** The reader's place in another run: as far into the same frame. `to.trace` is that run's first window. */
export function sameFrame(from: Shown, to: Shown, step: number): number {
  if (step > 0 && step === lastOfRun(from.trace)) return lastOfRun(to.trace);
  const frame = frameAt(from.trace, step);
  const [start = 0] = framesOf(from.trace)[frame - 1] ?? [];
  const frames = framesOf(to.trace);
  if (frame > frames.length) return lastOfRun(to.trace);
  if (!frame && !firstStep(from.trace)) return samePlace(from, to, step);
  const [first = 0] = frames[frame - 1] ?? [];
  return Math.min(first + step - start, (frames[frame]?.[0] ?? lastOfRun(to.trace) + 1) - 1);
}

const MAX_FRAMES_UNASKED = 40_000;

/** A link may lead past where an endless loop is stopped. Returns a frame limit that should reach it, or 0. */
export function framesToReach(trace: Trace, place: Place | undefined): number {
  const stop = trace.stoppedAfterFrames ?? 0;
  const share =
    typeof place === "number" ? place / lastOfRun(trace) : Number(/^frame (\d+)$/i.exec(place ?? "")?.[1]) / stop;
  return share > 1 && share * stop <= MAX_FRAMES_UNASKED ? stop * 10 : 0;
}
