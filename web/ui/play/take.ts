// One go at a game: a live run, and all the input that it has been given. It can be paused and taken up again.
import { Pictures, type Redraw } from "../../engine/pictures.ts";
import type { Project } from "../../engine/project.ts";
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
import type { TraceOptions } from "../../engine/trace.ts";

/** An hour at 60 frames a second. */
const MAX_FRAMES = 216_000;
/** Their file stays within MAX_INPUT_BYTES. */
const MAX_EVENTS = 250_000;

export class Take {
  /** A render texture may still show a frame that has been dropped, which is then replayed. */
  readonly pictures = new Pictures(async (frames, add) => this.redraw?.(frames, add));
  /** The frames up to this one are as they were recorded. */
  readonly from: number;
  /** The last frame that has been given its input. */
  begun: number;
  /** The last that has been drawn. */
  latest: LiveFrame | undefined;
  hasEnded = false;
  private readonly events: InputEvent[];
  private run: LiveRun | undefined;
  private redraw: Redraw | undefined;

  /** Keeps the input that the first `frames` frames see. */
  constructor(input: string, frames: number) {
    this.events = eventsIn(input).filter(([frame, type]) => frame < frames && type !== EVENT.NONE);
    // No run can wait before its first frame.
    this.from = this.begun = Math.max(frames, 1);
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

  /** `onChange` is called after each frame, and at the end. */
  async start(project: Project, options: TraceOptions, onChange: () => void): Promise<void> {
    const listen = (message: FromGame): void => {
      if (message === "ended") this.stop();
      else {
        this.latest = message;
        this.pictures.add(message.picture);
      }
      onChange();
    };
    this.redraw = (pictures, add): Promise<unknown> => {
      const replay = { ...options, maxSteps: 0, stopAfterFrames: pictures[1], pictures };
      const played = { ...project, input: inputOf(this.events) };
      return runTrace(played, replay, undefined, (_, picture) => picture && add(picture));
    };
    this.run = await startLiveRun({ ...project, input: inputOf(this.events) }, options, this.from, listen);
    if (this.hasEnded) this.run.stop();
  }

  /** Begins the next frame, which sees these actions. */
  advance(actions: Action[]): void {
    const events = actions.map((action): InputEvent => [this.begun, ...action]);
    this.events.push(...events);
    this.begun++;
    this.run?.advance(linesFor(events));
  }

  stop(): void {
    this.hasEnded = true;
    this.run?.stop();
  }
}
