// Reads a texture's colour at a point.
import { mixed, multiplied } from "./blend.ts";
import { U, V, W } from "./corners.ts";
import type { Slopes } from "./slopes.ts";
import { type Color, type Surface, WHITE } from "./surface.ts";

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

function nearest({ pixels, width, height }: Surface, u: number, v: number, wrap: number): Color {
  const isWithin = u >= 0 && v >= 0 && u < width - NUDGE && v < height - NUDGE;
  if (isWithin) return pixels[((v + NUDGE) | 0) * width + ((u + NUDGE) | 0)] as Color;
  return pixels[texelAt(v, height, wrap) * width + texelAt(u, width, wrap)] as Color;
}

/** How far a coordinate is past the middle of a texel, in 255ths. */
const pastMiddle = (coordinate: number, texel: number): number => ((coordinate - 0.5 - texel) * 255 + 0.5) & 255;

function smooth({ pixels, width, height }: Surface, u: number, v: number, wrap: number): Color {
  const column = Math.floor(u - 0.5) | 0;
  const row = Math.floor(v - 0.5) | 0;
  const across = pastMiddle(u, column);
  const down = pastMiddle(v, row);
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

function tint(colors: Int32Array, count: number, color: Color): void {
  if (color !== WHITE) for (let i = 0; i < count; i++) colors[i] = multiplied(colors[i] as Color, color);
}

/** A row of a texture, stretched to the pixels in hand and tinted. */
interface Strip {
  colors: Int32Array;
  /** Its row in the texture, or -1. */
  row: number;
}

/**
 * Gives a texture's colours along the rows of one shape after another. Most sprites are upright, so that all their rows
 * read the same columns, and are enlarged, so that several rows are alike. That work is done once.
 */
export class Sampler {
  private readonly slopes: Slopes;
  private readonly colors: Int32Array;
  /** For each pixel, its column in the texture. A smooth one also has the next column, and its weight. */
  private readonly columns: Int32Array;
  private readonly nextColumns: Int32Array;
  private readonly weights: Uint8Array;
  /** What those were worked out for. */
  private shape = -1;
  private start = 0;
  private count = 0;
  /** The last even and the last odd row that were read. */
  private readonly strips: Strip[];

  constructor(slopes: Slopes, width: number) {
    this.slopes = slopes;
    this.colors = new Int32Array(width);
    this.columns = new Int32Array(width);
    this.nextColumns = new Int32Array(width);
    this.weights = new Uint8Array(width);
    this.strips = [0, 1].map(() => ({ colors: new Int32Array(width), row: -1 }));
  }

  /** The tinted colours of `count` pixels of row `y`, from column `x` on. They hold until the next call. */
  row(image: Surface, sampling: Sampling, color: Color, x: number, y: number, count: number): Int32Array {
    const { slopes, colors } = this;
    if (!slopes.isUpright) {
      this.readSlanted(image, sampling, x, y, count);
      tint(colors, count, color);
      return colors;
    }

    if (this.shape !== slopes.shape || this.start !== x || this.count !== count)
      this.findColumns(image, sampling, x, count);
    const v = slopes.trueAt(V, x, y);
    if (!sampling.isSmooth) return this.strip(image, sampling, color, Math.floor(v + NUDGE) | 0);
    const row = Math.floor(v - 0.5) | 0;
    const weight = pastMiddle(v, row);
    const above = this.strip(image, sampling, color, row);
    if (!weight) return above;
    const below = this.strip(image, sampling, color, row + 1);
    for (let i = 0; i < count; i++) colors[i] = mixed(below[i] as Color, above[i] as Color, weight);
    return colors;
  }

  private readSlanted(image: Surface, { isSmooth, wrap }: Sampling, x: number, y: number, count: number): void {
    const { slopes, colors } = this;
    let u = slopes.at(U, x, y);
    let v = slopes.at(V, x, y);
    let w = slopes.at(W, x, y);
    const du = slopes.perX[U] as number;
    const dv = slopes.perX[V] as number;
    const dw = slopes.perX[W] as number;
    for (let i = 0; i < count; i++, u += du, v += dv, w += dw) {
      const far = 1 / w;
      colors[i] = isSmooth ? smooth(image, u * far, v * far, wrap) : nearest(image, u * far, v * far, wrap);
    }
  }

  private findColumns({ width }: Surface, { isSmooth, wrap }: Sampling, x: number, count: number): void {
    const { slopes } = this;
    this.shape = slopes.shape;
    this.start = x;
    this.count = count;
    for (const strip of this.strips) strip.row = -1;

    const first = slopes.trueAt(U, x, 0);
    const step = (slopes.perX[U] as number) / slopes.at(W, x, 0);
    for (let i = 0; i < count; i++) {
      const u = first + step * i;
      const column = Math.floor(isSmooth ? u - 0.5 : u + NUDGE) | 0;
      this.columns[i] = wrapped(column, width, wrap);
      if (!isSmooth) continue;
      this.nextColumns[i] = wrapped(column + 1, width, wrap);
      this.weights[i] = pastMiddle(u, column);
    }
  }

  private strip(
    { pixels, width, height }: Surface,
    { isSmooth, wrap }: Sampling,
    color: Color,
    asked: number,
  ): Int32Array {
    const { columns, nextColumns, weights, count } = this;
    const strip = this.strips[asked & 1] as Strip;
    const { colors } = strip;
    const row = wrapped(asked, height, wrap);
    if (strip.row === row) return colors;

    strip.row = row;
    const at = row * width;
    for (let i = 0; i < count; i++) colors[i] = pixels[at + (columns[i] as number)] as Color;
    for (let i = 0; isSmooth && i < count; i++)
      colors[i] = mixed(pixels[at + (nextColumns[i] as number)] as Color, colors[i] as Color, weights[i] as number);
    tint(colors, count, color);
    return colors;
  }
}
