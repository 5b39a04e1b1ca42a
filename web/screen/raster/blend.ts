// Mixes a row of new colours into a surface, as OpenGL's blending does.
import type { Color } from "./surface.ts";

/** Mixes the first `count` colours of `source` into `target`, from `at` on. The bits of `kept` stay set. */
export type Blend = (source: Int32Array, target: Int32Array, at: number, count: number, kept: Color) => void;

/** Every other byte, so that two channels can be worked on in one number. */
const PAIR = 0x00ff00ff;

/** Divides both channels of a pair by 255, rounding. */
function shrunk(pair: number): number {
  const rounded = (pair + 0x00800080) | 0;
  return ((rounded + ((rounded >>> 8) & PAIR)) >>> 8) & PAIR;
}

/** Limits both channels of a pair to 255. */
const saturated = (pair: number): number => (pair | Math.imul((pair >>> 8) & 0x00010001, 255)) & PAIR;

/** `weight` 255ths of `a`, and the rest of `b`. */
export function mixed(a: Color, b: Color, weight: number): Color {
  const rest = 255 - weight;
  const even = shrunk((Math.imul(a & PAIR, weight) + Math.imul(b & PAIR, rest)) | 0);
  const odd = shrunk((Math.imul((a >>> 8) & PAIR, weight) + Math.imul((b >>> 8) & PAIR, rest)) | 0);
  return even | (odd << 8);
}

export function multiplied(a: Color, b: Color): Color {
  const even = ((a & 255) * (b & 255)) | ((((a >>> 16) & 255) * ((b >>> 16) & 255)) << 16);
  const odd = (((a >>> 8) & 255) * ((b >>> 8) & 255)) | (((a >>> 24) * (b >>> 24)) << 16);
  return shrunk(even) | (shrunk(odd) << 8);
}

const scaled = (color: Color, weight: number): Color =>
  shrunk(Math.imul(color & PAIR, weight)) | (shrunk(Math.imul((color >>> 8) & PAIR, weight)) << 8);

const added = (a: Color, b: Color): Color =>
  saturated((a & PAIR) + (b & PAIR)) | (saturated(((a >>> 8) & PAIR) + ((b >>> 8) & PAIR)) << 8);

/** As in raylib, alpha is mixed like any channel, so a translucent shape makes a render texture translucent. */
export const blendAlpha: Blend = (source, target, at, count, kept) => {
  for (let i = 0; i < count; i++) {
    const color = source[i] as Color;
    const alpha = color >>> 24;
    if (alpha === 255) target[at + i] = color;
    else if (alpha) target[at + i] = mixed(color, target[at + i] as Color, alpha) | kept;
  }
};

/** The same for a row of one colour, which is most of what games draw. */
export function coverWith(color: Color, target: Int32Array, start: number, end: number, kept: Color): void {
  const rest = 255 - (color >>> 24);
  const even = Math.imul(color & PAIR, color >>> 24);
  const odd = Math.imul((color >>> 8) & PAIR, color >>> 24);
  let old = ~(target[start] as Color);
  let result = 0;
  for (let at = start; at < end; at++) {
    if (target[at] !== old) {
      old = target[at] as Color;
      result = shrunk((even + Math.imul(old & PAIR, rest)) | 0) | kept;
      result |= shrunk((odd + Math.imul((old >>> 8) & PAIR, rest)) | 0) << 8;
    }
    target[at] = result;
  }
}

export const blendAdditive: Blend = (source, target, at, count, kept) => {
  for (let i = 0; i < count; i++) {
    const color = source[i] as Color;
    target[at + i] = added(scaled(color, color >>> 24), target[at + i] as Color) | kept;
  }
};

export const blendMultiplied: Blend = (source, target, at, count, kept) => {
  for (let i = 0; i < count; i++) {
    const color = source[i] as Color;
    const old = target[at + i] as Color;
    target[at + i] = added(multiplied(color, old), scaled(old, 255 - (color >>> 24))) | kept;
  }
};

export const GL = {
  ZERO: 0,
  ONE: 1,
  SRC_COLOR: 0x300,
  ONE_MINUS_SRC_COLOR: 0x301,
  SRC_ALPHA: 0x302,
  ONE_MINUS_SRC_ALPHA: 0x303,
  DST_ALPHA: 0x304,
  ONE_MINUS_DST_ALPHA: 0x305,
  DST_COLOR: 0x306,
  ONE_MINUS_DST_COLOR: 0x307,
  SRC_ALPHA_SATURATE: 0x308,
  ONE_MINUS_CONSTANT_COLOR: 0x8002,
  ONE_MINUS_CONSTANT_ALPHA: 0x8004,
  ADD: 0x8006,
  MIN: 0x8007,
  MAX: 0x8008,
  SUBTRACT: 0x800a,
  REVERSE_SUBTRACT: 0x800b,
} as const;

/** OpenGL's numbers for the weights of the new and the old colour, and for how the two are put together. */
export type Formula = readonly [source: number, target: number, equation: number];

const inEveryChannel = (value: number): Color => Math.imul(value, 0x01010101);

/** A weight for each channel. */
function weights(factor: number, color: Color, old: Color): Color {
  switch (factor) {
    case GL.ONE:
    case GL.ONE_MINUS_CONSTANT_COLOR:
    case GL.ONE_MINUS_CONSTANT_ALPHA:
      return -1;
    case GL.SRC_COLOR:
      return color;
    case GL.ONE_MINUS_SRC_COLOR:
      return ~color;
    case GL.SRC_ALPHA:
      return inEveryChannel(color >>> 24);
    case GL.ONE_MINUS_SRC_ALPHA:
      return ~inEveryChannel(color >>> 24);
    case GL.DST_ALPHA:
      return inEveryChannel(old >>> 24);
    case GL.ONE_MINUS_DST_ALPHA:
      return ~inEveryChannel(old >>> 24);
    case GL.DST_COLOR:
      return old;
    case GL.ONE_MINUS_DST_COLOR:
      return ~old;
    case GL.SRC_ALPHA_SATURATE:
      return inEveryChannel(Math.min(color >>> 24, ~old >>> 24)) | (255 << 24);
    default:
      return 0;
  }
}

/** No channel goes below 0. */
const subtracted = (a: Color, b: Color): Color => ~added(~a, b);

function applied(formula: Formula, color: Color, old: Color): Color {
  const equation = formula[2];
  if (equation === GL.MIN) return subtracted(color, subtracted(color, old));
  if (equation === GL.MAX) return added(old, subtracted(color, old));
  const fresh = multiplied(color, weights(formula[0], color, old));
  const left = multiplied(old, weights(formula[1], color, old));
  if (equation === GL.SUBTRACT) return subtracted(fresh, left);
  return equation === GL.REVERSE_SUBTRACT ? subtracted(left, fresh) : added(fresh, left);
}

/** Any blending at all, but slower than the three above. */
export function blendBy(forColor: Formula, forAlpha: Formula = forColor): Blend {
  return (source, target, at, count, kept) => {
    for (let i = 0; i < count; i++) {
      const color = source[i] as Color;
      const old = target[at + i] as Color;
      const result = applied(forColor, color, old);
      const alpha = forAlpha === forColor ? result : applied(forAlpha, color, old);
      target[at + i] = (result & 0xffffff) | (alpha & (255 << 24)) | kept;
    }
  };
}
