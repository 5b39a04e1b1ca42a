export type TokenKind = "comment" | "string" | "number" | "keyword" | "type" | "function";
export interface Token {
  text: string;
  kind?: TokenKind | undefined;
}

const KEYWORDS = new Set(
  `auto bool break case char class const constexpr continue default delete do double else enum explicit false float for
  friend if inline int long mutable namespace new nullptr operator private protected public return short signed sizeof
  static static_cast struct switch template this true typedef typename unsigned using void while`.split(/\s+/),
);
const TOKEN =
  /(\/\/.*|\/\*[\s\S]*?(?:\*\/|$))|("(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])'|(?<=#include ?)<[^>\n]*>)|(\d[\w.']*)|#?\w+/g;
const AFTER_FUNCTION = /^(?:<[\w:, ]*>)?\(/;

function kindOfWord(word: string, following: string): TokenKind | undefined {
  if (word[0] === "#" || KEYWORDS.has(word)) return "keyword";
  if (/^[A-Z]|_t$/.test(word)) return "type";
  return AFTER_FUNCTION.test(following) ? "function" : undefined;
}

/** Splits C++ into lines of tokens. It only colours, so a guess is good enough. */
export function colourLines(source: string): Token[][] {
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
          : kindOfWord(token, text.slice(end, end + 60));
    if (!kind) continue;
    add(text.slice(done, index));
    add(token, kind);
    done = end;
  }
  add(text.slice(done));
  return lines;
}
