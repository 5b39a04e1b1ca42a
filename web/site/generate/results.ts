// Tables of results, computed from a scenario's expected output.
import { BUILDS, type Build } from "../../engine/trace.ts";
import type { Scenario } from "./scenarios.ts";

/** The indented lines under the line `key`, or else the lines that start with the word `key`, without it. */
export function linesFor(output: string, key: string): string[] {
  const lines = output.split("\n");
  if (lines.includes(key)) {
    const rest = lines.slice(lines.indexOf(key) + 1);
    const end = [...rest, ""].findIndex((line) => !line.startsWith(" "));
    return rest.slice(0, end).map((line) => line.trim());
  }
  const found = lines.filter((line) => line.startsWith(`${key} `)).map((line) => line.slice(key.length + 1));
  if (found.length === 0) throw new Error(`the output has no lines for "${key}"`);
  return found;
}

/** A column headed by a build shows that build. Any other shows what both print. */
export function resultCell({ expected }: Scenario, column: string, key: string): string[] {
  if (BUILDS.includes(column as Build)) return linesFor(expected[column as Build], key);
  const [before, after] = [linesFor(expected["pre-fix"], key), linesFor(expected["post-fix"], key)];
  if (before.join("\n") !== after.join("\n")) throw new Error(`the builds differ on "${key}": give each a column`);
  return after;
}
