// A program's tokens, for what must be known before the engine has it: its language, its main file, what it includes.
// Comments are left out, and a string is one token, so neither can be taken for code.

export interface Token {
  /** A `header` is the name in an `#include`, with its quotes or angle brackets. The directive makes no other token. */
  kind: (typeof KINDS)[number];
  text: string;
  /** Its offset in the source. */
  at: number;
}

const KINDS = ["header", "string", "constant", "word", "mark"] as const;
const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/;
const FORMS: Record<Token["kind"], RegExp> = {
  header: /#[ \t]*include[ \t]*("[^"\n]+"|<[^>\n]+>)/,
  string: /("(?:\\.|[^"\\\n])*")/,
  constant: /('(?:\\.|[^'\\\n])*'|\.?\d[\w.']*)/,
  word: /(\w+)/,
  mark: /(::|&&|<<|->|[=!<>]=|\S)/,
};
const TOKEN = new RegExp([COMMENT, ...KINDS.map((kind) => FORMS[kind])].map(({ source }) => source).join("|"), "g");

export function tokensOf(source: string): Token[] {
  const tokens: Token[] = [];
  for (const match of source.matchAll(TOKEN)) {
    const group = KINDS.findIndex((_, index) => match[index + 1] !== undefined);
    const [kind, text] = [KINDS[group], match[group + 1]];
    if (kind && text) tokens.push({ kind, text, at: match.index + match[0].length - text.length });
  }
  return tokens;
}

/** What stands between the quotes or brackets of a string or a header, with its escapes as they are written. */
export const contentOf = ({ text }: Token): string => text.slice(1, -1);

/** One token: its text, any of several texts, or a test. */
type Wanted = string | string[] | ((token: Token) => boolean);
export type Pattern = Wanted[];

export const anyWord = ({ kind }: Token): boolean => kind === "word";

function fits(token: Token | undefined, wanted: Wanted): boolean {
  if (!token) return false;
  if (typeof wanted === "function") return wanted(token);
  return typeof wanted === "string" ? token.text === wanted : wanted.includes(token.text);
}

const startsAt = (tokens: Token[], start: number, pattern: Pattern): boolean =>
  pattern.every((wanted, offset) => fits(tokens[start + offset], wanted));

export const holdsAny = (tokens: Token[], patterns: Pattern[]): boolean =>
  patterns.some((pattern) => tokens.some((_, start) => startsAt(tokens, start, pattern)));

/** The text of the token at `offset` in each run of tokens that fits the pattern. */
export const captures = (tokens: Token[], pattern: Pattern, offset: number): string[] =>
  tokens.flatMap((_, start) => (startsAt(tokens, start, pattern) ? (tokens[start + offset]?.text ?? []) : []));
