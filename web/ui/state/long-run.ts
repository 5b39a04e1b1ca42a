import type { StepKind, Trace, TraceOptions } from "../../engine/trace.ts";
import { obtain } from "../../trace/base/memo.ts";
import { findMoment, type MomentResult } from "../../trace/navigation/moments.ts";
import { stepAtLine } from "../../trace/navigation/navigate.ts";
import { endingOf, mayReachLine, shareRun, windowAt, withoutBulk } from "../../trace/record/outline.ts";
import { lastOfRun, lastStep, stepsWhere } from "../../trace/record/steps.ts";
import { type Runs, sameFrames } from "./runs.ts";

/** How many windows and other parts of a project's runs are kept. This bounds the page's memory. */
const PARTS_KEPT = 6;
/** So near the end of a window, the next one is got ready. */
const STEPS_AHEAD = 200;
/** Room for the steps that the first match is inside. */
const STEPS_TO_FIRST_MATCH = 3000;

/** By their options, with the one that was used last at the end. */
const keptParts = new WeakMap<Runs, Map<string, Trace>>();

/**
 * A run that is too long to hold whole. All that the page needs of it beyond the window on screen is asked for here,
 * and is recorded by running the program again, from a checkpoint where there is one. Short runs never load this.
 */
export class LongRun {
  private readonly runs: Runs;
  /** Its first window, with the outline of as much as has run. */
  private opening: Trace;
  private loading: { first: number; trace: Promise<Trace>; control: AbortController } | undefined;

  constructor(runs: Runs, opening: Trace) {
    this.runs = runs;
    this.opening = opening;
  }

  growTo(opening: Trace): void {
    this.opening = opening;
    this.loading = undefined;
  }

  /** The window that holds a step. Only one loads at a time: asking for another cancels it. */
  async window(step: number): Promise<Trace> {
    const window = windowAt(this.opening, step);
    if (!window?.first) return this.opening;
    if (this.loading?.first !== window.first) {
      this.loading?.control.abort();
      const control = new AbortController();
      this.loading = { first: window.first, control, trace: this.part({ window }, control.signal) };
      this.loading.trace.catch(() => {
        if (this.loading?.control === control) this.loading = undefined;
      });
    }
    return this.loading.trace;
  }

  /** Gets the next window ready for a reader at `step`. A failure is for the move that needs it to report. */
  readAhead(window: Trace, step: number): void {
    const last = lastStep(window);
    if (step + STEPS_AHEAD > last && last < lastOfRun(window)) this.window(last + 1).catch(() => {});
  }

  /** Records some of this run, or of its twin under the build and order that `wanted` names. */
  async part(wanted: TraceOptions, signal?: AbortSignal): Promise<Trace> {
    const { build = this.opening.build, observerOrder = this.opening.observerOrder } = wanted;
    // A window of this run need not wait for its end.
    const isOwn = wanted.window && build === this.opening.build && observerOrder === this.opening.observerOrder;
    const opening = isOwn ? this.opening : await this.runs.trace(build, observerOrder);
    const options = { build, observerOrder, ...wanted, ...sameFrames(opening) };
    const key = JSON.stringify(wanted.window ? [build, observerOrder, wanted] : options);
    const kept = obtain(keptParts, this.runs, () => new Map<string, Trace>());
    let part = kept.get(key) ?? (await this.runs.run(options, signal));
    const failure = part.diagnostics.find(({ code }) => code === "engine-failure");
    if (failure) throw new Error(failure.message);
    // A window's run ends with it.
    if (wanted.window && !shareRun(part, opening)) part = { ...part, ...endingOf(opening) };
    kept.delete(key);
    kept.set(key, part);
    for (const old of [...kept.keys()].slice(0, -PARTS_KEPT)) kept.delete(old);
    return part;
  }

  /** The whole run but for its bulk. */
  withoutBulk(options: TraceOptions = {}, signal?: AbortSignal): Promise<Trace> {
    return this.part({ ...options, ...withoutBulk(this.opening) }, signal);
  }

  /** The next time after `from` that the program reaches a line, or else the first. */
  async nextVisit(line: number, from: number, file?: string, signal?: AbortSignal): Promise<number | undefined> {
    const searches: [StepKind[] | undefined, number][] = [
      [["statement"], from + 1],
      [["statement"], 0],
      [undefined, from + 1],
      [undefined, 0],
    ];
    for (const [kinds, start] of searches) {
      const only = { line, file, kinds, from: start };
      const [step] = stepsWhere(
        await this.part({ only, maxSteps: STEPS_TO_FIRST_MATCH }, signal),
        (each, index) =>
          index >= start && each.line === line && each.file === file && (kinds?.includes(each.kind) ?? true),
      );
      if (step !== undefined) return step;
    }
    return undefined;
  }

  /** Records as little as it takes to find a moment. */
  async findMoment(moment: string, signal: AbortSignal): Promise<MomentResult> {
    const early = findMoment(this.opening, moment);
    const isFixed = /^\s*(start|end|(step |frame )?\d+)\s*$/i.test(moment);
    const wantsLast = /(^|['’]s |the )last /i.test(moment);
    // A line of output that the first window lacks is placed only roughly by it.
    const isOutput = /output ["“]/i.test(moment);
    if (isFixed || (early.step !== undefined && !wantsLast && !isOutput)) return early;
    const [, digits, file] = /^\s*line (\d+)(?: of (.+?))?\s*$/i.exec(moment) ?? [];
    if (digits) {
      const line = Number(digits);
      const step = mayReachLine(this.opening, line, file)
        ? await this.nextVisit(line, -1, file, signal)
        : stepAtLine(this.opening, line);
      return step === undefined ? early : { step };
    }
    const isBulk = /\b(statement|mutate)\b/i.test(moment);
    const wanted: TraceOptions = isBulk ? { maxSteps: 200_000 } : { only: { kinds: ["output"] } };
    const whole = await (isBulk || isOutput ? this.part(wanted, signal) : this.withoutBulk({}, signal));
    const found = findMoment(whole, moment);
    return whole.truncated && (wantsLast || found.error)
      ? { error: `The run is too long to search for "${moment}" to its end.` }
      : found;
  }
}
