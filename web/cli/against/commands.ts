// `compare --against` and `check --against`.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BUILDS, type Build, problemsOf } from "../../engine/trace.ts";
import { buildMeantBy } from "../../engine/versions.ts";
import type { Engine } from "../../library/node.ts";
import { isUnit } from "../../project/paths.ts";
import { counted, listed } from "../../trace/base/words.ts";
import { report } from "../diagnostics.ts";
import { cannot, EXIT, Failure } from "../failure.ts";
import type { Found } from "../find-programs.ts";
import type { Options } from "../options.ts";
import { isFromStdin, type Program, pathIn, readProgram } from "../program.ts";
import { engineWithProgress } from "../progress.ts";
import { say } from "../terminal.ts";
import { DEFAULT_TIMEOUT_SECONDS, type Reference, runReference } from "./reference.ts";
import { agrees, type Verdict, verdictOf } from "./verdict.ts";

const HEADINGS: Record<Verdict["agreement"], (builds: string) => string> = {
  same: (builds) => `Your flecs agrees with ${builds}.`,
  order: (builds) =>
    `Your flecs agrees with ${builds} but for the order among observers, which flecs leaves undefined:`,
  differs: (builds) => `Your flecs differs from ${builds}:`,
  unknown: (builds) => `Your flecs cannot be compared with ${builds}:`,
};

const otherUnits = (program: Program): string[] =>
  Object.keys(program.setting.files ?? {})
    .filter(isUnit)
    .map((file) => pathIn(program, file));

async function referenceFor(program: Program, command: string, seconds: number): Promise<Reference> {
  if (!isFromStdin(program)) return runReference(command, [program.name, ...otherUnits(program)], seconds);
  const folder = await mkdtemp(join(tmpdir(), "flecs-debugger-")).catch(cannot("make a temporary folder"));
  try {
    const file = join(folder, program.setting.language === "c" ? "main.c" : "main.cpp");
    await writeFile(file, program.source).catch(cannot(`write ${file}`));
    return await runReference(command, [file, ...otherUnits(program)], seconds);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function verdictsFor(engine: Engine, program: Program, command: string, options: Options): Promise<Verdict[]> {
  const reference = await referenceFor(program, command, options.timeout ?? DEFAULT_TIMEOUT_SECONDS);
  const verdicts = (options.build ? [options.build] : BUILDS).map((build) =>
    verdictOf(
      reference,
      (how) => engine.trace(program.source, { ...program.setting, ...how }),
      build,
      options.observerOrder,
    ),
  );
  if (!verdicts.some(agrees)) {
    const errors = problemsOf((verdicts[0] as Verdict).trace).filter(({ severity }) => severity === "error");
    report(program, errors);
  }
  // A build of another version has nothing to say of a program that it does not accept.
  const meant = verdicts.filter((verdict) => agrees(verdict) || !verdict.trace.diagnostics.some(buildMeantBy));
  return meant.length ? meant : verdicts;
}

/** Builds that fare alike are named together, and those that agree come first. */
function verdictLines(verdicts: Verdict[]): string[] {
  const alike = new Map<string, Verdict[]>();
  for (const verdict of verdicts.toSorted((a, b) => Number(agrees(b)) - Number(agrees(a)))) {
    const key = [verdict.agreement, ...verdict.reasons].join("\n");
    alike.set(key, [...(alike.get(key) ?? []), verdict]);
  }
  return [...alike.values()].flatMap((group) => {
    const { agreement, reasons } = group[0] as Verdict;
    return [HEADINGS[agreement](listed(group.map(({ build }) => build))), ...reasons.map((line) => `  ${line}`)];
  });
}

export async function compareAgainst(paths: string[], command: string, options: Options): Promise<number> {
  const verdicts = await verdictsFor(await engineWithProgress(), await readProgram(paths, options), command, options);
  const compared = verdicts.some(({ agreement }) => agreement !== "unknown");
  process.exitCode = verdicts.some(agrees) ? EXIT.ok : compared ? EXIT.failed : EXIT.trouble;
  say(verdictLines(verdicts));
  return process.exitCode;
}

/** Passes if one build agrees with the user's flecs on every program. */
export async function checkAgainst(programs: Found[], command: string, options: Options): Promise<number> {
  const engine = await engineWithProgress();
  const builds = options.build ? [options.build] : BUILDS;
  const results: Verdict[] = [];
  for (const { path, read } of programs) {
    const tell = (label: string, lines: string[]): void =>
      say([`${label} ${path}`, ...lines.map((line) => `  ${line}`), ""]);
    try {
      const verdicts = await verdictsFor(engine, await read(options), command, options);
      results.push(...verdicts.map((verdict) => ({ ...verdict, reasons: [] })));
      const agreeing = verdicts.filter(agrees).map(({ build }) => build);
      if (!agreeing.length) tell("FAIL", verdictLines(verdicts));
      else if (agreeing.length < verdicts.length) say([`only ${listed(agreeing)}: ${path}`]);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      tell("FAIL", [error.message, ...error.details]);
    }
  }

  const agreeingWith = (build: Build): Verdict[] =>
    results.filter((verdict) => verdict.build === build && agrees(verdict));
  const tally = (build: Build): string => {
    const reordered = agreeingWith(build).filter(({ agreement }) => agreement === "order").length;
    const note = reordered ? ` (${reordered} but for the order among observers)` : "";
    return `${build} agrees on ${agreeingWith(build).length} of ${counted(programs.length, "program")}${note}`;
  };
  const matching = builds.filter((build) => agreeingWith(build).length === programs.length);
  process.exitCode = matching.length ? EXIT.ok : EXIT.failed;
  say([
    ...builds.filter((build) => !results.length || results.some((verdict) => verdict.build === build)).map(tally),
    matching.length
      ? HEADINGS.same(listed(matching))
      : "No build that was run agrees with your flecs on every program.",
  ]);
  return process.exitCode;
}
