// Work on all the pixels of an image, which would take the interpreter too long.
import type { Job } from "./job.ts";

const { fround } = Math;

/** From 1, 2 or 3 channels to 4. */
export const toColors: Job = (from, [channels]) => {
  const to = new Uint8Array((from.length / channels) * 4);
  const step = channels === 3 ? 1 : 0;
  for (let source = 0, at = 0; at < to.length; source += channels) {
    to[at++] = from[source] as number;
    to[at++] = from[source + step] as number;
    to[at++] = from[source + 2 * step] as number;
    to[at++] = channels === 2 ? (from[source + 1] as number) : 255;
  }
  return { bytes: to };
};

/** Mitchell and Netravali's family of filters. */
const cubic =
  (b: number, c: number) =>
  (distance: number): number => {
    const x = Math.abs(distance);
    if (x < 1) return ((12 - 9 * b - 6 * c) * x ** 3 + (12 * b + 6 * c - 18) * x ** 2 + 6 - 2 * b) / 6;
    return x < 2 ? (-(b + 6 * c) * x ** 3 + (6 * b + 30 * c) * x ** 2 - (12 * b + 48 * c) * x + 8 * b + 24 * c) / 6 : 0;
  };
const [CATMULL_ROM, MITCHELL] = [cubic(0, 1 / 2), cubic(1 / 3, 1 / 3)];

/** The old pixels of a line that make up one new pixel, and their shares. The ends of the line repeat. */
function tapsOf(pixel: number, from: number, to: number): { places: number[]; shares: number[] } {
  const [filter, reach] = to < from ? [MITCHELL, from / to] : [CATMULL_ROM, 1];
  const centre = ((pixel + 0.5) * from) / to - 0.5;
  const near = Array.from({ length: Math.ceil(4 * reach) + 1 }, (_, index) => Math.ceil(centre - 2 * reach) + index);
  const weights = near.map((place) => filter((place - centre) / reach));
  const sum = weights.reduce((a, b) => a + b);
  return {
    places: near.map((place) => Math.max(0, Math.min(place, from - 1))),
    shares: weights.map((weight) => weight / sum),
  };
}

/** Stretches each row to `to` pixels and makes it a column, so that twice gives the image the right way up. */
function stretchRows(plane: Float32Array, from: number, to: number): Float32Array {
  const rows = plane.length / from;
  const result = new Float32Array(rows * to);
  for (let x = 0; x < to; x++) {
    const { places, shares } = tapsOf(x, from, to);
    for (let y = 0; y < rows; y++) {
      let sum = 0;
      for (let tap = 0; tap < places.length; tap++)
        sum += (plane[y * from + (places[tap] as number)] as number) * (shares[tap] as number);
      result[x * rows + y] = sum;
    }
  }
  return result;
}

/** With four channels, a pixel's colour counts by its opacity, except where nothing at all is seen. */
export const resize: Job = (from, [width, height, channels, newWidth, newHeight]) => {
  const stretched = (level: (at: number) => number): Float32Array => {
    const plane = new Float32Array(width * height).map((_, pixel) => level(pixel * channels));
    return stretchRows(stretchRows(plane, width, newWidth), height, newHeight);
  };
  const byte = (at: number): number => from[at] as number;
  const to = new Uint8ClampedArray(newWidth * newHeight * channels);
  const opacity = channels === 4 ? stretched((at) => byte(at + 3)) : undefined;
  for (let channel = 0; channel < channels; channel++) {
    const plain = stretched((at) => byte(at + channel));
    const weighted = opacity && channel < 3 ? stretched((at) => byte(at + channel) * byte(at + 3)) : undefined;
    for (const [pixel, level] of plain.entries()) {
      const seen = opacity?.[pixel] ?? 0;
      to[pixel * channels + channel] = Math.round(weighted && seen > 1e-9 ? (weighted[pixel] as number) / seen : level);
    }
  }
  return { bytes: new Uint8Array(to.buffer) };
};

/** Gives each pixel the mean of those within `reach` in its row, and makes each row a column. */
function averageRows(plane: Float32Array, width: number, reach: number): Float32Array {
  const rows = plane.length / width;
  const result = new Float32Array(plane.length);
  for (let y = 0; y < rows; y++) {
    const row = plane.subarray(y * width, (y + 1) * width);
    for (let x = -Math.min(reach, width), sum = 0; x < width; x++) {
      sum = fround(fround(sum - (row[x - reach - 1] ?? 0)) + (row[Math.min(x + reach, x + width)] ?? 0));
      if (x >= 0) result[x * rows + y] = sum / (Math.min(x + reach, width - 1) - Math.max(x - reach, 0) + 1);
    }
  }
  return result;
}

/** Four box blurs come close to a Gaussian one. */
export const blur: Job = (from, [width, height, reach]) => {
  const to = new Uint8Array(from.length);
  for (let channel = 0; channel < 4; channel++) {
    let plane: Float32Array = new Float32Array(width * height).map((_, pixel) => from[4 * pixel + channel] as number);
    for (let pass = 0; pass < 4; pass++)
      plane = averageRows(averageRows(plane, width, reach), height, reach).map(Math.trunc);
    for (const [pixel, level] of plane.entries()) to[4 * pixel + channel] = level;
  }
  return { bytes: to };
};

/** The weights are a square of floats, given by their bits. Past the end of a row it reads on in the next. */
export const convolve: Job = (from, [width, ...bits]) => {
  const weights = new Float32Array(Int32Array.from(bits).buffer);
  const side = Math.sqrt(weights.length);
  const aside = (place: number): number => Math.floor(place) - (side >> 1);
  const offsets = Array.from(weights, (_, index) => 4 * (aside(index / side) * width + aside(index % side)));
  const to = from.map((_, at) => {
    let sum = 0;
    for (let tap = 0; tap < offsets.length; tap++) {
      const level = fround((from[at + (offsets[tap] as number)] ?? 0) / 255);
      sum = fround(sum + fround(level * (weights[tap] as number)));
    }
    // Opacity wraps around, where a colour stops at its ends.
    return fround((at % 4 < 3 ? Math.max(0, Math.min(sum, 1)) : sum) * 255);
  });
  return { bytes: to };
};
