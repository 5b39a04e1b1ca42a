// The pictures of what has just been played, which its replay need not draw again.
import type { Pictures } from "../../engine/pictures.ts";
import { type Project, sameProject } from "../../engine/project.ts";
import type { TraceOptions } from "../../engine/trace.ts";

/** All that decides what a game draws. */
export interface Playing {
  project: Project;
  options: Pick<TraceOptions, "build" | "observerOrder" | "raiseLimits">;
}

export const isSamePlaying = ({ options: a, project }: Playing, { options: b, project: other }: Playing): boolean =>
  a.build === b.build &&
  a.observerOrder === b.observerOrder &&
  a.raiseLimits === b.raiseLimits &&
  sameProject(project, other);

let latest: { playing: Playing; pictures: Pictures } | undefined;

export function offerPictures(playing: Playing, pictures: Pictures): void {
  latest = { playing, pictures };
}

export function takePictures(playing: Playing): Pictures | undefined {
  if (!latest || !isSamePlaying(latest.playing, playing)) return undefined;
  const { pictures } = latest;
  latest = undefined;
  return pictures;
}
