// Turns a run's recorded calls into pixels, and leads from a pixel back to its calls. This is the folder's way in.
import { mat2d, type ReadonlyMat2d, vec2 } from "gl-matrix";
import type { Pictures } from "../engine/pictures.ts";
import type { Choice } from "./calls/perform.ts";
import { History, type Pass, SCREEN } from "./history.ts";
import { type Hit, HitFinder } from "./hits.ts";
import { type Outline, outlinesIn, type View } from "./outlines.ts";
import { BLACK, type Size, type Surface } from "./raster/surface.ts";
import type { Omission } from "./shelf.ts";
import { Studio } from "./studio.ts";

export type { Outline };

/** The window at one moment of a run. */
export interface Shot extends Size {
  /** RGBA, from the top row. Later frames may be painted from them, so they must not be changed. */
  pixels: Uint8ClampedArray<ArrayBuffer>;
  omissions: readonly Omission[];
  /** The program is drawing into a render texture just now, so this shows that texture, fitted into the window. */
  offScreen: boolean;
  /** Gives the canvas the window's size and these pixels, or shrinks them if it is shown only `room` pixels wide. */
  paint(canvas: HTMLCanvasElement | OffscreenCanvas, room?: number): void;
  png(): Promise<Blob>;
  /** The calls that put something at a pixel, topmost first, and then the clearings. */
  callsAt(x: number, y: number): Promise<Hit[]>;
  /** Where the chosen calls are in this shot. */
  outlines(isWanted: Choice): Promise<Outline[]>;
}

export interface Painter {
  /** After `upTo` of the frame's calls, or all. It rejects if the run has no such frame. */
  shoot(frame: number, upTo?: number): Promise<Shot>;
  /**
   * Where the chosen calls are in the finished frame, or would be under the cameras of the frame `seenFrom`. This paints
   * nothing, so it suits a trail over many frames.
   */
  outlines(frame: number, isWanted: Choice, seenFrom?: number): Promise<Outline[]>;
  /** The frame that is being painted just now. A picture that is never cleared needs all those before it. */
  reached(): number | undefined;
}

const UNMOVED = mat2d.identity([]);

function fitted(size: Size, window: Size): ReadonlyMat2d {
  const scale = Math.min(window.width / size.width, window.height / size.height);
  return [scale, 0, 0, scale, (window.width - size.width * scale) / 2, (window.height - size.height * scale) / 2];
}

/** The pixel of a surface that is shown at one of the window's. */
function shownAt(x: number, y: number, fit: ReadonlyMat2d): [number, number] {
  const [shownX, shownY] = vec2.transformMat2d([0, 0], [x + 0.5, y + 0.5], mat2d.invert([], fit) ?? UNMOVED);
  return [Math.floor(shownX as number), Math.floor(shownY as number)];
}

/** Shows a surface other than the screen, over black. */
function fittedPixels(surface: Surface | undefined, { width, height }: Size, fit: ReadonlyMat2d): Surface["pixels"] {
  const shown = new Int32Array(width * height).fill(BLACK);
  const columns = Array.from({ length: width }, (_, x) => shownAt(x, 0, fit)[0]);
  for (let y = 0; surface && y < height; y++) {
    const [, row] = shownAt(0, y, fit);
    for (let x = 0; row >= 0 && row < surface.height && x < width; x++) {
      const column = columns[x] as number;
      if (column >= 0 && column < surface.width)
        shown[y * width + x] = (surface.pixels[row * surface.width + column] as number) | BLACK;
    }
  }
  return shown;
}

/** The last pass into what is shown, as far as it has got. */
async function passShown(history: History, studio: Studio, { target, frame, upTo }: View): Promise<Pass | undefined> {
  const whole = await history.latest(target, frame, upTo);
  if (whole?.frame !== frame || whole.end <= upTo) return whole;
  const part = { ...whole, end: upTo, hidesAll: false };
  // What is beneath may show until the backdrop is drawn. Asked for by itself, it is painted the quick way.
  const base = await history.beneath(part);
  if (base) await studio.contentAfter(base);
  return part;
}

let unshrunk: OffscreenCanvas | undefined;

/** Styles would shrink a canvas by reading only the nearest four pixels, which drops the thin strokes of letters. */
function paintCanvas(shot: Shot, canvas: HTMLCanvasElement | OffscreenCanvas, room: number): void {
  const isShrunk = room < shot.width;
  const { width, height } = isShrunk ? { width: room, height: Math.ceil((shot.height * room) / shot.width) } : shot;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  if (!shot.pixels.length) return;
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  if (isShrunk) {
    unshrunk ??= new OffscreenCanvas(0, 0);
    paintCanvas(shot, unshrunk, shot.width);
    context.imageSmoothingQuality = "high";
    context.drawImage(unshrunk, 0, 0, width, height);
  } else context.putImageData(new ImageData(shot.pixels, width, height), 0, 0);
}

async function shoot(history: History, studio: Studio, frame: number, asked?: number): Promise<Shot> {
  const picture = await history.picture(frame);
  const { width, height, calls } = picture;
  const upTo = Math.max(Math.min(asked ?? calls.length, calls.length), 0);
  const texture = upTo < calls.length ? history.stateAt(picture, upTo).target : undefined;
  const target = texture?.id ?? SCREEN;
  const view: View = { frame, upTo, target, fit: texture ? fitted(texture, picture) : UNMOVED };
  const pass = await passShown(history, studio, view);
  const content = pass && (await studio.contentAfter(pass));
  const surface = content?.surface;
  const isAsShown = !texture && surface?.width === width && surface.height === height;

  const shot: Shot = {
    width,
    height,
    pixels: new Uint8ClampedArray((isAsShown ? surface.pixels : fittedPixels(surface, picture, view.fit)).buffer),
    omissions: content?.omissions ?? [],
    offScreen: !!texture,
    paint: (canvas, room = width) => paintCanvas(shot, canvas, room),
    png() {
      const canvas = new OffscreenCanvas(width, height);
      shot.paint(canvas);
      return canvas.convertToBlob();
    },
    callsAt: async (x, y) =>
      pass ? new HitFinder(history, studio).hitsAt(pass, ...shownAt(Math.floor(x), Math.floor(y), view.fit)) : [],
    outlines: (isWanted) => outlinesIn(history, view, isWanted),
  };
  return shot;
}

/** A painter remembers what it has painted, so make one for each run. The run may go on, or be taken back, meanwhile. */
export function createPainter(pictures: Pictures): Painter {
  let known: { edition: number; history: History; studio: Studio } | undefined;
  function current(): NonNullable<typeof known> {
    if (known?.edition === pictures.edition) return known;
    const history = new History(pictures);
    known = { edition: pictures.edition, history, studio: new Studio(history) };
    return known;
  }
  return {
    shoot: (frame, upTo) => shoot(current().history, current().studio, frame, upTo),
    outlines: (frame, isWanted, seenFrom) =>
      outlinesIn(current().history, { frame, upTo: Infinity, target: SCREEN, fit: UNMOVED, seenFrom }, isWanted),
    reached: () => known?.studio.reached,
  };
}
