// `--fix`: the program as the offered fixes would leave it. No file is written.

import type { Project } from "../engine/project.ts";
import type { Diagnostic, TraceOptions } from "../engine/trace.ts";
import { problemsOf } from "../engine/trace.ts";
import { differences } from "../project/difference.ts";
import { applyFix, fixAll } from "../project/fixes.ts";
import { frameLimit } from "./frames.ts";
import { engineWithProgress } from "./progress.ts";
import { complain, printable } from "./terminal.ts";

/** The lines that a change has written, each with its place. */
export function changedLines(before: Project, after: Project, pathOf: (file: string | undefined) => string): string[] {
  return differences(before, after).flatMap(({ file, hunks }) =>
    hunks.flatMap(({ line, lines }) =>
      lines
        .filter(({ sign }) => sign !== "-")
        .flatMap(({ sign, text }, index) =>
          sign === "+" ? `  ${pathOf(file)}:${line + index}: ${printable(text.trim())}` : [],
        ),
    ),
  );
}

/** Lists each fix on standard error. */
export async function withFixes(
  start: Project,
  options: TraceOptions,
  pathOf: (file: string | undefined) => string,
): Promise<Project> {
  const engine = await engineWithProgress();
  const how = { build: options.build, maxSteps: 0, ...frameLimit(options, start.input) };
  const diagnose = async (project: Project): Promise<Diagnostic[]> =>
    problemsOf(engine.trace(project.source, { ...project, ...how }));
  const { project, applied, cutShort } = await fixAll(start, await diagnose(start), diagnose);
  let before = start;
  for (const diagnostic of applied) {
    const after = applyFix(before, diagnostic);
    const { file, line, column, fix } = diagnostic;
    complain([`${pathOf(file)}:${line}:${column}: fixed: ${fix.title}`, ...changedLines(before, after, pathOf)]);
    before = after;
  }
  if (cutShort) complain(["note: more fixes are on offer, but they may never end."]);
  return project;
}
