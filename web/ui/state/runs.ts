import { signal } from "@preact/signals";
import type { Inquiry } from "../../engine/findings.ts";
import { type Recording, recordedTrace } from "../../engine/recording.ts";
import { engineLoaded, runTrace } from "../../engine/runner.ts";
import {
  BUILDS,
  type Build,
  ENDLESS_LOOP_FRAMES,
  type ObserverOrder,
  type Trace,
  type TraceOptions,
} from "../../engine/trace.ts";
import type { Parts } from "./parts.ts";

/** A run of up to this many steps is recorded whole. */
const MAX_WHOLE_STEPS = 200_000;
const NO_FRAME_LIMIT = 2 ** 30;

/**
 * The traces of one source. Each is taken from the recording or run when it is first asked for, and then kept.
 * For a long run that is its first window, with its outline.
 */
export class Runs {
  readonly source: string;
  /** Where an endless frame loop is stopped. */
  readonly frameLimit: number;
  /** How many frames the latest run has got through. */
  readonly framesRun = signal(0);
  private parts: Parts | undefined;
  private readonly traces = new Map<string, Promise<Trace>>();
  private readonly done = new Map<string, Trace>();
  private readonly recording: Recording | undefined;
  private control = new AbortController();

  constructor(source: string, recording?: Recording, frameLimit = ENDLESS_LOOP_FRAMES) {
    this.frameLimit = frameLimit;
    this.source = source;
    this.recording = recording;
  }

  /** Resolves once nothing but the run itself is needed for that trace. */
  async prepare(build: Build, observerOrder: ObserverOrder): Promise<void> {
    if (!this.traces.has(build + observerOrder) && !this.recorded(build, observerOrder)) await engineLoaded();
  }

  trace(build: Build, observerOrder: ObserverOrder): Promise<Trace> {
    const key = build + observerOrder;
    let trace = this.traces.get(key);
    if (!trace) {
      const recorded = this.recorded(build, observerOrder);
      trace = recorded ? Promise.resolve(recorded) : this.open({ build, observerOrder });
      trace.then(
        (finished) => this.done.set(key, finished),
        () => this.traces.delete(key),
      );
      this.traces.set(key, trace);
    }
    return trace;
  }

  /** The window of a long run that holds a step. */
  async window(trace: Trace, step: number): Promise<Trace> {
    return (await this.loadParts()).window(trace, step);
  }

  /** Runs a long run again, to record some of it. */
  async part(trace: Trace, wanted: TraceOptions, signal?: AbortSignal): Promise<Trace> {
    return (await this.loadParts()).part(trace, wanted, signal);
  }

  /** Has the engine find out why, in a run like that of `trace`. The result is not kept. */
  inquire({ build, observerOrder }: Trace, inquiry: Inquiry, signal = this.control.signal): Promise<Trace> {
    return runTrace(this.source, { build, observerOrder, inquiry, stopEndlessAfter: this.frameLimit }, signal);
  }

  /** Its traces came with the page, so the engine may not have been loaded. */
  get isRecorded(): boolean {
    return BUILDS.some((build) => this.recorded(build, "registration"));
  }

  finished(build: Build, observerOrder: ObserverOrder): Trace | undefined {
    return this.done.get(build + observerOrder);
  }

  /** Rejects the runs that have not finished. They can be asked for again. */
  cancel(): void {
    this.control.abort();
    this.control = new AbortController();
  }

  private async loadParts(): Promise<Parts> {
    const { Parts } = await import("./parts.ts");
    this.parts ??= new Parts(this);
    return this.parts;
  }

  /** `cancel` ends it, and so does the signal. */
  run(options: TraceOptions, signal = this.control.signal): Promise<Trace> {
    this.framesRun.value = 0;
    return runTrace(this.source, options, AbortSignal.any([signal, this.control.signal]), (frames) => {
      this.framesRun.value = frames;
    });
  }

  private async open(options: TraceOptions): Promise<Trace> {
    const { signal } = this.control;
    const opening = await this.run({ ...options, outline: true, stopEndlessAfter: this.frameLimit }, signal);
    const { outline, ...whole } = opening;
    if (!outline || outline.windows.length <= 1) return whole;
    const all = outline.steps <= MAX_WHOLE_STEPS && (await this.run({ ...options, ...sameFrames(opening) }, signal));
    return all && !all.truncated ? all : { ...opening, window: { first: 0, printed: 0, earlier: [] } };
  }

  private recorded(build: Build, observerOrder: ObserverOrder): Trace | undefined {
    const trace = this.recording && recordedTrace(this.recording, this.source, build, observerOrder);
    return trace?.truncated ? undefined : trace;
  }
}

/** The options that stop a run where this one was stopped, without looking for its end again. */
export const sameFrames = ({ stoppedAfterFrames = NO_FRAME_LIMIT }: Trace): TraceOptions => ({
  stopAfterFrames: stoppedAfterFrames,
  endAfterStop: true,
});

export const otherOrder = (order: ObserverOrder): ObserverOrder => (order === "reverse" ? "registration" : "reverse");
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : `${error}`);
export const isCancellation = (error: unknown): boolean => (error as Error | undefined)?.name === "AbortError";
