// Lines and splines. A thick one is a ribbon along a list of points.
import type { Pen } from "../raster/pen.ts";
import type { Point } from "./arguments.ts";
import type { Draw } from "./easel.ts";
import { trace } from "./rectangles.ts";
import { fillCircle } from "./rounds.ts";

const CURVE_PIECES = 24;
/** Enough for a dash at every other pixel of a line across a large world. */
const MOST_DASHES = 100_000;

/** At each point, the ribbon is square to the piece that ends there. */
function ribbon(pen: Pen, points: readonly Point[], thick: number): void {
  for (const [index, [x, y]] of points.entries()) {
    const from = points[Math.max(index - 1, 0)] as Point;
    const to = points[Math.max(index, 1)] as Point;
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const scale = thick / (2 * Math.hypot(dx, dy));
    pen.to(x + dy * scale, y - dx * scale).to(x - dy * scale, y + dx * scale);
  }
  pen.fillStrip();
}

/** A kind of spline: each stretch of it is a weighted sum of `size` points, and the next starts `stride` points on. */
interface Spline {
  size: number;
  stride: number;
  weights(t: number, rest: number): number[];
}

const BASIS: Spline = {
  size: 4,
  stride: 1,
  weights: (t, rest) => [rest ** 3 / 6, 2 / 3 - t * t * (1 - t / 2), 2 / 3 - rest * rest * (1 - rest / 2), t ** 3 / 6],
};
const CATMULL_ROM: Spline = {
  size: 4,
  stride: 1,
  weights: (t, rest) => [
    (-t * rest * rest) / 2,
    1 + t * t * (1.5 * t - 2.5),
    1 + rest * rest * (1.5 * rest - 2.5),
    (-rest * t * t) / 2,
  ],
};
const QUADRATIC: Spline = { size: 3, stride: 2, weights: (t, rest) => [rest * rest, 2 * rest * t, t * t] };
const CUBIC: Spline = {
  size: 4,
  stride: 3,
  weights: (t, rest) => [rest ** 3, 3 * rest * rest * t, 3 * rest * t * t, t ** 3],
};

const sampled = (pointAt: (t: number) => Point): Point[] =>
  Array.from({ length: CURVE_PIECES + 1 }, (_, piece) => pointAt(piece / CURVE_PIECES));

function stretch(spline: Spline, controls: readonly Point[]): Point[] {
  return sampled((t) => {
    const weights = spline.weights(t, 1 - t);
    const sum = (axis: 0 | 1): number =>
      controls.reduce((total, point, index) => total + point[axis] * (weights[index] as number), 0);
    return [sum(0), sum(1)];
  });
}

function stretches(spline: Spline, controls: readonly Point[]): Point[][] {
  const found: Point[][] = [];
  for (let first = 0; first + spline.size <= controls.length; first += spline.stride)
    found.push(stretch(spline, controls.slice(first, first + spline.size)));
  return found;
}

const oneStretch =
  (spline: Spline): Draw =>
  (pen, given) => {
    const controls = Array.from({ length: spline.size }, () => given.point());
    ribbon(pen, stretch(spline, controls), given.number());
  };

/** A Bézier spline may have corners, so each stretch is a ribbon of its own. */
const separateStretches =
  (spline: Spline): Draw =>
  (pen, given) => {
    const [controls, thick] = [given.points(1), given.number()];
    for (const points of stretches(spline, controls)) ribbon(pen, points, thick);
  };

/** One ribbon, with round ends. */
const joinedStretches =
  (spline: Spline): Draw =>
  (pen, given) => {
    const [controls, thick] = [given.points(1), given.number()];
    const points = stretches(spline, controls).flatMap((each, index) => (index ? each.slice(1) : each));
    ribbon(pen, points, thick);
    for (const end of [points[0], points.at(-1)]) if (end) fillCircle(pen, end, thick / 2);
  };

const line: Draw = (pen, given) => trace(pen, [given.point(), given.point()]).stroke();
const thickLine: Draw = (pen, given) => ribbon(pen, [given.point(), given.point()], Math.max(given.number(), 0));
const easedInAndOut = (t: number): number => (t < 0.5 ? 4 * t ** 3 : 1 - 4 * (1 - t) ** 3);

export const LINES: Record<string, Draw> = {
  DrawLine: line,
  DrawLineV: line,
  DrawLineEx: thickLine,
  DrawLineStrip: (pen, given) => trace(pen, given.points()).stroke(),
  DrawLineBezier(pen, given) {
    const [[x, y], [endX, endY]] = [given.point(), given.point()];
    const points = sampled((t) => [x + (endX - x) * t, y + (endY - y) * easedInAndOut(t)]);
    ribbon(pen, points, given.number());
  },
  DrawLineDashed(pen, given) {
    const [[x, y], [endX, endY], [dash, space]] = [given.point(), given.point(), given.point()];
    const length = Math.hypot(endX - x, endY - y);
    const period = dash + space;
    const after = (distance: number): Point => {
      const share = Math.min(distance / length, 1);
      return [x + (endX - x) * share, y + (endY - y) * share];
    };
    if (dash <= 0 || period <= 0 || length < period) pen.to(x, y).to(endX, endY).stroke();
    else
      for (let start = 0; start < Math.min(length, MOST_DASHES * period); start += period)
        trace(pen, [after(start), after(start + dash)]).stroke();
  },

  DrawSplineLinear(pen, given) {
    const [points, thick] = [given.points(1), given.number()];
    for (let end = 2; end <= points.length; end++) ribbon(pen, points.slice(end - 2, end), thick);
  },
  DrawSplineBasis: joinedStretches(BASIS),
  DrawSplineCatmullRom: joinedStretches(CATMULL_ROM),
  DrawSplineBezierQuadratic: separateStretches(QUADRATIC),
  DrawSplineBezierCubic: separateStretches(CUBIC),
  DrawSplineSegmentLinear: thickLine,
  DrawSplineSegmentBasis: oneStretch(BASIS),
  DrawSplineSegmentCatmullRom: oneStretch(CATMULL_ROM),
  DrawSplineSegmentBezierQuadratic: oneStretch(QUADRATIC),
  DrawSplineSegmentBezierCubic: oneStretch(CUBIC),
};
