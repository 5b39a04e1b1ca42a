import type { Trace } from "../engine/trace.ts";
import { outputLines } from "../trace/record/output.ts";

/** The moment that prints an excerpt's last line. A line "…" stands for any number of lines. Throws if it is not printed. */
export function momentOfExcerpt(trace: Trace, excerpt: string): string {
  const lines = outputLines(trace).map(({ text }) => text);
  let end = 0;
  for (const run of excerpt.split("\n…\n")) {
    const wanted = run.split("\n");
    const start = lines.findIndex((_, at) => at >= end && wanted.every((line, offset) => lines[at + offset] === line));
    if (start < 0)
      throw new Error(`under ${trace.build} the program does not print\n${run}\nIt prints\n${head(lines)}`);
    end = start + wanted.length;
  }
  const text = (lines[end - 1] ?? "").trim().slice(0, 80);
  const count = lines.slice(0, end).filter((line) => line.includes(text)).length;
  return `${count}th output "${text}"`;
}

const MAX_LINES_QUOTED = 30;
const head = (lines: string[]): string =>
  [...lines.slice(0, MAX_LINES_QUOTED), ...(lines.length > MAX_LINES_QUOTED ? ["…"] : [])].join("\n");
