// One request to show a run. It changes nothing on screen, so an aborted one needs no undoing.
import { type Project, sameProject } from "../../engine/project.ts";
import { type Build, type Diagnostic, type ObserverOrder, problemsOf } from "../../engine/trace.ts";
import type { Runs, Shown } from "./runs.ts";

/** All that decides which run it is. */
export interface Request {
  project: Project;
  build: Build;
  order: ObserverOrder;
  /** Where an endless frame loop is stopped. */
  frameLimit: number;
  raiseLimits: number;
}

export interface Outcome {
  /** The run to show, at its start. */
  opening: Shown;
  /** The errors of the project that was asked for, if an earlier version of it stands in. */
  refusal?: Diagnostic[];
}

export const serves = (runs: Runs | undefined, { project, frameLimit, raiseLimits }: Request): runs is Runs =>
  runs?.frameLimit === frameLimit && runs.raiseLimits === raiseLimits && sameProject(runs.project, project);

/** `earlier` is a run of an earlier version of the project. It stays on screen if this version is refused. */
export async function outcomeOf(runs: Runs, { build, order }: Request, earlier: Shown | undefined): Promise<Outcome> {
  const latest = await runs.open(build, order);
  // A project that only this build refuses has no earlier version to fall back on.
  const canStandIn = earlier && earlier.trace.status !== "error" && !sameProject(earlier.runs.project, runs.project);
  if (latest.trace.status !== "error" || !canStandIn) return { opening: latest };
  return { opening: await earlier.runs.open(build, order), refusal: problemsOf(latest.trace) };
}
