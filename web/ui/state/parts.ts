import type { Trace, TraceOptions } from "../../engine/trace.ts";
import { windowAt } from "../../trace/navigation/frames.ts";
import { type Runs, sameFrames } from "./runs.ts";

/** How many windows and other parts of long runs are kept. This bounds the page's memory, however long a run is. */
const PARTS_KEPT = 6;

/** The windows and other parts of one source's long runs. Each is recorded by running the program again. */
export class Parts {
  private readonly runs: Runs;
  private readonly kept = new Map<string, Trace>();
  private loading: { key: string; trace: Promise<Trace>; control: AbortController } | undefined;

  constructor(runs: Runs) {
    this.runs = runs;
  }

  /** The window of a long run that holds a step. Only one loads at a time: asking for another cancels it. */
  async window(trace: Trace, step: number): Promise<Trace> {
    const opening = await this.runs.trace(trace.build, trace.observerOrder);
    const window = windowAt(opening, step);
    if (!window?.first) return opening;
    const key = `${trace.build} ${trace.observerOrder} ${window.first}`;
    if (this.loading?.key !== key) {
      this.loading?.control.abort();
      const control = new AbortController();
      this.loading = { key, control, trace: this.part(opening, { window }, control.signal) };
      this.loading.trace.catch(() => {
        if (this.loading?.control === control) this.loading = undefined;
      });
    }
    return this.loading.trace;
  }

  async part({ build, observerOrder }: Trace, wanted: TraceOptions, signal?: AbortSignal): Promise<Trace> {
    const opening = await this.runs.trace(wanted.build ?? build, wanted.observerOrder ?? observerOrder);
    const options = { build, observerOrder, ...wanted, ...sameFrames(opening) };
    const key = JSON.stringify(options);
    let part = this.kept.get(key);
    if (!part) {
      part = await this.runs.run(options, signal);
      // A window's run ends with it, so the rest comes from the run that went to the end.
      const { status, output, diagnostics, outline, stoppedAfterFrames } = opening;
      if (part.diagnostics.some(({ message }) => message.startsWith("internal")))
        throw new Error(part.diagnostics[0]?.message);
      if (wanted.window) Object.assign(part, { status, output, diagnostics, outline, stoppedAfterFrames });
    }
    this.kept.delete(key);
    this.kept.set(key, part);
    for (const old of [...this.kept.keys()].slice(0, -PARTS_KEPT)) this.kept.delete(old);
    return part;
  }
}
