import { relative } from "node:path";

export interface Location {
  file: string;
  line: number;
}

/** A mistake in an author's page or program. */
export class PageError extends Error {
  constructor({ file, line }: Location, message: string) {
    super(`${relative("", file)}:${line}: ${message}`);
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
