// Text, which is a sprite for each letter.
import { rgba } from "../raster/surface.ts";
import type { Arguments, Point, Rectangle } from "./arguments.ts";
import { DEFAULT_FONT } from "./default-font.ts";
import { bind, type Draw, type Easel } from "./easel.ts";
import { turned } from "./rectangles.ts";
import { fillFrom } from "./sprites.ts";

interface Font {
  id: number;
  baseSize: number;
  /** The room around each glyph in its texture, which is drawn with it. */
  padding: number;
}

const [TAB, NEW_LINE, SPACE, QUESTION_MARK] = [9, 10, 32, 63];
const [LIME, ORANGE, RED] = [rgba(0, 158, 47, 255), rgba(255, 161, 0, 255), rgba(230, 41, 55, 255)];

function readFont(given: Arguments): Font {
  const [[baseSize, , padding], { id }] = [given.point3(), given.texture()];
  return id ? { id, baseSize, padding } : DEFAULT_FONT;
}

const codePointsOf = (text = ""): number[] => Array.from(text, (letter) => letter.codePointAt(0) as number);

const padded = ({ x, y, width, height }: Rectangle, by: number): Rectangle => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

function write(easel: Easel, font: Font, codePoints: number[], position: Point, size: number, spacing: number): void {
  const texture = bind(easel, font.id);
  const glyphs = texture?.glyphs;
  if (!glyphs) {
    easel.omit("texture");
    return;
  }
  const scale = size / font.baseSize;
  let [x, y] = position;
  for (const codePoint of codePoints) {
    if (codePoint === NEW_LINE) {
      x = position[0];
      y += size + easel.state.lineSpacing;
      continue;
    }
    const glyph = glyphs.get(codePoint) ?? glyphs.get(QUESTION_MARK) ?? glyphs.values().next().value;
    if (!glyph) return;
    if (codePoint !== SPACE && codePoint !== TAB) {
      const source = padded(glyph.source, font.padding);
      fillFrom(easel.pen, texture, source, {
        x: x + (glyph.offsetX - font.padding) * scale,
        y: y + (glyph.offsetY - font.padding) * scale,
        width: Math.abs(source.width * scale),
        height: Math.abs(source.height * scale),
      });
    }
    x += (glyph.advance || glyph.source.width) * scale + spacing;
  }
}

/** The default font is never drawn smaller than its own size, and its spacing grows by whole pixels. */
function writePlainly(easel: Easel, text: string | undefined, position: Point, asked: number): void {
  const size = Math.max(asked, DEFAULT_FONT.baseSize);
  write(easel, DEFAULT_FONT, codePointsOf(text), position, size, Math.trunc(size / DEFAULT_FONT.baseSize));
}

export const TEXTS: Record<string, Draw> = {
  DrawText: (_, given, easel) => writePlainly(easel, given.call.text, given.point(), given.number()),
  DrawFPS(pen, given, easel) {
    const [position, fps] = [given.point(), given.number()];
    pen.ink.color = fps >= 30 ? LIME : fps >= 15 ? ORANGE : RED;
    writePlainly(easel, `${String(fps).padStart(2)} FPS`, position, 20);
  },
  DrawTextEx: (_, given, easel) =>
    write(easel, readFont(given), codePointsOf(given.call.text), given.point(), ...given.point()),
  DrawTextPro(pen, given, easel) {
    const font = readFont(given);
    const placing = turned(given.point(), given.point(), given.number());
    pen.within(placing, () => write(easel, font, codePointsOf(given.call.text), [0, 0], ...given.point()));
  },
  DrawTextCodepoint: (_, given, easel) =>
    write(easel, readFont(given), [given.number()], given.point(), given.number(), 0),
  DrawTextCodepoints(_, given, easel) {
    const [font, codePoints] = [readFont(given), given.list(() => given.number(), 4)];
    write(easel, font, codePoints, given.point(), ...given.point());
  },
};
