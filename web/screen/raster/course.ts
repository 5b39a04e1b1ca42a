// Where a thin line runs. OpenGL leaves that to each renderer, to within a pixel. This agrees with raylib's own, in which
// the visible part of a line goes from one corner of a pixel to another.
import { CORNER, X, Y } from "./corners.ts";
import type { Box } from "./surface.ts";

export interface Course {
  /** The axis in which the line is longer. */
  along: number;
  /** The columns or rows that it crosses, up to `last`. They leave out its end, so that joined lines do not overlap. */
  first: number;
  last: number;
  /** The other coordinate is `offset` plus `slope` times this one. */
  offset: number;
  slope: number;
}

/** The shares of a line's length between which one of its coordinates is within limits. */
function sharesWithin(from: number, by: number, least: number, most: number): [number, number] {
  if (!by) return from < least || from > most ? [1, 0] : [0, 1];
  const [a, b] = [(least - from) / by, (most - from) / by];
  return a < b ? [a, b] : [b, a];
}

/** An end that a program has aimed at the middle of a pixel stays there, so that a box keeps its corners. */
const snapped = (coordinate: number): number => (coordinate % 1 === 0.5 ? coordinate : Math.round(coordinate));

function crossed(from: number, to: number): [first: number, last: number] {
  if (to > from) return [Math.ceil(from - 0.5) | 0, Math.ceil(to - 0.5) | 0];
  return [Math.floor(to + 0.5) | 0, Math.floor(from + 0.5) | 0];
}

function through(along: number, [first, last]: [number, number], from: number, across: number, slope: number): Course {
  return { along, first, last, offset: across - slope * from, slope };
}

export function courseOf(corners: Float64Array, { left, top, right, bottom }: Box): Course | undefined {
  const x = corners[X] as number;
  const y = corners[Y] as number;
  const dx = (corners[CORNER + X] as number) - x;
  const dy = (corners[CORNER + Y] as number) - y;
  const [columns, rows] = [sharesWithin(x, dx, left, right), sharesWithin(y, dy, top, bottom)];
  const enters = Math.max(columns[0], rows[0], 0);
  const leaves = Math.min(columns[1], rows[1], 1);
  if (enters >= leaves) return undefined;

  const [startX, endX] = [snapped(x + dx * enters), snapped(x + dx * leaves)];
  const [startY, endY] = [snapped(y + dy * enters), snapped(y + dy * leaves)];
  // raylib aims a pixel short of the right and the top edge, which tilts the whole line.
  const [fromX, fromY] = [Math.min(startX, right - 1), Math.max(startY, top + 1)];
  const run = Math.min(endX, right - 1) - fromX;
  const rise = Math.max(endY, top + 1) - fromY;
  if (!run && !rise) return undefined;
  return Math.abs(run) > Math.abs(rise)
    ? through(X, crossed(startX, endX), fromX, fromY, rise / run)
    : through(Y, crossed(startY, endY), fromY, fromX, run / rise);
}
