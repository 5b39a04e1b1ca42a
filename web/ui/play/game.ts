// Plays a debugger's game live. Pausing makes what was played the project's input, and the debugger shows its replay.
import { batch, effect, signal, untracked } from "@preact/signals";
import { type Project, sameProject } from "../../engine/project.ts";
import { EVENT } from "../../engine/raylib/input.ts";
import type { TraceOptions } from "../../engine/trace.ts";
import { obtain } from "../../trace/base/memo.ts";
import { screenOf } from "../screen/state.ts";
import { messageOf } from "../state/runs.ts";
import type { Session } from "../state/session.ts";
import { Devices } from "./devices.ts";
import { ESCAPE } from "./keys.ts";
import { Pace } from "./pace.ts";
import { PendingInput } from "./pending.ts";
import { Take } from "./take.ts";

/** What a take is a run of. */
interface Subject {
  project: Project;
  options: TraceOptions;
  /** As `ProjectStore.opened` counts. */
  opened: number;
}

/** From Play to Pause. */
interface Spell {
  input: PendingInput;
  devices: Devices;
  pace: Pace;
  /** The take's `begun` when it started. */
  from: number;
  refresh: number;
}

const FULL = "The recording is as long as it can be. Go back to an earlier frame to play on from there.";

class Game {
  readonly isPlaying = signal(false);
  /** While the run is on its way to the frame from which it is played on. */
  readonly catchingUp = signal<{ frame: number; of: number } | undefined>(undefined);
  /** What was played is on the screen, but its steps are not yet recorded. */
  readonly isReplaying = signal(false);
  private readonly session: Session;
  /** A paused one is kept, so that playing goes on from there at once. */
  private current: { take: Take; subject: Subject } | undefined;
  private spell: Spell | undefined;
  /** The debugger is to go to the take's last frame once that has been drawn. */
  private isLanding = false;

  constructor(session: Session) {
    this.session = session;
    effect(() => {
      const subject = this.subject;
      untracked(() => this.current && !isSame(subject, this.current.subject) && this.close());
    });
    effect(() => {
      if (session.program.status.value !== "running") untracked(() => this.handOver());
    });
  }

  /** How many frames playing would keep. From the end of a game that is over, it starts again. */
  get from(): number {
    const { trace } = this.session;
    const view = screenOf(this.session).view.value;
    if (!view || view.isPreview) return 0;
    if (this.isReplaying.value) return this.current?.take.hasEnded ? 0 : view.frame;
    return view.frame >= view.pictures.frames && trace.stoppedAfterFrames === undefined ? 0 : view.frame;
  }

  play(): void {
    const screen = screenOf(this.session);
    const view = screen.view.peek();
    if (this.spell || !screen.stage || !view) return;
    this.session.player.pause();
    const take = this.takeFrom(this.from);
    const input = new PendingInput(take.releases);
    batch(() => {
      screen.live.value = { pictures: view.pictures, frame: view.frame };
      this.isPlaying.value = true;
      this.isReplaying.value = this.isLanding = false;
      this.session.program.notice.value = undefined;
    });
    const devices = new Devices(screen.stage, {
      input,
      mouse: take.mouse,
      size: () => take.pictures.at(take.drawn) ?? this.session.trace.screen ?? { width: 1, height: 1 },
      leave: () => this.pause(),
    });
    this.spell = { input, devices, pace: new Pace(), from: take.begun, refresh: 0 };
    this.awaitRefresh(this.spell, take);
  }

  /** The input is saved before this returns, since the page may be closing. */
  pause(): void {
    const { spell, current, session } = this;
    if (!spell || !current) return;
    const { take, subject } = current;
    this.spell = undefined;
    cancelAnimationFrame(spell.refresh);
    spell.devices.release();
    batch(() => {
      this.isPlaying.value = false;
      this.catchingUp.value = undefined;
      if (take.drawn < take.from) take.stop();
      if (take.begun > spell.from && subject.opened === session.owner.opened.peek()) {
        const { input } = take;
        subject.project = { ...subject.project, input };
        this.isLanding = true;
        session.edit({ ...session.project.peek(), input }, { kind: "play" });
      }
      this.isReplaying.value = take.begun > take.from;
    });
    this.onFrame(take);
    this.handOver();
  }

  /** Esc itself gives the keys back to the page. */
  pressEscape(): void {
    for (const isDown of [true, false]) this.spell?.input.setDown(EVENT.KEY_DOWN, ESCAPE, isDown);
  }

  /** Keeps what has been played, and ends the run. */
  close(): void {
    this.pause();
    this.current?.take.stop();
    this.current = undefined;
    this.isLanding = false;
    this.handOver();
  }

  private get subject(): Subject {
    const { project, program, owner } = this.session;
    const [build, observerOrder] = [program.build.value, program.order.value];
    const raiseLimits = program.shown.value?.runs.raiseLimits ?? 1;
    return { project: project.value, options: { build, observerOrder, raiseLimits }, opened: owner.opened.value };
  }

  private takeFrom(frames: number): Take {
    const paused = this.current?.take;
    if (paused && !paused.hasEnded && frames > 0 && frames === paused.drawn) return paused;
    paused?.stop();
    const { subject } = this;
    const take = new Take(subject.project.input ?? "", frames);
    this.current = { take, subject };
    take
      .start(subject.project, subject.options, () => this.onFrame(take))
      .catch((error: unknown) => {
        if (take !== this.current?.take) return;
        this.close();
        this.session.program.notice.value = { text: messageOf(error) };
      });
    return take;
  }

  private awaitRefresh(spell: Spell, take: Take): void {
    spell.refresh = requestAnimationFrame((time) => {
      this.awaitRefresh(spell, take);
      const isBehind = take.drawn < take.from;
      this.catchingUp.value = isBehind ? { frame: take.drawn, of: take.from } : undefined;
      if (isBehind) return;
      this.showLatest(take);
      for (let due = spell.pace.framesDue(time, take.begun - take.drawn); due > 0; due--)
        take.advance(spell.input.take());
      if (take.isFull) this.stopAtLimit();
    });
  }

  private stopAtLimit(): void {
    this.pause();
    this.session.program.notice.value = { text: FULL };
  }

  private onFrame(take: Take): void {
    const { spell } = this;
    const { latest, hasEnded } = take;
    if (spell && latest && take.drawn >= take.from) {
      if (latest.seconds > 0) spell.pace.frameMs = 1000 * latest.seconds;
      spell.devices.setCursor(latest.cursor);
    }
    // Painting takes longer than a frame may, so one that another is about to follow waits for the next refresh.
    if (take.drawn === take.begun && (spell || this.isReplaying.peek())) this.showLatest(take);
    if (spell && hasEnded) this.end(take, spell);
    else if (this.isLanding && (hasEnded || take.drawn === take.begun)) this.land(take);
  }

  /** The game has closed its window, or aborted. */
  private end(take: Take, spell: Spell): void {
    const isPlayed = take.begun > spell.from;
    this.pause();
    if (isPlayed) return;
    if (take.drawn < take.from)
      this.session.program.notice.value = { text: "The game ended before it could be played." };
    else this.session.program.goTo("end");
  }

  private land({ hasEnded, pictures, drawn }: Take): void {
    this.isLanding = false;
    this.session.program.goTo(hasEnded ? "end" : (pictures.at(drawn)?.calls.at(-1)?.step ?? `frame ${drawn}`));
    this.session.source.followStep();
    this.handOver();
  }

  private showLatest({ pictures, drawn }: Take): void {
    const { live } = screenOf(this.session);
    if (live.peek()?.pictures !== pictures || live.peek()?.frame !== drawn) live.value = { pictures, frame: drawn };
  }

  /** Gives the screen back to the debugger, once that has the frame to show. */
  private handOver(): void {
    const isAwaited = this.isReplaying.peek() && this.session.program.status.peek() === "running";
    if (this.spell || this.isLanding || isAwaited) return;
    batch(() => {
      this.isReplaying.value = false;
      screenOf(this.session).live.value = undefined;
    });
  }
}

const isSame = (a: Subject, b: Subject): boolean =>
  a.opened === b.opened && JSON.stringify(a.options) === JSON.stringify(b.options) && sameProject(a.project, b.project);

const games = new WeakMap<Session, Game>();

export const gameOf = (session: Session): Game => obtain(games, session, () => new Game(session));
