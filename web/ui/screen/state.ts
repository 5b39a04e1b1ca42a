// Which picture a debugger's screen shows.
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { DrawCall, Pictures } from "../../engine/pictures.ts";
import type { Entity, Trace } from "../../engine/trace.ts";
import { obtain } from "../../trace/base/memo.ts";
import { frameAt, stepOfFrame } from "../../trace/navigation/frames.ts";
import { timelineOf } from "../../trace/navigation/timeline.ts";
import { canShow } from "../../trace/record/steps.ts";
import { enclosing } from "../../trace/record/tree.ts";
import { messageOf, type Shown } from "../state/runs.ts";
import type { Session } from "../state/session.ts";
import { type Hold, holdsIn } from "./held.ts";
import { picturesOf, previewFrame } from "./run-pictures.ts";

export interface View {
  pictures: Pictures;
  frame: number;
  /** The calls after this step have not been made yet. Without it, the frame is shown whole. */
  step?: number;
  /** The run has not reached its first frame, so this one stands in. */
  isPreview?: true;
}

export interface Selected {
  entity: Entity;
  world: number;
}

class ScreenState {
  /** The latest frame of a game that is being played. It goes before all else. */
  readonly live = signal<{ pictures: Pictures; frame: number } | undefined>(undefined);
  /** The frame that the reader holds on the filmstrip. The step follows when they let go, or rest. */
  readonly scrubbed = signal<number | undefined>(undefined);
  /** Those of the run on screen. */
  readonly pictures = signal<Pictures | undefined>(undefined);
  /** Why there are none. */
  readonly failure = signal("");
  /** The step of the call that the reader has chosen in the list of what was drawn. */
  readonly chosenCall = signal<number | undefined>(undefined);
  /** The box that lies exactly over the picture. */
  stage: HTMLElement | null = null;
  readonly view: ReadonlySignal<View | undefined> = computed(() => this.live.value ?? this.recordedView());
  readonly holds: ReadonlySignal<Hold[]> = computed(() => holdsIn(this.input.value));
  private readonly input = computed(() => this.session.program.shown.value?.runs.project.input ?? "");
  private readonly preview = computed(() => previewFrame(this.pictures.value as Pictures, this.session.trace));
  private readonly session: Session;

  constructor(session: Session) {
    this.session = session;
    effect(() => this.findPictures(session.program.shown.value));
  }

  /** The entity that the open answer is about. */
  get selected(): Selected | undefined {
    const question = this.session.panels.question.value;
    if (question?.kind === "systems")
      return timelineOf(this.session.trace).lanes.find(({ label }) => label === question.entity);
    const subject = question && "cell" in question ? question.cell : question;
    return subject && "entity" in subject && subject.entity
      ? { entity: subject.entity, world: subject.world ?? 0 }
      : undefined;
  }

  /** Goes to the end of a frame, where the world is as its picture shows it. */
  goToFrame(frame: number): void {
    this.session.go(stepOfFrame(this.session.trace, frame));
  }

  /** Goes to the statement that makes a call, which is a few steps before the call itself. */
  goToStatement({ step }: DrawCall): void {
    const find = (trace: Trace): number | undefined => enclosing(trace, step, "statement")?.index;
    this.session.go((canShow(this.session.trace, step) && find(this.session.trace)) || { near: step, find });
  }

  retry(): void {
    this.pictures.value = undefined;
    this.findPictures(this.session.program.shown.peek());
  }

  private findPictures(shown: Shown | undefined): void {
    this.pictures.value = shown?.pictures;
    this.failure.value = "";
    if (!shown?.trace.screen || shown.pictures) return;
    const isCurrent = (): boolean => shown === this.session.program.shown.peek();
    picturesOf(shown).then(
      (pictures) => {
        if (isCurrent()) this.pictures.value = pictures;
      },
      (error: unknown) => {
        if (isCurrent()) this.failure.value = messageOf(error);
      },
    );
  }

  private recordedView(): View | undefined {
    const pictures = this.pictures.value;
    if (!pictures?.frames) return undefined;
    if (this.scrubbed.value) return { pictures, frame: this.scrubbed.value };
    // The picture does not wait for the window of steps that the reader is heading for.
    const { program, trace } = this.session;
    const step = program.heading.value ?? program.step.value;
    const frame = step && Math.min(frameAt(trace, step), pictures.frames);
    return frame ? { pictures, frame, step } : { pictures, frame: this.preview.value, isPreview: true };
  }
}

const states = new WeakMap<Session, ScreenState>();

export const screenOf = (session: Session): ScreenState => obtain(states, session, () => new ScreenState(session));
