import { signal } from "@preact/signals";
import type { Inquiry } from "../../engine/findings.ts";
import type { Pictures } from "../../engine/pictures.ts";
import type { Project } from "../../engine/project.ts";
import { type Recording, recordedTrace } from "../../engine/recording.ts";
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
import { windowsOf, withoutOutline } from "../../trace/record/outline.ts";
import { heldSteps, lastOfRun, stepCount } from "../../trace/record/steps.ts";
import type { LongRun } from "./long-run.ts";

/** A run as the page shows it. */
export interface Shown {
  /** The whole run, or one window of a long one. */
  trace: Trace;
  runs: Runs;
  /** The way to the rest of a long run. All of its windows share it. */
  long?: LongRun;
  /** What a game draws in the whole run, unless the trace came with the page. */
  pictures?: Pictures | undefined;
}

/** A run of up to this many steps is recorded whole. */
const MAX_WHOLE_STEPS = 200_000;
const NO_FRAME_LIMIT = 2 ** 30;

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
    if (!this.opened.has(build + observerOrder) && !this.recorded(build, observerOrder)) await engineLoaded();
  }

  /** A run at its start. */
  open(build: Build, observerOrder: ObserverOrder): Promise<Shown> {
    const key = build + observerOrder;
    let shown = this.opened.get(key);
    if (!shown) {
      const trace = this.recorded(build, observerOrder);
      shown = trace ? Promise.resolve({ trace, runs: this }) : this.record({ build, observerOrder });
      shown.then(
        (finished) => this.done.set(key, finished.trace),
        () => this.opened.delete(key),
      );
      this.opened.set(key, shown);
    }
    return shown;
  }

  /** For a long run, its first window. */
  async trace(build: Build, observerOrder: ObserverOrder): Promise<Trace> {
    return (await this.open(build, observerOrder)).trace;
  }

  /** Has the engine find out why, in a run like that of `trace`. The result is not kept. */
  inquire({ build, observerOrder }: Trace, inquiry: Inquiry, signal = this.control.signal): Promise<Trace> {
    const limits = { stopEndlessAfter: this.frameLimit, raiseLimits: this.raiseLimits };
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

  /** `cancel` ends it, and so does the signal. */
  run(options: TraceOptions, signal = this.control.signal, onPicture?: (bytes: Uint8Array) => void): Promise<Trace> {
    this.framesRun.value = 0;
    const raised = { ...options, raiseLimits: this.raiseLimits };
    return runTrace(this.project, raised, AbortSignal.any([signal, this.control.signal]), (frames, picture) => {
      this.framesRun.value = frames;
      if (picture) onPicture?.(picture);
    });
  }

  /** The code for a game's screen loads as its first picture arrives. */
  private async record(options: TraceOptions): Promise<Shown> {
    let loading: Promise<Pictures> | undefined;
    const load = (): Promise<Pictures> =>
      (loading ??= import("../screen/more.ts").then(({ picturesFor }) => picturesFor(this, options)));
    // A failure to load is reported below.
    const keep = (bytes: Uint8Array): void =>
      void load().then(
        (pictures) => pictures.add(bytes),
        () => {},
      );
    const shown = await this.recordSteps(options, keep);
    const { screen } = shown.trace;
    const pictures = screen && (await load());
    pictures?.endAt(screen?.frames ?? 0);
    return { ...shown, pictures };
  }

  /** The first run outlines the program, and so tells whether it can be recorded whole. */
  private async recordSteps(options: TraceOptions, onPicture: (bytes: Uint8Array) => void): Promise<Shown> {
    const { signal } = this.control;
    const outlining = { outline: true, stopEndlessAfter: this.frameLimit, pictures: true };
    const first = await this.run({ ...options, ...outlining }, signal, onPicture);
    if (windowsOf(first).length <= 1) return { trace: withoutOutline(first), runs: this };
    const all = lastOfRun(first) < MAX_WHOLE_STEPS && (await this.run({ ...options, ...sameFrames(first) }, signal));
    if (all && !all.truncated) return { trace: all, runs: this };
    const trace = { ...first, window: { first: 0, printed: 0, earlier: [] } };
    const { LongRun } = await import("./long-run.ts");
    return { trace, runs: this, long: new LongRun(this, trace) };
  }

  private recorded(build: Build, observerOrder: ObserverOrder): Trace | undefined {
    const trace = this.recording && recordedTrace(this.recording, this.project, build, observerOrder);
    return trace?.truncated || this.raiseLimits > 1 ? undefined : trace;
  }
}

/** The options that stop a run where this one was stopped, without looking for its end again. */
export const sameFrames = ({ stoppedAfterFrames = NO_FRAME_LIMIT }: Trace): TraceOptions => ({
  stopAfterFrames: stoppedAfterFrames,
});

export const otherOrder = (order: ObserverOrder): ObserverOrder => (order === "reverse" ? "registration" : "reverse");
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : `${error}`);
export const isCancellation = (error: unknown): boolean => (error as Error | undefined)?.name === "AbortError";
