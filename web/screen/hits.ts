// Finds the calls that put something at a pixel.
import type { DrawCall } from "../engine/pictures.ts";
import { Performer } from "./calls/perform.ts";
import { UPDATE_TEXTURE } from "./calls/textures.ts";
import type { History, Pass } from "./history.ts";
import { type Ink, RED, U, V, Z } from "./raster/corners.ts";
import { texelAt } from "./raster/sample.ts";
import { Scanner } from "./raster/scanner.ts";
import { type Box, overlap } from "./raster/surface.ts";
import { breather, type Studio } from "./studio.ts";

export interface Hit {
  /** What was never cleared can be from an earlier frame. */
  frame: number;
  /** Among that frame's calls. */
  index: number;
  call: DrawCall;
}

/** A shape that covers the pixel, though its texture may be transparent there. */
interface Mark {
  index: number;
  /** From 0 to 1. */
  opacity: number;
  depth?: number;
  texel?: { id: number; u: number; v: number; wrap: number };
  clears?: true;
}

/** Less than this share of a colour does not change a pixel. */
const FAINTEST = 1 / 255;

class Probe extends Scanner {
  readonly marks: Mark[] = [];
  /** Gives the index of the call in hand. */
  index = (): number => 0;
  private readonly pixel: Box;

  constructor(x: number, y: number) {
    super();
    this.pixel = { left: x, top: y, right: x + 1, bottom: y + 1 };
  }

  clear(ink: Ink): void {
    const { left, top, right, bottom } = this.bounds(ink);
    if (left < right && top < bottom)
      this.marks.push({ index: this.index(), opacity: (ink.color >>> 24) / 255, clears: true });
  }

  protected override bounds({ clip }: Ink): Box {
    return overlap(clip, this.pixel);
  }

  protected span(y: number, x: number, _end: number, { color, isGradient, texture, testsDepth }: Ink): void {
    const { slopes } = this;
    this.marks.push({
      index: this.index(),
      opacity: (isGradient ? slopes.trueAt(RED + 3, x, y) : color >>> 24) / 255,
      depth: testsDepth ? slopes.at(Z, x, y) : undefined,
      texel: texture && { ...texture, u: slopes.trueAt(U, x, y), v: slopes.trueAt(V, x, y) },
    });
  }
}

/** A later mark is above an earlier one, except in 3D where it is further away. */
function topmostFirst(marks: Mark[]): Mark[] {
  const sorted: Mark[] = [];
  for (const mark of marks) {
    let at = sorted.length;
    while ((sorted[at - 1]?.depth ?? Infinity) < (mark.depth ?? -Infinity)) at--;
    sorted.splice(at, 0, mark);
  }
  return sorted.reverse();
}

const isSameCause = (a: DrawCall, b: DrawCall): boolean =>
  a.line === b.line && a.file === b.file && a.entity === b.entity;

export class HitFinder {
  private readonly history: History;
  private readonly studio: Studio;

  constructor(history: History, studio: Studio) {
    this.history = history;
    this.studio = studio;
  }

  /** Topmost first, with the clearings last. A line that drew there in many frames is listed for the latest. */
  async hitsAt(last: Pass, x: number, y: number): Promise<Hit[]> {
    const hits: Hit[] = [];
    for (const hit of await this.search(last, x, y, new Set())) {
      const isListed = hits.some(({ frame, index, call }) =>
        frame === hit.frame ? index === hit.index : isSameCause(call, hit.call),
      );
      if (!isListed) hits.push(hit);
    }
    const clears = ({ call }: Hit): number => Number(call.name === "ClearBackground");
    return hits.sort((a, b) => clears(a) - clears(b));
  }

  /** `within` has the textures that led here, as a texture may be drawn from its own earlier content without end. */
  private async search(last: Pass, x: number, y: number, within: ReadonlySet<number>): Promise<Hit[]> {
    const hits: Hit[] = [];
    const breathe = breather();
    let showsThrough = 1;
    for (let pass: Pass | undefined = last; pass; pass = await this.history.beneath(pass)) {
      const { frame } = pass;
      if (frame < last.frame && showsThrough < FAINTEST) break;
      const { calls } = await this.history.picture(frame);
      for (const mark of this.marksOf(pass, calls, x, y)) {
        const { opacity, inner } = await this.lookInto(mark, pass, new Set([...within, last.target]));
        if (inner) hits.push(...inner, { frame, index: mark.index, call: calls[mark.index] as DrawCall });
        if (mark.clears) return hits;
        showsThrough *= 1 - opacity;
      }
      await breathe();
    }
    return hits;
  }

  private marksOf(pass: Pass, calls: readonly DrawCall[], x: number, y: number): Mark[] {
    if (calls[pass.start]?.name === UPDATE_TEXTURE) return [];
    const probe = new Probe(x, y);
    const performer = new Performer(probe, pass.state, this.history.textures);
    probe.index = (): number => performer.index;
    performer.perform(calls, pass);
    return topmostFirst(probe.marks);
  }

  /** `inner` has the calls that drew the mark's texel, and is left out if the mark is no hit. */
  private async lookInto(
    { opacity, texel }: Mark,
    pass: Pass,
    within: ReadonlySet<number>,
  ): Promise<{ opacity: number; inner?: Hit[] }> {
    if (opacity < FAINTEST) return { opacity: 0 };
    const image = texel && (await this.studio.textureBefore(pass, texel.id));
    if (!texel || !image) return { opacity, inner: [] };

    const x = texelAt(texel.u, image.width, texel.wrap);
    const y = texelAt(texel.v, image.height, texel.wrap);
    const alpha = (image.pixels[y * image.width + x] as number) >>> 24;
    const texture = this.history.textures.get(texel.id);
    // A letter's strokes are too thin to aim at, so all of its box counts.
    if (!alpha) return { opacity: 0, inner: texture?.glyphs && [] };

    const isDrawnInto = !texture?.image && !within.has(texel.id);
    const source = isDrawnInto ? await this.history.latest(texel.id, pass.frame, pass.start) : undefined;
    return { opacity: (opacity * alpha) / 255, inner: source ? await this.search(source, x, y, within) : [] };
  }
}
