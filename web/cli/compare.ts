import { type Build, byAge, counterpartOf, DEFAULT_BUILD, describeBuild } from "../engine/builds.ts";
import type { Project } from "../engine/project.ts";
import { type Diagnostic, problemsOf, type Trace } from "../engine/trace.ts";
import { fitsBuild } from "../engine/versions.ts";
import { migrated } from "../project/migration.ts";
import { abridged, counted } from "../trace/base/words.ts";
import {
  type Comparison,
  compareTraces,
  type EntityComparison,
  type Outcome,
  splitText,
} from "../trace/compare/compare.ts";
import { report } from "./diagnostics.ts";
import { EXIT } from "./failure.ts";
import { changedLines } from "./fix.ts";
import { frameLimit, offerMoreFrames } from "./frames.ts";
import type { Options } from "./options.ts";
import { type Program, pathIn, projectOf, readProgram } from "./program.ts";
import { engineWithProgress } from "./progress.ts";
import { complain, say } from "./terminal.ts";

const MAX_ENTITIES = 50;
const MAX_ITEMS = 16;

/** An indented line, whose text starts in the same column as its neighbours'. */
const row = (heading: string, text: string): string => `  ${heading.padEnd(8)}  ${text}`;

function entityLines(entity: EntityComparison, builds: Comparison["builds"]): string[] {
  const { label, earlier, queued, left, right, differs, sameCalls } = entity;
  const outcome = (side: Outcome): string => {
    const { events, ends, moves } = side;
    return [
      abridged(events, MAX_ITEMS, differs ? sameCalls : 0) || "no calls",
      ...(queued.length ? [moves ? counted(moves, "move") : "no move"] : []),
      side.isAlive ? `ends ${ends}` : ends,
      ...(side.splits.length ? [splitText(side)] : []),
    ].join("; ");
  };
  return [
    "",
    `${label}: ${differs ? "differs" : "same"}`,
    ...(earlier.length ? [row("earlier", abridged(earlier, MAX_ITEMS))] : []),
    ...(queued.length ? [row("queued", abridged(queued, MAX_ITEMS))] : []),
    row(builds[0], outcome(left)),
    row(builds[1], outcome(right)),
  ];
}

function summaryLines({ builds, same, sentence, changes, entities, output }: Comparison): string[] {
  if (same) return [sentence];
  // When there are too many to list, those that differ go first.
  const ranked =
    entities.length > MAX_ENTITIES ? entities.toSorted((a, b) => Number(b.differs) - Number(a.differs)) : entities;
  const omitted = entities.length - MAX_ENTITIES;
  const printed = (text: string | undefined): string => text ?? "(the output has ended)";
  return [
    sentence,
    ...changes,
    ...ranked.slice(0, MAX_ENTITIES).flatMap((entity) => entityLines(entity, builds)),
    ...(omitted > 0 ? ["", `(${counted(omitted, "more entity", "more entities")})`] : []),
    ...(output
      ? ["", `Output line ${output.line}:`, row(builds[0], printed(output.left)), row(builds[1], printed(output.right))]
      : []),
    "",
    ...builds.map(describeBuild),
  ];
}

/** Lists what the migration has written, and what the build then makes of it. */
function reportMigrated(program: Program, project: Project, trace: Trace): Trace {
  const { source, ...setting } = project;
  complain([
    `note: ${trace.build} runs the program as its fix would migrate it. No file is written.`,
    ...changedLines(projectOf(program), project, (file) => pathIn(program, file)),
  ]);
  report({ ...program, source, setting, notes: [], suspicions: [] }, problemsOf(trace));
  return trace;
}

export async function compare(paths: string[], options: Options): Promise<number> {
  const { observerOrder, maxSteps, builds = [counterpartOf(DEFAULT_BUILD), DEFAULT_BUILD] } = options;
  // Each build is given the program in its own words, so --fix goes no further than the older one's.
  const program = await readProgram(paths, { ...options, build: builds.toSorted(byAge)[0] });
  const engine = await engineWithProgress();
  const under = (build: Build, project: Project): Trace =>
    offerMoreFrames(
      engine.trace(project.source, {
        ...project,
        commandLine: true,
        build,
        observerOrder,
        maxSteps,
        ...frameLimit(options, project.input),
      }),
    );
  const said = new Set<string>();
  const isNew = (found: Diagnostic): boolean => !said.has(JSON.stringify(found)) && !!said.add(JSON.stringify(found));
  const saved = builds.map((build) => under(build, projectOf(program)));
  const ofSaved: Diagnostic[] = [];
  const [before, after] = saved.map((trace) => {
    const project = saved.some(fitsBuild) ? migrated(projectOf(program), problemsOf(trace)) : undefined;
    if (!project) ofSaved.push(...problemsOf(trace).filter(isNew));
    return project ? reportMigrated(program, project, under(trace.build, project)) : trace;
  }) as [Trace, Trace];
  report(program, ofSaved);
  const refusals = [before, after].filter(({ status }) => status === "error").length;
  if (refusals === 2) return EXIT.trouble;
  const comparison = compareTraces(before, after);
  // Two runs that a limit has cut short have not been shown to agree.
  const agreed = before.status === "limit" ? EXIT.trouble : EXIT.ok;
  process.exitCode = refusals ? EXIT.trouble : comparison.same ? agreed : EXIT.failed;
  say(summaryLines(comparison));
  return process.exitCode;
}
