// The frames and windows of a whole run. Frames are counted from 1, over all worlds. Those of a game with a window
// are the window's.

import type { GameScreen, Trace } from "../../engine/trace.ts";
import { countUpTo } from "../base/history.ts";
import { perTrace } from "../base/memo.ts";
import { outlinedFrames } from "../record/outline.ts";
import { firstStep, lastStep, stepAt } from "../record/steps.ts";
import { enclosing, endOf, stepsOfKind } from "../record/tree.ts";

export type FrameSpan = readonly [first: number, last: number, digest?: number];

const worldFrames = (trace: Trace): FrameSpan[] =>
  stepsOfKind(trace, "frame").flatMap(({ index }): FrameSpan[] =>
    enclosing(trace, index, "frame") ? [] : [[index, endOf(trace, index)]],
  );

function drawnFrames(trace: Trace, { frames, firstStep = 0 }: GameScreen): FrameSpan[] {
  const ends = stepsOfKind(trace, "draw").flatMap(({ frame, index }) => (frame ? [index] : []));
  if (ends.length < frames) ends.push(lastStep(trace));
  return ends.map((end, at) => [(ends[at - 1] ?? firstStep - 1) + 1, end]);
}

export const framesOf: (trace: Trace) => readonly FrameSpan[] = perTrace(
  (trace) => outlinedFrames(trace) ?? (trace.screen ? drawnFrames(trace, trace.screen) : worldFrames(trace)),
);

const frameStarts = perTrace((trace) => framesOf(trace).map(([first]) => first));

/** The last frame to have begun by `step`, or 0. */
export const frameAt = (trace: Trace, step: number): number => countUpTo(frameStarts(trace), step);

/** The frame that a step is in, as questions count them: the window's, or else its world's own. */
export function frameAround(trace: Trace, step: number): number | undefined {
  const current = stepAt(trace, step);
  if (!trace.screen) return current?.kind === "frame" ? current.frame : enclosing(trace, step, "frame")?.frame;
  const frame = frameAt(trace, step);
  return step <= (framesOf(trace)[frame - 1]?.[1] ?? -1) ? frame : undefined;
}

export const startOfFrame = (trace: Trace, frame: number): number | undefined => frameStarts(trace)[frame - 1];

/** Where a reader who asks for a frame is taken. In a game that is its end, where the world is as the picture shows. */
export const stepOfFrame = (trace: Trace, frame: number): number | undefined =>
  framesOf(trace)[frame - 1]?.[trace.screen ? 1 : 0];

export const nextFrame = (trace: Trace, step: number, direction: 1 | -1 = 1): number | undefined =>
  stepOfFrame(trace, frameAt(trace, step) + direction);

/** `frame 5`, `before frame 1` or `after frame 5`. Empty in a run without frames. */
export function frameText(trace: Trace, step: number): string {
  const frame = frameAt(trace, step);
  if (!frame) return framesOf(trace).length ? "before frame 1" : "";
  return `${step > (framesOf(trace)[frame - 1]?.[1] ?? 0) ? "after " : ""}frame ${frame}`;
}

/** What a window holds: `frames 5 to 8`, `part of frame 2`, `steps 40000 to 79999`. */
export function windowText(trace: Trace): string {
  const [first, last] = [firstStep(trace), lastStep(trace)];
  const [from, to] = [frameAt(trace, first), frameAt(trace, last)];
  const [start = 0] = framesOf(trace)[from - 1] ?? [];
  const [, end = 0] = framesOf(trace)[to - 1] ?? [];
  if (!to || (from === to && first > end)) return `steps ${first} to ${last}`;
  if (!from) return last < end ? `part of the run up to frame ${to}` : `the start to frame ${to}`;
  const frames = from === to ? `frame ${to}` : `frames ${from} to ${to}`;
  return first > start || last < end ? `part of ${frames}` : frames;
}
