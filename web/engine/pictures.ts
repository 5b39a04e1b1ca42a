// What a game drew, frame by frame. A long run draws more than fits in memory, so the pictures that were least recently
// wanted are dropped, and are had again by running the program up to them.
import { type DrawCall, type Picture, readPicture } from "./picture-format.ts";

export type { DrawCall, Picture };

/** Runs the program again with `pictures: [first, last]`, and gives each picture to `add`. */
export type Redraw = (frames: [first: number, last: number], add: (bytes: Uint8Array) => void) => Promise<unknown>;

/** About a minute of a game that makes 300 calls in each frame. */
const KEPT_BYTES = 64 << 20;
/** A run for one picture brings those around it, since the reader is likely to move on. */
const FRAMES_AROUND = 120;
const KEPT_DECODED = 8;
const TEXTURE_CHANGES = new Set([
  "BeginTextureMode",
  "EndTextureMode",
  "ClearBackground",
  "BeginScissorMode",
  "EndScissorMode",
  "UpdateTexture",
  "UpdateTextureRec",
]);

/** What is never dropped of a frame. */
interface Lasting {
  uploads: DrawCall[];
  /** The textures that it draws into or updates, and whether nothing of their earlier content is left. */
  changes: Map<number, boolean>;
}

/** A copy that keeps none of its picture's bytes alive. */
const detached = (call: DrawCall): DrawCall => ({
  ...call,
  numbers: Float32Array.from(call.numbers),
  ...(call.bytes && { bytes: call.bytes.slice() }),
});

function changesOf(calls: readonly DrawCall[]): Lasting["changes"] {
  const changes = new Map<number, boolean>();
  let target: number | undefined;
  let isClipped = false;
  for (const { name, numbers } of calls) {
    const id = numbers[0] as number;
    if (name === "BeginTextureMode") target = id;
    if (name === "EndTextureMode") target = undefined;
    if (name === "BeginScissorMode" || name === "EndScissorMode") isClipped = name === "BeginScissorMode";
    if (name === "BeginTextureMode" || name === "UpdateTextureRec") changes.set(id, !!changes.get(id));
    if (name === "UpdateTexture") changes.set(id, true);
    if (name === "ClearBackground" && target !== undefined && !isClipped) changes.set(target, true);
  }
  return changes;
}

export class Pictures {
  /** The last frame that has a picture. Some before it may have been dropped. */
  frames = 0;
  /** From the least recently used. */
  private readonly kept = new Map<number, Uint8Array>();
  private readonly decoded = new Map<number, Picture>();
  private readonly lasting = new Map<number, Lasting>();
  private readonly redraw: Redraw | undefined;
  private readonly room: number;
  private size = 0;
  private redrawing: Promise<unknown> = Promise.resolve();

  constructor(redraw?: Redraw, room = KEPT_BYTES) {
    this.redraw = redraw;
    this.room = room;
  }

  /** Takes a picture as the engine gives it. It replaces an earlier one of its frame. */
  add(bytes: Uint8Array): void {
    const { frame, calls } = readPicture(bytes, (name, isUpload) => isUpload || TEXTURE_CHANGES.has(name));
    const lasting = { uploads: calls.filter(({ isUpload }) => isUpload).map(detached), changes: changesOf(calls) };
    if (lasting.uploads.length || lasting.changes.size) this.lasting.set(frame, lasting);
    else this.lasting.delete(frame);

    this.drop(frame);
    for (const [oldest] of this.kept) {
      if (this.size + bytes.length <= this.room) break;
      this.drop(oldest);
    }
    this.kept.set(frame, bytes);
    this.size += bytes.length;
    this.frames = Math.max(this.frames, frame);
  }

  /** Forgets the frames after this one. A run that looks for a loop's end draws more than `screen.frames` in its trace. */
  endAt(frames: number): void {
    for (; this.frames > frames; this.frames--) {
      this.drop(this.frames);
      this.lasting.delete(this.frames);
    }
  }

  /** Undefined if the run has no such frame, or its picture has been dropped. */
  at(frame: number): Picture | undefined {
    const bytes = this.kept.get(frame);
    if (!bytes) return undefined;
    this.kept.delete(frame);
    this.kept.set(frame, bytes);

    const picture = this.decoded.get(frame) ?? readPicture(bytes);
    this.decoded.set(frame, picture);
    const [oldest] = this.decoded.keys();
    if (this.decoded.size > KEPT_DECODED) this.decoded.delete(oldest as number);
    return picture;
  }

  /** As `at`, but runs the program again for a picture that has been dropped. */
  load(frame: number): Promise<Picture | undefined> {
    if (this.kept.has(frame) || frame < 1 || frame > this.frames) return Promise.resolve(this.at(frame));
    const loaded = this.redrawing.then(() => this.at(frame) ?? this.drawAgain(frame));
    this.redrawing = loaded.catch(() => {});
    return loaded;
  }

  /** The uploads of this frame and of all before it, in order. They are never dropped. */
  uploads(frame: number): DrawCall[] {
    return [...this.lasting].flatMap(([each, { uploads }]) => (each <= frame ? uploads : []));
  }

  /** The frames before this one that a texture's content depends on: those since it was last cleared or replaced. */
  framesDrawnInto(texture: number, before: number): number[] {
    const found: number[] = [];
    for (let frame = before - 1; frame > 0; frame--) {
      const isReplaced = this.lasting.get(frame)?.changes.get(texture);
      if (isReplaced !== undefined) found.push(frame);
      if (isReplaced) break;
    }
    return found.reverse();
  }

  private async drawAgain(frame: number): Promise<Picture | undefined> {
    let found: Picture | undefined;
    const around: [number, number] = [Math.max(frame - FRAMES_AROUND, 1), Math.min(frame + FRAMES_AROUND, this.frames)];
    await this.redraw?.(around, (bytes) => {
      this.add(bytes);
      // Wanting it keeps it from being dropped for those that follow.
      found = this.at(frame) ?? found;
    });
    return found;
  }

  private drop(frame: number): void {
    this.size -= this.kept.get(frame)?.length ?? 0;
    this.kept.delete(frame);
    this.decoded.delete(frame);
  }
}
