// Tables of results, computed from what a program prints.
import { isBuild } from "../engine/builds.ts";
import type { Figure } from "./figure.ts";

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

/** A column headed by a build shows that build. Any other shows what all print. */
export function resultCell(figure: Figure, column: string, key: string): string[] {
  const builds = figure.builds(isBuild(column) ? column : undefined);
  // What follows a line END is the world's teardown, whose order flecs does not promise.
  const [first = [], ...rest] = builds.map((build) =>
    linesFor(figure.trace(build).output.replace(/^END\n.*/ms, ""), key),
  );
  if (rest.some((lines) => lines.join("\n") !== first.join("\n")))
    throw new Error(`the builds differ on "${key}": give each a column`);
  return first;
}
