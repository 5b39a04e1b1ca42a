import { batch, computed, signal } from "@preact/signals";
import { fetchRecording } from "../../engine/fetch-recording.ts";
import type { Recording } from "../../engine/recording.ts";
import { engineLoaded } from "../../engine/runner.ts";
import {
  type Build,
  DEFAULT_BUILD,
  type Diagnostic,
  ENDLESS_LOOP_FRAMES,
  type ObserverOrder,
  problemsOf,
  type Trace,
} from "../../engine/trace.ts";
import type { Destination } from "../../trace/navigation/beyond.ts";
import { canShow, lastOfRun, lastStep } from "../../trace/record/steps.ts";
import { isEditOf } from "./related.ts";
import { isCancellation, messageOf, Runs } from "./runs.ts";
import type { Place } from "./vocabulary.ts";

export type Status = "loading" | "running" | "ready" | "failed";
export type PlaceModule = typeof import("./place.ts");

/** `wanted` turns false if another source has been asked for meanwhile. */
export type SourceFetcher = (wanted: () => boolean) => Promise<string>;

export interface Shown {
  trace: Trace;
  source: string;
  runs: Runs;
}

/** A wait shorter than this is over before anyone would wonder. */
export const QUIET_MS = 200;

/** So near the end of a window, the next one is got ready. */
const STEPS_AHEAD = 200;

const clampStep = (trace: Trace, step: number): number =>
  Math.max(Math.min(Math.trunc(step) || 0, lastOfRun(trace)), 0);

/**
 * The source, the trace that is shown for it, and the place in that trace.
 * `source`, `build` and `order` are what was asked for. `shown` catches up, and `step` always belongs to `shown`.
 */
export class Program {
  /** The whole project, packed. */
  readonly source = signal<string | undefined>(undefined);
  readonly build = signal<Build>(DEFAULT_BUILD);
  readonly order = signal<ObserverOrder>("registration");
  readonly shown = signal<Shown | undefined>(undefined);
  readonly step = signal(0);
  readonly status = signal<Status>("loading");
  /** Numbers the run that the engine is busy with. It is 0 while the status is `running` only for a pause in typing. */
  readonly run = signal(0);
  /** Why the status is `failed`. */
  readonly failure = signal("");
  /** A passing remark to the reader, such as that a link's moment is not in the trace. */
  readonly notice = signal("");
  /** The source's errors, while the last good trace is shown in its place. */
  readonly refusal = signal<Diagnostic[] | undefined>(undefined);
  readonly diagnostics = computed(
    () => this.refusal.value ?? problemsOf(this.shown.value?.trace ?? { diagnostics: [] }),
  );
  /** True while the run waits for the engine or the recording. */
  readonly preparing = signal(false);
  /** Counts the sources that the host has given. Undo does not go back past one. */
  readonly opened = signal(0);
  /** Where to go once the pending work is done. */
  wanted: Place | undefined;
  /** The step in another window that is being loaded. */
  readonly heading = signal<number | undefined>(undefined);
  /** The address of traces that were recorded for the host's source. */
  recordingUrl: string | undefined;
  /** The last trace of this program that was not a refusal. */
  lastGood: Trace | undefined;

  private runs: Runs | undefined;
  private fetchSource: SourceFetcher | undefined;
  private started = false;
  private frameLimit: number | undefined;
  /** Finds the very step, once the window that holds `wanted` has loaded. */
  private refine: ((trace: Trace) => number | undefined) | undefined;
  /** The host has said that what is shown is of another program. */
  private superseded = false;
  private ticket = 0;
  private work: Promise<void> = Promise.resolve();
  /** Where the reader was before the last switch, so that switching straight back loses nothing. */
  private left: { trace: Trace; step: number; arrivedAt: number } | undefined;

  start(): void {
    if (this.started) return;
    this.started = true;
    // Asked for now, the files load while the page is busy drawing.
    void this.loadFiles();
    this.refresh();
  }

  /** Takes the source from `fetchSource`, which is called again by a retry. */
  load(fetchSource: SourceFetcher): void {
    this.fetchSource = fetchSource;
    this.supersede();
    this.refresh();
  }

  /** Says that the next source is another program, however like this one it looks. */
  supersede(): void {
    this.superseded = true;
    this.frameLimit = undefined;
    this.lastGood = undefined;
  }

  setSource(source: string, delay = 0): void {
    if (source === this.source.peek() && !this.fetchSource && !this.superseded) return;
    this.fetchSource = undefined;
    this.source.value = source;
    this.refresh(delay);
  }

  setBuild(build: Build): void {
    if (build === this.build.peek()) return;
    this.build.value = build;
    this.refresh();
  }

  setOrder(order: ObserverOrder): void {
    if (order === this.order.peek()) return;
    this.order.value = order;
    this.refresh();
  }

  /** Lets an endless frame loop run this far. */
  setFrameLimit(frames: number): void {
    this.frameLimit = frames;
    this.wanted = this.step.peek();
    this.refresh();
  }

  /** Moves in the run on screen, whatever is pending. */
  seek(destination: Destination): void {
    const shown = this.shown.peek();
    if (!shown) return;
    const { trace, runs } = shown;
    const step = clampStep(trace, typeof destination === "number" ? destination : destination.near);
    const isHere = canShow(trace, step);
    // A move that was loading, or was cancelled, is over.
    const wasHeading = this.heading.peek() !== undefined;
    this.wanted = isHere ? undefined : step;
    this.refine = isHere || typeof destination === "number" ? undefined : destination.find;
    this.notice.value = "";
    this.heading.value = this.wanted;
    if (isHere) this.step.value = step;
    if (!isHere || wasHeading) this.refresh();
    // A failure is for the move that needs the window to report.
    else if (step + STEPS_AHEAD > lastStep(trace) && lastStep(trace) < lastOfRun(trace))
      runs.window(trace, lastStep(trace) + 1).catch(() => {});
  }

  /** Moves in the trace of the source and build that were last asked for. */
  goTo(place: Place): void {
    if (typeof place === "number" && this.status.peek() === "ready") this.seek(place);
    else {
      this.wanted = place;
      this.refine = undefined;
      if (this.status.peek() !== "running" || this.shown.peek()?.trace.outline) this.refresh();
    }
  }

  cancel(): void {
    this.ticket++;
    this.runs?.cancel();
    this.shown.peek()?.runs.cancel();
    this.fail("The run was cancelled.");
  }

  refresh(delay = 0): void {
    if (!this.started) return;
    const ticket = ++this.ticket;
    const current = (): boolean => ticket === this.ticket;
    this.run.value = 0;
    this.preparing.value = false;
    this.status.value = this.shown.peek() ? "running" : "loading";
    this.work = this.update(delay, current).catch((error: unknown) => {
      if (!current()) return;
      // A run that this one was sharing has been cancelled under it.
      if (isCancellation(error)) this.refresh();
      else this.fail(messageOf(error));
    });
  }

  /** Resolves once nothing is pending, and rejects if the program could not be run. */
  async settled(): Promise<void> {
    this.start();
    for (let work: unknown; work !== this.work; await work) work = this.work;
    if (this.status.peek() === "failed") throw new Error(this.failure.peek());
  }

  protected show(next: Shown | undefined, _place?: PlaceModule): void {
    this.shown.value = next;
  }

  /** How far the engine has got, for a run that lasts. */
  get framesRun(): number {
    return this.runs?.framesRun.value ?? 0;
  }

  private fail(message: string): void {
    batch(() => {
      this.dropUnrelated();
      this.preparing.value = false;
      this.failure.value = message;
      this.status.value = "failed";
    });
  }

  /** Loads the recording, or else the engine. A failure is for whoever awaits it to report. */
  private loadFiles(): Promise<Recording | undefined> {
    const files = this.recordingUrl ? fetchRecording(this.recordingUrl) : engineLoaded().then(() => undefined);
    files.catch(() => {});
    return files;
  }

  /** Whether what is shown is a run of the source, or of an earlier version of it. */
  private showsRelated(): boolean {
    const [shown, source = ""] = [this.shown.peek(), this.source.peek()];
    return !!shown && !this.superseded && (shown.source === source || isEditOf(shown.source, source));
  }

  /** Another program's trace would mislead, so it stands in only for a moment. */
  private dropUnrelated(): void {
    if (!this.shown.peek() || this.showsRelated()) return;
    this.shown.peek()?.runs.cancel();
    batch(() => {
      this.refusal.value = undefined;
      this.step.value = 0;
      this.show(undefined);
    });
  }

  private async update(delay: number, current: () => boolean): Promise<void> {
    // Waiting even with no delay lets a script set the source, the build and the step for a single run.
    await (delay ? new Promise((resolve) => setTimeout(resolve, delay)) : 0);
    if (!current()) return;
    const files = this.loadFiles();
    const fetched = await this.fetchSource?.(current);
    if (!current()) return;
    this.fetchSource = undefined;
    const source = fetched ?? this.source.peek() ?? "";
    batch(() => {
      this.source.value = source;
      if (fetched !== undefined) this.opened.value++;
    });
    const before = this.shown.peek();
    const related = this.showsRelated();
    if (!related) setTimeout(() => current() && this.status.peek() !== "ready" && this.dropUnrelated(), QUIET_MS);
    this.preparing.value = true;
    const recording = await files;
    if (!current()) return;

    const fits = (runs: Runs | undefined): boolean =>
      runs?.source === source && runs.frameLimit === (this.frameLimit ?? ENDLESS_LOOP_FRAMES);
    if (!this.runs || !fits(this.runs)) {
      this.runs?.cancel();
      before?.runs.cancel();
      this.runs = before && fits(before.runs) ? before.runs : new Runs(source, recording, this.frameLimit);
    }
    await this.runs.prepare(this.build.peek(), this.order.peek());
    if (!current()) return;
    batch(() => {
      this.preparing.value = false;
      this.run.value = this.ticket;
      this.status.value = "running";
    });

    const run = async (runs: Runs): Promise<Shown> => ({
      trace: await runs.trace(this.build.peek(), this.order.peek()),
      source: runs.source,
      runs,
    });
    const latest = await run(this.runs);
    // A source that only this build refuses has no earlier version to fall back on.
    const isEdit = before && related && before.source !== source;
    const stale = isEdit && latest.trace.status === "error" && before.trace.status !== "error";
    const opening = stale ? await run(before.runs) : latest;
    const isLinked = !before && this.wanted && opening.trace.stoppedAfterFrames;
    const frames = isLinked && (await import("./long-run.ts")).framesToReach(opening.trace, this.wanted);
    if (frames && current()) {
      this.frameLimit = frames;
      return this.update(0, current);
    }
    const needsPlace = typeof this.wanted === "string" || before;
    const place = needsPlace ? await import("./place.ts") : undefined;
    if (!current()) return;
    const isLong = opening.trace.outline ?? before?.trace.outline;
    const arrival = isLong && (await this.arrive(opening, current));
    if (!current()) return;
    const next = arrival ? arrival.next : opening;

    batch(() => {
      this.notice.value = arrival ? arrival.notice : "";
      this.step.value = clampStep(next.trace, arrival ? arrival.step : this.placeIn(next, place));
      this.wanted = this.refine = this.heading.value = undefined;
      this.superseded = false;
      if (next.trace.status !== "error") this.lastGood = next.trace;
      if (next.trace !== this.shown.peek()?.trace) this.show(next, place);
      this.refusal.value = stale ? problemsOf(latest.trace) : undefined;
      this.status.value = "ready";
    });
  }

  /** As `placeIn`, where either run is long. It also loads the window that holds the place. */
  private async arrive(
    opening: Shown,
    current: () => boolean,
  ): Promise<{ next: Shown; step: number; notice: string } | undefined> {
    const before = this.shown.peek();
    const { wanted } = this;
    const from = this.step.peek();
    let [step, notice] = [wanted, ""];
    if (typeof wanted === "string") {
      try {
        step = await (await import("./long-run.ts")).stepOfMoment(opening, wanted);
      } catch (error) {
        if (isCancellation(error)) throw error;
        notice = messageOf(error);
      }
    }
    if (typeof step !== "number") {
      const isSameRun = !before || before.trace.outline === opening.trace.outline;
      step = isSameRun ? from : (await import("./long-run.ts")).sameFrame(before, opening, from);
    }
    if (!current()) return undefined;
    step = clampStep(opening.trace, step);
    const isShown = before && before.trace.outline === opening.trace.outline && canShow(before.trace, step);
    const trace = isShown ? before.trace : await opening.runs.window(opening.trace, step);
    // The reader has moved, or asked for a place, while it loaded.
    if (current() && (this.wanted !== wanted || this.step.peek() !== from)) return this.arrive(opening, current);
    return { next: { ...opening, trace }, step: this.refine?.(trace) ?? step, notice };
  }

  private placeIn(next: Shown, place: PlaceModule | undefined): number {
    const { wanted, left } = this;
    const before = this.shown.peek();
    const step = this.step.peek();
    this.left = undefined;
    if (typeof wanted === "number") return wanted;
    try {
      if (wanted !== undefined && place) return place.stepOfMoment(next.trace, wanted);
    } catch (error) {
      this.notice.value = messageOf(error);
    }
    if (!before || !place || before.trace === next.trace) return step;
    const arrivedAt =
      left?.trace === next.trace && left.arrivedAt === step ? left.step : place.samePlace(before, next, step);
    this.left = { trace: before.trace, step, arrivedAt };
    return arrivedAt;
  }
}
