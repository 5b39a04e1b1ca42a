// The calls by which the library tells of its textures and fonts. Pixels are RGBA, from the top row.
import type { DrawCall } from "../../engine/pictures.ts";
import { blankSurface, type Size, type Surface, WHITE } from "../raster/surface.ts";
import { Arguments } from "./arguments.ts";
import { DEFAULT_FONT, defaultFontTexture } from "./default-font.ts";
import type { Glyph, Texture } from "./easel.ts";
import { WHITE_TEXTURE } from "./vertices.ts";

export const UPDATE_TEXTURE = "UpdateTexture";
const NUMBERS_IN_GLYPH = 8;

export const BUILT_IN_TEXTURES: ReadonlyMap<number, Texture> = new Map([
  [WHITE_TEXTURE, { width: 1, height: 1, image: { width: 1, height: 1, pixels: Int32Array.of(WHITE) } }],
  [DEFAULT_FONT.id, defaultFontTexture()],
]);

function imageOf(size: Size, bytes: Uint8Array = new Uint8Array()): Surface {
  const image = blankSurface(size);
  new Uint8Array(image.pixels.buffer).set(bytes.subarray(0, image.pixels.byteLength));
  return image;
}

function glyphsOf(call: DrawCall): Map<number, Glyph> {
  const numbers = new Float32Array(Uint8Array.from(call.bytes ?? []).buffer);
  const table = new Arguments({ ...call, numbers });
  const glyphs = new Map<number, Glyph>();
  for (let at = 0; at < numbers.length; at += NUMBERS_IN_GLYPH) {
    const [codePoint, [offsetX, offsetY, advance], source] = [table.number(), table.point3(), table.rectangle()];
    if (!glyphs.has(codePoint)) glyphs.set(codePoint, { source, offsetX, offsetY, advance });
  }
  return glyphs;
}

/** An id is never used twice, so one map holds for the whole run. */
export function noteTexture(textures: Map<number, Texture>, call: DrawCall): void {
  const given = new Arguments(call);
  const size = (): Size => ({ width: given.number(), height: given.number() });
  const amend = (id: number, more: Partial<Texture>): void => {
    const texture = textures.get(id);
    if (texture) textures.set(id, { ...texture, ...more });
  };
  switch (call.name) {
    case "UploadTexture": {
      const [id, image] = [given.number(), imageOf(size(), call.bytes)];
      textures.set(id, { width: image.width, height: image.height, image });
      break;
    }
    case "CreateRenderTexture":
      textures.set(given.skip(1).number(), size());
      break;
    case "DefineFont":
      amend(given.number(), { glyphs: glyphsOf(call) });
      break;
    case "DeleteTexture":
      amend(given.number(), { unloadedAt: call.step });
  }
}

export function applyUpdate(surface: Surface, texture: Texture | undefined, call: DrawCall): void {
  const area = new Arguments(call).skip(1).rectangle();
  // OpenGL refuses an update that does not fit.
  if (area.x < 0 || area.y < 0 || area.x + area.width > surface.width || area.y + area.height > surface.height) return;
  if (area.width <= 0 || area.height <= 0) return;
  const { pixels } = imageOf(area, call.bytes);
  for (let row = 0; row < area.height; row++) {
    const y = texture?.image ? area.y + row : surface.height - 1 - area.y - row;
    surface.pixels.set(pixels.subarray(row * area.width, (row + 1) * area.width), y * surface.width + area.x);
  }
}
