// Which of a call's arguments say where it draws.
import type { DrawCall } from "../engine/pictures.ts";

export interface PositionArgument {
  /** Counted from 0, as the call stands in the source. */
  argument: number;
  /** For a struct, those of its fields that are the position. */
  fields?: string[];
  values: number[];
}

/** `at` is where the argument starts among the call's numbers. */
type Place = { argument: number; at: number; fields?: string[] }[];

const numbers = (argument: number, at = 0): Place => [
  { argument, at },
  { argument: argument + 1, at: at + 1 },
];
const point = (argument: number, at = 0): Place => [{ argument, at, fields: ["x", "y"] }];
const point3 = (argument: number, at = 0): Place => [{ argument, at, fields: ["x", "y", "z"] }];
const points = (count: number): Place => Array.from({ length: count }, (_, index) => point(index, 2 * index)).flat();
const points3 = (count: number): Place => Array.from({ length: count }, (_, index) => point3(index, 3 * index)).flat();

/** The functions' names, without `Draw`. One that takes an array of points, or no place at all, is not here. */
const PLACES: [Place, string][] = [
  [
    numbers(0),
    "Pixel Circle CircleLines Ellipse EllipseLines Rectangle RectangleLines RectangleGradientV RectangleGradientH FPS",
  ],
  [[...numbers(0), ...numbers(2, 2)], "Line"],
  [
    point(0),
    `PixelV CircleV CircleLinesV CircleGradient CircleSector CircleSectorLines EllipseV EllipseLinesV Ring RingLines
     Poly PolyLines PolyLinesEx RectangleV RectangleRec RectanglePro RectangleGradientEx RectangleLinesEx
     RectangleRounded RectangleRoundedLines RectangleRoundedLinesEx`,
  ],
  [points(2), "LineV LineEx LineBezier LineDashed SplineSegmentLinear"],
  [points(3), "Triangle TriangleLines SplineSegmentBezierQuadratic"],
  [points(4), "SplineSegmentBasis SplineSegmentCatmullRom SplineSegmentBezierCubic"],

  [numbers(1, 5), "Texture"],
  [point(1, 5), "TextureV TextureEx"],
  [point(2, 9), "TextureRec TexturePro"],
  [point(2, 14), "TextureNPatch"],
  [numbers(1), "Text"],
  [point(2, 8), "TextEx TextPro"],
  [point(2, 9), "TextCodepoint"],

  [
    point3(0),
    "Point3D Circle3D Cube CubeV CubeWires CubeWiresV Sphere SphereEx SphereWires Cylinder CylinderWires Plane",
  ],
  [points3(2), "Line3D CylinderEx CylinderWiresEx Capsule CapsuleWires"],
  [points3(3), "Triangle3D"],
  [point3(2, 16), "Billboard"],
  [point3(3, 20), "BillboardRec BillboardPro"],
];

const BY_NAME = new Map<string, Place>([
  ...PLACES.flatMap(([place, names]) => names.split(/\s+/).map((name): [string, Place] => [`Draw${name}`, place])),
  ["rlVertex2f", numbers(0)],
  ["rlVertex2i", numbers(0)],
  ["rlVertex3f", [...numbers(0), { argument: 2, at: 2 }]],
]);

/** These have an argument of no fixed size before their position, so it is found from the end of their numbers. */
const FROM_THE_END = new Map<string, Place>([
  ["DrawTextCodepoints", point(3, -8)],
  ["DrawModel", point3(1, -8)],
  ["DrawModelWires", point3(1, -8)],
  ["DrawModelPoints", point3(1, -8)],
  ["DrawModelPointsEx", point3(1, -14)],
  ["DrawModelEx", point3(1, -14)],
  ["DrawModelWiresEx", point3(1, -14)],
]);

export function positionOf(call: DrawCall): PositionArgument[] {
  const all = Array.from(call.numbers);
  return (BY_NAME.get(call.name) ?? FROM_THE_END.get(call.name) ?? []).map(({ argument, at, fields }) => ({
    argument,
    ...(fields && { fields }),
    values: all.slice(at, at + (fields?.length ?? 1)),
  }));
}
