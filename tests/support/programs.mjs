// Test programs and what they expect. docs/testing.md describes the conventions.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

export const BUILDS = ["pre-fix", "post-fix"];
const STATUS_OF_MARK = { aborts: "aborted", error: "error", limit: "limit" };

export function findPrograms(path) {
  if (!statSync(path).isDirectory()) return path.endsWith(".cpp") ? [path] : [];
  return readdirSync(path)
    .sort()
    .flatMap((name) => findPrograms(join(path, name)));
}

function expectedOutput(file, build) {
  const path = [`.${build}.out`, ".out"].map((suffix) => file.replace(/\.cpp$/, suffix)).find(existsSync);
  return path && readFileSync(path, "utf8");
}

/** Comments such as `// aborts here` and `// warning here: some words`. */
function marksIn(source) {
  return source.split("\n").flatMap((text, index) => {
    const match = /\/\/ (aborts|error|limit|warning) here(?:: (.*))?/.exec(text);
    return match ? [{ kind: match[1], line: index + 1, words: match[2]?.trim() ?? "" }] : [];
  });
}

const describe = ({ line, column, message, hint }) => `${line}:${column}: ${message}${hint ? ` (${hint})` : ""}`;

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
  const marks = marksIn(readFileSync(file, "utf8"));
  const error = trace.diagnostics.find((diagnostic) => diagnostic.severity === "error");
  const ending = `ended as ${trace.status}${error ? ` at ${describe(error)}` : ""}`;
  if (error?.message.startsWith("internal error")) return ending;

  for (const { kind, line, words } of marks) {
    const found = trace.diagnostics.some(
      (d) => d.line === line && (d.severity === "warning") === (kind === "warning") && describe(d).includes(words),
    );
    if (!found) return `${ending}; line ${line} expects: ${kind} ${words}`;
  }
  const status = marks.map(({ kind }) => STATUS_OF_MARK[kind]).find(Boolean) ?? "ok";
  const mustOnlySurvive = !marks.length && !BUILDS.some((build) => expectedOutput(file, build) !== undefined);
  if (mustOnlySurvive ? trace.status === "error" : trace.status !== status) return ending;
  const expected = expectedOutput(file, trace.build);
  return expected === undefined ? undefined : outputFault(trace.output, expected);
}
