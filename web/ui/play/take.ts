// One go at a game, from Play to Pause: a live run, and all the input that it has been given.
import { Pictures } from "../../engine/pictures.ts";
import {
  type Action,
  EVENT,
  eventsIn,
  type InputEvent,
  inputOf,
  linesFor,
  releasesAfter,
} from "../../engine/raylib/input.ts";
import type { FromGame, LiveFrame } from "../../engine/raylib/live.ts";
import { type LiveRun, startLiveRun } from "../../engine/raylib/live-run.ts";
import { runTrace } from "../../engine/runner-on-demand.ts";
import type { Playing } from "../state/played.ts";

/** An hour at 60 frames a second. */
const MAX_FRAMES = 216_000;
/** Their file stays within MAX_INPUT_BYTES. */
const MAX_EVENTS = 250_000;

export class Take {
  /** A render texture may still show a frame that has been dropped, which is then replayed. */
  readonly pictures = new Pictures((frames, add) => this.redraw(frames, add));
  readonly playing: Playing;
  readonly run: LiveRun;
  /** The frames up to this one are as they were recorded. */
  readonly from: number;
  /** The last frame that has been given its input. */
  begun: number;
  /** The last that has been drawn. */
  latest: LiveFrame | undefined;
  ending: Exclude<FromGame, LiveFrame> | undefined;
  private readonly events: InputEvent[];

  /**
   * Keeps the input that the first `frames` frames see, and their pictures if they are `known`. `onChange` is called
   * after each frame, and at the end.
   */
  constructor(playing: Playing, frames: number, known: Pictures | undefined, onChange: () => void) {
    const { project, options } = playing;
    this.playing = playing;
    this.events = eventsIn(project.input ?? "").filter(([frame, type]) => frame < frames && type !== EVENT.NONE);
    // No run can wait before its first frame.
    this.from = this.begun = Math.max(frames, 1);
    if (known) this.pictures.beginAs(known, frames);
    const kept = { ...project, input: inputOf(this.events) };
    this.run = startLiveRun(kept, { ...options, knownPictures: this.pictures.frames }, this.from, (message) => {
      if (typeof message === "string") this.ending = message;
      else {
        this.latest = message;
        this.pictures.add(message.picture);
      }
      onChange();
    });
  }

  get drawn(): number {
    return this.latest?.frame ?? 0;
  }

  get isFull(): boolean {
    return this.begun >= MAX_FRAMES || this.events.length >= MAX_EVENTS;
  }

  /** Where the input so far has left the mouse. */
  get mouse(): [x: number, y: number] {
    const [, , x = 0, y = 0] = this.events.findLast(([, type]) => type === EVENT.MOUSE_POSITION) ?? [];
    return [x, y];
  }

  get releases(): Action[] {
    return releasesAfter(this.events);
  }

  /** All that has been played, as a file. It lets go of what is held, and marks the frame where it ends. */
  get input(): string {
    const last = [...this.releases, [EVENT.NONE] as Action].map((action): InputEvent => [this.begun, ...action]);
    return inputOf([...this.events, ...last]);
  }

  /** Begins the next frame, which sees these actions. */
  advance(actions: Action[]): void {
    const events = actions.map((action): InputEvent => [this.begun, ...action]);
    this.events.push(...events);
    this.begun++;
    this.run.advance(linesFor(events));
  }

  private redraw(pictures: [number, number], add: (bytes: Uint8Array) => void): Promise<unknown> {
    const { project, options } = this.playing;
    const replay = { ...options, input: inputOf(this.events), stopAfterFrames: pictures[1], pictures };
    return runTrace(project, replay, undefined, (_, picture) => picture && add(picture));
  }
}
