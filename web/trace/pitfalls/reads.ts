// A trace records writes but not reads, so whether a statement reads a component is judged from its text.
import type { Trace } from "../../engine/trace.ts";
import { obtain } from "../memo.ts";
import { stackAt } from "../stack.ts";
import type { Found } from "../tree.ts";

const MAX_STATEMENT_LINES = 12;
const STRINGS_AND_COMMENTS = /"(?:\\.|[^"\\])*"|\/\/.*|\/\*.*?\*\//g;

const escaped = (text: string): string => text.replace(/\W/g, "\\$&");

/** The statement's own code, without the body of an `if` or a loop, which has steps of its own if it runs. */
function codeOf(statement: Found<"statement">, lines: string[]): string {
  const quoted = /`(.*)`/s.exec(statement.text)?.[1] ?? "";
  const around = lines
    .slice(statement.line - 1, statement.line - 1 + MAX_STATEMENT_LINES)
    .join("\n")
    .replace(/[^\S\n]+/g, " ");
  const start = quoted.endsWith("…") ? around.indexOf(quoted.replace(/ ?…$/, "")) : -1;
  const code = (start < 0 ? quoted : around.slice(start)).replace(STRINGS_AND_COMMENTS, "");
  const hasBody = /^(if|for|while|switch)\b/.test(code);
  let depth = 0;
  for (const { 0: mark, index } of code.matchAll(/[();]/g)) {
    depth += Number(mark === "(") - Number(mark === ")");
    if (depth === 0 && mark === (hasBody ? ")" : ";")) return code.slice(0, index + 1);
  }
  return code;
}

/** Whether a statement looks at a member of the component, through a variable of its type or with `get`. */
function readsComponent(trace: Trace, statement: Found<"statement">, component: string, lines: string[]): boolean {
  const type = escaped(component.split(/[.:]/).at(-1) ?? "");
  const locals = stackAt(trace, statement.index).at(-1)?.locals ?? [];
  const variables = locals.filter((local) => new RegExp(`\\b${type}\\b`).test(local.type));
  const holders = [...variables.map(({ name }) => `\\b${escaped(name)}(?:\\[\\w+\\])?`), `get<${type}>\\(\\)`];
  // A member that is only assigned to is not read.
  return new RegExp(`(?:${holders.join("|")})(?:\\.|->)[\\w.]+(?![\\w.]|\\s*=[^=])`).test(codeOf(statement, lines));
}

export type ReadTest = (statement: Found<"statement">, component: string) => boolean;

/** Judges each statement of the source once, however often it runs. */
export function readTest(trace: Trace, source: string): ReadTest {
  const lines = source.split(/\r\n?|\n/);
  const verdicts = new Map<string, boolean>();
  return (statement, component) =>
    obtain(verdicts, `${statement.line} ${component} ${statement.text}`, () =>
      readsComponent(trace, statement, component, lines),
    );
}
