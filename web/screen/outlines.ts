// Finds where calls drew, without painting anything.
import { mat2d, type ReadonlyMat2d, vec2 } from "gl-matrix";
import type { DrawCall, Picture } from "../engine/pictures.ts";
import type { Point } from "./calls/arguments.ts";
import { type Choice, Performer } from "./calls/perform.ts";
import type { History, Pass } from "./history.ts";
import { CORNER, type Ink, type Sink, signedArea, U, X } from "./raster/corners.ts";

export interface Outline {
  /** Among its frame's calls. */
  index: number;
  call: DrawCall;
  /** The smallest convex polygon around what it drew, in the window's pixels. It may reach beyond the window. */
  points: [x: number, y: number][];
  centre: [x: number, y: number];
}

const pointAt = (corners: Float64Array, at: number): Point => [corners[at] as number, corners[at + 1] as number];

const turn = (a: Point, b: Point, c: Point): number => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

/** Andrew's monotone chain. */
export function hullOf(points: Point[]): Point[] {
  const half = (sorted: Point[]): Point[] => {
    const kept: Point[] = [];
    for (const point of sorted) {
      while (kept.length > 1 && turn(kept.at(-2) as Point, kept.at(-1) as Point, point) <= 0) kept.pop();
      kept.push(point);
    }
    return kept.slice(0, -1);
  };
  points.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  return [...half(points), ...half(points.toReversed())];
}

/** The centre of gravity, which stays put while a shape turns about it. */
function centreOf([first, ...others]: Point[]): Point {
  const a = first as Point;
  let [x, y, area] = [0, 0, 0];
  for (let at = 1; at < others.length; at++) {
    const [b, c] = [others[at - 1] as Point, others[at] as Point];
    const weight = turn(a, b, c);
    x += (weight * (a[0] + b[0] + c[0])) / 3;
    y += (weight * (a[1] + b[1] + c[1])) / 3;
    area += weight;
  }
  const end = others.at(-1) ?? a;
  return area ? [x / area, y / area] : [(a[0] + end[0]) / 2, (a[1] + end[1]) / 2];
}

/** From the unit square's corner to the first three corners of a polygon, by the two values that start at `value`. */
function frameOf(corners: Float64Array, value: number): ReadonlyMat2d {
  const [a, b, c] = [0, CORNER, 2 * CORNER].map((at) => pointAt(corners, at + value)) as [Point, Point, Point];
  return [b[0] - a[0], b[1] - a[1], c[0] - a[0], c[1] - a[1], ...a];
}

/** Finds where a texture is drawn largest, as a game may also show it small, for a map. */
class Placement implements Sink {
  /** From the texture's pixels to the target's. */
  matrix: ReadonlyMat2d | undefined;
  private readonly id: number;
  private area = 0;

  constructor(id: number) {
    this.id = id;
  }

  polygon(corners: Float64Array, count: number, { texture }: Ink): void {
    const area = Math.abs(signedArea(corners, count));
    const fromTexels = texture?.id === this.id && area >= this.area && mat2d.invert([], frameOf(corners, U));
    if (!fromTexels) return;
    this.area = area;
    this.matrix = mat2d.multiply([], frameOf(corners, X), fromTexels);
  }

  line(): void {}
  clear(): void {}
}

/** What is being shown: the screen or a render texture, after some of a frame's calls. */
export interface View {
  frame: number;
  upTo: number;
  target: number;
  /** From the target's pixels to the window's. */
  fit: ReadonlyMat2d;
  /** The frame whose cameras stand in for this one's. */
  seenFrom?: number | undefined;
}

const isCamera = ({ name }: DrawCall): boolean => name === "BeginMode2D" || name === "BeginMode3D";

/** The cameras are paired in their order. */
function withCamerasOf(other: Picture, picture: Picture): Picture {
  const cameras = other.calls.filter(isCamera);
  const calls = picture.calls.map((call) => {
    const camera = isCamera(call) ? cameras.shift() : undefined;
    return camera?.name === call.name ? camera : call;
  });
  return { ...picture, calls };
}

export async function outlinesIn(history: History, view: View, isWanted: Choice): Promise<Outline[]> {
  const own = await history.picture(view.frame);
  const picture = view.seenFrom ? withCamerasOf(await history.picture(view.seenFrom), own) : own;
  const { calls } = picture;
  const passes = (await history.passesOf(view.frame))
    .filter(({ start }) => start < view.upTo)
    .map((pass) => (picture === own ? pass : { ...pass, state: history.stateAt(picture, pass.start) }));
  const perform = (pass: Pass, performer: Performer, isShown?: Choice): void =>
    performer.perform(calls, { start: pass.start, end: Math.min(pass.end, view.upTo) }, isShown);

  /** From a pass's pixels to the window's, through the later passes that draw its texture. */
  function toWindow(pass: Pass): ReadonlyMat2d | undefined {
    if (pass.target === view.target) return view.fit;
    const readers = passes.filter(({ start, reads }) => start > pass.start && reads.has(pass.target));
    // A texture that is used several times in a frame shows this pass only until it is next cleared.
    const cleared = passes.find(
      ({ start, target, isFresh }) => start > pass.start && target === pass.target && isFresh,
    );
    for (const reader of readers.filter(({ start }) => start < (cleared?.start ?? Infinity)).reverse()) {
      const placement = new Placement(pass.target);
      perform(reader, new Performer(placement, reader.state, history.textures));
      const onwards = placement.matrix && toWindow(reader);
      if (onwards && placement.matrix) return mat2d.multiply([], onwards, placement.matrix);
    }
    return undefined;
  }

  return passes.flatMap((pass) => {
    const found = new Map<number, Point[]>();
    const collect = (corners: Float64Array, count: number): void => {
      const points = found.get(performer.index) ?? [];
      found.set(performer.index, points);
      for (let corner = 0; corner < count; corner++) points.push(pointAt(corners, corner * CORNER));
    };
    const sink: Sink = { polygon: collect, line: (corners) => collect(corners, 2), clear() {} };
    const performer = new Performer(sink, pass.state, history.textures);
    perform(pass, performer, isWanted);

    const matrix = found.size ? toWindow(pass) : undefined;
    if (!matrix) return [];
    const place = (point: Point): [number, number] => vec2.transformMat2d([0, 0], point, matrix) as [number, number];
    return [...found].map(([index, points]) => {
      const hull = hullOf(points);
      return { index, call: calls[index] as DrawCall, points: hull.map(place), centre: place(centreOf(hull)) };
    });
  });
}
