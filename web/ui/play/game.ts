// Plays a debugger's game live. Pausing makes what was played the project's input, and the debugger shows its replay.
import { batch, effect, signal, untracked } from "@preact/signals";
import type { Pictures } from "../../engine/pictures.ts";
import { EVENT } from "../../engine/raylib/input.ts";
import { obtain } from "../../trace/base/memo.ts";
import { screenOf } from "../screen/state.ts";
import { isSamePlaying, offerPictures, type Playing } from "../state/played.ts";
import { messageOf } from "../state/runs.ts";
import type { Session } from "../state/session.ts";
import { Devices } from "./devices.ts";
import { ESCAPE } from "./keys.ts";
import { Pace } from "./pace.ts";
import { PendingInput } from "./pending.ts";
import { Take } from "./take.ts";

/** All that lasts from Play to Pause. */
interface Controls {
  take: Take;
  input: PendingInput;
  devices: Devices;
  pace: Pace;
  /** Which program it is, as `ProjectStore.opened` counts. */
  opened: number;
  refresh: number;
}

/** What was played last, while its steps are being recorded. */
interface Paused {
  take: Take;
  /** With all of its input. */
  playing: Playing;
  /** The debugger has been told where to go, which is known once the run has ended. */
  hasGoal: boolean;
}

const FULL = "The recording is as long as it can be. Go back to an earlier frame to play on from there.";

class Game {
  /** While the run is on its way to the frame from which it is played on. */
  readonly catchingUp = signal<number | undefined>(undefined);
  private readonly controls = signal<Controls | undefined>(undefined);
  private readonly paused = signal<Paused | undefined>(undefined);
  private readonly session: Session;

  constructor(session: Session) {
    this.session = session;
    effect(() => {
      const [controls, playing] = [this.controls.value, this.playing];
      if (controls && !isSamePlaying(controls.take.playing, playing)) untracked(() => this.pause());
    });
    // The screen goes back to the debugger once that has the frame to show.
    effect(() => {
      const paused = this.paused.value;
      if (!paused) return;
      const isAwaited = !paused.hasGoal || session.program.status.value === "running";
      if (isAwaited && isSamePlaying(paused.playing, this.playing)) return;
      this.paused.value = screenOf(session).live.value = undefined;
      if (paused.take.isFull) session.program.notice.value = { text: FULL };
    });
  }

  get isPlaying(): boolean {
    return !!this.controls.value;
  }

  get isReplaying(): boolean {
    return !!this.paused.value;
  }

  /** How many frames playing would keep. From the end of a game that is over, it starts again. */
  get from(): number {
    const take = this.paused.value?.take;
    if (take) return take.ending === "over" ? 0 : take.begun;
    const view = screenOf(this.session).view.value;
    if (!view || view.isPreview) return 0;
    const { trace, program } = this.session;
    const goesOn = (trace.stoppedAfterFrames ?? trace.interruptedAfterFrames) !== undefined;
    return view.frame < view.pictures.frames || goesOn || program.shown.value?.isPartial ? view.frame : 0;
  }

  play(): void {
    const { session } = this;
    const screen = screenOf(session);
    const view = screen.view.peek();
    if (this.controls.peek() || !screen.stage || !view) return;
    session.player.pause();
    const take: Take = new Take(this.playing, this.from, this.knownPictures(), () => this.onChange(take));
    take.run.ended.catch((error: unknown) => this.fail(take, messageOf(error)));
    screen.live.value = { pictures: view.pictures, frame: view.frame };
    const input = new PendingInput(take.releases);
    const devices = new Devices(screen.stage, {
      input,
      mouse: take.mouse,
      size: () => take.pictures.at(take.drawn) ?? session.trace.screen ?? { width: 1, height: 1 },
      leave: () => this.pause(),
    });
    const controls = { take, input, devices, pace: new Pace(), opened: session.owner.opened.peek(), refresh: 0 };
    batch(() => {
      this.controls.value = controls;
      this.paused.value = session.program.notice.value = undefined;
      this.catchingUp.value = 0;
    });
    this.awaitRefresh(controls);
  }

  /** The input is saved before this returns, since the page may be closing. */
  pause(): void {
    const controls = this.controls.peek();
    if (!controls) return;
    const { session } = this;
    const { take } = controls;
    cancelAnimationFrame(controls.refresh);
    controls.devices.release();
    take.run.stop();
    batch(() => {
      this.controls.value = this.catchingUp.value = undefined;
      if (take.begun === take.from || controls.opened !== session.owner.opened.peek()) {
        screenOf(session).live.value = undefined;
        return;
      }
      const { input } = take;
      const playing = { ...take.playing, project: { ...take.playing.project, input } };
      offerPictures(playing, take.pictures);
      this.paused.value = { take, playing, hasGoal: false };
      session.edit({ ...session.project.peek(), input }, { kind: "play" });
    });
  }

  /** Esc itself gives the keys back to the page. */
  pressEscape(): void {
    for (const isDown of [true, false]) this.controls.peek()?.input.setDown(EVENT.KEY_DOWN, ESCAPE, isDown);
  }

  private get playing(): Playing {
    const { project, program } = this.session;
    const raiseLimits = program.shown.value?.runs.raiseLimits ?? 1;
    const options = { build: program.build.value, observerOrder: program.order.value, raiseLimits };
    return { project: project.value, options };
  }

  /** Those on the screen, unless they are of a version that has been left. */
  private knownPictures(): Pictures | undefined {
    const [paused, shown] = [this.paused.peek(), this.session.program.shown.peek()];
    if (paused || !shown) return paused?.take.pictures;
    const { runs, trace } = shown;
    const options = { build: trace.build, observerOrder: trace.observerOrder, raiseLimits: runs.raiseLimits };
    return isSamePlaying({ project: runs.project, options }, this.playing) ? shown.pictures : undefined;
  }

  private awaitRefresh(controls: Controls): void {
    const { take, pace, input } = controls;
    controls.refresh = requestAnimationFrame((time) => {
      this.awaitRefresh(controls);
      const isBehind = take.drawn < take.from;
      this.catchingUp.value = isBehind ? take.drawn : undefined;
      if (isBehind) return;
      this.showLatest(take);
      for (let due = pace.framesDue(time, take.begun - take.drawn); due > 0; due--) take.advance(input.take());
      if (take.isFull) this.pause();
    });
  }

  private onChange(take: Take): void {
    const controls = this.controls.peek();
    if (controls?.take === take) this.whilePlaying(controls);
    const paused = this.paused.peek();
    if (paused?.take === take && take.ending) this.land(paused);
  }

  private whilePlaying({ take, pace, devices }: Controls): void {
    const { latest, drawn } = take;
    if (latest && drawn >= take.from) {
      if (latest.seconds > 0) pace.frameMs = 1000 * latest.seconds;
      devices.setCursor(latest.cursor);
      // Painting may take longer than a frame, so one that another is about to follow waits for the next refresh.
      if (drawn === take.begun) this.showLatest(take);
    }
    if (take.ending && take.begun > take.from) this.pause();
    else if (take.ending) this.fail(take, "The game ended before it could be played.");
  }

  private land(paused: Paused): void {
    const { ending, pictures, drawn } = paused.take;
    const { program, source } = this.session;
    this.showLatest(paused.take);
    program.goTo(ending === "over" ? "end" : (pictures.at(drawn)?.calls.at(-1)?.step ?? `frame ${drawn}`));
    source.followStep();
    this.paused.value = { ...paused, hasGoal: true };
  }

  private fail(take: Take, text: string): void {
    if (this.controls.peek()?.take === take) this.pause();
    const paused = this.paused.peek();
    if (paused?.take === take) this.land(paused);
    this.session.program.notice.value = { text };
  }

  private showLatest({ pictures, drawn }: Take): void {
    const { live } = screenOf(this.session);
    if (live.peek()?.pictures !== pictures || live.peek()?.frame !== drawn) live.value = { pictures, frame: drawn };
  }
}

const games = new WeakMap<Session, Game>();

export const gameOf = (session: Session): Game => obtain(games, session, () => new Game(session));
