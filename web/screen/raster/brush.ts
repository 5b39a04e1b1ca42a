// Paints shapes on a surface, a row at a time: it tests their depth, works out their colours, and blends those in.
import { blendAlpha, coverWith, multiplied } from "./blend.ts";
import { type Ink, RED, W, Z } from "./corners.ts";
import { Sampler } from "./sample.ts";
import { Scanner } from "./scanner.ts";
import { isLevel } from "./slopes.ts";
import { type Color, rgba, type Surface, WHITE } from "./surface.ts";

/** Up to this many pixels, a loop is quicker than a call of `fill`. */
const SHORT_ROW = 24;

function fill(pixels: Int32Array, color: Color, start: number, end: number): void {
  if (end - start > SHORT_ROW) pixels.fill(color, start, end);
  else for (let at = start; at < end; at++) pixels[at] = color;
}

export class Brush extends Scanner {
  private readonly surface: Surface;
  private readonly textures: ReadonlyMap<number, Surface>;
  private readonly kept: Color;
  private readonly sampler: Sampler;
  /** The colours of the row in hand. */
  private readonly colors: Int32Array;

  /** The bits of `kept` stay set in every pixel. */
  constructor(surface: Surface, textures: ReadonlyMap<number, Surface>, kept: Color) {
    super();
    this.surface = surface;
    this.textures = textures;
    this.kept = kept;
    this.sampler = new Sampler(this.slopes, surface.width);
    this.colors = new Int32Array(surface.width);
  }

  clear({ clip, color }: Ink): void {
    const { pixels, depths, width } = this.surface;
    for (let y = clip.top; y < clip.bottom && clip.left < clip.right; y++) {
      pixels.fill(color | this.kept, y * width + clip.left, y * width + clip.right);
      depths?.fill(1, y * width + clip.left, y * width + clip.right);
    }
  }

  protected span(y: number, start: number, end: number, ink: Ink): void {
    if (ink.testsDepth) this.paintNearer(y, start, end, ink);
    else this.paint(y, start, end, ink);
  }

  /** Paints each run of pixels that nothing nearer hides. As in raylib, a transparent pixel hides what is behind it too. */
  private paintNearer(y: number, start: number, end: number, ink: Ink): void {
    const { surface, slopes } = this;
    surface.depths ??= new Float32Array(surface.pixels.length).fill(1);
    const { depths } = surface;
    const { writesDepth } = ink;
    const row = y * surface.width;
    const slope = slopes.perX[Z] as number;
    let depth = slopes.at(Z, start, y);
    let run = start;
    for (let x = start; x < end; x++, depth += slope) {
      if (Math.fround(depth) <= (depths[row + x] as number)) {
        if (writesDepth) depths[row + x] = depth;
        continue;
      }
      if (run < x) this.paint(y, run, x, ink);
      run = x + 1;
    }
    if (run < end) this.paint(y, run, end, ink);
  }

  private paint(y: number, start: number, end: number, ink: Ink): void {
    const { texture, blend } = ink;
    const { pixels, width } = this.surface;
    const at = y * width + start;
    const count = end - start;
    const isShaded = ink.isGradient && !this.isRowEven();
    const color = isShaded ? WHITE : ink.isGradient ? this.colorAt(start, y) : ink.color;
    if (!texture && !isShaded && blend === blendAlpha) {
      if (color >>> 24 === 255) fill(pixels, color, at, at + count);
      else coverWith(color, pixels, at, at + count, this.kept);
      return;
    }

    let { colors } = this;
    if (texture) {
      const image = this.textures.get(texture.id) as Surface;
      colors = this.sampler.row(image, texture, ink.isGradient ? WHITE : color, start, y, count);
    } else fill(colors, color, 0, count);
    if (isShaded || (texture && ink.isGradient)) colors = this.shaded(colors, y, start, count);
    blend(colors, pixels, at, count, this.kept);
  }

  /** Whether a gradient has one colour all along each row, as a sky has. */
  private isRowEven(): boolean {
    const { perX } = this.slopes;
    for (let value = RED; value < RED + 4; value++) if (!isLevel(perX[value])) return false;
    return perX[W] === 0;
  }

  private colorAt(x: number, y: number): Color {
    const channel = (offset: number): number => this.slopes.trueAt(RED + offset, x, y) + 0.5;
    return rgba(channel(0), channel(1), channel(2), channel(3));
  }

  /** Tints a row's colours with those of the corners. */
  private shaded(plain: Int32Array, y: number, start: number, count: number): Int32Array {
    const { colors, slopes } = this;
    const { perX } = slopes;
    let red = slopes.at(RED, start, y);
    let green = slopes.at(RED + 1, start, y);
    let blue = slopes.at(RED + 2, start, y);
    let alpha = slopes.at(RED + 3, start, y);
    let w = slopes.at(W, start, y);
    for (let i = 0; i < count; i++) {
      const far = 1 / w;
      const tint = rgba(red * far + 0.5, green * far + 0.5, blue * far + 0.5, alpha * far + 0.5);
      const color = plain[i] as Color;
      colors[i] = color === WHITE ? tint : multiplied(color, tint);
      red += perX[RED] as number;
      green += perX[RED + 1] as number;
      blue += perX[RED + 2] as number;
      alpha += perX[RED + 3] as number;
      w += perX[W] as number;
    }
    return colors;
  }
}
