import { signal } from "@preact/signals";
import { lastOfRun } from "../../trace/record/steps.ts";
import type { Program } from "./program.ts";

const INTERVAL_MS = 800;

/** Steps forward by itself. */
export class Player {
  readonly playing = signal(false);
  private readonly program: Program;
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(program: Program) {
    this.program = program;
  }

  pause(): void {
    clearInterval(this.timer);
    this.playing.value = false;
  }

  toggle(): void {
    if (this.playing.peek()) this.pause();
    else this.play();
  }

  private play(): void {
    const { program } = this;
    const atEnd = (): boolean => {
      const shown = program.shown.peek();
      return !shown || program.step.peek() >= lastOfRun(shown.trace);
    };
    program.seek(atEnd() ? 0 : program.step.peek() + 1);
    this.playing.value = true;
    this.timer = setInterval(() => {
      program.seek(program.step.peek() + 1);
      if (atEnd()) this.pause();
    }, INTERVAL_MS);
  }
}
