import { existsSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { BUILDS, type Build, problemsOf, type Trace } from "../engine/trace.ts";
import { fitsBuild, sameApi } from "../engine/versions.ts";
import type { Engine } from "../library/node.ts";
import { counted, lineOf, type Site } from "../trace/base/words.ts";
import { endingOf } from "../trace/compare/compare.ts";
import { checkAgainst } from "./against/commands.ts";
import { report } from "./diagnostics.ts";
import { cannot, EXIT, Failure } from "./failure.ts";
import { type Found, findPrograms, outFile } from "./find-programs.ts";
import { readText } from "./input.ts";
import { LAST_LINE, lineDiff, linesOf, linesThrough } from "./lines.ts";
import type { Options } from "./options.ts";
import type { Program } from "./program.ts";
import { engineWithProgress } from "./progress.ts";
import { runWithoutSteps } from "./run.ts";
import { say } from "./terminal.ts";

const expectedFile = (path: string, build: Build): string | undefined =>
  [outFile(path, build), outFile(path)].find(existsSync);
const abortLine = ({ source, setting }: Program): Site | undefined =>
  [[undefined, source] as const, ...Object.entries(setting.files ?? {})]
    .map(([file, text]) => ({ file, line: linesOf(text).findIndex((line) => line.includes("// aborts here")) + 1 }))
    .find(({ line }) => line);

/** Why the run did not end as the program says that it should. */
function wrongEnding(program: Program, trace: Trace): string | undefined {
  const marked = abortLine(program);
  const error = trace.diagnostics.find(({ severity }) => severity === "error");
  if (marked ? trace.status === "aborted" && lineOf(error) === lineOf(marked) : trace.status === "ok") return undefined;
  return `it ${endingOf(trace)}${marked ? `, but should abort on ${lineOf(marked)}` : ""}`;
}

async function outputDiff(file: string, output: string): Promise<string[]> {
  const expected = linesOf(await readText(file));
  const last = expected.includes(LAST_LINE) ? LAST_LINE : undefined;
  return lineDiff(linesThrough(expected, last), linesThrough(linesOf(output), last));
}

async function outputFaults(program: Program, traces: Trace[]): Promise<string[]> {
  const path = program.name;
  if (!BUILDS.some((build) => expectedFile(path, build)) && !abortLine(program)) {
    return [`there is no ${basename(outFile(path))}: write it with --update`];
  }
  const builds = new Map<string, { names: Build[]; diff: string[] }>();
  for (const { build, output } of traces) {
    const file = expectedFile(path, build);
    const diff = file ? await outputDiff(file, output) : [];
    if (!file || !diff.length) continue;
    const key = [file, ...diff].join("\n");
    builds.set(key, { names: [...(builds.get(key)?.names ?? []), build], diff: [basename(file), ...diff] });
  }
  return [...builds.values()].flatMap(({ names, diff: [file, ...diff] }) => [
    `under ${names.join(" and ")}, the output differs from ${file}:`,
    ...diff,
  ]);
}

function countedPart(output: string): string {
  const lines = linesOf(output);
  return lines.includes(LAST_LINE) ? `${linesThrough(lines, LAST_LINE).join("\n")}\n` : output;
}

/** One X.out where the builds agree, else a file for each. A file that is right already is left as it is. */
async function update(path: string, traces: Trace[], forAllBuilds: boolean): Promise<void> {
  const outputs = traces.map(({ output }) => countedPart(output));
  const shared = forAllBuilds && new Set(outputs).size === 1;
  const wanted = new Map(
    traces.map(({ build }, index) => [outFile(path, shared ? undefined : build), outputs[index] as string]),
  );
  for (const [file, output] of wanted) {
    if (existsSync(file) && !(await outputDiff(file, output)).length) continue;
    await writeFile(file, output).catch(cannot(`write ${file}`));
    say([`wrote ${file}`]);
  }
  // With one build chosen, the other files still speak for the other builds.
  if (!forAllBuilds) return;
  for (const file of [outFile(path), ...BUILDS.map((build) => outFile(path, build))]) {
    if (wanted.has(file) || !existsSync(file)) continue;
    await rm(file).catch(cannot(`remove ${file}`));
    say([`removed ${file}`]);
  }
}

/** What is wrong with a program; nothing if it passes. */
async function faultsOf(engine: Engine, { path, read }: Found, options: Options): Promise<string[]> {
  const program = await read(options);
  const runs = (options.build ? [options.build] : BUILDS).map((build) =>
    runWithoutSteps(engine, program, { ...options, build }),
  );
  // A program is written for one version of flecs. A build of another counts only if it has an output file of its own.
  const home = runs.find((run) => fitsBuild(run) || (run.status === "aborted" && abortLine(program)));
  const meant = runs.filter(({ build }) => (home && sameApi(build, home.build)) || existsSync(outFile(path, build)));
  const traces = meant.length ? meant : runs;
  for (const trace of traces) {
    const ending = wrongEnding(program, trace);
    if (!ending) continue;
    report(program, problemsOf(trace));
    return [trace.status === "error" ? ending : `under ${trace.build}, ${ending}`];
  }
  if (!options.update) return outputFaults(program, traces);
  await update(path, traces, !options.build);
  return [];
}

export async function check(paths: string[], options: Options): Promise<number> {
  const found = (await Promise.all(paths.map(findPrograms))).flat();
  const programs = new Map(found.map((each) => [each.path, each]));
  if (options.against) return checkAgainst([...programs.values()], options.against, options);
  const engine = await engineWithProgress();
  let failed = 0;
  for (const [path, program] of programs) {
    const faults = await faultsOf(engine, program, options).catch((error: unknown) => {
      if (error instanceof Failure) return [error.message];
      throw error;
    });
    if (!faults.length) continue;
    failed++;
    process.exitCode = EXIT.failed;
    say([`FAIL ${path}`, ...faults.map((line) => `  ${line}`), ""]);
  }
  say([
    `${counted(programs.size, "program")}: ${programs.size - failed} ${options.update ? "up to date" : "passed"}, ${failed} failed`,
  ]);
  return failed ? EXIT.failed : EXIT.ok;
}
