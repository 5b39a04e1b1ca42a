// Circles, rings, regular polygons and rounded rectangles. All are arcs of straight pieces, as many as raylib uses.
import type { Pen } from "../raster/pen.ts";
import { type Arguments, NUMBERS_IN, type Point, type Rectangle, radians } from "./arguments.ts";
import type { Draw } from "./easel.ts";
import { fillRectangle, frameRectangle, trace } from "./rectangles.ts";

const CIRCLE_PIECES = 36;
/** More cannot be told apart on a screen. */
const MOST_PIECES = 4096;
/** What raylib draws in place of a radius that is not positive. */
const LEAST_RADIUS = 0.1;

/** In degrees, clockwise on the screen. */
interface Sweep {
  start: number;
  end: number;
  pieces: number;
}

/** Both ends are included. The points go from the sweep's end to its start, which is anticlockwise. */
function arc([x, y]: Point, radius: number, sweep: Sweep, radiusY = radius): Point[] {
  const pieces = Math.min(sweep.pieces, MOST_PIECES);
  const points: Point[] = [];
  for (let piece = pieces; piece >= 0; piece--) {
    const angle = radians(sweep.start + ((sweep.end - sweep.start) * piece) / pieces);
    points.push([x + radius * Math.cos(angle), y + radiusY * Math.sin(angle)]);
  }
  return points;
}

const UNIT_CIRCLE = arc([0, 0], 1, { start: 0, end: 360, pieces: CIRCLE_PIECES }).slice(1);

function ellipse(pen: Pen, [x, y]: Point, radius: number, radiusY = radius): Pen {
  for (const point of UNIT_CIRCLE) pen.to(x + radius * point[0], y + radiusY * point[1]);
  return pen;
}

const positive = (radius: number): number => (radius <= 0 ? LEAST_RADIUS : radius);

export const fillCircle = (pen: Pen, centre: Point, radius: number): void =>
  ellipse(pen, centre, positive(radius)).fill();

/** How many pieces keep a whole circle within half a pixel of round. */
const smoothPieces = (radius: number): number =>
  Math.ceil((2 * Math.PI) / Math.acos(2 * (1 - 0.5 / radius) ** 2 - 1)) || 0;

/** Two angles in either order, and a number of pieces that is chosen anew if it is less than one for each quarter. */
function readSweep(given: Arguments, radius: number): Sweep | undefined {
  const [a, b, asked] = given.point3();
  const turns = Math.abs(b - a) / 360;
  const least = Math.ceil(4 * turns);
  const pieces = asked >= least ? asked : Math.trunc(turns * smoothPieces(radius)) || least;
  return turns ? { start: Math.min(a, b), end: Math.max(a, b), pieces } : undefined;
}

/** Fills the band between two arcs of as many points. */
function fillBand(pen: Pen, inner: Point[], outer: Point[]): void {
  for (const [index, point] of outer.entries()) pen.to(...(inner[index] as Point)).to(...point);
  pen.fillStrip();
}

/** A sector is a ring whose inner radius is 0. */
const ring =
  (readRadii: (given: Arguments) => Point, draw: (pen: Pen, inner: Point[], outer: Point[]) => void): Draw =>
  (pen, given) => {
    const [centre, radii] = [given.point(), readRadii(given)];
    const outer = positive(Math.max(...radii));
    const sweep = readSweep(given, outer);
    if (sweep) draw(pen, arc(centre, Math.max(Math.min(...radii), 0), sweep), arc(centre, outer, sweep));
  };

const strokeBand = (pen: Pen, inner: Point[], outer: Point[]): void =>
  trace(pen, [...outer, ...inner.toReversed()]).strokeLoop();

const oneRadius = (given: Arguments): Point => [0, given.number()];
const twoRadii = (given: Arguments): Point => given.point();

function readPolygon(given: Arguments): { centre: Point; radius: number; sweep: Sweep } {
  const [centre, [sides, radius, rotation]] = [given.point(), given.point3()];
  return { centre, radius, sweep: { start: rotation, end: rotation + 360, pieces: Math.max(sides, 3) } };
}

function polygon(pen: Pen, given: Arguments): Pen {
  const { centre, radius, sweep } = readPolygon(given);
  return trace(pen, arc(centre, radius, sweep).slice(1));
}

const cornerRadius = ({ width, height }: Rectangle, roundness: number): number =>
  (Math.min(width, height) * Math.min(roundness, 1)) / 2;

/** The edge of a rectangle whose corners are quarter circles. Their centres are `inset` from its sides. */
function roundedEdge({ x, y, width, height }: Rectangle, inset: number, radius: number, pieces: number): Point[] {
  const [left, top, right, bottom] = [x + inset, y + inset, x + width - inset, y + height - inset];
  const centres: Point[] = [
    [right, top],
    [left, top],
    [left, bottom],
    [right, bottom],
  ];
  return centres.flatMap((centre, index) =>
    arc(centre, radius, { start: 270 - 90 * index, end: 360 - 90 * index, pieces }),
  );
}

/** A border outside the rectangle's edge. */
function frameRounded(pen: Pen, area: Rectangle, [roundness, asked]: Point, thick: number): void {
  if (roundness <= 0) {
    const { x, y, width, height } = area;
    frameRectangle(pen, { x: x - thick, y: y - thick, width: width + 2 * thick, height: height + 2 * thick }, thick);
    return;
  }
  const radius = cornerRadius(area, roundness);
  if (radius <= 0) return;
  const pieces = asked >= 4 ? asked : Math.trunc(smoothPieces(radius) / 2) || 4;
  const edge = (beyond: number): Point[] => {
    const points = roundedEdge(area, radius + 0.5, radius + beyond, pieces);
    return [...points, ...points.slice(0, 1)];
  };
  if (thick > 1) fillBand(pen, edge(0), edge(thick));
  else trace(pen, edge(thick)).stroke();
}

/** In raylib 5.0, the plain function takes a thickness too. */
const roundedLines: Draw = (pen, given) => {
  const [area, corners] = [given.rectangle(), given.point()];
  frameRounded(pen, area, corners, given.left > NUMBERS_IN.color ? Math.max(given.number(), 0) : 1);
};

const circle: Draw = (pen, given) => fillCircle(pen, given.point(), given.number());
const circleLines: Draw = (pen, given) => ellipse(pen, given.point(), given.number()).strokeLoop();
const filledEllipse: Draw = (pen, given) => ellipse(pen, given.point(), ...given.point()).fill();
const ellipseLines: Draw = (pen, given) => ellipse(pen, given.point(), ...given.point()).strokeLoop();

/** From corner 0, the middle, to each piece of a circle. */
const SPOKES = UNIT_CIRCLE.flatMap((_, index) => [0, index + 1, ((index + 1) % CIRCLE_PIECES) + 1]);

export const ROUNDS: Record<string, Draw> = {
  DrawCircle: circle,
  DrawCircleV: circle,
  DrawCircleLines: circleLines,
  DrawCircleLinesV: circleLines,
  DrawCircleGradient(pen, given) {
    const [centre, radius] = [given.point(), given.number()];
    pen.ink.color = given.color();
    pen.to(...centre);
    pen.ink.color = given.color();
    ellipse(pen, centre, radius).fillTriangles(SPOKES);
  },
  DrawEllipse: filledEllipse,
  DrawEllipseV: filledEllipse,
  DrawEllipseLines: ellipseLines,
  DrawEllipseLinesV: ellipseLines,
  DrawCircleSector: ring(oneRadius, fillBand),
  DrawCircleSectorLines: ring(oneRadius, strokeBand),
  DrawRing: ring(twoRadii, fillBand),
  DrawRingLines: ring(twoRadii, strokeBand),

  DrawPoly: (pen, given) => polygon(pen, given).fill(),
  DrawPolyLines: (pen, given) => polygon(pen, given).strokeLoop(),
  DrawPolyLinesEx(pen, given) {
    const { centre, radius, sweep } = readPolygon(given);
    // raylib converts this angle to radians twice, so the border is nearly as thick as asked at the corners.
    const thick = given.number() * Math.cos(radians(Math.PI / sweep.pieces));
    fillBand(pen, arc(centre, radius - thick, sweep), arc(centre, radius, sweep));
  },

  DrawRectangleRounded(pen, given) {
    const [area, [roundness, asked]] = [given.rectangle(), given.point()];
    const radius = cornerRadius(area, roundness);
    const pieces = asked >= 4 ? asked : Math.trunc(smoothPieces(radius) / 4) || 4;
    if (roundness <= 0) fillRectangle(pen, area);
    else if (radius > 0) trace(pen, roundedEdge(area, radius, radius, pieces)).fill();
  },
  DrawRectangleRoundedLines: roundedLines,
  DrawRectangleRoundedLinesEx: roundedLines,
};
