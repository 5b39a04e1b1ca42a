import { existsSync, readFileSync } from "node:fs";
import { relative } from "node:path";

export interface Location {
  file: string;
  line: number;
}

export const placed = ({ file, line }: Location, message: string): string =>
  `${relative("", file)}:${line}: ${message}`;

/** A mistake in an author's page or program. */
export class PageError extends Error {
  constructor(location: Location, message: string) {
    super(placed(location, message));
  }
}

/** Gives any error of `act` a place, unless it has one. */
export function located<Result>(location: Location, act: () => Result): Result {
  try {
    return act();
  } catch (error) {
    throw error instanceof PageError ? error : new PageError(location, (error as Error).message);
  }
}

export const linesIn = (text: string): number => text.split("\n").length - 1;

export const below = ({ file, line }: Location, lines: number): Location => ({ file, line: line + lines });

/** Where `text` begins in its file. A generator may have taken off the front matter, and the blank lines after it. */
export function startOfText(file: string, text: string): Location {
  const whole = existsSync(file) ? readFileSync(file, "utf8").replace(/\r\n?/g, "\n") : "";
  const [taken] = text.startsWith("---") ? [] : (/^\uFEFF?(?:---\n(?:.*\n)*?---\n)?\s*/.exec(whole) ?? []);
  const blank = text.slice(0, text.length - text.trimStart().length);
  return { file, line: 1 + Math.max(linesIn(taken ?? "") - linesIn(blank), 0) };
}
