// Comparing lines with what was expected, for `check` and the Playwright helpers.
import { structuredPatch } from "diff";

/** The order of a world's teardown is unspecified, so a program can print this line to end what counts. */
export const LAST_LINE = "END";
const MAX_DIFF_LINES = 80;
/** Beyond this many changed lines a minimal diff is slow to find, and no help to read. */
const MAX_EDITS = 2000;

export function linesOf(text: string): string[] {
  const lines = text.split(/\r?\n/);
  return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}

/** The lines up to and including the first that equals `last`; all of them if there is none. */
export const linesThrough = (lines: string[], last: string | undefined): string[] =>
  last !== undefined && lines.includes(last) ? lines.slice(0, lines.indexOf(last) + 1) : lines;

/** A unified diff, or nothing if the lines are the same. */
export function lineDiff(expected: string[], actual: string[], names = ["expected", "actual"]): string[] {
  const first = [...expected, undefined].findIndex((line, index) => line !== actual[index]);
  if (first < 0) return [];
  const text = (lines: string[]): string => lines.map((line) => `${line}\n`).join("");
  const patch = structuredPatch("", "", text(expected), text(actual), "", "", { context: 3, maxEditLength: MAX_EDITS });
  const hunks = patch?.hunks ?? [
    { oldStart: first + 1, lines: [`-${expected[first] ?? ""}`, `+${actual[first] ?? ""}`, " (and many more)"] },
  ];
  const lines = hunks.flatMap((hunk) => [
    `@@ line ${hunk.oldStart}`,
    ...hunk.lines.map((line) => `${line[0]} ${line.slice(1).replace(/ +$/, (spaces) => "·".repeat(spaces.length))}`),
  ]);
  const omitted = lines.length - MAX_DIFF_LINES;
  return [
    `- ${names[0]}`,
    `+ ${names[1]}`,
    ...lines.slice(0, MAX_DIFF_LINES),
    ...(omitted > 0 ? [`(${omitted} more lines)`] : []),
  ];
}
