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

/** The calls whose effect may outlast their frame. Of each, a frame's last is enough to know how the next one starts. */
const SETTINGS =
  /^(SetTextLineSpacing|(Begin|End)(Blend|Scissor|Shader)Mode|EndTextureMode|rl(Enable|Disable|Set(?!Texture))\w+)$/;
/** Of these and of uploads, the last is needed for each texture, which is their first number. */
const TEXTURE_CHANGES = new Set(["BeginTextureMode", "UpdateTexture"]);

/** A copy that keeps none of its picture's bytes alive. An update's pixels are left out, as they may come in every frame. */
const detached = (call: DrawCall): DrawCall => ({
  ...call,
  numbers: Array.from(call.numbers),
  bytes: call.isUpload && call.bytes?.slice(),
});

function lastingCalls(calls: readonly DrawCall[]): DrawCall[] {
  const last = new Map<string, DrawCall>();
  for (const call of calls) {
    const key = SETTINGS.test(call.name) ? call.name : `${call.name} ${call.numbers[0]}`;
    last.delete(key);
    last.set(key, call);
  }
  return [...last.values()].map(detached);
}

const verdicts = new Map<string, boolean>();

function isLasting(name: string, isUpload: boolean): boolean {
  if (!verdicts.has(name)) verdicts.set(name, SETTINGS.test(name) || TEXTURE_CHANGES.has(name));
  return isUpload || (verdicts.get(name) as boolean);
}

export class Pictures {
  /** The last frame that has a picture. Some before it may have been dropped. */
  frames = 0;
  /** Changes when frames are taken back, since others may then take their place. */
  edition = 0;
  /** From the least recently used. */
  private readonly kept = new Map<number, Uint8Array>();
  private readonly decoded = new Map<number, Picture>();
  private readonly lasting = new Map<number, DrawCall[]>();
  private readonly redraw: Redraw | undefined;
  private readonly room: number;
  private size = 0;
  /** The last frame, if the run ended within it. */
  private unfinished: number | undefined;
  private redrawing: Promise<unknown> = Promise.resolve();

  constructor(redraw?: Redraw, room = KEPT_BYTES) {
    this.redraw = redraw;
    this.room = room;
  }

  /** Takes a picture as the engine gives it. It replaces an earlier one of its frame. */
  add(bytes: Uint8Array): void {
    const { frame, calls, isFinished } = readPicture(bytes, isLasting);
    if (isFinished && frame === this.unfinished) this.edition++;
    if (frame >= this.frames) this.unfinished = isFinished ? undefined : frame;
    if (calls.length) this.lasting.set(frame, lastingCalls(calls));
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

  /** Starts with the pictures of a run that is the same up to this frame. */
  beginAs(other: Pictures, frames: number): void {
    this.frames = Math.min(frames, other.frames, (other.unfinished ?? Number.POSITIVE_INFINITY) - 1);
    for (const [frame, calls] of other.lasting) if (frame <= this.frames) this.lasting.set(frame, calls);
    for (const [frame, bytes] of other.kept) if (frame <= this.frames) this.kept.set(frame, bytes);
    for (const bytes of this.kept.values()) this.size += bytes.length;
  }

  /** Forgets the frames after this one. A run that looks for a loop's end draws more than `screen.frames` in its trace. */
  endAt(frames: number): void {
    if (frames < this.frames) this.edition++;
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

  /** What a frame did that matters to later ones: making textures and changing settings. This is never dropped. */
  lastingCallsOf(frame: number): readonly DrawCall[] {
    return this.lasting.get(frame) ?? [];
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
