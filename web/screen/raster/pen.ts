// Takes shapes in the program's coordinates, and gives a sink what can be seen of them, in pixels.
import { mat4, type ReadonlyMat4 } from "gl-matrix";
import { blendAlpha } from "./blend.ts";
import { CORNER, copyCorner, type Ink, RED, type Sink, signedArea, U, V, W, X, Y, Z } from "./corners.ts";
import { WHITE } from "./surface.ts";

/** Graphics cards put corners on a grid this fine, which also removes rounding errors. */
const SUBPIXELS = 256;
/** Lets through what is just on the near or far plane, as all of 2D is. */
const SLACK = 1e-9;
const [NEAR, FAR] = [1, -1];

/** The sign of the area of the polygons that are not drawn. */
export const CULL = { NONE: 0, BACK: 1, FRONT: -1 } as const;

/** How far a corner is on the visible side of the near or the far plane. */
const within = (corners: Float64Array, at: number, plane: number): number =>
  (corners[at + W] as number) * (1 + SLACK) + plane * (corners[at + Z] as number);

/** Copies the part of a polygon that is on the visible side of a plane, and returns how many corners that has. */
function cut(from: Float64Array, count: number, to: Float64Array, plane: number): number {
  let kept = 0;
  for (let at = 0; at < count * CORNER; at += CORNER) {
    const next = (at + CORNER) % (count * CORNER);
    const here = within(from, at, plane);
    const there = within(from, next, plane);
    if (here >= 0) copyCorner(from, at, to, CORNER * kept++);
    if (here >= 0 === there >= 0 || (count === 2 && at > 0)) continue;
    const share = here / (here - there);
    for (let value = 0; value < CORNER; value++)
      to[CORNER * kept + value] = (from[at + value] as number) * (1 - share) + (from[next + value] as number) * share;
    kept++;
  }
  return kept;
}

const grown = (corners: Float64Array, count: number): Float64Array<ArrayBuffer> => {
  const larger = new Float64Array(2 * count * CORNER);
  larger.set(corners);
  return larger;
};

export class Pen {
  readonly ink: Ink = {
    color: WHITE,
    isGradient: false,
    texture: undefined,
    blend: blendAlpha,
    clip: { left: 0, top: 0, right: 0, bottom: 0 },
    testsDepth: false,
    writesDepth: true,
    lineWidth: 1,
  };
  /** From the program's coordinates to pixels and depth, before the division by W. */
  matrix: ReadonlyMat4 = mat4.create();
  cull: number = CULL.BACK;
  /** Polygons are drawn as their edges. */
  isWireframe = false;

  private readonly sink: Sink;
  /** The corners that have been given since the last shape. */
  private path = new Float64Array(64 * CORNER);
  private count = 0;
  private firstColor = WHITE;
  /** The polygon or line in hand, and room to cut it. */
  private shape = new Float64Array(64 * CORNER);
  private spare = new Float64Array(64 * CORNER);

  constructor(sink: Sink) {
    this.sink = sink;
  }

  /** Adds a corner, in the ink's present colour. */
  to(x: number, y: number, z = 0, u = 0, v = 0): this {
    if ((this.count + 4) * CORNER > this.path.length) this.makeRoom();
    const { path, matrix, ink } = this;
    const at = CORNER * this.count++;
    for (let value = X; value <= W; value++) {
      path[at + value] =
        (matrix[value] as number) * x +
        (matrix[4 + value] as number) * y +
        (matrix[8 + value] as number) * z +
        (matrix[12 + value] as number);
    }
    path[at + U] = u;
    path[at + V] = v;
    for (let channel = 0; channel < 4; channel++) path[at + RED + channel] = (ink.color >>> (8 * channel)) & 255;

    if (at === 0) this.firstColor = ink.color;
    ink.isGradient = at > 0 && (ink.isGradient || ink.color !== this.firstColor);
    return this;
  }

  /** Fills the corners as a convex polygon. raylib draws only those that go anticlockwise. */
  fill(): void {
    for (let at = 0; at < this.count * CORNER; at++) this.shape[at] = this.path[at] as number;
    this.polygon(this.count);
    this.count = 0;
  }

  /** Fills triangles, each of which is three indices of corners. */
  fillTriangles(indices: ArrayLike<number>): void {
    for (let at = 0; at < indices.length; at += 3) {
      for (let corner = 0; corner < 3; corner++) this.take(indices[at + corner] as number, corner);
      this.polygon(3);
    }
    this.count = 0;
  }

  /** Fills each three corners in a row, turning every other triangle round so that all face the same way. */
  fillStrip(): void {
    for (let last = 2; last < this.count; last++) {
      this.take(last - 2 + (last % 2), 0);
      this.take(last - 1 - (last % 2), 1);
      this.take(last, 2);
      this.polygon(3);
    }
    this.count = 0;
  }

  /** Draws lines from each corner to the next. */
  stroke(): void {
    for (let end = 1; end < this.count; end++) this.line(end - 1, end);
    this.count = 0;
  }

  /** Also draws a line from the last corner back to the first. */
  strokeLoop(): void {
    if (this.count > 2) this.line(this.count - 1, 0);
    this.stroke();
  }

  /** Draws lines, each of which is two indices of corners. */
  strokeLines(indices: ArrayLike<number>): void {
    for (let at = 0; at < indices.length; at += 2) this.line(indices[at] as number, indices[at + 1] as number);
    this.count = 0;
  }

  clear(): void {
    this.sink.clear(this.ink);
  }

  /** Draws in the coordinates that `local` makes of the present ones. */
  within(local: ReadonlyMat4, draw: () => void): void {
    const { matrix } = this;
    this.matrix = mat4.multiply([], matrix, local);
    draw();
    this.matrix = matrix;
  }

  private makeRoom(): void {
    this.path = grown(this.path, this.count);
    this.shape = grown(this.shape, this.count);
    this.spare = grown(this.spare, this.count);
  }

  private take(index: number, corner: number): void {
    copyCorner(this.path, index * CORNER, this.shape, corner * CORNER);
  }

  private line(start: number, end: number): void {
    this.take(start, 0);
    this.take(end, 1);
    if (this.project(2) === 2) this.sink.line(this.shape, this.ink);
  }

  private polygon(given: number): void {
    const count = this.project(given);
    const area = signedArea(this.shape, count);
    if (!area || area * this.cull > 0) return;
    if (!this.isWireframe) {
      this.sink.polygon(this.shape, count, this.ink);
      return;
    }
    for (let corner = 0; corner < count; corner++) {
      copyCorner(this.shape, corner * CORNER, this.spare, 0);
      copyCorner(this.shape, ((corner + 1) % count) * CORNER, this.spare, CORNER);
      this.sink.line(this.spare, this.ink);
    }
  }

  /** Puts the shape in hand on the screen, and returns how many corners are left of it. */
  private project(given: number): number {
    const { shape, spare } = this;
    let count = given;
    let needsCutting = false;
    for (let at = 0; at < count * CORNER; at += CORNER)
      needsCutting ||= within(shape, at, NEAR) < 0 || within(shape, at, FAR) < 0;
    if (needsCutting) count = cut(spare, cut(shape, count, spare, NEAR), shape, FAR);

    for (let at = 0; at < count * CORNER; at += CORNER) {
      const w = 1 / (shape[at + W] as number);
      const x = Math.round((shape[at + X] as number) * w * SUBPIXELS) / SUBPIXELS;
      const y = Math.round((shape[at + Y] as number) * w * SUBPIXELS) / SUBPIXELS;
      if (!Number.isFinite(x + y)) return 0;
      shape[at + X] = x;
      shape[at + Y] = y;
      shape[at + Z] = (shape[at + Z] as number) * w;
      shape[at + W] = w;
    }
    return count;
  }
}
