import type { Language } from "../../engine/trace.ts";

type TokenKind = "comment" | "string" | "number" | "keyword" | "type" | "function";
export interface Token {
  text: string;
  kind?: TokenKind | undefined;
}

const SHARED = `auto bool break case char const continue default do double else enum extern false float for goto if inline
  int long return short signed sizeof static struct switch true typedef union unsigned void volatile while`;
const KEYWORDS: Record<Language, Set<string>> = {
  c: new Set(`${SHARED} NULL restrict`.split(/\s+/)),
  cpp: new Set(
    `${SHARED} catch class constexpr delete explicit friend mutable namespace new nullptr operator override private
    protected public static_cast template this throw try typename using virtual`.split(/\s+/),
  ),
};
const TOKEN =
  /(\/\/.*|\/\*[\s\S]*?(?:\*\/|$))|("(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])'|(?<=#include ?)<[^>\n]*>)|(\d[\w.']*)|#?\w+/g;
const AFTER_FUNCTION = /^(?:<[\w:, ]*>)?\(/;

function kindOfWord(word: string, following: string, language: Language): TokenKind | undefined {
  if (word[0] === "#" || KEYWORDS[language].has(word)) return "keyword";
  if (word.startsWith("ECS_")) return "function";
  if (/^[A-Z]|_t$/.test(word)) return "type";
  return AFTER_FUNCTION.test(following) ? "function" : undefined;
}

/** Splits a program into lines of tokens. It only colours, so a guess is good enough. */
export function colourLines(source: string, language: Language = "cpp"): Token[][] {
  const text = source.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  const lines: Token[][] = [[]];
  const add = (part: string, kind?: TokenKind): void =>
    part.split("\n").forEach((piece, index) => {
      if (index) lines.push([]);
      if (piece) lines.at(-1)?.push({ text: piece, kind });
    });
  let done = 0;
  for (const { 0: token, 1: comment, 2: string, 3: digits, index } of text.matchAll(TOKEN)) {
    const end = index + token.length;
    const kind = comment
      ? "comment"
      : string
        ? "string"
        : digits
          ? "number"
          : kindOfWord(token, text.slice(end, end + 60), language);
    if (!kind) continue;
    add(text.slice(done, index));
    add(token, kind);
    done = end;
  }
  add(text.slice(done));
  return lines;
}
