// The pictures of a run in the page.
import { Pictures } from "../../engine/pictures.ts";
import type { Trace, TraceOptions } from "../../engine/trace.ts";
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
