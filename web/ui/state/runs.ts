import type { Inquiry } from "../../engine/findings.ts";
import { type Recording, recordedTrace } from "../../engine/recording.ts";
import { engineLoaded, runTrace } from "../../engine/runner.ts";
import { BUILDS, type Build, ENDLESS_LOOP_FRAMES, type ObserverOrder, type Trace } from "../../engine/trace.ts";

/** The traces of one source. Each is taken from the recording or run when it is first asked for, and then kept. */
export class Runs {
  readonly source: string;
  private readonly traces = new Map<string, Promise<Trace>>();
  private readonly done = new Map<string, Trace>();
  private readonly recording: Recording | undefined;
  private control = new AbortController();

  constructor(source: string, recording?: Recording) {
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
      trace = recorded
        ? Promise.resolve(recorded)
        : runTrace(this.source, { build, observerOrder }, this.control.signal);
      trace.then(
        (finished) => this.done.set(key, finished),
        () => this.traces.delete(key),
      );
      this.traces.set(key, trace);
    }
    return trace;
  }

  /** Has the engine find out why, in a run like that of `trace`. The result is not kept. */
  inquire({ build, observerOrder }: Trace, inquiry: Inquiry, signal = this.control.signal): Promise<Trace> {
    return runTrace(this.source, { build, observerOrder, inquiry, stopEndlessAfter: ENDLESS_LOOP_FRAMES }, signal);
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

  private recorded(build: Build, observerOrder: ObserverOrder): Trace | undefined {
    return this.recording && recordedTrace(this.recording, this.source, build, observerOrder);
  }
}

export const otherBuild = (build: Build): Build => (build === "pre-fix" ? "post-fix" : "pre-fix");
export const otherOrder = (order: ObserverOrder): ObserverOrder => (order === "reverse" ? "registration" : "reverse");
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : `${error}`);
export const isCancellation = (error: unknown): boolean => (error as Error | undefined)?.name === "AbortError";
