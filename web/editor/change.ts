// The edit that ends a lesson, written as a diff: lines that start with "-", "+" or a space.

/** The changed source, or undefined unless the diff fits exactly one place. Indentation is the source's own. */
export function applyChange(source: string, diff: string): string | undefined {
  const rows = diff.split("\n").map((row) => ({ sign: row[0], text: row.slice(1).trim() }));
  const before = rows.filter(({ sign }) => sign !== "+");
  const lines = source.split("\n");
  const [start, ...others] = [...lines.keys()].filter((first) =>
    before.every(({ text }, offset) => lines[first + offset]?.trim() === text),
  );
  if (start === undefined || others.length > 0) return undefined;
  let next = start;
  const after = rows.flatMap(({ sign, text }) => {
    // An added line is indented like the line before it in the diff.
    const line = lines[sign === "+" ? Math.max(next - 1, start) : next++] ?? "";
    return sign === "-" ? [] : line.replace(/\S.*/, () => text);
  });
  return lines.toSpliced(start, before.length, ...after).join("\n");
}

const reversed = (diff: string): string => diff.replace(/^[+-]/gm, (sign) => (sign === "+" ? "-" : "+"));

export const undoChange = (source: string, diff: string): string | undefined => applyChange(source, reversed(diff));

/** The lines that a diff keeps fit a source both before and after it, so they alone do not tell. */
export const hasChange = (source: string, diff: string): boolean =>
  undoChange(source, diff) !== undefined && (/^\+/m.test(diff) || applyChange(source, diff) === undefined);

/** Adds as many of the lines before a diff as it needs to be undone, and to be told from the source without it. */
export function widenChange(source: string, diff: string): string | undefined {
  const changed = applyChange(source, diff);
  if (changed === undefined) return undefined;
  const [lines, changedLines] = [source.split("\n"), changed.split("\n")];
  const leading = diff.split("\n").findIndex((row) => /^[+-]/.test(row));
  let first = lines.findIndex((line, index) => line !== changedLines[index]) - leading;
  let wide = diff;
  while (first > 0 && (!hasChange(changed, wide) || hasChange(source, wide))) wide = ` ${lines[--first]}\n${wide}`;
  return applyChange(source, wide) === changed ? wide : diff;
}
