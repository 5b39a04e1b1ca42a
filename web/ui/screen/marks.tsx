// What the debugger draws over a picture: outlines, the selected entity's trail, and the point that was clicked.
import type { JSX } from "preact";
import type { DrawCall, Picture } from "../../engine/pictures.ts";
import type { Outline } from "../../screen/painter.ts";
import { boxAround, type Point } from "./painting.ts";
import type { Trail } from "./trail.ts";

/** In CSS pixels, so that an outline leaves what it is about in sight. */
const MARGIN = 3;
const SMALL = 40;
const LABEL_HEIGHT = 26;
const MAX_OUTLINES = 200;

/** `pixel` is the size of a CSS pixel in the picture's. */
function around({ points, centre: [x, y] }: Outline, pixel: number): string {
  const widened = points.map(([px, py]) => {
    const push = (MARGIN * Math.SQRT2 * pixel) / (Math.hypot(px - x, py - y) || 1);
    return [px + (px - x) * push, py + (py - y) * push];
  });
  return `M${widened.join("L")}Z`;
}

/** A light line on a dark one shows on any background. */
const Stroke = ({ path, kind }: { path: string; kind: string }): JSX.Element => (
  <g class={kind} data-test={kind}>
    <path class="halo" d={path} />
    <path d={path} />
  </g>
);

export function Outlines({ of, pixel, kind }: { of: Outline[]; pixel: number; kind: string }): JSX.Element | null {
  const paths = of.slice(0, MAX_OUTLINES).map((outline) => around(outline, pixel));
  return paths.length ? <Stroke kind={kind} path={paths.join("")} /> : null;
}

/** It is broken where the entity is not drawn. */
const lineThrough = (points: (Point | undefined)[]): string =>
  points.map((point, place) => (point ? `${points[place - 1] ? "L" : "M"}${point}` : "")).join("");

export const TrailMark = ({ trail: { before, after } }: { trail: Trail }): JSX.Element => (
  <>
    <Stroke kind="trail-ahead" path={lineThrough(after)} />
    <Stroke kind="trail" path={lineThrough(before)} />
    <path
      class="trail-dots"
      d={before.map((point, age) => (point && age && age % 5 === 0 ? `M${point}h0` : "")).join("")}
    />
  </>
);

export function Cross({ at: [x, y], pixel, kind }: { at: Point; pixel: number; kind: string }): JSX.Element {
  const [gap, arm] = [2 * pixel, 4 * pixel];
  const arms = [-1, 1].map((way) => {
    const [from, length] = [0.5 + way * gap, way * arm];
    return `M${x + from} ${y + 0.5}h${length}M${x + 0.5} ${y + from}v${length}`;
  });
  return <Stroke kind={kind} path={arms.join("")} />;
}

/** A cross would hide it. */
export function isSmall({ points }: Outline, pixel: number): boolean {
  const { left, top, right, bottom } = boxAround(points);
  return Math.min(right - left, bottom - top) < SMALL * pixel;
}

export function isInSight({ points }: Outline, { width, height }: Picture): boolean {
  const { left, top, right, bottom } = boxAround(points);
  return right >= 0 && bottom >= 0 && left <= width && top <= height;
}

interface LabelProps {
  of: Outline[];
  picture: Picture;
  pixel: number;
  kind: string;
  text(call: DrawCall): string;
}

/** Above the outlines, or below them at the top of the picture. Near a side, it leans inwards. */
export function Label({ of, picture, pixel, kind, text }: LabelProps): JSX.Element | null {
  const seen = of.slice(0, MAX_OUTLINES).filter((outline) => isInSight(outline, picture));
  if (!seen[0]) return null;
  const { left, top, right, bottom } = boxAround(seen.flatMap(({ points }) => points));
  const across = (50 * (Math.max(left, 0) + Math.min(right, picture.width))) / picture.width;
  const above = top / pixel - LABEL_HEIGHT;
  const below = bottom / pixel + 2 * MARGIN;
  const down = above >= 0 ? above : below + LABEL_HEIGHT <= picture.height / pixel ? below : MARGIN;
  const lean = across < 15 || across > 85 ? across : 50;
  return (
    <span class={`screen-label ${kind}`} style={{ left: `${across}%`, top: `${down}px`, translate: `${-lean}%` }}>
      {text(seen[0].call)}
    </span>
  );
}
