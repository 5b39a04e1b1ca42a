// Finds the reader's place in a run that is about to be shown.
import { sameProject } from "../../engine/project.ts";
import type { Trace } from "../../engine/trace.ts";
import { mapStep } from "../../trace/compare/align.ts";
import { mapStepAcrossEdit } from "../../trace/compare/edit.ts";
import { frameAt, framesOf } from "../../trace/navigation/frames.ts";
import { findMoment } from "../../trace/navigation/moments.ts";
import { endingOf, shareRun } from "../../trace/record/outline.ts";
import { canShow, clampStep, firstStep, lastOfRun } from "../../trace/record/steps.ts";
import { carryOver } from "./carry-over.ts";
import type { Panels } from "./panels.ts";
import type { Shown } from "./runs.ts";
import type { Notice, Place } from "./vocabulary.ts";

/** A place; or a step of a window that is not loaded, and what finds the very step there. */
export type Goal = Place | { near: number; find?: ((window: Trace) => number | undefined) | undefined };

/** Where the reader is, and where they have asked to be. */
export interface Position {
  shown: Shown | undefined;
  step: number;
  goal: Goal | undefined;
  /** Where they were before the last switch, so that switching straight back loses nothing. */
  left?: { trace: Trace; step: number; arrivedAt: number } | undefined;
}

export interface Arrival {
  /** Of a long run, the window that holds the step. */
  shown: Shown;
  step: number;
  /** Why the goal was not reached. */
  notice?: Notice | undefined;
  left?: Position["left"];
  /** The goal lies past where an endless loop was stopped, and this frame limit should reach it. */
  needsFrames?: number;
  /** The run has yet to get to the goal. */
  keepsGoal?: true;
  /** Finds what the reader has open again in the new trace. */
  carry?(panels: Panels): void;
}

const MAX_FRAMES_UNASKED = 40_000;

function framesToReach(trace: Trace, goal: Goal | undefined): number {
  const stop = trace.stoppedAfterFrames ?? 0;
  const share =
    typeof goal === "number" ? goal / lastOfRun(trace) : Number(/^frame (\d+)$/i.exec(`${goal}`)?.[1]) / stop;
  return share > 1 && share * stop <= MAX_FRAMES_UNASKED ? stop * 10 : 0;
}

/** The step that does the same, by pairing the steps of the two traces. */
function sameAction(from: Shown, to: Shown, step: number): number {
  const [before, after] = [from, to].map(({ trace, runs }) => ({ trace, project: runs.project }));
  return !before || !after || sameProject(before.project, after.project)
    ? mapStep(from.trace, to.trace, step)
    : mapStepAcrossEdit(before, after, step);
}

/** As far into the same frame, for runs whose steps are not all at hand. */
function sameFrame(from: Shown, to: Shown, step: number): number {
  if (step > 0 && step === lastOfRun(from.trace)) return lastOfRun(to.trace);
  const frame = frameAt(from.trace, step);
  const [start = 0] = framesOf(from.trace)[frame - 1] ?? [];
  const frames = framesOf(to.trace);
  if (frame > frames.length) return lastOfRun(to.trace);
  if (!frame && !firstStep(from.trace)) return sameAction(from, to, step);
  const [first = 0] = frames[frame - 1] ?? [];
  return Math.min(first + step - start, (frames[frame]?.[0] ?? lastOfRun(to.trace) + 1) - 1);
}

/** Whether these are one run, though one of them may have more of it. */
const isSameRun = (a: Shown, b: Shown): boolean =>
  a.runs === b.runs && a.trace.build === b.trace.build && a.trace.observerOrder === b.trace.observerOrder;

/** Where a reader with no goal stays. */
function samePlace(to: Shown, { shown, step, left }: Position): Pick<Arrival, "step" | "left"> {
  if (!shown || shown.trace === to.trace || isSameRun(shown, to)) return { step };
  if (shown.long || to.long) return { step: sameFrame(shown, to, step) };
  const arrivedAt = left?.trace === to.trace && left.arrivedAt === step ? left.step : sameAction(shown, to, step);
  return { step: arrivedAt, left: { trace: shown.trace, step, arrivedAt } };
}

async function stepFor(
  to: Shown,
  from: Position,
  signal: AbortSignal,
): Promise<Pick<Arrival, "step" | "left" | "notice">> {
  const { goal } = from;
  if (goal === undefined) return samePlace(to, from);
  if (typeof goal !== "string") return { step: typeof goal === "number" ? goal : goal.near };
  const found = to.long ? await to.long.findMoment(goal, signal) : findMoment(to.trace, goal);
  if (found.error === undefined) return { step: found.step };
  return { ...samePlace(to, from), notice: { text: found.brief ?? found.error, detail: found.error } };
}

/** `opening` is the run at its start. */
export async function findPlace(opening: Shown, from: Position, signal: AbortSignal): Promise<Arrival> {
  const { shown: before, goal } = from;
  // Only a link that opens the program makes it run further unasked.
  const needsFrames = before && !before.isPartial ? 0 : framesToReach(opening.trace, goal);
  if (needsFrames) return { shown: opening, step: 0, needsFrames };

  const found = await stepFor(opening, from, signal);
  const step = clampStep(opening.trace, found.step);
  const { long } = opening;
  const isOnScreen = long && before && shareRun(before.trace, opening.trace) && canShow(before.trace, step);
  const shown = isOnScreen ? before : long ? { ...opening, trace: await long.window(step) } : opening;
  return {
    ...found,
    shown,
    step: (typeof goal === "object" ? goal.find?.(shown.trace) : undefined) ?? step,
    carry: (panels) => before && carryOver(panels, asPartOf(shown, before), shown.trace),
  };
}

/** What was open in less of a run has the same numbers in more of it. */
const asPartOf = (to: Shown, { trace, long }: Shown): Trace =>
  long && long === to.long && !shareRun(trace, to.trace) ? { ...trace, ...endingOf(to.trace) } : trace;

function hasReached({ trace }: Shown, goal: Goal): boolean {
  if (typeof goal === "string") return /^frame \d+$/i.test(goal) && findMoment(trace, goal).error === undefined;
  return (typeof goal === "number" ? goal : goal.near) < lastOfRun(trace);
}

/** As `findPlace`, in a run that goes on. Undefined if the reader is better off with what is on screen. */
export async function findPlaceSoFar(soFar: Shown, from: Position, signal: AbortSignal): Promise<Arrival | undefined> {
  const { shown, step, goal } = from;
  if (goal !== undefined && hasReached(soFar, goal)) return findPlace(soFar, from, signal);
  const isBeyond = shown && frameAt(shown.trace, step) >= framesOf(soFar.trace).length;
  if (shown && !isSameRun(shown, soFar) && (goal !== undefined || isBeyond)) return undefined;
  return { ...(await findPlace(soFar, { ...from, goal: undefined }, signal)), keepsGoal: true };
}
