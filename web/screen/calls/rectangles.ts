// Pixels, rectangles and triangles. Corners are given anticlockwise, so a rectangle with one negative side faces away
// and is not drawn, as in raylib.
import { mat4, type ReadonlyMat4 } from "gl-matrix";
import type { Pen } from "../raster/pen.ts";
import type { Color } from "../raster/surface.ts";
import { type Point, type Rectangle, radians } from "./arguments.ts";
import type { Draw } from "./easel.ts";

export function fillRectangle(pen: Pen, { x, y, width, height }: Rectangle): void {
  pen.to(x, y).to(x, y + height);
  pen.to(x + width, y + height).to(x + width, y);
  pen.fill();
}

/** Puts `origin` at `position`, and turns everything about it. */
export function turned([x, y]: Point, origin: Point, degrees: number): ReadonlyMat4 {
  const matrix = mat4.fromTranslation([], [x, y, 0]);
  mat4.rotateZ(matrix, matrix, radians(degrees));
  return mat4.translate(matrix, matrix, [-origin[0], -origin[1], 0]);
}

/** A border inside the rectangle's edge. */
export function frameRectangle(pen: Pen, { x, y, width, height }: Rectangle, asked: number): void {
  const shorter = Math.min(width, height);
  const thick = asked > shorter ? shorter / 2 : asked;
  for (const top of [y, y + height - thick]) fillRectangle(pen, { x, y: top, width, height: thick });
  for (const left of [x, x + width - thick])
    fillRectangle(pen, { x: left, y: y + thick, width: thick, height: height - 2 * thick });
}

const QUAD = [0, 1, 2, 0, 2, 3];

/** The colours go anticlockwise from the top left. */
function shadeRectangle(pen: Pen, { x, y, width, height }: Rectangle, colors: Color[]): void {
  for (const [corner, color] of colors.entries()) {
    pen.ink.color = color;
    pen.to(corner < 2 ? x : x + width, corner % 3 ? y + height : y);
  }
  pen.fillTriangles(QUAD);
}

export function trace(pen: Pen, points: readonly Point[]): Pen {
  for (const [x, y] of points) pen.to(x, y);
  return pen;
}

const pixel: Draw = (pen, given) => fillRectangle(pen, { x: given.number(), y: given.number(), width: 1, height: 1 });
const rectangle: Draw = (pen, given) => fillRectangle(pen, given.rectangle());

export const RECTANGLES: Record<string, Draw> = {
  DrawPixel: pixel,
  DrawPixelV: pixel,
  DrawRectangle: rectangle,
  DrawRectangleV: rectangle,
  DrawRectangleRec: rectangle,
  DrawRectanglePro(pen, given) {
    const { x, y, width, height } = given.rectangle();
    pen.within(turned([x, y], given.point(), given.number()), () => fillRectangle(pen, { x: 0, y: 0, width, height }));
  },
  DrawRectangleGradientV(pen, given) {
    const [area, top, bottom] = [given.rectangle(), given.color(), given.color()];
    shadeRectangle(pen, area, [top, bottom, bottom, top]);
  },
  DrawRectangleGradientH(pen, given) {
    const [area, left, right] = [given.rectangle(), given.color(), given.color()];
    shadeRectangle(pen, area, [left, left, right, right]);
  },
  DrawRectangleGradientEx: (pen, given) =>
    shadeRectangle(pen, given.rectangle(), [given.color(), given.color(), given.color(), given.color()]),
  DrawRectangleLines(pen, given, { state }) {
    const { x, y, width, height } = given.rectangle();
    // The lines go through the middles of the outermost pixels. raylib allows for `rlScalef` there, but not for a camera.
    const local = state.locals.at(-1);
    const [insetX, insetY] = [0.5 / (local?.[0] ?? 1), 0.5 / (local?.[5] ?? 1)];
    const [left, top, right, bottom] = [x + insetX, y + insetY, x + width - insetX, y + height - insetY];
    pen.to(left, top).to(right, top).to(right, bottom).to(left, bottom).strokeLoop();
  },
  DrawRectangleLinesEx: (pen, given) => frameRectangle(pen, given.rectangle(), given.number()),

  DrawTriangle: (pen, given) => trace(pen, [given.point(), given.point(), given.point()]).fill(),
  DrawTriangleLines: (pen, given) => trace(pen, [given.point(), given.point(), given.point()]).strokeLoop(),
  DrawTriangleStrip: (pen, given) => trace(pen, given.points()).fillStrip(),
  DrawTriangleFan(pen, given) {
    const points = given.points();
    trace(pen, points).fillTriangles(points.slice(2).flatMap((_, index) => [0, index + 1, index + 2]));
  },
};
