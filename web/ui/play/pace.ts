// Keeps a game at its own speed, however often the display is refreshed.

/** A game that has fallen further behind slows down instead of rushing to catch up. */
const MAX_BEHIND_MS = 50;

export class Pace {
  /** How long the game's frames last. */
  frameMs = 1000 / 60;
  private lastTime: number | undefined;
  private owedMs = 0;

  /** How many frames to begin at this refresh of the display. `running` have been begun and not yet drawn. */
  framesDue(time: number, running: number): number {
    const { frameMs } = this;
    // Half a frame in hand keeps a display of the game's own rate from giving none, and then two.
    const elapsed = this.lastTime === undefined ? 1.5 * frameMs : time - this.lastTime;
    this.lastTime = time;
    this.owedMs = Math.min(this.owedMs + elapsed, Math.max(MAX_BEHIND_MS, frameMs) + frameMs / 2);
    const room = Math.max(Math.round(MAX_BEHIND_MS / frameMs), 1) - running;
    const due = Math.max(Math.min(Math.floor(this.owedMs / frameMs), room), 0);
    this.owedMs -= due * frameMs;
    return due;
  }
}
