// A query's terms, grouped as the program writes them.
import type { TermInfo } from "../../engine/trace.ts";

/** One term, or an or-chain, or a pair of braces with what is between them. */
export interface Clause {
  /** Much as the program writes it: `const Velocity`, `!Frozen`, `Sword || Bow`, `write Damage`. */
  label: string;
  terms: TermInfo[];
  /** The index of the first. */
  at: number;
}

/** The query language writes `!` before a term that must not match, and `?` before an optional one. */
export const withoutOperator = ({ text, oper }: TermInfo): string =>
  oper === "not" || oper === "optional" ? text.slice(1) : text;

function termLabel(term: TermInfo): string {
  const { text, access, source, filter, oper } = term;
  if (source === "none") return `${access === "in" ? "read" : access === "inout" ? "read_write" : "write"} ${text}`;
  if (filter) return `${text} (filter)`;
  if (access !== "in") return text;
  return oper === "optional" ? `?const ${withoutOperator(term)}` : `const ${text}`;
}

export function clausesOf(terms: TermInfo[]): Clause[] {
  const clauses: Clause[] = [];
  terms.forEach((term, at) => {
    const [before, open] = [terms[at - 1], clauses.at(-1)];
    if (!open || !(before?.orNext || before?.inBraces || term.inBraces)) {
      clauses.push({ label: termLabel(term), terms: [term], at });
      return;
    }
    const isBeside = open.terms.length === 1 || !term.inBraces;
    open.label += `${before?.orNext ? " || " : isBeside ? " " : ", "}${termLabel(term)}`;
    open.terms.push(term);
  });
  return clauses;
}

export const hasRows = (terms: TermInfo[]): boolean => terms.some(({ source }) => source === undefined);

export const queryLabel = (terms: TermInfo[]): string =>
  clausesOf(terms)
    .map(({ label }) => label)
    .join(", ");
