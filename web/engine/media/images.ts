// Image files. A decoded image has the channels that raylib gives it: 1 or 2 for grey, 3 or 4 for colour, of 8 bits.
import { type DecodedPng, decode as decodePng, encode } from "fast-png";
import { decode as decodeJpeg } from "jpeg-js";
import { GifReader } from "omggif";
import { checkSize, damaged, hasMark, itemAt, type Job, joinedBytes, unsupported, viewOf } from "./job.ts";

interface Decoded {
  width: number;
  height: number;
  channels: number;
  pixels: Uint8Array;
  frames?: number;
}

/** Number `index` in a row of packed numbers, of `depth` bits each, that starts at byte `start`. */
function packedAt(bytes: ArrayLike<number>, start: number, index: number, depth: number): number {
  const bit = index * depth;
  return (itemAt(bytes, start + (bit >> 3)) >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
}

function samplesOf({ data, width, height, depth }: DecodedPng): ArrayLike<number> {
  if (depth >= 8) return data;
  const rowSize = Math.ceil((width * depth) / 8);
  return new Uint8Array(width * height).map((_, at) =>
    packedAt(data, Math.floor(at / width) * rowSize, at % width, depth),
  );
}

function pngPixels(png: DecodedPng, hasPalette: boolean): { channels: number; pixels: Uint8Array } {
  const { depth, transparency } = png;
  const [samples, area, palette] = [samplesOf(png), png.width * png.height, hasPalette ? png.palette : undefined];
  if (depth === 8 && !palette && !transparency) return { channels: png.channels, pixels: png.data as Uint8Array };
  const channels = palette ? itemAt(palette, 0).length : png.channels + (transparency ? 1 : 0);
  const pixels = new Uint8Array(area * channels);
  const scale = depth === 16 ? 1 / 256 : 255 / (2 ** depth - 1);
  for (let pixel = 0, from = 0, to = 0; pixel < area; pixel++) {
    let isSeen = false;
    for (let channel = 0; channel < (palette ? channels : png.channels); channel++) {
      isSeen ||= samples[from] !== transparency?.[channel];
      pixels[to++] = palette
        ? itemAt(itemAt(palette, itemAt(samples, pixel)), channel)
        : itemAt(samples, from++) * scale;
    }
    if (transparency) pixels[to++] = isSeen ? 255 : 0;
  }
  return { channels, pixels };
}

function png(file: Uint8Array): Decoded {
  const header = viewOf(file);
  const [width, height] = [header.getUint32(16), header.getUint32(20)];
  const [depth, colourType, isInterlaced] = [header.getUint8(24), header.getUint8(25), header.getUint8(28)];
  checkSize(width, height);
  if (isInterlaced && depth < 8) throw unsupported("an interlaced PNG with fewer than 8 bits to a pixel");
  return { width, height, ...pngPixels(decodePng(file, { checkCrc: true }), colourType === 3) };
}

/** The marker that starts a frame has the size and the number of channels. */
function jpegHeader(file: Uint8Array): Omit<Decoded, "pixels"> {
  const view = viewOf(file);
  let at = 2;
  while (![0xc0, 0xc1, 0xc2].includes(view.getUint8(at + 1)))
    at += file[at + 1] === 0xff ? 1 : 2 + view.getUint16(at + 2);
  return { height: view.getUint16(at + 5), width: view.getUint16(at + 7), channels: file[at + 9] === 1 ? 1 : 3 };
}

function jpeg(file: Uint8Array): Decoded {
  const header = jpegHeader(file);
  checkSize(header.width, header.height);
  const { data } = decodeJpeg(file, { useTArray: true, formatAsRGBA: false, tolerantDecoding: false });
  return { ...header, pixels: header.channels === 1 ? data.filter((_, at) => at % 3 === 0) : data };
}

function gif(file: Uint8Array, wantsAll: boolean): Decoded {
  const reader = new GifReader(file);
  const { width, height } = reader;
  const count = wantsAll ? reader.numFrames() : 1;
  checkSize(width, height * count);
  const frames: Uint8Array[] = [];
  let canvas = new Uint8Array(width * height * 4);
  for (let index = 0; index < count; index++) {
    const shown = canvas.slice();
    reader.decodeAndBlitFrameRGBA(index, shown);
    frames.push(shown);
    // The other two ways to dispose of a frame both bring back what was under it.
    if (reader.frameInfo(index).disposal < 2) canvas = shown;
  }
  return { width, height, channels: 4, pixels: joinedBytes(frames), frames: count };
}

function bmp(file: Uint8Array): Decoded {
  const view = viewOf(file);
  const word = (at: number): number => view.getInt32(at, true);
  const [start, headerSize, width, signedHeight, compression] = [word(10), word(14), word(18), word(22), word(30)];
  const [height, depth] = [Math.abs(signedHeight), view.getUint16(28, true)];
  const hasMasks = compression === 3 && depth === 32 && word(54) === 0xff0000 && word(62) === 0xff;
  if (headerSize < 40 || depth === 16 || (compression && !hasMasks)) throw unsupported("a compressed or 16-bit BMP");
  checkSize(width, height);
  const rowSize = Math.ceil((width * depth) / 32) * 4;
  if (start + rowSize * height > file.length) throw damaged("it is cut short");
  const channels = depth === 32 && (!hasMasks || (headerSize > 40 && word(66))) ? 4 : 3;
  const pixels = new Uint8Array(width * height * channels);
  for (let y = 0, to = 0; y < height; y++) {
    const row = start + rowSize * (signedHeight < 0 ? y : height - 1 - y);
    for (let x = 0; x < width; x++) {
      const from = depth > 8 ? row + (x * depth) / 8 : 14 + headerSize + 4 * packedAt(file, row, x, depth);
      for (let channel = 0; channel < channels; channel++)
        pixels[to++] = view.getUint8(from + (channel < 3 ? 2 - channel : 3));
    }
  }
  // Many programs write a fourth byte of zeros, and mean nothing by it.
  const isUnused = channels === 4 && !hasMasks && pixels.every((level, at) => at % 4 < 3 || !level);
  return { width, height, channels, pixels: isUnused ? pixels.map((level, at) => (at % 4 < 3 ? level : 255)) : pixels };
}

/** Each chunk gives a colour, one from the 64 that are remembered, a difference from the last, or a run of that. */
function qoi(file: Uint8Array): Decoded {
  const [width, height, channels] = [viewOf(file).getUint32(4), viewOf(file).getUint32(8), itemAt(file, 12)];
  checkSize(width, height);
  if (channels !== 3 && channels !== 4) throw damaged("it has neither three nor four channels");
  const [pixels, remembered] = [new Uint8Array(width * height * channels), new Uint8Array(4 * 64)];
  let [r, g, b, a, from] = [0, 0, 0, 255, 14];
  const next = (): number => itemAt(file, from++);
  for (let to = 0; to < pixels.length; ) {
    const chunk = next();
    const [kind, rest] = [chunk >> 6, chunk & 63];
    let count = 1;
    if (chunk >= 254) [r, g, b, a] = [next(), next(), next(), chunk === 255 ? next() : a];
    else if (kind === 0) [r = 0, g = 0, b = 0, a = 0] = remembered.subarray(4 * rest, 4 * rest + 4);
    else if (kind === 1) [r, g, b] = [r + (rest >> 4) - 2, g + ((rest >> 2) & 3) - 2, b + (rest & 3) - 2];
    else if (kind === 2) {
      const [green, others] = [rest - 32, next()];
      [r, g, b] = [r + green + (others >> 4) - 8, g + green, b + green + (others & 15) - 8];
    } else count = rest + 1;
    const colour = [r, g, b, a];
    remembered.set(colour, 4 * ((3 * r + 5 * g + 7 * b + 11 * a) & 63));
    colour.length = channels;
    for (; count-- && to < pixels.length; to += channels) pixels.set(colour, to);
  }
  return { width, height, channels, pixels };
}

const DECODERS: Record<string, (file: Uint8Array, wantsAll: boolean) => Decoded> = {
  "\x89PNG": png,
  "\xff\xd8": jpeg,
  GIF8: gif,
  BM: bmp,
  qoif: qoi,
};

export const decodeImage: Job = (file, [wantsAll]) => {
  const decode = Object.entries(DECODERS).find(([mark]) => hasMark(file, mark))?.[1];
  if (!decode) throw damaged("it does not start as a PNG, JPEG, GIF, BMP or QOI does");
  const { width, height, channels, pixels, frames = 1 } = decode(file, wantsAll === 1);
  if (!(width > 0 && height > 0)) throw damaged("it has no pixels");
  return { bytes: pixels, numbers: [width, height, channels, frames] };
};

export const encodePng: Job = (data, [width, height, channels]) => ({
  bytes: encode({ width, height, channels, data }),
});
