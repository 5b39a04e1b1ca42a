// Splits a header into tokens, and joins tokens into text again.

/**
 * Punctuation comes one character at a time, apart from `::` and `->`. A directive and a `///` comment are one token.
 * @typedef {{ text: string, line: number, spaced: boolean, afterBlankLine: boolean, edition?: number }} Token
 */

const TOKEN = /\/\/.*|\/\*[\s\S]*?\*\/|#(?:\\\n|.)*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\w+|::|->|\S/g;
const CLOSERS = new Map(Object.entries({ "(": ")", "[": "]", "{": "}", "<": ">" }));
// Two characters that mean something else with no space between them.
const FUSES = /^(\w[\w"']|["']\w|([-+&|<>:.])\2|[-+*/%^&|<>!=]=|->|\/[/*]|\.\*)$/;

/** A mistake in a header. */
export class HeaderError extends Error {
  /** @param {Token | undefined} token @param {string} message */
  constructor(token, message) {
    super(message);
    this.line = token?.line;
  }
}

/** @param {Token | undefined} token */
export const isWord = (token) => /^[A-Za-z_]/.test(token?.text ?? "");

/** @param {string} source @returns {Token[]} */
export function tokenize(source) {
  const text = source.replaceAll("\r\n", "\n");
  const tokens = [];
  let [end, line, spaced, afterBlankLine] = [0, 1, false, false];
  for (const match of text.matchAll(TOKEN)) {
    const breaks = text.slice(end, match.index).split("\n").length - 1;
    line += breaks;
    spaced ||= match.index > end;
    afterBlankLine ||= breaks > 1;
    if (!/^\/(\*|\/(?!\/))/.test(match[0])) {
      tokens.push({ text: match[0], line, spaced, afterBlankLine });
      spaced = afterBlankLine = false;
    }
    line += match[0].split("\n").length - 1;
    end = match.index + match[0].length;
  }
  return tokens;
}

/** The index past the bracket that closes the one at `start`. @param {Token[]} tokens @param {number} start */
export function pastBracket(tokens, start) {
  const opener = tokens[start].text;
  for (let at = start + 1; at < tokens.length; ) {
    const { text } = tokens[at];
    if (text === CLOSERS.get(opener)) return at + 1;
    at = CLOSERS.has(text) && (text !== "<" || opener === "<") ? pastBracket(tokens, at) : at + 1;
  }
  throw new HeaderError(tokens[start], `this \`${opener}\` is not closed`);
}

/** The first of `wanted` from `start` on, outside (), [] and {}. @param {Token[]} tokens @param {number} start @param {string[]} wanted */
export function findOutside(tokens, start, wanted) {
  for (let at = start; at < tokens.length; ) {
    if (wanted.includes(tokens[at].text)) return at;
    at = "([{".includes(tokens[at].text) ? pastBracket(tokens, at) : at + 1;
  }
  throw new HeaderError(tokens[start], `expected \`${wanted[0]}\` after this`);
}

/** On one line, spaced as written. @param {Token[]} tokens */
export const spell = (tokens) =>
  tokens
    .map(({ text, spaced }, at) => (at > 0 && spaced && !/^[(<*&]$/.test(tokens[at - 1].text) ? ` ${text}` : text))
    .join("");

/** With no space that can be spared. `marks` gives the white space before some tokens. @param {Token[]} tokens @param {Map<Token | undefined, string>} marks */
export function minify(tokens, marks) {
  let result = "";
  for (const token of tokens) {
    const fuses = token.spaced && FUSES.test(result.slice(-1) + token.text[0]);
    result += (marks.get(token) ?? (fuses ? " " : "")) + token.text;
  }
  return result;
}
