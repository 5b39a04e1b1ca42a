// Textures drawn in 2D.
import type { Pen } from "../raster/pen.ts";
import type { Arguments, Handle, Point, Rectangle } from "./arguments.ts";
import { bind, type Draw, rowIn, type Texture } from "./easel.ts";
import { turned } from "./rectangles.ts";

/** Stretches `source`, which runs backwards where its size is negative, over `area`. */
export function fillFrom(pen: Pen, texture: Texture, source: Rectangle, area: Rectangle): void {
  const left = source.x;
  const right = left + source.width;
  const top = rowIn(texture, source.y);
  const bottom = rowIn(texture, source.y + source.height);
  const { x, y, width, height } = area;
  pen.to(x, y, 0, left, top).to(x, y + height, 0, left, bottom);
  pen.to(x + width, y + height, 0, right, bottom).to(x + width, y, 0, right, top);
  pen.fill();
}

/** In raylib, a negative size flips the very texels that the positive size would show. */
const flipped = ({ x, y, width, height }: Rectangle): Rectangle => ({
  x: x - Math.min(width, 0),
  y: y - Math.min(height, 0),
  width,
  height,
});

/** A program may change a `Texture`'s width and height to scale it. Its source rectangles are then in those units. */
export function inTexels(source: Rectangle, handle: Handle, texture: Texture): Rectangle {
  const across = texture.width / handle.width;
  const down = texture.height / handle.height;
  return { x: source.x * across, y: source.y * down, width: source.width * across, height: source.height * down };
}

export const wholeOf = ({ width, height }: Handle): Rectangle => ({ x: 0, y: 0, width, height });

interface Placing {
  source: Rectangle;
  area: Rectangle;
  origin?: Point;
  rotation?: number;
}

const sprite =
  (read: (given: Arguments, handle: Handle) => Placing): Draw =>
  (pen, given, easel) => {
    const handle = given.texture();
    const texture = bind(easel, handle.id);
    if (!texture) return;
    const { source, area, origin = [0, 0], rotation } = read(given, handle);
    const texels = inTexels(flipped(source), handle, texture);
    const [width, height] = [Math.abs(area.width), Math.abs(area.height)];
    const fillAt = (x: number, y: number): void => fillFrom(pen, texture, texels, { x, y, width, height });
    if (rotation) pen.within(turned([area.x, area.y], origin, rotation), () => fillAt(0, 0));
    else fillAt(area.x - origin[0], area.y - origin[1]);
  };

const sized = ([x, y]: Point, { width, height }: Handle | Rectangle, scale = 1): Rectangle => ({
  x,
  y,
  width: width * scale,
  height: height * scale,
});

const atPosition = sprite((given, handle) => ({ source: wholeOf(handle), area: sized(given.point(), handle) }));

/** raylib's `NPatchLayout`. The other one is cut both ways. */
const [THREE_PATCH_VERTICAL, THREE_PATCH_HORIZONTAL] = [1, 2];

/** A stretch of one axis: where it starts and how long it is, in the texture and on the screen. */
type Band = [from: number, size: number, to: number, length: number];

/** Cuts an axis into two borders, which keep their size as long as there is room, and a middle that stretches. */
function bands(from: number, size: number, borders: Point, asked: number): Band[] {
  const length = asked < 1 ? 0 : asked;
  const squeeze = Math.min(length / (borders[0] + borders[1]), 1);
  const [first, last] = [borders[0] * squeeze, borders[1] * squeeze];
  return [
    [from, first, 0, first],
    [from + first, size - first - last, first, length - first - last],
    [from + size - last, last, length - last, last],
  ];
}

const patches: Draw = (pen, given, easel) => {
  const [handle, source] = [given.texture(), flipped(given.rectangle())];
  const [[left, top], [right, bottom], layout] = [given.point(), given.point(), given.number()];
  const area = given.rectangle();
  const texture = bind(easel, handle.id);
  if (!texture) return;

  const uncut = (from: number, size: number): Band[] => [[from, size, 0, size]];
  const columns =
    layout === THREE_PATCH_VERTICAL
      ? uncut(source.x, source.width)
      : bands(source.x, source.width, [left, right], area.width);
  const rows =
    layout === THREE_PATCH_HORIZONTAL
      ? uncut(source.y, source.height)
      : bands(source.y, source.height, [top, bottom], area.height);
  pen.within(turned([area.x, area.y], given.point(), given.number()), () => {
    for (const [v, down, y, height] of rows)
      for (const [u, across, x, width] of columns) {
        const texels = inTexels({ x: u, y: v, width: across, height: down }, handle, texture);
        fillFrom(pen, texture, texels, { x, y, width, height });
      }
  });
};

export const SPRITES: Record<string, Draw> = {
  DrawTexture: atPosition,
  DrawTextureV: atPosition,
  DrawTextureEx: sprite((given, handle) => {
    const [position, [rotation, scale]] = [given.point(), given.point()];
    return { source: wholeOf(handle), area: sized(position, handle, scale), rotation };
  }),
  DrawTextureRec: sprite((given) => {
    const source = given.rectangle();
    return { source, area: sized(given.point(), source) };
  }),
  DrawTexturePro: sprite((given) => ({
    source: given.rectangle(),
    area: given.rectangle(),
    origin: given.point(),
    rotation: given.number(),
  })),
  DrawTextureNPatch: patches,
};
