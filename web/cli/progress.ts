// One line that says how far a run has got. It is shown only in a terminal, and only for a run that lasts.
import { readFile } from "node:fs/promises";
import { type Engine, engineFor } from "../library/engine.ts";
import { partsBeside } from "../library/from-disk.ts";

const QUIET_MS = 1000;
export const TICK_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

export class ProgressLine {
  private readonly startedAt = performance.now();
  private shownAt: number | undefined;

  show(frames: number, advice = ""): void {
    const now = performance.now();
    if (!process.stderr.isTTY || now - this.startedAt < QUIET_MS || now - (this.shownAt ?? 0) < TICK_MS / 2) return;
    this.shownAt = now;
    const seconds = ((now - this.startedAt) / 1000).toFixed(1);
    const text = `Running for ${seconds} s${frames ? `, at frame ${frames.toLocaleString("en")}` : ""}${advice}`;
    process.stderr.write(CLEAR_LINE + text.slice(0, (process.stderr.columns || 80) - 1));
  }

  clear(): void {
    if (this.shownAt) process.stderr.write(CLEAR_LINE);
    this.shownAt = undefined;
  }
}

/** For a command whose result needs whole runs, so that Ctrl-C simply ends it. */
export async function engineWithProgress(): Promise<Engine> {
  let line: ProgressLine | undefined;
  const url = new URL("./engine.wasm", import.meta.url);
  return engineFor(await WebAssembly.compile(await readFile(url)), partsBeside(url), {
    onFrame(frames: number): void {
      line ??= new ProgressLine();
      line.show(frames);
    },
    onEnd(): void {
      line?.clear();
      line = undefined;
    },
  });
}
