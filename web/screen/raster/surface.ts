// Pixels in memory: the screen, a render texture or an image.

/** Red in the lowest byte and alpha in the highest, so that an array of them is RGBA. Not premultiplied. */
export type Color = number;

export const WHITE: Color = -1;
export const BLACK: Color = 0xff << 24;

export const rgba = (red: number, green: number, blue: number, alpha: number): Color =>
  (red & 255) | ((green & 255) << 8) | ((blue & 255) << 16) | (alpha << 24);

export interface Size {
  width: number;
  height: number;
}

/** Whole pixels. The right and bottom edges are outside it. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const overlap = (a: Box, b: Box): Box => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

export interface Surface extends Size {
  /** From the top row. */
  pixels: Int32Array<ArrayBuffer>;
  /** From -1, nearest, to 1. It is made when 3D is first drawn. */
  depths?: Float32Array;
}

export const blankSurface = ({ width, height }: Size): Surface => ({
  width,
  height,
  pixels: new Int32Array(width * height),
});

export const copyOf = (surface: Surface): Surface => ({
  ...surface,
  pixels: surface.pixels.slice(),
  depths: surface.depths?.slice(),
});

export const bytesIn = ({ pixels, depths }: Surface): number => pixels.byteLength + (depths?.byteLength ?? 0);
