import { signal } from "@preact/signals";
import type { Inquiry } from "../../engine/findings.ts";
import type { OnFrame } from "../../engine/module.ts";
import type { Pictures } from "../../engine/pictures.ts";
import type { Project } from "../../engine/project.ts";
import { type Recording, recordedTrace } from "../../engine/recording.ts";
import type { OnPause } from "../../engine/runner.ts";
import { engineLoaded, runTrace } from "../../engine/runner-on-demand.ts";
import {
  BUILDS,
  type Build,
  ENDLESS_LOOP_FRAMES,
  type ObserverOrder,
  type Trace,
  type TraceOptions,
} from "../../engine/trace.ts";
import { sameApi } from "../../engine/versions.ts";
import type { Pitfall } from "../../trace/pitfalls/pitfalls.ts";
import { sameInterruption } from "../../trace/record/outline.ts";
import { heldSteps, stepCount } from "../../trace/record/steps.ts";
import type { LongRun } from "./long-run.ts";
import type { Opening } from "./opening.ts";

/** A run as the page shows it. */
export interface Shown {
  /** The whole run, or one window of a long one. */
  trace: Trace;
  runs: Runs;
  /** The way to the rest of a long run. All of its windows share it. */
  long?: LongRun;
  /** What a game draws in the whole run, unless the trace came with the page. */
  pictures?: Pictures | undefined;
  /** The run goes on, and this is as far as it has got. */
  isPartial?: boolean;
}

const NO_FRAME_LIMIT = 2 ** 30;

const loadOpening = (): Promise<typeof import("./opening.ts")> => import("./opening.ts");

/** The runs of one project. Each is taken from the recording or made when it is first asked for, and then kept. */
export class Runs {
  readonly project: Project;
  /** Where an endless frame loop is stopped. */
  readonly frameLimit: number;
  /** How many times the reader has raised the engine's limits. */
  readonly raiseLimits: number;
  /** How many frames the latest run has got through. */
  readonly framesRun = signal(0);
  private readonly opened = new Map<string, Promise<Shown>>();
  private readonly openings = new Map<string, Opening>();
  private readonly done = new Map<string, Trace>();
  private readonly recording: Recording | undefined;
  private control = new AbortController();

  constructor(project: Project, recording?: Recording, frameLimit = ENDLESS_LOOP_FRAMES, raiseLimits = 1) {
    this.raiseLimits = raiseLimits;
    this.frameLimit = frameLimit;
    this.project = project;
    this.recording = recording;
  }

  /** Resolves once nothing but the run itself is needed for that trace. */
  async prepare(build: Build, observerOrder: ObserverOrder): Promise<void> {
    if (!this.opened.has(build + observerOrder) && !this.recorded(build, observerOrder))
      await Promise.all([engineLoaded(), loadOpening()]);
  }

  /** A run at its start. */
  open(build: Build, observerOrder: ObserverOrder): Promise<Shown> {
    const key = build + observerOrder;
    let shown = this.opened.get(key);
    if (!shown) {
      const trace = this.recorded(build, observerOrder);
      shown = trace ? Promise.resolve({ trace, runs: this }) : this.record(build, observerOrder);
      shown.then(
        (finished) => this.done.set(key, finished.trace),
        () => this.opened.delete(key),
      );
      this.opened.set(key, shown);
    }
    return shown;
  }

  /** More than `seen` has of the run that `open` has begun, or undefined once that has ended. */
  async soFar(build: Build, observerOrder: ObserverOrder, seen?: Shown): Promise<Shown | undefined> {
    if (!this.recorded(build, observerOrder)) await loadOpening();
    return this.opening(build, observerOrder)?.next(seen);
  }

  /** That run, while it lasts. */
  opening(build: Build, observerOrder: ObserverOrder): Opening | undefined {
    return this.openings.get(build + observerOrder);
  }

  /** For a long run, its first window. */
  async trace(build: Build, observerOrder: ObserverOrder): Promise<Trace> {
    return (await this.open(build, observerOrder)).trace;
  }

  /** Has the engine find out why, in a run like that of `trace`. The result is not kept. */
  inquire(trace: Trace, inquiry: Inquiry, signal = this.control.signal): Promise<Trace> {
    const { build, observerOrder } = trace;
    const limits = { stopEndlessAfter: this.frameLimit, raiseLimits: this.raiseLimits, ...sameInterruption(trace) };
    return runTrace(this.project, { build, observerOrder, inquiry, ...limits }, signal);
  }

  /** Its traces came with the page, so the engine may not have been loaded. */
  get isRecorded(): boolean {
    return BUILDS.some((build) => this.recorded(build, "registration"));
  }

  /** The pitfalls that came with a trace, if it is a recorded one. */
  recordedPitfalls({ build, observerOrder }: Trace): Pitfall[] | undefined {
    const isRecorded = observerOrder === "registration" && this.recorded(build, observerOrder);
    return isRecorded ? this.recording?.pitfalls?.[build] : undefined;
  }

  /** Whether the recording shows these builds to take the very same steps. Nothing is run to find out. */
  agree(builds: Build[]): boolean {
    // A recording stores a field once, unless the builds differ in it.
    const [first, ...rest] = builds.map((build) => this.recorded(build, "registration"));
    // Across versions of flecs, a variable of the C API can show other fields at the same step.
    const sayTheSame = (a: Trace, b: Trace): boolean =>
      !sameApi(a.build, b.build) &&
      stepCount(a) === stepCount(b) &&
      heldSteps(a).every(({ text }, place) => text === heldSteps(b)[place]?.text);
    return (
      !!first &&
      rest.every((other) => other?.output === first.output && (other.steps === first.steps || sayTheSame(first, other)))
    );
  }

  finished(build: Build, observerOrder: ObserverOrder): Trace | undefined {
    return this.done.get(build + observerOrder);
  }

  /** Rejects the runs that have not finished. They can be asked for again. */
  cancel(): void {
    this.control.abort();
    this.control = new AbortController();
  }

  /** Has the next `open` run the program again. */
  forget(build: Build, observerOrder: ObserverOrder): void {
    for (const kept of [this.opened, this.done]) kept.delete(build + observerOrder);
  }

  /** `cancel` ends it, and so does the signal. */
  run(
    options: TraceOptions,
    signal = this.control.signal,
    onPicture?: (bytes: Uint8Array) => void,
    onPause?: OnPause,
  ): Promise<Trace> {
    // A resumed run passes through its first frame, and a window may be recorded between two of its slices.
    let most = 0;
    const onFrame: OnFrame = (frames, picture) => {
      most = Math.max(most, frames);
      if (onPause || !this.openings.size) this.framesRun.value = most;
      if (picture) onPicture?.(picture);
    };
    onFrame(0);
    const raised = { ...options, raiseLimits: this.raiseLimits };
    return runTrace(this.project, raised, AbortSignal.any([signal, this.control.signal]), onFrame, onPause);
  }

  private async record(build: Build, observerOrder: ObserverOrder): Promise<Shown> {
    const { signal } = this.control;
    const { Opening } = await loadOpening();
    signal.throwIfAborted();
    const opening = new Opening(this, { build, observerOrder });
    this.openings.set(build + observerOrder, opening);
    return opening.ended.finally(() => this.openings.delete(build + observerOrder));
  }

  private recorded(build: Build, observerOrder: ObserverOrder): Trace | undefined {
    const trace = this.recording && recordedTrace(this.recording, this.project, build, observerOrder);
    return trace?.truncated || this.raiseLimits > 1 ? undefined : trace;
  }
}

/** The options that stop a run where this one was stopped, without looking for its end again. */
export const sameFrames = (trace: Trace): TraceOptions => ({
  stopAfterFrames: trace.stoppedAfterFrames ?? NO_FRAME_LIMIT,
  ...sameInterruption(trace),
});

export const otherOrder = (order: ObserverOrder): ObserverOrder => (order === "reverse" ? "registration" : "reverse");
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : `${error}`);
export const isCancellation = (error: unknown): boolean => (error as Error | undefined)?.name === "AbortError";
