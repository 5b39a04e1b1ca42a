// Paints a view, and finds what lies under a point of it.
import type { DrawCall, Picture } from "../../engine/pictures.ts";
import { SPRITES } from "../../screen/calls/sprites.ts";
import type { Shot } from "../../screen/painter.ts";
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

/** A call's last number is its colour's alpha. That of a texture says nothing of its pixels. */
const isOpaque = (call: DrawCall): boolean => !(call.name in SPRITES) && call.numbers[call.numbers.length - 1] === 255;

/** Of the calls at a point, topmost first, the one that a click means: an entity goes before what it shows through. */
export function meantOf(calls: DrawCall[]): DrawCall | undefined {
  const seen = calls.find((call) => call.entity || isOpaque(call));
  return seen?.entity ? seen : calls[0];
}

export async function callsAt(shot: Shot, [x, y]: Point): Promise<DrawCall[]> {
  return (await shot.callsAt(x, y)).map(({ call }) => call);
}

export interface Aim {
  point: Point;
  call: DrawCall | undefined;
}

const RINGS = 3;
const DIRECTIONS = 8;

/** Points up to `reach` away, the nearest first. */
function pointsAround([x, y]: Point, reach: number): Point[] {
  return Array.from({ length: RINGS * DIRECTIONS }, (_, place) => {
    const distance = (reach * (1 + Math.floor(place / DIRECTIONS))) / RINGS;
    const angle = (2 * Math.PI * place) / DIRECTIONS;
    return [Math.round(x + distance * Math.cos(angle)), Math.round(y + distance * Math.sin(angle))];
  });
}

const holds = ({ left, top, right, bottom }: Box, [x, y]: Point): boolean =>
  x + 1 > left && x < right && y + 1 > top && y < bottom;

/** A bullet is hard to hit, and a sprite has holes, so a click on no entity moves to one that is within `reach`. */
export async function aim(shot: Shot, point: Point, reach: number): Promise<Aim> {
  const call = meantOf(await callsAt(shot, point));
  if (call?.entity || call?.text) return { point, call };

  const outlines = await shot.outlines(({ entity }) => !!entity);
  const boxes = outlines.map(({ points }) => boxAround(points));
  // The smallest things can lie between the rings.
  const centres = outlines.map(({ centre }) => centre.map(Math.floor) as Point);
  const distance = ([x, y]: Point): number => Math.hypot(x - point[0], y - point[1]);
  const candidates = [
    ...pointsAround(point, reach).filter((each) => boxes.some((box) => holds(box, each))),
    ...centres.filter((each) => distance(each) <= reach),
  ];
  const window = { left: 0, top: 0, right: shot.width, bottom: shot.height };
  for (const moved of candidates.sort((a, b) => distance(a) - distance(b)).slice(0, RINGS * DIRECTIONS)) {
    const found = holds(window, moved) ? meantOf(await callsAt(shot, moved)) : undefined;
    if (found?.entity) return { point: moved, call: found };
  }
  return { point, call };
}
