// The characters of the font that raylib has without loading one, from the space to ÿ. The screen draws them too.
import { ACCENTS, GLYPHS } from "./default-shapes.ts";
import type { Job } from "./job.ts";

export const DEFAULT_HEIGHT = 10;
const [FIRST, LAST] = [32, 255];
/** The others without a shape are one pixel wide. */
const BLANK_WIDTHS: Record<string, number> = { " ": 3, "\x7f": 4 };

interface Shape {
  top: number;
  rows: string[];
}

export interface DefaultGlyph {
  codePoint: number;
  width: number;
  /** Row by row, 255 where there is ink and 0 elsewhere. */
  ink: Uint8Array;
}

const widthOf = ({ rows }: Shape): number => rows[0]?.length ?? 0;

function readShapes(text: string): Map<string, Shape> {
  const lines = text.trim().split("\n");
  const words = lines.map((line) => line.split(" "));
  return new Map(words.map(([character = "", top, ...rows]) => [character, { top: Number(top), rows }]));
}

/** The shapes that make up a character. The first gives its width. */
function partsOf(character: string, shapes: Map<string, Shape>): Shape[] {
  const own = shapes.get(character);
  if (own) return [own];
  const [letter, accent] = Array.from(character.normalize("NFD"), (part) => shapes.get(part));
  if (!letter || !accent) return [{ top: 0, rows: [".".repeat(BLANK_WIDTHS[character] ?? 1)] }];
  // A capital gives up two rows to make room for an accent above it.
  const isInTheWay = accent.top === 0 && letter.top < 3;
  return [isInTheWay ? { top: 3, rows: letter.rows.filter((_, row) => row !== 1 && row !== 5) } : letter, accent];
}

export function defaultGlyphs(): DefaultGlyph[] {
  const shapes = new Map([...readShapes(GLYPHS), ...readShapes(ACCENTS)]);
  return Array.from({ length: LAST + 1 - FIRST }, (_, index) => {
    const parts = partsOf(String.fromCodePoint(FIRST + index), shapes);
    const width = widthOf(parts[0] as Shape);
    const ink = new Uint8Array(width * DEFAULT_HEIGHT);
    for (const part of parts) {
      const corner = part.top * width + Math.floor((width - widthOf(part)) / 2);
      for (const [row, marks] of part.rows.entries())
        for (const [column, mark] of [...marks].entries()) if (mark === "#") ink[corner + row * width + column] = 255;
    }
    return { codePoint: FIRST + index, width, ink };
  });
}

/** Gives the glyphs one after another, with two bytes for each pixel: white, and its opacity. */
export const drawDefaultGlyphs: Job = () => ({
  bytes: new Uint8Array(defaultGlyphs().flatMap(({ ink }) => [...ink].flatMap((level) => [255, level]))),
});
