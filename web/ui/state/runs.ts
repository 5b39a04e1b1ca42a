import { runTrace } from "../../engine/runner.ts";
import type { Build, ObserverOrder, Trace } from "../../engine/trace.ts";

/** The traces of one source. Each is run when it is first asked for, and then kept. */
export class Runs {
  readonly source: string;
  private readonly traces = new Map<string, Promise<Trace>>();
  private readonly done = new Map<string, Trace>();
  private control = new AbortController();

  constructor(source: string) {
    this.source = source;
  }

  trace(build: Build, observerOrder: ObserverOrder): Promise<Trace> {
    const key = build + observerOrder;
    let trace = this.traces.get(key);
    if (!trace) {
      trace = runTrace(this.source, { build, observerOrder }, this.control.signal);
      trace.then(
        (finished) => this.done.set(key, finished),
        () => this.traces.delete(key),
      );
      this.traces.set(key, trace);
    }
    return trace;
  }

  finished(build: Build, observerOrder: ObserverOrder): Trace | undefined {
    return this.done.get(build + observerOrder);
  }

  /** Rejects the runs that have not finished. They can be asked for again. */
  cancel(): void {
    this.control.abort();
    this.control = new AbortController();
  }
}

export const otherBuild = (build: Build): Build => (build === "pre-fix" ? "post-fix" : "pre-fix");
export const otherOrder = (order: ObserverOrder): ObserverOrder => (order === "reverse" ? "registration" : "reverse");
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : `${error}`);
export const isCancellation = (error: unknown): boolean => (error as Error | undefined)?.name === "AbortError";
