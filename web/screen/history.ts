// Divides a run's drawing into passes, and finds the pass that last changed the screen or a texture. Nothing is cleared
// between frames unless the program clears it, so a frame's picture can rest on passes of any earlier frame.
import type { DrawCall, Picture, Pictures } from "../engine/pictures.ts";
import { DEFAULT_FONT } from "./calls/default-font.ts";
import type { Texture } from "./calls/easel.ts";
import { isDrawing, prepareFor, stateAfter, textureOf } from "./calls/perform.ts";
import { FIRST_STATE, type State, sizeOf } from "./calls/state.ts";
import { BUILT_IN_TEXTURES, noteTexture, UPDATE_TEXTURE } from "./calls/textures.ts";
import type { Size } from "./raster/surface.ts";

/** In the place of a texture's id. */
export const SCREEN = 0;

/** Calls in a row that draw into one target, or one call that updates a texture. */
export interface Pass {
  frame: number;
  /** The index of its first call, and that of the one after its last. */
  start: number;
  end: number;
  target: number;
  size: Size;
  /** As it starts. */
  state: State;
  /** Nothing is left of what the target held before. */
  isFresh: boolean;
  /** It has turned out to hide all of that by its end, which is as good. */
  hidesAll?: boolean;
  /** The textures that it may draw from. */
  reads: Set<number>;
}

/** How many of some sorted numbers are less than a limit. */
function countBelow(sorted: readonly number[], limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] as number) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

export class History {
  readonly textures: Map<number, Texture> = new Map(BUILT_IN_TEXTURES);
  private readonly pictures: Pictures;
  /** The state in which each frame starts, from frame 1 on. */
  private readonly openings: State[] = [FIRST_STATE];
  /** For each target, the frames that may have changed it, in order. */
  private readonly changes = new Map<number, number[]>();
  private readonly passes = new Map<number, Pass[]>();

  constructor(pictures: Pictures) {
    this.pictures = pictures;
  }

  /** Also loads the code that its calls need. */
  async picture(frame: number): Promise<Picture> {
    const { frames } = this.pictures;
    if (!Number.isInteger(frame) || frame < 1 || frame > frames) {
      const range = frames ? `the program drew frames 1 to ${frames}` : "the program drew nothing";
      throw new RangeError(`there is no picture of frame ${frame}: ${range}`);
    }
    const picture = await this.pictures.load(frame);
    if (!picture) throw new Error(`the picture of frame ${frame} could not be drawn again`);
    await prepareFor(picture.calls);
    return picture;
  }

  async passesOf(frame: number): Promise<Pass[]> {
    if (!this.passes.has(frame)) {
      const picture = await this.picture(frame);
      if (!this.passes.has(frame)) this.passes.set(frame, this.divide(picture));
    }
    return this.passes.get(frame) as Pass[];
  }

  /** The last pass into a target that starts before a call. Without one, the target is as it was made. */
  async latest(target: number, frame: number, before: number): Promise<Pass | undefined> {
    const passes = await this.passesOf(frame);
    return passes.findLast((pass) => pass.target === target && pass.start < before) ?? this.inherited(target, frame);
  }

  /** The pass that this one draws over. */
  async beneath(pass: Pass): Promise<Pass | undefined> {
    const earlier = pass.isFresh || pass.hidesAll ? undefined : await this.latest(pass.target, pass.frame, pass.start);
    const isResized = earlier?.size.width !== pass.size.width || earlier.size.height !== pass.size.height;
    return isResized ? undefined : earlier;
  }

  /** The state after the first calls of a frame. */
  stateAt(picture: Picture, upTo: number): State {
    while (this.openings.length <= picture.frame) this.takeIn(this.openings.length);
    const window = { width: picture.width, height: picture.height };
    return picture.calls.slice(0, upTo).reduce(stateAfter, { ...(this.openings[picture.frame - 1] as State), window });
  }

  /** The last pass into a target in the frames before this one. */
  private async inherited(target: number, frame: number): Promise<Pass | undefined> {
    const frames = this.changes.get(target) ?? [];
    for (let at = countBelow(frames, frame) - 1; at >= 0; at--) {
      const each = frames[at] as number;
      const found = (await this.passesOf(each)).findLast((pass) => pass.target === target);
      if (found) return found;
      // A game may choose a render texture in every frame and seldom draw into it.
      if (frames[at] === each) frames.splice(at, 1);
      at = countBelow(frames, each);
    }
    return undefined;
  }

  /** Learns what a frame leaves to those after it, which needs none of its drawing. */
  private takeIn(frame: number): void {
    let state = this.openings[frame - 1] as State;
    const changed = new Set([SCREEN, state.target?.id]);
    for (const call of this.pictures.lastingCallsOf(frame)) {
      noteTexture(this.textures, call);
      state = stateAfter(state, call);
      changed.add(call.name === UPDATE_TEXTURE ? call.numbers[0] : state.target?.id);
    }
    this.openings.push(state);
    for (const id of changed) {
      if (id === undefined) continue;
      if (!this.changes.has(id)) this.changes.set(id, []);
      this.changes.get(id)?.push(frame);
    }
  }

  private divide(picture: Picture): Pass[] {
    const { frame, calls } = picture;
    const passes: Pass[] = [];
    let state = this.stateAt(picture, 0);
    let open: Pass | undefined;
    const begin = (start: number, target: number, size: Size, isFresh: boolean): Pass => {
      passes.push({ frame, start, end: start + 1, target, size, state, isFresh, reads: new Set([DEFAULT_FONT.id]) });
      return passes.at(-1) as Pass;
    };

    for (let index = 0; index < calls.length; index++) {
      const call = calls[index] as DrawCall;
      if (call.name === UPDATE_TEXTURE) {
        const [id = 0, , , width, height] = Array.from(call.numbers);
        const texture = this.textures.get(id);
        if (texture) begin(index, id, texture, width === texture.width && height === texture.height);
        open = undefined;
      } else if (isDrawing(call)) {
        const target = state.target?.id ?? SCREEN;
        const clears = call.name === "ClearBackground" && !state.scissor;
        if (clears || open?.target !== target) open = begin(index, target, sizeOf(state), clears);
        open.end = index + 1;
        const read = textureOf(call, state);
        if (read) open.reads.add(read);
      } else state = stateAfter(state, call);
    }
    return passes;
  }
}
