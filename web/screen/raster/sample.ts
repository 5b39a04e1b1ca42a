// Reads a texture's colour at a point.
import { mixed } from "./blend.ts";
import { U, V, W } from "./corners.ts";
import type { Slopes } from "./slopes.ts";
import type { Color, Surface } from "./surface.ts";

/** raylib's `TextureWrap`. */
export const WRAP = { REPEAT: 0, CLAMP: 1, MIRROR_REPEAT: 2, MIRROR_CLAMP: 3 } as const;

/** A texture, and how it is read. */
export interface Sampling {
  id: number;
  isSmooth: boolean;
  wrap: number;
}

/** Keeps a point that should be just on a texel's edge from falling short of it by a rounding error. */
const NUDGE = 1e-6;

function wrapped(texel: number, size: number, wrap: number): number {
  if (texel >= 0 && texel < size) return texel;
  if (wrap === WRAP.REPEAT) return ((texel % size) + size) % size;
  if (wrap === WRAP.CLAMP) return texel < 0 ? 0 : size - 1;
  const mirrored = texel < 0 ? ~texel : texel;
  if (wrap === WRAP.MIRROR_CLAMP) return Math.min(mirrored, size - 1);
  const within = mirrored % (2 * size);
  return within < size ? within : 2 * size - 1 - within;
}

/** The column or row of a texture that a coordinate falls in. */
export const texelAt = (coordinate: number, size: number, wrap: number): number =>
  wrapped(Math.floor(coordinate + NUDGE) | 0, size, wrap);

const nearest = ({ pixels, width, height }: Surface, u: number, v: number, wrap: number): Color =>
  pixels[texelAt(v, height, wrap) * width + texelAt(u, width, wrap)] as Color;

function smooth({ pixels, width, height }: Surface, u: number, v: number, wrap: number): Color {
  const column = Math.floor(u - 0.5) | 0;
  const row = Math.floor(v - 0.5) | 0;
  const across = ((u - 0.5 - column) * 255 + 0.5) & 255;
  const down = ((v - 0.5 - row) * 255 + 0.5) & 255;
  const left = wrapped(column, width, wrap);
  const right = wrapped(column + 1, width, wrap);
  const above = wrapped(row, height, wrap) * width;
  const below = wrapped(row + 1, height, wrap) * width;
  const topLeft = pixels[above + left] as Color;
  const topRight = pixels[above + right] as Color;
  const bottomLeft = pixels[below + left] as Color;
  const bottomRight = pixels[below + right] as Color;
  if (topLeft === topRight && topLeft === bottomLeft && topLeft === bottomRight) return topLeft;
  return mixed(mixed(bottomRight, bottomLeft, across), mixed(topRight, topLeft, across), down);
}

/** Puts into `colors` what a texture gives for `count` pixels of row `y`, from column `x` on. */
export function sampleRow(
  colors: Int32Array,
  image: Surface,
  { isSmooth, wrap }: Sampling,
  slopes: Slopes,
  x: number,
  y: number,
  count: number,
): void {
  let u = slopes.at(U, x, y);
  let v = slopes.at(V, x, y);
  let w = slopes.at(W, x, y);
  const du = slopes.perX[U] as number;
  const dv = slopes.perX[V] as number;
  const dw = slopes.perX[W] as number;

  // Most sprites are upright and stay within their texture.
  const isUpright = w === 1 && dw === 0 && dv === 0;
  const lastU = u + du * (count - 1);
  const isWithin = Math.min(u, lastU) >= 0 && Math.max(u, lastU) < image.width - 2 * NUDGE;
  const isOnTexels = du === 1 && u % 1 === 0.5 && v % 1 === 0.5;
  if (isUpright && isWithin && (!isSmooth || isOnTexels)) {
    const { pixels } = image;
    const row = texelAt(v, image.height, wrap) * image.width;
    u += NUDGE;
    for (let i = 0; i < count; i++, u += du) colors[i] = pixels[row + (u | 0)] as Color;
    return;
  }

  for (let i = 0; i < count; i++, u += du, v += dv, w += dw) {
    const distance = 1 / w;
    colors[i] = isSmooth
      ? smooth(image, u * distance, v * distance, wrap)
      : nearest(image, u * distance, v * distance, wrap);
  }
}
