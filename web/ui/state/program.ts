import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { fetchRecording } from "../../engine/fetch-recording.ts";
import { frameLimitFor } from "../../engine/frame-limit.ts";
import { type Project, sameProject } from "../../engine/project.ts";
import { buildsIn, type Recording } from "../../engine/recording.ts";
import { engineLoaded } from "../../engine/runner-on-demand.ts";
import {
  type Build,
  DEFAULT_BUILD,
  type Diagnostic,
  type ObserverOrder,
  problemsOf,
  type Trace,
} from "../../engine/trace.ts";
import { until } from "../../engine/until.ts";
import type { Destination } from "../../trace/navigation/beyond.ts";
import { canShow, clampStep } from "../../trace/record/steps.ts";
import type { ProjectOwner } from "./owner.ts";
import type { Arrival, Goal, Position } from "./place.ts";
import { isEditOf } from "./related.ts";
import { outcomeOf, type Request, serves } from "./request.ts";
import { isCancellation, messageOf, Runs, type Shown } from "./runs.ts";
import type { Notice, Place } from "./vocabulary.ts";

/** How far the latest request has got. It is `waiting` for a pause in typing, and for the host's project. */
export type Phase = { is: "waiting" | "preparing" | "running" | "ready" } | { is: "failed"; message: string };

/** Gives the owner its project. It must give none once the signal has aborted. */
export type Loader = (signal: AbortSignal) => Promise<void>;

/** A wait shorter than this is over before anyone would wonder. */
export const QUIET_MS = 200;

/**
 * The run on screen, and the step in it. The owner's project, `build`, `order` and `goal` are what is asked for, and
 * a change to any of them makes a new request, which aborts the last. `step` always belongs to `shown`.
 */
export class Program {
  readonly build = signal<Build>(DEFAULT_BUILD);
  readonly order = signal<ObserverOrder>("registration");
  /** Where to go once the request is done. */
  readonly goal = signal<Goal | undefined>(undefined);
  /** The address of traces that were recorded for the host's project. */
  recordingUrl: string | undefined;

  readonly phase = signal<Phase>({ is: "waiting" });
  readonly shown = signal<Shown | undefined>(undefined);
  readonly step = signal(0);
  /** The project's errors, while the last good run is shown in its place. */
  readonly refusal = signal<Diagnostic[] | undefined>(undefined);
  readonly notice = signal<Notice | undefined>(undefined);
  /** The builds that the host's project has, if its recording tells. */
  readonly ownBuilds = signal<Build[] | undefined>(undefined);
  /** The last trace of this program that was not a refusal. */
  lastGood: Trace | undefined;

  readonly status = computed(() => {
    const { is } = this.phase.value;
    if (is === "ready" || is === "failed") return is;
    return is === "running" || this.shown.value ? "running" : "loading";
  });
  readonly diagnostics = computed(
    () => this.refusal.value ?? problemsOf(this.shown.value?.trace ?? { diagnostics: [] }),
  );
  /** The step in another window that is being loaded. */
  readonly heading = computed(() => {
    const goal = this.goal.value;
    return typeof goal === "object" && this.status.value === "running" ? goal.near : undefined;
  });

  private readonly owner: ProjectOwner;
  private readonly onArrival: (arrival: Arrival | undefined) => void;
  /** The latest request. There is none before `start`. */
  private latest: { project: Project | undefined; control: AbortController; done: Promise<void> } | undefined;
  private runs: Runs | undefined;
  private loader: Loader | undefined;
  /** Where the reader has had an endless frame loop stopped, for as long as the input stays. */
  private frameLimit: number | undefined;
  private limitFactor = 1;
  /** The host has said that what is shown is of another program. */
  private superseded = false;
  private left: Position["left"];

  /** `onArrival` is called just before another trace, or none, takes the screen. */
  constructor(owner: ProjectOwner, onArrival: (arrival: Arrival | undefined) => void) {
    this.owner = owner;
    this.onArrival = onArrival;
    effect(() => {
      const [project] = [owner.project.value, owner.opened.value];
      if (sameProject(project, this.latest?.project) && !this.loader && !this.superseded) return;
      this.loader = undefined;
      if (project?.input !== this.latest?.project?.input) this.frameLimit = undefined;
      untracked(() => this.refresh());
    });
  }

  get started(): boolean {
    return Boolean(this.latest);
  }

  start(): void {
    if (this.latest) return;
    // Asked for now, the files load while the page is busy drawing.
    void this.loadFiles();
    this.request(0);
  }

  /** The next request begins with `loader`, and so does a retry. */
  load(loader: Loader): void {
    this.loader = loader;
    this.supersede();
    this.refresh();
  }

  /** Says that the next project is another program, however like this one it looks. */
  supersede(): void {
    this.superseded = true;
    this.frameLimit = undefined;
    this.limitFactor = 1;
    this.lastGood = undefined;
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
    this.goal.value = this.step.peek();
    this.refresh();
  }

  /** Runs the program again with its limits this many times as high. */
  raiseLimits(factor: number): void {
    this.limitFactor = factor;
    this.goal.value = this.step.peek();
    this.refresh();
  }

  /** Moves in the run on screen, whatever is pending. */
  seek(destination: Destination): void {
    const shown = this.shown.peek();
    if (!shown) return;
    const { near, find } = typeof destination === "number" ? { near: destination, find: undefined } : destination;
    const step = clampStep(shown.trace, near);
    const isHere = canShow(shown.trace, step);
    // A move that was loading, or was cancelled, is over.
    const wasHeading = typeof this.goal.peek() === "object";
    batch(() => {
      this.goal.value = isHere ? undefined : { near: step, find };
      this.notice.value = undefined;
      if (isHere) this.step.value = step;
      if (!isHere || wasHeading) this.refresh();
      else shown.long?.readAhead(shown.trace, step);
    });
  }

  /** Moves in the run of the project and build that were last asked for. */
  goTo(place: Place): void {
    if (typeof place === "number" && this.status.peek() === "ready") this.seek(place);
    else {
      this.goal.value = place;
      // A short run's request looks at the goal as it ends, so it need not begin again.
      if (this.status.peek() !== "running" || this.shown.peek()?.long) this.refresh();
    }
  }

  /** Where the reader is, or has asked to be. */
  get place(): Place {
    const goal = this.goal.peek();
    return typeof goal === "object" ? goal.near : (goal ?? this.step.peek());
  }

  /** The latest project's run under another build. */
  traceUnder(build: Build): Promise<Trace> {
    return (this.runs as Runs).trace(build, this.order.peek());
  }

  /** How far the engine has got, for a run that lasts. */
  get framesRun(): number {
    return this.runs?.framesRun.value ?? 0;
  }

  /** The latest request's run, if it can be stopped without losing what it has done. */
  get stoppable(): { stop(): void } | undefined {
    const opening = this.runs?.opening(this.build.peek(), this.order.peek());
    return opening?.canStop ? opening : undefined;
  }

  /** Takes up again a run that the reader has stopped. */
  runOn(): void {
    this.runs?.forget(this.build.peek(), this.order.peek());
    this.goal.value = this.step.peek();
    this.refresh();
  }

  cancel(): void {
    this.latest?.control.abort();
    this.cancelRuns();
    this.fail("The run was cancelled.");
  }

  /** Asks again, after `delay` milliseconds. */
  refresh(delay = 0): void {
    if (this.latest) this.request(delay);
  }

  /** Resolves once nothing is pending, and rejects if the program could not be run. */
  async settled(): Promise<void> {
    this.start();
    for (let done: unknown; done !== this.latest?.done; await done) done = this.latest?.done;
    const phase = this.phase.peek();
    if (phase.is === "failed") throw new Error(phase.message);
  }

  private request(delay: number): void {
    this.latest?.control.abort();
    const control = new AbortController();
    const done = this.perform(delay, control.signal).catch((error: unknown) => {
      if (control.signal.aborted) return;
      // A run that this request was sharing has been cancelled under it.
      if (isCancellation(error)) this.refresh();
      else this.fail(messageOf(error));
    });
    this.latest = { project: this.owner.project.peek(), control, done };
    this.phase.value = { is: "waiting" };
  }

  /** Every wait goes through `until`, so an aborted request stops at the one that it is in. */
  private async perform(delay: number, signal: AbortSignal): Promise<void> {
    // Waiting even with no delay lets a script set the project, the build and the step for a single run.
    await until(signal, delay && new Promise((resolve) => setTimeout(resolve, delay)));
    const files = this.loadFiles();
    await until(signal, this.loader?.(signal));
    this.loader = undefined;

    const project = this.owner.project.peek() ?? { source: "" };
    const request: Request = {
      project,
      build: this.build.peek(),
      order: this.order.peek(),
      frameLimit: this.frameLimit ?? frameLimitFor(project.input),
      raiseLimits: this.limitFactor,
    };
    const earlier = this.showsRelated() ? this.shown.peek() : undefined;
    if (!earlier) setTimeout(() => signal.aborted || this.dropUnrelated(), QUIET_MS);
    this.phase.value = { is: "preparing" };
    const recording = await until(signal, files);
    const runs = this.runsFor(request, recording);
    this.ownBuilds.value = recording && buildsIn(recording, this.owner.original.peek() ?? request.project);
    await until(signal, runs.prepare(request.build, request.order));
    this.phase.value = { is: "running" };
    const ending = outcomeOf(runs, request, earlier);
    ending.catch(() => {});
    await this.showSoFar(runs, request, signal);
    const outcome = await until(signal, ending);
    const arrival = await this.settle(signal, (from) => arrive(outcome.opening, from, signal));
    if (!arrival.needsFrames) return this.show(arrival, outcome.refusal);
    this.frameLimit = arrival.needsFrames;
    this.refresh();
  }

  /** Lets the reader step through what has run, until the run ends. */
  private async showSoFar(runs: Runs, { build, order }: Request, signal: AbortSignal): Promise<void> {
    for (let seen: Shown | undefined; ; ) {
      const soFar: Shown | undefined = await until(signal, runs.soFar(build, order, seen));
      if (!soFar) return;
      const { findPlaceSoFar } = await until(signal, import("./place.ts"));
      const arrival = await this.settle(signal, (from) => findPlaceSoFar(soFar, from, signal));
      if (arrival) this.show(arrival);
      seen = soFar;
    }
  }

  /** The reader may move while their place is being found. It is then found again. */
  private async settle<Found>(signal: AbortSignal, find: (from: Position) => Promise<Found>): Promise<Found> {
    for (;;) {
      const from = { shown: this.shown.peek(), step: this.step.peek(), goal: this.goal.peek(), left: this.left };
      const found = await until(signal, find(from));
      if (from.step === this.step.peek() && from.goal === this.goal.peek()) return found;
    }
  }

  private show(arrival: Arrival, refusal?: Diagnostic[]): void {
    const { shown, step, notice, left, keepsGoal } = arrival;
    this.superseded = false;
    this.left = left;
    if (shown.trace.status !== "error") this.lastGood = shown.trace;
    batch(() => {
      if (shown.trace !== this.shown.peek()?.trace) {
        this.onArrival(arrival);
        this.shown.value = shown;
      }
      this.step.value = clampStep(shown.trace, step);
      if (!keepsGoal) this.goal.value = undefined;
      this.notice.value = notice;
      this.refusal.value = refusal;
      if (!shown.isPartial) this.phase.value = { is: "ready" };
    });
  }

  private fail(message: string): void {
    batch(() => {
      this.dropUnrelated();
      this.phase.value = { is: "failed", message };
    });
  }

  /** Loads the recording, or else the engine. A failure is for whoever awaits it to report. */
  private loadFiles(): Promise<Recording | undefined> {
    const files = this.recordingUrl ? fetchRecording(this.recordingUrl) : engineLoaded().then(() => undefined);
    files.catch(() => {});
    return files;
  }

  private runsFor(request: Request, recording: Recording | undefined): Runs {
    if (serves(this.runs, request)) return this.runs;
    this.cancelRuns();
    const onScreen = this.shown.peek()?.runs;
    this.runs = serves(onScreen, request)
      ? onScreen
      : new Runs(request.project, recording, request.frameLimit, request.raiseLimits);
    return this.runs;
  }

  private cancelRuns(): void {
    this.runs?.cancel();
    this.shown.peek()?.runs.cancel();
  }

  /** Whether what is shown is a run of the project, or of an earlier version of it. */
  private showsRelated(): boolean {
    const [shown, project] = [this.shown.peek()?.runs.project, this.owner.project.peek()];
    return !!shown && !!project && !this.superseded && (sameProject(shown, project) || isEditOf(shown, project));
  }

  /** Another program's trace would mislead, so it stands in only for a moment. */
  private dropUnrelated(): void {
    const shown = this.shown.peek();
    if (!shown || this.showsRelated()) return;
    // The same project may have been opened again, and its runs are then the ones being waited for.
    if (shown.runs !== this.runs) shown.runs.cancel();
    batch(() => {
      this.onArrival(undefined);
      this.shown.value = this.refusal.value = undefined;
      this.step.value = 0;
    });
  }
}

/** The first run rarely has a place to look for, so the code that looks loads on demand. */
async function arrive(opening: Shown, from: Position, signal: AbortSignal): Promise<Arrival> {
  const { shown, goal = from.step } = from;
  if (!shown && !opening.long && typeof goal === "number" && canShow(opening.trace, goal))
    return { shown: opening, step: goal };
  return (await import("./place.ts")).findPlace(opening, from, signal);
}
