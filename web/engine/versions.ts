// Which builds a program is written for, as its runs show.
import { BUILDS, type Build, buildInfo, DEFAULT_BUILD } from "./builds.ts";
import type { Diagnostic, Trace } from "./trace.ts";

type Run = Pick<Trace, "build" | "status" | "diagnostics" | "output">;

export const sameApi = (a: Build, b: Build): boolean => buildInfo(a).api === buildInfo(b).api;

/** The build that a diagnostic says the program is written for, if there is one of that version. */
export const buildMeantBy = ({ version }: Diagnostic): Build | undefined =>
  BUILDS.findLast((build) => buildInfo(build).api === version);

/** The build accepts the program, and sees no sign that it is written for another. */
export const fitsBuild = ({ status, diagnostics }: Run): boolean =>
  status !== "error" && !diagnostics.some(buildMeantBy);

/** The build to try instead, if this run has ended for being of the wrong version. */
export const betterBuild = ({ diagnostics }: Pick<Run, "diagnostics">): Build | undefined =>
  diagnostics.flatMap((each) => (each.severity === "error" && buildMeantBy(each)) || [])[0];

/**
 * The runs under the builds that a program has: those of the version that it is written for, and any other under which
 * it prints the same. What an author has written about its output then holds for them all.
 */
export function ownRuns<Each extends Run>(runs: Each[], preferred: Build = DEFAULT_BUILD): Each[] {
  const fitting = runs.filter(fitsBuild);
  const home = fitting.find(({ build }) => build === preferred) ?? fitting[0];
  return fitting.filter((run) => home && (sameApi(run.build, home.build) || run.output === home.output));
}
