/** Where a line of `before` is in `after`, which differs from it in one stretch. Undefined if it has been deleted. */
export function movedLine(before: string, after: string, line: number): number | undefined {
  const [old, now] = [before, after].map((text) => text.split(/\r\n?|\n/)) as [string[], string[]];
  const shift = now.length - old.length;
  const room = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < room && old[head] === now[head]) head++;
  while (head + tail < room && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  if (line <= head) return line;
  if (line > old.length - tail) return line + shift;
  const stretch = now.slice(head, now.length - tail).map((text) => text.trim());
  const same = stretch.indexOf(old[line - 1]?.trim() ?? "");
  if (same >= 0) return head + same + 1;
  return line - head <= stretch.length ? line : undefined;
}
