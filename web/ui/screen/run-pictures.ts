// The pictures of a run in the page.
import { type DrawCall, Pictures } from "../../engine/pictures.ts";
import type { Trace, TraceOptions } from "../../engine/trace.ts";
import { createPainter, type Painter } from "../../screen/painter.ts";
import { obtain } from "../../trace/base/memo.ts";
import { type Runs, type Shown, sameFrames } from "../state/runs.ts";

/** With no picture yet. `run` has the build and order of the run that is to fill it. */
export const picturesFor = (runs: Runs, run: TraceOptions): Pictures =>
  new Pictures((frames, add) => runs.run({ ...run, stopAfterFrames: frames[1], pictures: frames }, undefined, add));

/** Runs the program only for its pictures, as far as the trace goes or as `limit` says. */
export async function drawAgain({ runs, trace }: Shown, limit = sameFrames(trace)): Promise<Pictures> {
  const run = { build: trace.build, observerOrder: trace.observerOrder };
  const pictures = picturesFor(runs, run);
  const { screen } = await runs.run({ ...run, ...limit, maxSteps: 0, pictures: true }, undefined, (each) =>
    pictures.add(each),
  );
  pictures.endAt(screen?.frames ?? 0);
  return pictures;
}

const drawnAgain = new WeakMap<Trace, Promise<Pictures>>();

/** A trace that came with the page has no pictures, so the program is run for them. */
export async function picturesOf(shown: Shown): Promise<Pictures> {
  try {
    return shown.pictures ?? (await obtain(drawnAgain, shown.trace, () => drawAgain(shown)));
  } catch (error) {
    drawnAgain.delete(shown.trace);
    throw error;
  }
}

const PREVIEW_SAMPLES = 12;
/** A frame with this share of the busiest one's calls shows the game under way. */
const BUSY_SHARE = 0.6;
/** A game is under way within ten seconds. */
const PREVIEW_FRAMES = 600;

/** The earliest frame that is worth seeing. Many games begin with an empty screen. */
export function previewFrame(pictures: Pictures, { screen }: Trace): number {
  const { frames = 0, firstStep = 0 } = screen ?? {};
  // The first picture also has what was drawn while the game was loading.
  const counts = ({ isUpload, step }: DrawCall): boolean => !isUpload && step >= firstStep;
  const samples = Array.from({ length: PREVIEW_SAMPLES }, (_, place) => {
    const frame = 1 + Math.floor((place * Math.min(frames, PREVIEW_FRAMES)) / PREVIEW_SAMPLES);
    return { frame, calls: pictures.at(frame)?.calls.filter(counts).length ?? 0 };
  });
  const most = Math.max(...samples.map(({ calls }) => calls));
  return samples.find(({ calls }) => calls >= most * BUSY_SHARE)?.frame ?? 1;
}

const painters = new WeakMap<Pictures, Painter>();

export const painterOf = (pictures: Pictures): Painter => obtain(painters, pictures, () => createPainter(pictures));
