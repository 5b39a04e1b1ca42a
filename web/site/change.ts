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
