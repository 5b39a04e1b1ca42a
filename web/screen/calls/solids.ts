// 3D shapes and billboards, made with three.js. Only a picture that has one loads this file.
import type { BufferGeometry } from "three/src/core/BufferGeometry.js";
import { BoxGeometry } from "three/src/geometries/BoxGeometry.js";
import { CapsuleGeometry } from "three/src/geometries/CapsuleGeometry.js";
import { CylinderGeometry } from "three/src/geometries/CylinderGeometry.js";
import { EdgesGeometry } from "three/src/geometries/EdgesGeometry.js";
import { PlaneGeometry } from "three/src/geometries/PlaneGeometry.js";
import { SphereGeometry } from "three/src/geometries/SphereGeometry.js";
import { WireframeGeometry } from "three/src/geometries/WireframeGeometry.js";
import { Matrix4 } from "three/src/math/Matrix4.js";
import { Vector3 } from "three/src/math/Vector3.js";
import type { Pen } from "../raster/pen.ts";
import { rgba } from "../raster/surface.ts";
import { type Arguments, type Handle, type Point, type Rectangle, radians } from "./arguments.ts";
import { bind, type Draw, rowIn } from "./easel.ts";
import { inTexels, wholeOf } from "./sprites.ts";
import { viewFrom } from "./state.ts";

/** Of rings or of slices. More cannot be told apart on a screen. */
const MOST_PIECES = 256;
const MOST_GRID_LINES = 100_000;
const KEPT_GEOMETRIES = 256;
const RAY_LENGTH = 10_000;
const [GRID_AXIS, GRID_LINE] = [rgba(127, 127, 127, 255), rgba(191, 191, 191, 255)];

const vector = (given: Arguments): Vector3 => new Vector3(...given.point3());
const pieces = (given: Arguments, least: number): number => Math.min(Math.max(given.number(), least), MOST_PIECES);

/** A shape about the origin, and where it is put. Shapes with the same `key` are alike. */
interface Solid {
  key: string;
  make(): BufferGeometry;
  place: Matrix4;
}

const geometries = new Map<string, BufferGeometry>();

function kept(key: string, make: () => BufferGeometry): BufferGeometry {
  if (geometries.size > KEPT_GEOMETRIES) geometries.clear();
  const geometry = geometries.get(key) ?? make();
  geometries.set(key, geometry);
  return geometry;
}

/** A geometry with an index is triangles, and one without is pairs of points. */
function drawGeometry(pen: Pen, geometry: BufferGeometry, place: Matrix4): void {
  const { array, count } = geometry.getAttribute("position");
  pen.within(place.elements, () => {
    for (let at = 0; at < 3 * count; at += 3) {
      pen.to(array[at] as number, array[at + 1] as number, array[at + 2] as number);
      if (!geometry.index && at % 6) pen.stroke();
    }
    if (geometry.index) pen.fillTriangles(geometry.index.array);
  });
}

const drawnAs =
  (style: string, convert: (faces: BufferGeometry) => BufferGeometry) =>
  (read: (given: Arguments) => Solid): Draw =>
  (pen, given) => {
    const { key, make, place } = read(given);
    const geometry = kept(`${style} ${key}`, () => convert(make()));
    drawGeometry(pen, geometry, place);
  };

const faces = drawnAs("faces", (geometry) => geometry);
/** Where two faces meet at an angle. */
const edges = drawnAs("edges", (geometry) => new EdgesGeometry(geometry, 0.1));
/** The sides of every triangle. */
const wires = drawnAs("wires", (geometry) => new WireframeGeometry(geometry));

const placed = (centre: Vector3, size: Vector3): Matrix4 => new Matrix4().scale(size).setPosition(centre);

const box = (centre: Vector3, size: Vector3): Solid => ({
  key: "box",
  make: () => new BoxGeometry(),
  place: placed(centre, size),
});
const cube = (given: Arguments): Solid => box(vector(given), vector(given));

/** Where a sphere's first slice begins and which way the rest go, which differs between raylib's faces and its wires. */
const SLICING = { faces: [Math.PI, 2 * Math.PI], wires: [Math.PI / 2, -2 * Math.PI] } as const;

function sphere(given: Arguments, slicing: readonly [number, number], detail?: number): Solid {
  const place = placed(vector(given), new Vector3().setScalar(given.number()));
  const [rings, slices] = detail ? [detail, detail] : [pieces(given, 1), pieces(given, 3)];
  return { key: `sphere ${rings} ${slices}`, make: () => new SphereGeometry(1, slices, rings + 1, ...slicing), place };
}

/** Turns the Y axis to lie from `start` to `end`, with the origin halfway. The slices then start where raylib's do. */
function along(start: Vector3, end: Vector3): Matrix4 {
  const y = end.equals(start) ? new Vector3(0, 1, 0) : end.clone().sub(start).normalize();
  const lengths = y.toArray().map(Math.abs);
  const leastAligned = new Vector3().setComponent(lengths.indexOf(Math.min(...lengths)), 1);
  const x = y.clone().cross(leastAligned).normalize();
  return new Matrix4().makeBasis(x, y, x.clone().cross(y)).setPosition(start.clone().lerp(end, 0.5));
}

function cylinder(place: Matrix4, bottom: number, top: number, height: number, sides: number): Solid {
  const widest = Math.max(Math.abs(top), Math.abs(bottom)) || 1;
  return {
    key: `cylinder ${top / widest} ${bottom / widest} ${sides}`,
    make: () => new CylinderGeometry(top / widest, bottom / widest, 1, sides),
    place: place.scale(new Vector3(widest, height, widest)),
  };
}

function uprightCylinder(given: Arguments): Solid {
  const [{ x, y, z }, [top, bottom, height]] = [vector(given), given.point3()];
  return cylinder(new Matrix4().setPosition(x, y + height / 2, z), bottom, top, height, pieces(given, 3));
}

function cylinderBetween(given: Arguments): Solid {
  const [start, end, radii] = [vector(given), vector(given), given.point()];
  const length = start.distanceTo(end);
  const place = length ? along(start, end) : new Matrix4().makeScale(0, 0, 0);
  return cylinder(place, ...radii, length, pieces(given, 3));
}

function capsule(given: Arguments): Solid {
  const [start, end, radius] = [vector(given), vector(given), given.number()];
  const [slices, rings, length] = [pieces(given, 3), pieces(given, 1), start.distanceTo(end)];
  return {
    key: `capsule ${radius} ${length} ${rings} ${slices}`,
    make: () => new CapsuleGeometry(radius, length, rings, slices).rotateY(Math.PI / 2),
    place: along(start, end),
  };
}

function trace(pen: Pen, points: Vector3[]): Pen {
  for (const { x, y, z } of points) pen.to(x, y, z);
  return pen;
}

interface Billboard {
  source: Rectangle;
  position: Vector3;
  size: Point;
  up?: Vector3;
  /** From its bottom left corner. Without one, it is the middle. */
  origin?: Point;
  rotation?: number;
}

const CORNERS: Point[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** A billboard's sides go along the camera's right and along `up`. */
const billboard =
  (read: (given: Arguments, handle: Handle) => Billboard): Draw =>
  (pen, given, easel) => {
    const view = viewFrom(given);
    const handle = given.skip(2).texture();
    const texture = bind(easel, handle.id);
    if (!texture) return;
    const { source, position, size, up = new Vector3(0, 1, 0), origin, rotation = 0 } = read(given, handle);
    const [width, height] = size;
    const [originX, originY] = origin ?? [width / 2, height / 2];
    // raylib flips a source about its edge, after moving it by the billboard's size, and so shows the texels before it.
    const flipped = {
      x: source.x - Math.min(width, 0),
      y: source.y - Math.min(height, 0),
      width: source.width * Math.sign(width),
      height: source.height * Math.sign(height),
    };
    const texels = inTexels(flipped, handle, texture);

    const right = new Vector3(view[0], view[4], view[8]);
    const axis = right.clone().cross(up).normalize();
    for (const [across, above] of CORNERS) {
      const { x, y, z } = new Vector3()
        .addScaledVector(right, Math.sign(width) * (across * width - originX))
        .addScaledVector(up, Math.sign(height) * (above * height - originY / up.length()))
        .applyAxisAngle(axis, radians(rotation))
        .add(position);
      const u = texels.x + texels.width * across;
      const v = texels.y + texels.height * (1 - above);
      pen.to(x, y, z, u, rowIn(texture, v));
    }
    pen.fill();
  };

export const SOLIDS: Record<string, Draw> = {
  DrawCube: faces(cube),
  DrawCubeV: faces(cube),
  DrawCubeWires: edges(cube),
  DrawCubeWiresV: edges(cube),
  DrawBoundingBox: edges((given) => {
    const [least, most] = [vector(given), vector(given)];
    return box(least.clone().lerp(most, 0.5), most.sub(least));
  }),
  DrawSphere: faces((given) => sphere(given, SLICING.faces, 16)),
  DrawSphereEx: faces((given) => sphere(given, SLICING.faces)),
  DrawSphereWires: wires((given) => sphere(given, SLICING.wires)),
  DrawCylinder: faces(uprightCylinder),
  DrawCylinderEx: faces(cylinderBetween),
  DrawCylinderWires: edges(uprightCylinder),
  DrawCylinderWiresEx: edges(cylinderBetween),
  DrawCapsule: faces(capsule),
  DrawCapsuleWires: wires(capsule),
  DrawPlane: faces((given) => ({
    key: "plane",
    make: () => new PlaneGeometry().rotateX(-Math.PI / 2),
    place: placed(vector(given), new Vector3(given.number(), 1, given.number())),
  })),

  DrawTriangle3D: (pen, given) => trace(pen, [vector(given), vector(given), vector(given)]).fill(),
  DrawTriangleStrip3D(pen, given) {
    const points = given.list(() => vector(given));
    trace(pen, points).fillStrip();
  },
  DrawLine3D: (pen, given) => trace(pen, [vector(given), vector(given)]).stroke(),
  DrawPoint3D(pen, given) {
    const [x, y, z] = given.point3();
    pen.to(x, y, z).to(x, y, z + 0.1);
    pen.stroke();
  },
  DrawRay(pen, given) {
    const start = vector(given);
    trace(pen, [start, vector(given).multiplyScalar(RAY_LENGTH).add(start)]).stroke();
  },
  DrawCircle3D(pen, given) {
    const [centre, radius, axis] = [vector(given), given.number(), vector(given).normalize()];
    const place = new Matrix4().makeRotationAxis(axis, radians(given.number())).setPosition(centre);
    const pointAt = (degrees: number): Vector3 =>
      new Vector3(Math.cos(radians(degrees)), Math.sin(radians(degrees))).multiplyScalar(radius).applyMatrix4(place);
    const points = Array.from({ length: 36 }, (_, piece) => pointAt(10 * piece));
    trace(pen, points).strokeLoop();
  },
  DrawGrid(pen, given) {
    const [half, spacing] = [Math.trunc(Math.min(given.number(), MOST_GRID_LINES) / 2), given.number()];
    const reach = half * spacing;
    for (let line = -half; line <= half; line++) {
      const offset = line * spacing;
      pen.ink.color = line ? GRID_LINE : GRID_AXIS;
      pen.to(offset, 0, -reach).to(offset, 0, reach).stroke();
      pen.to(-reach, 0, offset).to(reach, 0, offset).stroke();
    }
  },

  DrawBillboard: billboard((given, handle) => {
    const [position, scale] = [vector(given), given.number()];
    return { source: wholeOf(handle), position, size: [(scale * handle.width) / handle.height, scale] };
  }),
  DrawBillboardRec: billboard((given) => ({ source: given.rectangle(), position: vector(given), size: given.point() })),
  DrawBillboardPro: billboard((given) => ({
    source: given.rectangle(),
    position: vector(given),
    up: vector(given),
    size: given.point(),
    origin: given.point(),
    rotation: given.number(),
  })),
};
