// The glyphs of a TrueType or OpenType font, with the measurements that raylib gives them.
import { type Font, type Glyph, type PathCommand, parse } from "opentype.js/dist/opentype.mjs";
import { bytesOf, checkSize, hasMark, itemAt, type Job, joinedBytes, viewOf } from "./job.ts";

type Point = [x: number, y: number];

interface Drawn {
  /** The character, offsetX, offsetY, advanceX, width and height. */
  numbers: number[];
  pixels: Uint8Array;
}

const { fround } = Math;
const SPACES = [0x20, 0x3000];
const TABLES_USED = ["cmap", "head", "hhea", "hmtx", "maxp", "loca", "glyf", "CFF ", "name", "post"];
const PIECES_IN_CURVE = 8;

/** De Casteljau's point on a Bézier curve. */
function onCurve(points: Point[], t: number): Point {
  if (points.length === 1) return itemAt(points, 0);
  const between = ([x, y]: Point, index: number): Point => {
    const [fromX, fromY] = itemAt(points, index);
    return [fromX + (x - fromX) * t, fromY + (y - fromY) * t];
  };
  return onCurve(points.slice(1).map(between), t);
}

function controlsOf(command: PathCommand): Point[] {
  if (command.type === "Z") return [];
  const end: Point = [command.x, command.y];
  if (command.type === "Q") return [[command.x1, command.y1], end];
  return command.type === "C" ? [[command.x1, command.y1], [command.x2, command.y2], end] : [end];
}

function polygonsOf(commands: PathCommand[]): Point[][] {
  const polygons: Point[][] = [];
  for (const command of commands) {
    if (command.type === "M") polygons.push([]);
    const [polygon, controls] = [itemAt(polygons, polygons.length - 1), controlsOf(command)];
    const curve = [...polygon.slice(-1), ...controls];
    if (controls.length < 2) polygon.push(...controls);
    else for (let piece = 1; piece <= PIECES_IN_CURVE; piece++) polygon.push(onCurve(curve, piece / PIECES_IN_CURVE));
  }
  return polygons;
}

/** Where a line passes a whole number, as shares of its length. */
function crossings(from: number, to: number): number[] {
  const first = Math.floor(Math.min(from, to)) + 1;
  return Array.from(
    { length: Math.ceil(Math.max(from, to)) - first },
    (_, index) => (first + index - from) / (to - from),
  );
}

/** How much of each pixel the polygons cover. Each piece of an edge adds its height to all that lies to its right. */
function coverage(polygons: Point[][], width: number, height: number): Uint8Array {
  const changes = new Float64Array((width + 1) * height);
  for (const polygon of polygons)
    for (const [index, to] of polygon.entries()) {
      const from = polygon.at(index - 1) ?? to;
      const cuts = [0, ...crossings(from[0], to[0]), ...crossings(from[1], to[1]), 1].sort((a, b) => a - b);
      for (let cut = 1; cut < cuts.length; cut++) {
        const [start, end] = [itemAt(cuts, cut - 1), itemAt(cuts, cut)];
        const [x, y] = onCurve([from, to], (start + end) / 2);
        const [rise, column] = [(end - start) * (to[1] - from[1]), Math.max(Math.floor(x), 0)];
        if (column >= width || y < 0 || y >= height) continue;
        const at = Math.floor(y) * (width + 1) + column;
        changes[at] = itemAt(changes, at) + rise * (column + 1 - x);
        changes[at + 1] = itemAt(changes, at + 1) + rise * (x - column);
      }
    }
  const pixels = new Uint8Array(width * height);
  for (let y = 0; y < height; y++)
    for (let x = 0, covered = 0; x < width; x++) {
      covered += changes[y * (width + 1) + x] as number;
      pixels[y * width + x] = Math.min(Math.abs(covered) * 255 + 0.5, 255);
    }
  return pixels;
}

/** A TrueType glyph states its box. Otherwise it is that of the outline's points, on the curve or not. */
function boxOf(glyph: Glyph, commands: PathCommand[]): [number, number, number, number] {
  const { xMin, yMin, xMax, yMax } = glyph;
  if (xMin !== undefined && yMin !== undefined && xMax !== undefined && yMax !== undefined)
    return [xMin, yMin, xMax, yMax];
  const points = commands.flatMap(controlsOf);
  const [xs, ys] = [points.map(([x]) => Math.trunc(x)), points.map(([, y]) => Math.trunc(y))];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

function draw(font: Font, size: number, character: number): Drawn[] {
  const index = font.charToGlyphIndex(String.fromCodePoint(character));
  if (!index) return [];
  const { ascender, descender } = font.tables.hhea as unknown as Record<"ascender" | "descender", number>;
  const scale = fround(size / (ascender - descender));
  const inPixels = (units: number): number => fround(units * scale);
  const glyph = font.glyphs.get(index);
  const { commands } = glyph.path;
  const advance = Math.trunc(inPixels(glyph.advanceWidth ?? 0));
  if (SPACES.includes(character))
    return [{ numbers: [character, 0, 0, advance, advance, size], pixels: new Uint8Array(advance * size) }];
  if (!commands.length) return [{ numbers: [character, 0, 0, 0, 0, 0], pixels: new Uint8Array() }];

  const [xMin, yMin, xMax, yMax] = boxOf(glyph, commands);
  const [left, top] = [Math.floor(inPixels(xMin)), Math.floor(inPixels(-yMax))];
  const [width, height] = [Math.ceil(inPixels(xMax)) - left, Math.ceil(inPixels(-yMin)) - top];
  const placed = ([x, y]: Point): Point => [x * scale - left, -y * scale - top];
  checkSize(width, height);
  const polygons = polygonsOf(commands).map((polygon) => polygon.map(placed));
  const numbers = [character, left, top + Math.trunc(inPixels(ascender)), advance, width, height];
  return [{ numbers, pixels: coverage(polygons, width, height) }];
}

/** raylib uses no kerning or substitutions, and the parser would warn of, or refuse, the kinds that it does not know. */
function withoutOtherTables(file: Uint8Array): Uint8Array<ArrayBuffer> {
  const copy = file.slice();
  for (let table = 0; table < viewOf(file).getUint16(4); table++) {
    const tag = 12 + 16 * table;
    if (!TABLES_USED.some((name) => hasMark(file, name, tag))) copy.fill(0, tag, tag + 4);
  }
  return copy;
}

/** A font's size is the distance from its highest letters to its lowest. Characters that it lacks are left out. */
export const drawGlyphs: Job = (file, [size, ...characters]) => {
  const font = parse(withoutOtherTables(file).buffer);
  checkSize(size * characters.length, size / 2);
  const isCharacter = (character: number): boolean => character >= 0 && character <= 0x10ffff;
  const glyphs = characters.filter(isCharacter).flatMap((character) => draw(font, Math.max(size, 0), character));
  const table = Int32Array.from(glyphs.flatMap(({ numbers }) => numbers));
  return { numbers: [glyphs.length], bytes: joinedBytes([bytesOf(table), ...glyphs.map(({ pixels }) => pixels)]) };
};
