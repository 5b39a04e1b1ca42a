// The pictures of a run in the page.
import { Pictures } from "../../engine/pictures.ts";
import type { Trace, TraceOptions } from "../../engine/trace.ts";
import { createPainter, type Painter } from "../../screen/painter.ts";
import { obtain } from "../../trace/base/memo.ts";
import { type Runs, sameFrames } from "../state/runs.ts";

/** With no picture yet. `run` has the build and order of the run that is to fill it. */
export const picturesFor = (runs: Runs, run: TraceOptions): Pictures =>
  new Pictures((frames, add) => runs.run({ ...run, stopAfterFrames: frames[1], pictures: frames }, undefined, add));

/** A trace that came with the page has no pictures, so the program is run for them. */
export async function drawAgain(runs: Runs, trace: Trace): Promise<Pictures> {
  const run = { build: trace.build, observerOrder: trace.observerOrder };
  const pictures = picturesFor(runs, run);
  await runs.run({ ...run, ...sameFrames(trace), maxSteps: 0, pictures: true }, undefined, (each) =>
    pictures.add(each),
  );
  pictures.endAt(trace.screen?.frames ?? 0);
  return pictures;
}

const PREVIEW_SAMPLES = 12;
/** A frame with this share of the busiest one's calls shows the game under way. */
const BUSY_SHARE = 0.6;
const previews = new WeakMap<Pictures, number>();

/** The earliest frame that is worth seeing. Many games begin with an empty screen. */
export const previewFrame = (pictures: Pictures): number =>
  obtain(previews, pictures, () => {
    const samples = Array.from({ length: PREVIEW_SAMPLES }, (_, place) => {
      const frame = 1 + Math.floor((place * pictures.frames) / PREVIEW_SAMPLES);
      return { frame, calls: pictures.at(frame)?.calls.filter(({ isUpload }) => !isUpload).length ?? 0 };
    });
    const most = Math.max(...samples.map(({ calls }) => calls));
    return samples.find(({ calls }) => calls >= most * BUSY_SHARE)?.frame ?? 1;
  });

const painters = new WeakMap<Pictures, Painter>();

export const painterOf = (pictures: Pictures): Painter => obtain(painters, pictures, () => createPainter(pictures));
