// The corners of a shape are kept side by side in one array of numbers, so that drawing allocates nothing.
import type { Blend } from "./blend.ts";
import type { Sampling } from "./sample.ts";
import type { Box, Color } from "./surface.ts";

// Where each value is within a corner. For a sink, X and Y are in pixels, Z is the depth, and W is 1 / the distance.
export const X = 0;
export const Y = 1;
export const Z = 2;
export const W = 3;
/** In texels. */
export const U = 4;
export const V = 5;
/** Green, blue and alpha follow. */
export const RED = 6;
export const CORNER = 10;

/** How a shape is filled. */
export interface Ink {
  color: Color;
  /** The corners have their own colours, which take the place of `color`. */
  isGradient: boolean;
  texture: Sampling | undefined;
  blend: Blend;
  clip: Box;
  testsDepth: boolean;
  writesDepth: boolean;
  lineWidth: number;
}

/** What receives shapes: something that paints them, or that only notes where they are. */
export interface Sink {
  /** A convex polygon. */
  polygon(corners: Float64Array, count: number, ink: Ink): void;
  /** From the first corner to the second. */
  line(corners: Float64Array, ink: Ink): void;
  clear(ink: Ink): void;
}

/** Twice the area of a polygon. It is positive if the corners go clockwise on the screen. */
export function signedArea(corners: Float64Array, count: number): number {
  let area = 0;
  for (let at = 2 * CORNER; at < count * CORNER; at += CORNER) area += triangleArea(corners, at - CORNER, at);
  return area;
}

/** The same for the triangle of the first corner and the two that start at `b` and `c`. */
export function triangleArea(corners: Float64Array, b: number, c: number): number {
  const x = corners[X] as number;
  const y = corners[Y] as number;
  return (
    ((corners[b + X] as number) - x) * ((corners[c + Y] as number) - y) -
    ((corners[c + X] as number) - x) * ((corners[b + Y] as number) - y)
  );
}

export function copyCorner(from: Float64Array, start: number, to: Float64Array, at: number): void {
  for (let value = 0; value < CORNER; value++) to[at + value] = from[start + value] as number;
}
