// Test programs and what they expect. docs/testing.md describes the conventions.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";

/** Test programs are in the words of flecs 4.1, which these builds have, unless buildsOf says otherwise. */
export const BUILDS = ["pre-fix", "post-fix"];
const STATUS_OF_MARK = { aborts: "aborted", error: "error", limit: "limit" };
const MARK = /\/\/ (aborts|error|limit|warning) here(?: \((pre-fix|post-fix)\))?(?:: (.*?)(?=$|\/\/ \w+ here))?/gm;
const MUST_ONLY_SURVIVE = "// must only survive";

const MAIN_FILES = ["main.cpp", "main.c"];

/** The main file of each program. A folder with a main.cpp or a main.c is one program. */
export function findPrograms(path) {
  if (!statSync(path).isDirectory()) return /\.c(pp)?$/.test(path) && !path.endsWith("_test.c") ? [path] : [];
  const names = readdirSync(path).sort();
  const main = MAIN_FILES.find((name) => names.includes(name));
  return main ? [join(path, main)] : names.flatMap((name) => findPrograms(join(path, name)));
}

export const folderOf = (file) => (MAIN_FILES.includes(basename(file)) ? dirname(file) : undefined);

const GAME_FRAMES = 300;

/** A game, which has an input.rae beside its main file, is played with that. */
export function playOptionsOf(file) {
  const input = folderOf(file) && join(dirname(file), "input.rae");
  return input && existsSync(input) ? { input: readFileSync(input, "utf8"), stopAfterFrames: GAME_FRAMES } : {};
}

/** The `language`, `files`, `data` and `input` that the engine needs beside the main file's text. */
export function optionsOf(file) {
  const folder = folderOf(file);
  const names = folder ? readdirSync(folder, { recursive: true }).sort() : [];
  const others = names.filter((name) => /\.[ch](pp)?$/.test(name) && name !== basename(file));
  const files = Object.fromEntries(others.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
  const assets = names.filter((name) => name.startsWith("assets/") && statSync(join(folder, name)).isFile());
  const data = Object.fromEntries(assets.map((name) => [name, readFileSync(join(folder, name))]));
  return {
    language: file.endsWith(".c") ? "c" : undefined,
    files,
    ...(assets.length > 0 && { data }),
    ...playOptionsOf(file),
  };
}

/** A program with an X.v4.2.out runs under that build, and under no other unless it has their output too. */
export function buildsOf(file) {
  if (!existsSync(file.replace(/\.c(pp)?$/, ".v4.2.out"))) return BUILDS;
  return [...BUILDS.filter((build) => expectedOutput(file, build) !== undefined), "v4.2"];
}

function expectedOutput(file, build) {
  const path = [`.${build}.out`, ".out"].map((suffix) => file.replace(/\.c(pp)?$/, suffix)).find(existsSync);
  return path && readFileSync(path, "utf8");
}

/** Comments such as `// warning here: some words`. `// warning here (pre-fix): …` holds for one build. */
function marksIn(source, build) {
  return source
    .split("\n")
    .flatMap((text, index) =>
      [...text.matchAll(MARK)]
        .filter(([, , only = build]) => only === build)
        .map(([, kind, , words = ""]) => ({ kind, line: index + 1, words: words.trim() })),
    );
}

const describe = ({ line, column, message, hint }) => `${line}:${column}: ${message}${hint ? ` (${hint})` : ""}`;

const fits = (diagnostic, { kind, line, words }) =>
  diagnostic.line === line &&
  (diagnostic.severity === "warning") === (kind === "warning") &&
  describe(diagnostic).includes(words);

function diagnosticFault({ diagnostics, screen }, marks, ending) {
  for (const mark of marks) {
    const { kind, line, words } = mark;
    if (!words) return `line ${line} must say what it expects: // ${kind} here: some words`;
    if (!diagnostics.some((found) => fits(found, mark))) return `${ending}; line ${line} expects: ${kind} ${words}`;
  }
  const unmarked = diagnostics.find(
    (found) =>
      found.severity === "warning" &&
      !found.message.startsWith("recording stopped") &&
      !(screen && found.code === "frames-stopped") &&
      !marks.some((mark) => fits(found, mark)),
  );
  return unmarked && `no comment "// warning here: some words" expects ${describe(unmarked)}`;
}

/** Output counts through the line END, since the order of a world's teardown is unspecified. */
function outputFault(actual, expected) {
  const [got, want] = [actual.split("\n"), expected.split("\n")];
  const count = want.indexOf("END") + 1 || Math.max(got.length, want.length);
  for (let i = 0; i < count; i++) {
    if (got[i] !== want[i]) return `output line ${i + 1}: ${JSON.stringify(got[i])}, not ${JSON.stringify(want[i])}`;
  }
}

/** Why `trace` is wrong for the program in `file`, or undefined if it is right. */
export function faultIn(trace, file) {
  const source = readFileSync(file, "utf8");
  const error = trace.diagnostics.find((diagnostic) => diagnostic.severity === "error");
  const ending = `ended as ${trace.status}${error ? ` at ${describe(error)}` : ""}`;
  if (error?.code === "engine-failure") return ending;
  if (source.includes(MUST_ONLY_SURVIVE)) return trace.status === "error" ? ending : undefined;

  const marks = marksIn(source, trace.build);
  const status = marks.map(({ kind }) => STATUS_OF_MARK[kind]).find(Boolean) ?? "ok";
  if (status === "ok" && trace.status !== "ok") return ending;
  const fault = diagnosticFault(trace, marks, ending);
  if (fault || trace.status !== status) return fault ?? ending;

  const expected = expectedOutput(file, trace.build);
  if (expected !== undefined) return outputFault(trace.output, expected);
  const otherBuildHasOne = BUILDS.some((build) => expectedOutput(file, build) !== undefined);
  const stoppedInSilence = status !== "ok" && !trace.output;
  return otherBuildHasOne || stoppedInSilence ? undefined : `has no .out file, and no comment "${MUST_ONLY_SURVIVE}"`;
}
