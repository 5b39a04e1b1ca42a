// Errors, warnings and pitfalls, as underlines.
import type { Diagnostic } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import { paragraph } from "./prose.ts";

export interface EditorMark {
  severity: "error" | "warning" | "info";
  line: number;
  /** Without one, the whole line is underlined. */
  column?: number;
  message: string;
  hint?: string;
}

const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

/** The offset of a 1-based line and column, or of the nearest place that exists. */
export function offsetOf(doc: Text, line: number, column = 1): number {
  const { from, length } = doc.line(clamp(line, 1, doc.lines));
  return from + clamp(column - 1, 0, length);
}

export function toDiagnostic(doc: Text, { severity, line, column, message, hint }: EditorMark): Diagnostic {
  const offset = offsetOf(doc, line, column);
  const rest = doc.sliceString(offset, doc.lineAt(offset).to);
  const from = offset + rest.length - rest.trimStart().length;
  const underlined = column ? (/^(\w+|.)/u.exec(rest.trim())?.[0] ?? "") : rest.trim();
  const text = hint ? `${message}\n${hint}` : message;
  return { from, to: from + underlined.length, severity, message: text, renderMessage: () => paragraph(text) };
}
