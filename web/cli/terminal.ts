// Everything but a program's own output and its JSON reaches the terminal through here.

/** Controls, line separators, and the marks that reorder text. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu;

/** Spells out whatever a terminal would act on, so that a user's text stays text, on one line. */
export const printable = (text: string): string =>
  text.replace(UNPRINTABLE, (character) => {
    const code = character.charCodeAt(0);
    if (character === "\n") return "\\n";
    if (character === "\t") return "\\t";
    return code < 0x100 ? `\\x${code.toString(16).padStart(2, "0")}` : `\\u${code.toString(16).padStart(4, "0")}`;
  });

const WIDE =
  /[\p{Emoji_Presentation}\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\u{20000}-\u{3fffd}]/gu;

/** The columns that printable text takes up. */
export const widthOf = (text: string): number => [...text.replace(/[\p{Mn}\p{Cf}]/gu, "").replace(WIDE, "  ")].length;

const writer =
  (stream: NodeJS.WriteStream) =>
  (lines: readonly string[]): void =>
    void stream.write(lines.map((line) => `${printable(line)}\n`).join(""));

export const say: (lines: readonly string[]) => void = writer(process.stdout);
export const complain: (lines: readonly string[]) => void = writer(process.stderr);
