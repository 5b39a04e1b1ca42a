// What the debugger draws over a picture: outlines, the selected entity's trail, and the point that was clicked.
import type { JSX } from "preact";
import type { DrawCall, Picture } from "../../engine/pictures.ts";
import { hullOf } from "../../screen/outlines.ts";
import type { Outline } from "../../screen/painter.ts";
import { type Box, boxAround, type Point } from "./painting.ts";
import type { Trail } from "./trail.ts";

/** In CSS pixels, so that an outline leaves what it is about in sight. */
const MARGIN = 3;
const SMALL = 40;
const LABEL_HEIGHT = 26;
const MAX_OUTLINES = 200;

const touch = (a: Box, b: Box): boolean =>
  a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;

/** One line goes round the calls that touch, as those of one figure do. `pixel` is a CSS pixel's size in the picture's. */
function around(outlines: Outline[], pixel: number): string {
  const margins = [-MARGIN * pixel, MARGIN * pixel];
  let figures: { points: Point[]; box: Box }[] = [];
  for (const outline of outlines.slice(0, MAX_OUTLINES)) {
    const own = outline.points.flatMap(([x, y]) =>
      margins.flatMap((dx) => margins.map((dy): Point => [x + dx, y + dy])),
    );
    const box = boxAround(own);
    const joined = figures.filter((figure) => touch(figure.box, box));
    const points = hullOf([...own, ...joined.flatMap((figure) => figure.points)]) as Point[];
    figures = [...figures.filter((figure) => !joined.includes(figure)), { points, box: boxAround(points) }];
  }
  return figures.map(({ points }) => `M${points.join("L")}Z`).join("");
}

/** A light line on a dark one shows on any background. */
const Stroke = ({ path, kind }: { path: string; kind: string }): JSX.Element => (
  <g class={kind} data-test={kind}>
    <path class="halo" d={path} />
    <path d={path} />
  </g>
);

export function Outlines({ of, pixel, kind }: { of: Outline[]; pixel: number; kind: string }): JSX.Element | null {
  return of.length ? <Stroke kind={kind} path={around(of, pixel)} /> : null;
}

/** It is broken where the entity is not drawn. */
const lineThrough = (points: (Point | undefined)[]): string =>
  points.map((point, place) => (point ? `${points[place - 1] ? "L" : "M"}${point}` : "")).join("");

interface TrailMarkProps {
  trail: Trail;
  /** The entity itself, which the trail leaves in sight. */
  clearOf: Outline[];
  picture: Picture;
  pixel: number;
}

export const TrailMark = ({ trail: { before, after }, clearOf, picture, pixel }: TrailMarkProps): JSX.Element => (
  <g clip-path="url(#beside-selected)">
    <clipPath id="beside-selected">
      <path clip-rule="evenodd" d={`M0 0H${picture.width}V${picture.height}H0Z${around(clearOf, pixel)}`} />
    </clipPath>
    <Stroke kind="trail-ahead" path={lineThrough(after)} />
    <Stroke kind="trail" path={lineThrough(before)} />
    <path
      class="trail-dots"
      d={before.map((point, age) => (point && age && age % 5 === 0 ? `M${point}h0` : "")).join("")}
    />
  </g>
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

/** Above the first outline and those that touch it, or below them at the top of the picture. Near a side, it leans inwards. */
export function Label({ of, picture, pixel, kind, text }: LabelProps): JSX.Element | null {
  const seen = of.slice(0, MAX_OUTLINES).filter((outline) => isInSight(outline, picture));
  if (!seen[0]) return null;
  const first = boxAround(seen[0].points);
  const figure = seen.filter(({ points }) => touch(boxAround(points), first));
  const { left, top, right, bottom } = boxAround(figure.flatMap(({ points }) => points));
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
