// A frame of a game as a file.
import type { Shown } from "../state/runs.ts";
import { drawAgain, painterOf, picturesOf } from "./run-pictures.ts";

export async function screenshotOf(shown: Shown, frame: number): Promise<Blob> {
  if (!Number.isInteger(frame) || frame < 1) throw new RangeError(`a frame is a whole number from 1, not ${frame}`);
  const recorded = await picturesOf(shown);
  const goesOn = frame > recorded.frames && shown.trace.stoppedAfterFrames !== undefined;
  const pictures = goesOn ? await drawAgain(shown, { stopAfterFrames: frame }) : recorded;
  return (await painterOf(pictures).shoot(frame)).png();
}
