// Words that may stand within a sentence or at its start. Ours take a capital there, and a name that the program gave
// keeps its spelling, so both forms are made together, while it is still known which is which.

export class Phrase {
  readonly within: string;
  readonly opening: string;

  constructor(within: string, opening: string) {
    this.within = within;
    this.opening = opening;
  }

  toString(): string {
    return this.within;
  }
}

/** A template whose fixed words are ours. A string that is put into it keeps its spelling. */
export function phrase(words: TemplateStringsArray, ...parts: (Phrase | string | number | undefined)[]): Phrase {
  const [start = ""] = words;
  const [first = "", ...others] = parts;
  const rest = (words[1] ?? "") + others.map((part, at) => `${part}${words[at + 2]}`).join("");
  const opening = start
    ? start.charAt(0).toUpperCase() + start.slice(1) + first
    : first instanceof Phrase
      ? first.opening
      : first;
  return new Phrase(start + first + rest, opening + rest);
}

/** `A; B; C`. There must be at least one. */
export const inSeries = (phrases: Phrase[]): Phrase => phrases.reduce((earlier, next) => phrase`${earlier}; ${next}`);
