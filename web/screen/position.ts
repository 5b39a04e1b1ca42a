// Which of a call's numbers say where it draws.
import type { DrawCall } from "../engine/pictures.ts";

/** `count` numbers from the one at `first`. */
const span = (first: number, count: number): number[] => Array.from({ length: count }, (_, index) => first + index);
const point = (first: number): number[] => span(first, 2);
const point3 = (first: number): number[] => span(first, 3);
const points = (count: number): number[] => span(0, 2 * count);
const points3 = (count: number): number[] => span(0, 3 * count);

/** The functions' names, without `Draw`. An array of points is where its first one is. */
const PLACES: [number[], string][] = [
  [
    point(0),
    "Pixel Circle CircleLines Ellipse EllipseLines Rectangle RectangleLines RectangleGradientV RectangleGradientH FPS",
  ],
  [points(2), "Line"],
  [
    point(0),
    `PixelV CircleV CircleLinesV CircleGradient CircleSector CircleSectorLines EllipseV EllipseLinesV Ring RingLines
     Poly PolyLines PolyLinesEx RectangleV RectangleRec RectanglePro RectangleGradientEx RectangleLinesEx
     RectangleRounded RectangleRoundedLines RectangleRoundedLinesEx`,
  ],
  [points(2), "LineV LineEx LineBezier LineDashed SplineSegmentLinear"],
  [
    point(0),
    `LineStrip TriangleFan TriangleStrip SplineLinear SplineBasis SplineCatmullRom SplineBezierQuadratic
     SplineBezierCubic`,
  ],
  [point3(0), "TriangleStrip3D"],
  [points(3), "Triangle TriangleLines SplineSegmentBezierQuadratic"],
  [points(4), "SplineSegmentBasis SplineSegmentCatmullRom SplineSegmentBezierCubic"],

  [point(5), "Texture"],
  [point(5), "TextureV TextureEx"],
  [point(9), "TextureRec TexturePro"],
  [point(14), "TextureNPatch"],
  [point(0), "Text"],
  [point(8), "TextEx TextPro"],
  [point(9), "TextCodepoint"],

  [
    point3(0),
    "Point3D Circle3D Cube CubeV CubeWires CubeWiresV Sphere SphereEx SphereWires Cylinder CylinderWires Plane",
  ],
  [points3(2), "Line3D CylinderEx CylinderWiresEx Capsule CapsuleWires"],
  [points3(3), "Triangle3D"],
  [point3(16), "Billboard"],
  [point3(20), "BillboardRec BillboardPro"],
];

const BY_NAME = new Map<string, number[]>([
  ...PLACES.flatMap(([place, names]) => names.split(/\s+/).map((name): [string, number[]] => [`Draw${name}`, place])),
  ["rlVertex2f", point(0)],
  ["rlVertex2i", point(0)],
  ["rlVertex3f", point3(0)],
  ["rlTranslatef", point3(0)],
]);

/** These have an argument of no fixed size before their position, so it is found from the end of their numbers. */
const FROM_THE_END = new Map<string, number[]>([
  ["DrawTextCodepoints", point(-8)],
  ["DrawModel", point3(-8)],
  ["DrawModelWires", point3(-8)],
  ["DrawModelPoints", point3(-8)],
  ["DrawModelPointsEx", point3(-14)],
  ["DrawModelEx", point3(-14)],
  ["DrawModelWiresEx", point3(-14)],
]);

/** Indexes into the call's numbers. */
export function positionOf({ name, numbers }: DrawCall): number[] {
  return BY_NAME.get(name) ?? FROM_THE_END.get(name)?.map((index) => numbers.length + index) ?? [];
}

/** The `rlTranslatef` that moved the matrix to the entity which a call of this frame draws, if one did. */
export function moverOf(call: DrawCall, calls: readonly DrawCall[]): DrawCall | undefined {
  if (!call.entity) return undefined;
  let popped = 0;
  for (let index = calls.findIndex(({ step }) => step === call.step) - 1; index >= 0; index--) {
    const earlier = calls[index] as DrawCall;
    if (earlier.name === "rlPopMatrix") popped++;
    if (earlier.name === "rlPushMatrix" && popped) popped--;
    if (earlier.name === "rlTranslatef" && !popped && earlier.entity === call.entity) return earlier;
  }
  return undefined;
}
