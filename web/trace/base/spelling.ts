// What a misspelt name may have been meant to be.
import { listed } from "./words.ts";

/** How many letters must be added, removed, replaced or swapped with their neighbour to make one word of the other. */
export function distance(a: string, b: string): number {
  let before: number[] = [];
  let row = Array.from({ length: b.length + 1 }, (_, at) => at);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const [diagonal = 0, above = 0, left = 0] = [row[j], row[j + 1], next[j]];
      const swapped = a[i] === b[j - 1] && a[i - 1] === b[j] ? before[j - 1] : undefined;
      next.push(Math.min(diagonal + Number(a[i] !== b[j]), above + 1, left + 1, (swapped ?? above) + 1));
    }
    [before, row] = [row, next];
  }
  return row[b.length] as number;
}

const LONGEST_COMPARED = 64;
const MOST_OFFERED = 5;

/** The known names that are most like this one, the nearest first. The last part of a path counts too. */
export function nearNames(name: string, known: Iterable<string>): string[] {
  const plain = (text: string): string => text.slice(-LONGEST_COMPARED).toLowerCase();
  const wanted = plain(name);
  return [...new Set(known)]
    .map((each) => ({
      each,
      far: Math.min(distance(wanted, plain(each)), distance(wanted, plain(each.split("::").at(-1) ?? ""))),
    }))
    .sort((a, b) => a.far - b.far)
    .slice(0, MOST_OFFERED)
    .map(({ each }) => each);
}

/** An error whose message ends by asking the reader something, and so has its own closing mark. */
export class AskingError extends RangeError {}

export function unknownName(what: string, name: string, known: Iterable<string>, owner = "the program"): RangeError {
  const near = nearNames(name, known);
  const start = `there is no ${what} called "${name}"`;
  return near.length
    ? new AskingError(`${start}: did you mean ${listed(near, "or")}?`)
    : new RangeError(`${start}: ${owner} has none`);
}
