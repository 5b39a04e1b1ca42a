// The font that raylib has without loading one, as one texture.
import { DEFAULT_HEIGHT, defaultGlyphs } from "../../engine/media/default-font.ts";
import { blankSurface, WHITE } from "../raster/surface.ts";
import type { Glyph, Texture } from "./easel.ts";

export const DEFAULT_FONT = { id: 2, baseSize: DEFAULT_HEIGHT, padding: 0 };

/** The glyphs are where raylib's `recs` say, for a program that draws from the texture itself. */
const SIDE = 128;

export function defaultFontTexture(): Texture {
  const image = blankSurface({ width: SIDE, height: SIDE });
  // Transparent white, so that a smooth filter leaves no dark edge.
  image.pixels.fill(WHITE >>> 8);
  const glyphs = new Map<number, Glyph>();
  const height = DEFAULT_HEIGHT;
  let [x, y] = [1, 1];
  for (const { codePoint, width, ink } of defaultGlyphs()) {
    if (x + width + 1 >= SIDE) [x, y] = [1, y + height + 1];
    for (const [at, level] of ink.entries())
      if (level) image.pixels[(y + Math.floor(at / width)) * SIDE + x + (at % width)] = WHITE;
    glyphs.set(codePoint, { source: { x, y, width, height }, offsetX: 0, offsetY: 0, advance: 0 });
    x += width + 1;
  }
  return { width: SIDE, height: SIDE, image, glyphs };
}
