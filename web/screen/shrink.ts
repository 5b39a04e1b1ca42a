// Makes a picture smaller by averaging all that each new pixel covers. A browser reads only the nearest four, which
// drops the thin strokes of letters.
import { BLACK, type Size } from "./raster/surface.ts";

const [RED_AND_BLUE, GREEN] = [0xff00ff, 0xff00];
/** The weights of one new pixel add up to this, so that red and blue can be summed in one word. */
const WHOLE = 256;

interface Cover {
  first: number;
  weights: number[];
}

/** Along one side, the old pixels under each new one. */
function covers(from: number, to: number): Cover[] {
  const scale = from / to;
  return Array.from({ length: to }, (_, place) => {
    const start = place * scale;
    const upTo = (edge: number): number => Math.round(WHOLE * Math.min(Math.max((edge - start) / scale, 0), 1));
    const first = Math.floor(start);
    const length = Math.min(Math.ceil(start + scale), from) - first;
    return { first, weights: Array.from({ length }, (_, at) => upTo(first + at + 1) - upTo(first + at)) };
  });
}

/** The average of the pixels from `start` on that lie `stride` apart. */
function average(pixels: Int32Array, start: number, stride: number, weights: number[]): number {
  let redAndBlue = 0x800080;
  let green = 0x8000;
  for (let index = 0, at = start; index < weights.length; index++, at += stride) {
    const pixel = pixels[at] as number;
    const weight = weights[index] as number;
    redAndBlue = (redAndBlue + Math.imul(pixel & RED_AND_BLUE, weight)) | 0;
    green = (green + Math.imul(pixel & GREEN, weight)) | 0;
  }
  return ((redAndBlue >>> 8) & RED_AND_BLUE) | ((green >>> 8) & GREEN) | BLACK;
}

/** The pixels are opaque. */
export function shrunk(pixels: Int32Array, from: Size, to: Size): Int32Array<ArrayBuffer> {
  const [result, row] = [new Int32Array(to.width * to.height), new Int32Array(from.width)];
  const columns = covers(from.width, to.width);
  let at = 0;
  for (const { first, weights } of covers(from.height, to.height)) {
    for (let x = 0; x < from.width; x++) row[x] = average(pixels, first * from.width + x, from.width, weights);
    for (const column of columns) result[at++] = average(row, column.first, 1, column.weights);
  }
  return result;
}
