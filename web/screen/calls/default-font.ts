// The font that raylib has without loading one: the characters from the space to ÿ, in one texture.
import { blankSurface, WHITE } from "../raster/surface.ts";
import type { Glyph, Texture } from "./easel.ts";
import { ACCENTS, GLYPHS } from "./glyphs.ts";

export const DEFAULT_FONT = { id: 2, baseSize: 10, padding: 0 };

/** The glyphs are where raylib's `recs` say, for a program that draws from the texture itself. */
const SIDE = 128;
const [FIRST, LAST] = [32, 255];
/** The others without a shape are one pixel wide. */
const BLANK_WIDTHS: Record<string, number> = { " ": 3, "\x7f": 4 };

interface Shape {
  top: number;
  rows: string[];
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

export function defaultFontTexture(): Texture {
  const shapes = new Map([...readShapes(GLYPHS), ...readShapes(ACCENTS)]);
  const image = blankSurface({ width: SIDE, height: SIDE });
  // Transparent white, so that a smooth filter leaves no dark edge.
  image.pixels.fill(WHITE >>> 8);
  const glyphs = new Map<number, Glyph>();
  const height = DEFAULT_FONT.baseSize;
  let [x, y] = [1, 1];
  for (let codePoint = FIRST; codePoint <= LAST; codePoint++) {
    const parts = partsOf(String.fromCodePoint(codePoint), shapes);
    const width = widthOf(parts[0] as Shape);
    if (x + width + 1 >= SIDE) [x, y] = [1, y + height + 1];
    for (const part of parts) {
      const corner = (y + part.top) * SIDE + x + Math.floor((width - widthOf(part)) / 2);
      for (const [row, marks] of part.rows.entries())
        for (const [column, mark] of [...marks].entries())
          if (mark === "#") image.pixels[corner + row * SIDE + column] = WHITE;
    }
    glyphs.set(codePoint, { source: { x, y, width, height }, offsetX: 0, offsetY: 0, advance: 0 });
    x += width + 1;
  }
  return { width: SIDE, height: SIDE, image, glyphs };
}
