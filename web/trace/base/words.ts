// Small pieces of English, shared by the explanations.

/** A few sentences, and the step that shows what they say. */
export interface Explanation {
  text: string;
  step?: number | undefined;
}

/** A line of the main file, or of `file`. */
export interface Site {
  line: number;
  file?: string | undefined;
}

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : plural}`;

export const times = (count: number): string => ["once", "twice"][count - 1] ?? `${count} times`;

/** Each item once, with how often it occurs if it repeats: `OnRemove(50) twice`. */
export function tallied(items: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].map(([item, count]) => (count > 1 ? `${item} ${times(count)}` : item));
}

/** `A, B and C`. A long list ends in `and 12 more`. */
export function listed(items: readonly string[], conjunction = "and"): string {
  const shown = items.length > 5 ? [...items.slice(0, 4), `${items.length - 4} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} ${conjunction} ${shown.at(-1)}`;
}

/** Joins the sentences that apply. */
export const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" ");

/** `line 12`, or `line 12 of units/health.h` outside the main file. */
export const lineOf = (place: Site | undefined): string =>
  `line ${place?.line}${place?.file ? ` of ${place.file}` : ""}`;

/** At most `limit` items, from just before the one at `focus`, and how many are left out on either side. */
export function abridged(items: readonly string[], limit: number, focus = 0): string {
  const start = Math.max(Math.min(focus - 2, items.length - limit), 0);
  const rest = items.length - start - limit;
  return [
    ...(start ? [`(${start} earlier)`] : []),
    ...items.slice(start, start + limit),
    ...(rest > 0 ? [`(${rest} more)`] : []),
  ].join(", ");
}
