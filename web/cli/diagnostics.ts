import { textOf } from "../engine/project.ts";
import type { Diagnostic } from "../engine/trace.ts";
import { counted } from "../trace/base/words.ts";
import { type Program, pathIn, projectOf } from "./program.ts";
import { complain, printable, widthOf } from "./terminal.ts";

/** How much of a long line is shown on each side of the caret. */
const CONTEXT = 100;

const shown = (code: string): string => printable(code.replaceAll("\t", "    "));

function excerpt(text: string, line: number, column: number): string[] {
  const position = Math.max(column - 1, 0);
  const before = `${position > CONTEXT ? "…" : ""}${shown(text.slice(Math.max(position - CONTEXT, 0), position))}`;
  const after = `${shown(text.slice(position, position + CONTEXT))}${text.length > position + CONTEXT ? "…" : ""}`;
  const gutter = String(line).padStart(5);
  return [`${gutter} | ${before}${after}`, `${" ".repeat(gutter.length)} | ${" ".repeat(widthOf(before))}^`];
}

/** `FILE:LINE:COL: error: message`, then the line with a caret, then the hint and the fix. */
function diagnosticLines(program: Program, diagnostics: readonly Diagnostic[]): string[] {
  const lines = new Map<string | undefined, string[] | undefined>();
  return diagnostics.flatMap(({ file, line, column, severity, message, hint, fix }) => {
    if (!lines.has(file)) lines.set(file, textOf(projectOf(program), file)?.split(/\r\n?|\n/));
    const text = lines.get(file)?.[line - 1];
    return [
      `${pathIn(program, file)}:${line}:${column}: ${severity}: ${message}`,
      ...(text ? excerpt(text, line, column) : []),
      ...(hint ? [`hint: ${hint}`] : []),
      ...(fix ? [`fix: ${fix.title}`] : []),
    ];
  });
}

/** A library's names may be hundreds, so after the first error they take one line for each header. */
function namesByHeader(diagnostics: readonly Diagnostic[]): string[] {
  const headers = new Set(diagnostics.flatMap(({ header }) => header ?? []));
  return [...headers].map((header) => {
    const names = diagnostics.filter((each) => each.header === header).map(({ name }) => `\`${name}\``);
    return `error: the missing header \`${header}\` probably declares ${counted(names.length, "unknown name")}: ${names.join(", ")}`;
  });
}

/** An empty program is valid, and so would pass in silence. It is more often a failed save or pipe. */
const EMPTY: Diagnostic = {
  severity: "warning",
  code: "likely-mistake",
  line: 1,
  column: 1,
  message: "the program is empty",
};

export function report(program: Program, diagnostics: readonly Diagnostic[]): void {
  const hasError = diagnostics.some(({ severity }) => severity === "error");
  // Only the first of them has a hint, unless the last says that the list is cut short.
  const inFull = diagnostics.filter(({ header, hint }) => !header || hint);
  complain([
    ...diagnosticLines(program, program.source.trim() || diagnostics.length ? inFull : [EMPTY]),
    ...(inFull.length < diagnostics.length ? namesByHeader(diagnostics) : []),
    ...(diagnostics.some(({ fix, code }) => fix && code === "outdated-api")
      ? ["note: --fix runs the program with the fixes applied, and writes no file."]
      : []),
    ...[...program.notes, ...(hasError ? program.suspicions : [])].map((note) => `note: ${note}.`),
  ]);
}
