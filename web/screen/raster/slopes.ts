// How the values at a shape's corners change across the screen.
import { CORNER, type Ink, RED, triangleArea, U, V, W, X, Y, Z } from "./corners.ts";

/**
 * Each value is a plane over the screen. Those from U on are multiplied by W first, because only then are they planes
 * in perspective.
 */
export class Slopes {
  readonly perX = new Float64Array(CORNER);
  /** Changes with each shape. */
  shape = 0;
  /** The shape's texture is neither turned nor in perspective. */
  isUpright = false;
  private readonly perY = new Float64Array(CORNER);
  private readonly atOrigin = new Float64Array(CORNER);

  /** The value at the middle of a pixel. */
  at(value: number, x: number, y: number): number {
    const { atOrigin, perX, perY } = this;
    return (atOrigin[value] as number) + (perX[value] as number) * (x + 0.5) + (perY[value] as number) * (y + 0.5);
  }

  /** For U and the values after it, with the perspective taken out again. */
  trueAt(value: number, x: number, y: number): number {
    return this.at(value, x, y) / this.at(W, x, y);
  }

  fitPolygon(corners: Float64Array, count: number, ink: Ink): void {
    const values = valuesUsedBy(ink);
    if (values === Z) return;
    // The largest triangle gives the most exact planes.
    let area = 0;
    let c = 0;
    for (let at = 2 * CORNER; at < count * CORNER; at += CORNER) {
      const each = triangleArea(corners, at - CORNER, at);
      if (Math.abs(each) <= Math.abs(area)) continue;
      area = each;
      c = at;
    }
    const b = c - CORNER;
    const bx = change(corners, b, X) / area;
    const by = change(corners, b, Y) / area;
    const cx = change(corners, c, X) / area;
    const cy = change(corners, c, Y) / area;
    for (let value = Z; value < values; value++) {
      const toB = change(corners, b, value);
      const toC = change(corners, c, value);
      this.set(corners, value, toB * cy - toC * by, toC * bx - toB * cx);
    }
    const { perX, perY } = this;
    this.shape++;
    this.isUpright = isLevel(perX[V]) && isLevel(perY[U]) && perX[W] === 0 && perY[W] === 0;
  }

  /** A line's values change only along the axis in which it is longer. */
  fitLine(corners: Float64Array, ink: Ink, along: number): void {
    this.isUpright = false;
    const length = change(corners, CORNER, along);
    for (let value = Z; value < valuesUsedBy(ink); value++) {
      const slope = change(corners, CORNER, value) / length;
      this.set(corners, value, along === X ? slope : 0, along === X ? 0 : slope);
    }
  }

  private set(corners: Float64Array, value: number, perX: number, perY: number): void {
    this.perX[value] = perX;
    this.perY[value] = perY;
    this.atOrigin[value] = planar(corners, 0, value) - perX * (corners[X] as number) - perY * (corners[Y] as number);
  }
}

/** Whether a slope is only a rounding error. */
export const isLevel = (slope = 0): boolean => Math.abs(slope) < 1e-10;

function valuesUsedBy({ isGradient, texture, testsDepth }: Ink): number {
  if (isGradient) return CORNER;
  if (texture) return RED;
  return testsDepth ? Z + 1 : Z;
}

const planar = (corners: Float64Array, at: number, value: number): number =>
  (corners[at + value] as number) * (value >= U ? (corners[at + W] as number) : 1);

/** From the first corner to the one at `at`. */
const change = (corners: Float64Array, at: number, value: number): number =>
  planar(corners, at, value) - planar(corners, 0, value);
