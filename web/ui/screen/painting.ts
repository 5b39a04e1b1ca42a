// Paints a view, and finds what lies under a point of it.
import type { DrawCall, Picture } from "../../engine/pictures.ts";
import type { Outline, Shot } from "../../screen/painter.ts";
import { painterOf } from "./run-pictures.ts";
import type { View } from "./state.ts";

export type Point = [x: number, y: number];

export interface Painted {
  view: View;
  picture: Picture;
  /** How many of the frame's calls have been made. */
  made: number;
  whole: Shot;
  /** The picture so far, in the middle of the frame's calls. */
  part: Shot | undefined;
}

/** `last` spares the painter a step that draws nothing. */
export async function paint(view: View, last: Painted | undefined): Promise<Painted> {
  const { pictures, frame, step = Number.POSITIVE_INFINITY } = view;
  const picture = await pictures.load(frame);
  if (!picture) throw new Error(`frame ${frame} has no picture`);
  const made = picture.calls.findLastIndex((call) => call.step <= step) + 1;
  const same = last?.view.pictures === pictures && last.view.frame === frame ? last : undefined;
  if (same?.made === made) return { ...same, view };
  const painter = painterOf(pictures);
  const whole = same?.whole ?? (await painter.shoot(frame));
  const part = made > 0 && made < picture.calls.length ? await painter.shoot(frame, made) : undefined;
  return { view, picture, made, whole, part };
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function boxAround(points: Point[]): Box {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

/** Of the calls at a point, topmost first, the one that a click means: an entity goes before what covers it. */
export const meantOf = (calls: DrawCall[]): DrawCall | undefined => calls.find(({ entity }) => entity) ?? calls[0];

export async function callsAt(shot: Shot, [x, y]: Point): Promise<DrawCall[]> {
  return (await shot.callsAt(x, y)).map(({ call }) => call);
}

export interface Aim {
  point: Point;
  call: DrawCall | undefined;
}

/** Only what is at most this many times the reach across attracts a click that misses it. */
const SMALL = 6;

/** A bullet is hard to hit, and a sprite has holes, so a click on no entity moves to one that is within `reach`. */
export async function aim(whole: Shot, point: Point, reach: number): Promise<Aim> {
  const call = meantOf(await callsAt(whole, point));
  if (call?.entity) return { point, call };
  const [x, y] = point;
  const isNear = ({ points }: Outline): boolean => {
    const { left, top, right, bottom } = boxAround(points);
    const isSmall = Math.max(right - left, bottom - top) <= SMALL * reach;
    return isSmall && Math.max(left - x, x - right, top - y, y - bottom) <= reach;
  };
  const distance = ({ centre }: Outline): number => Math.hypot(centre[0] - x, centre[1] - y);
  const near = (await whole.outlines(({ entity }) => !!entity)).filter(isNear);
  const [nearest] = near.sort((a, b) => distance(a) - distance(b));
  if (!nearest) return { point, call };
  // Its centre may be a hole too, so the way there is tried.
  for (const share of [1, 0.8, 0.6, 0.4, 0.2]) {
    const moved = point.map((from, axis) =>
      Math.floor(from + ((nearest.centre[axis] as number) - from) * share),
    ) as Point;
    const found = meantOf(await callsAt(whole, moved));
    if (found?.entity) return { point: moved, call: found };
  }
  return { point, call };
}
