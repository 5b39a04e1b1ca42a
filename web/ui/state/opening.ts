// A project's first run under one build. It records the first window, and then outlines the rest in slices, so that what
// has run can be shown, and kept, before the end.
import type { Pictures } from "../../engine/pictures.ts";
import type { Trace, TraceOptions } from "../../engine/trace.ts";
import { endingOf, isWindow, withoutOutline } from "../../trace/record/outline.ts";
import { lastOfRun } from "../../trace/record/steps.ts";
import type { LongRun } from "./long-run.ts";
import { takePictures } from "./played.ts";
import { type Runs, type Shown, sameFrames } from "./runs.ts";

/** A run of up to this many steps is recorded whole. */
const MAX_WHOLE_STEPS = 200_000;
/** A run that ends this soon is shown only then. */
const FIRST_SHOWN_MS = 300;
/** Showing more of it has the page index its window again. */
const SHOWN_EVERY_MS = 1500;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

const uninterrupted = ({ interruptedAfterFrames: _, ...trace }: Trace): Trace => ({
  ...trace,
  diagnostics: trace.diagnostics.filter(({ code }) => code !== "interrupted"),
});

export class Opening {
  readonly ended: Promise<Shown>;
  private readonly control = new AbortController();
  /** Gives the first window, with the outline of as much as has run. */
  private soFar: (() => Promise<Trace>) | undefined;
  private partial: { of: unknown; shown: Promise<Shown> } | undefined;
  private dueAt = performance.now() + FIRST_SHOWN_MS;
  private isOver = false;
  private long: LongRun | undefined;
  private pictures: Promise<Pictures> | undefined;
  /** The game has just been played, and drew so many frames. */
  private readonly played: { pictures: Pictures; frames: number } | undefined;

  constructor(
    private readonly runs: Runs,
    private readonly options: TraceOptions,
  ) {
    const pictures = takePictures({ project: runs.project, options: { ...options, raiseLimits: runs.raiseLimits } });
    this.played = pictures && { pictures, frames: pictures.frames };
    this.ended = this.record()
      .catch((error: unknown) => (this.control.signal.aborted ? this.keep() : Promise.reject(error)))
      .then((shown) => this.withPictures(shown))
      .finally(() => {
        this.isOver = true;
      });
  }

  get canStop(): boolean {
    return !!this.soFar && !this.isOver;
  }

  /** Has `ended` give what has run. */
  stop(): void {
    if (this.canStop) this.control.abort();
  }

  /** More of the run than `seen` has, or undefined once it has ended. */
  async next(seen: Shown | undefined): Promise<Shown | undefined> {
    const ended = this.ended.catch(() => {});
    for (; !this.isOver; await Promise.race([ended, pause(50)])) {
      const { soFar } = this;
      if (soFar && soFar !== this.partial?.of && performance.now() >= this.dueAt && !this.control.signal.aborted) {
        this.dueAt = performance.now() + SHOWN_EVERY_MS;
        const shown = soFar().then((trace) => this.asLongRun(uninterrupted(trace), true));
        this.partial = { of: soFar, shown: shown.then((each) => this.withPictures(each)) };
      }
      const shown = await this.partial?.shown;
      if (shown !== seen && !this.isOver) return shown;
    }
    return undefined;
  }

  private async record(): Promise<Shown> {
    const first = await this.runOutlining({ preview: true }, (paused) => {
      this.soFar = paused;
    });
    if (first.interruptedAfterFrames === undefined) return { trace: withoutOutline(first), runs: this.runs };

    const withEnding = (rest: Trace): Trace =>
      lastOfRun(rest) < lastOfRun(first) ? first : { ...first, ...endingOf(rest) };
    this.soFar = async (): Promise<Trace> => first;
    const rest = await this.runOutlining({ outlineOnly: true }, (paused) => {
      this.soFar = (): Promise<Trace> => paused().then(withEnding);
    });
    if (!isWindow(rest)) return { trace: rest, runs: this.runs };
    const outlined = { ...first, ...endingOf(rest) };
    this.soFar = async (): Promise<Trace> => outlined;
    const isShort = lastOfRun(rest) < MAX_WHOLE_STEPS;
    const all = isShort && (await this.runs.run({ ...this.options, ...sameFrames(rest) }, this.control.signal));
    return all && !all.truncated ? { trace: all, runs: this.runs } : this.asLongRun(outlined);
  }

  private runOutlining(part: TraceOptions, onPause: (paused: () => Promise<Trace>) => void): Promise<Trace> {
    const drawing = { pictures: true, knownPictures: this.played?.frames };
    const options = { ...this.options, ...part, ...drawing, outline: true, stopEndlessAfter: this.runs.frameLimit };
    // A failure to load is reported with the trace.
    const keep = (bytes: Uint8Array): void =>
      void this.loadPictures().then(
        (pictures) => pictures.add(bytes),
        () => {},
      );
    return this.runs.run(options, this.control.signal, keep, onPause);
  }

  /** What was found out about the whole run does not hold for this part of it, so it gets a `LongRun` of its own. */
  private async keep(): Promise<Shown> {
    const trace = await (this.soFar as () => Promise<Trace>)();
    await this.partial?.shown;
    this.long = undefined;
    return this.asLongRun(trace);
  }

  private async asLongRun(outlined: Trace, isPartial = false): Promise<Shown> {
    const trace = { ...outlined, window: { first: 0, printed: 0, earlier: [] } };
    const { LongRun } = await import("./long-run.ts");
    // The end may overtake a part that was on its way.
    if (!isPartial) await this.partial?.shown;
    this.long ??= new LongRun(this.runs, trace);
    this.long.growTo(trace);
    return { trace, runs: this.runs, long: this.long, isPartial };
  }

  /** The code for a game's screen loads as its first picture arrives. */
  private loadPictures(): Promise<Pictures> {
    this.pictures ??= import("../screen/more.ts").then(({ picturesFor }) => {
      const pictures = picturesFor(this.runs, this.options);
      if (this.played) pictures.beginAs(this.played.pictures, this.played.frames);
      return pictures;
    });
    return this.pictures;
  }

  private async withPictures(shown: Shown): Promise<Shown> {
    const { screen } = shown.trace;
    const pictures = screen && (await this.loadPictures());
    if (!shown.isPartial) pictures?.endAt(screen?.frames ?? 0);
    return { ...shown, pictures };
  }
}
