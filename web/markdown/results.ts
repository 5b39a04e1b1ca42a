// Tables of results, computed from what a program prints.
import { BUILDS, type Build, isBuild } from "../engine/builds.ts";
import { nearNames } from "../trace/base/spelling.ts";
import { listed } from "../trace/base/words.ts";
import type { Figure } from "./figure.ts";
import { checkChoice } from "./settings.ts";

/** The indented lines under the line `key`, or else the lines that start with the word `key`, without it. */
export function linesFor(output: string, key: string): string[] {
  const lines = output.split("\n");
  if (lines.includes(key)) {
    const rest = lines.slice(lines.indexOf(key) + 1);
    const end = [...rest, ""].findIndex((line) => !line.startsWith(" "));
    return rest.slice(0, end).map((line) => line.trim());
  }
  const found = lines.filter((line) => line.startsWith(`${key} `)).map((line) => line.slice(key.length + 1));
  if (found.length) return found;
  const starts = lines.flatMap((line) => (/^\S/.test(line) ? line.split(" ", key.split(" ").length).join(" ") : []));
  const near = nearNames(key, starts).map((start) => `"${start}"`);
  throw new Error(`the output has no lines for "${key}"${near.length ? `: did you mean ${listed(near, "or")}?` : ""}`);
}

export interface Column {
  heading: string;
  /** Without one, the column shows what all builds print. */
  build?: Build | undefined;
}

/** A column is written as a build, as `Heading => BUILD`, or as a heading alone. */
export function readColumn(text: string): Column {
  const [heading = "", build] = text.split("=>").map((part) => part.trim());
  checkChoice("build", build, BUILDS);
  return { heading, build: [build, heading].find(isBuild) };
}

export function resultCell(figure: Figure, { heading, build }: Column, key: string): string[] {
  const builds = figure.builds(build);
  // What follows a line END is the world's teardown, whose order flecs does not promise.
  const printed = builds.map((each) => linesFor(figure.trace(each).output.replace(/^END\n.*/ms, ""), key));
  const [first = [], ...rest] = printed;
  if (rest.every((lines) => lines.join("\n") === first.join("\n"))) return first;
  const differences = builds.map((each, index) => `${each} prints "${printed[index]?.join(", ")}"`);
  throw new Error(
    `the column "${heading}" names no build, and the builds differ on "${key}": ${listed(differences)}. ` +
      `Head it "${heading} => ${builds[0]}" to show one`,
  );
}
