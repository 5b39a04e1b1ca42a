import type { Diagnostic } from "../engine/trace.ts";
import type { Program } from "./input.ts";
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

/** `FILE:LINE:COL: error: message`, then the line with a caret, then the hint. */
function diagnosticLines({ name, source }: Program, diagnostics: readonly Diagnostic[]): string[] {
  const lines = diagnostics.length ? source.split(/\r\n?|\n/) : [];
  return diagnostics.flatMap(({ line, column, severity, message, hint }) => {
    const text = lines[line - 1];
    return [
      `${name}:${line}:${column}: ${severity}: ${message}`,
      ...(text ? excerpt(text, line, column) : []),
      ...(hint ? [`hint: ${hint}`] : []),
    ];
  });
}

/** An empty program is valid, and so would pass in silence. It is more often a failed save or pipe. */
const EMPTY: Diagnostic = { severity: "warning", line: 1, column: 1, message: "the program is empty" };

export const report = (program: Program, diagnostics: readonly Diagnostic[]): void =>
  complain(diagnosticLines(program, program.source.trim() || diagnostics.length ? diagnostics : [EMPTY]));
