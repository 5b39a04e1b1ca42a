// A run's input, which the engine is given a frame at a time (engine/base/input.c).
import { type Allocator, Arguments } from "../memory.ts";
import { EVENT, eventsIn, linesFor } from "./input.ts";

export class Feed {
  readonly text: string;
  /** The last frame whose events are known. Only that of a game being played has one. */
  private knownTo: number;
  private parsed: Map<number, string> | undefined;

  constructor(text: string, knownTo = Number.POSITIVE_INFINITY) {
    this.text = text;
    this.knownTo = knownTo;
  }

  /** The address of the lines that are seen after so many frames, which the engine frees; or 0 if there are none. */
  copy(frame: number, engine: Allocator): number {
    const lines = this.at(frame);
    return lines ? new Arguments(engine).bytes(lines)[0] : 0;
  }

  /** Gives the next frame's lines. */
  add(lines: string): void {
    this.knownTo++;
    if (lines) this.lines.set(this.knownTo, lines);
  }

  /** The last frame up to which two runs are known to be fed alike. */
  agreesUpTo(other: Feed): number {
    let last = Math.min(this.knownTo, other.knownTo);
    if (other === this) return last;
    for (const frame of [...this.lines.keys(), ...other.lines.keys()])
      if (frame <= last && this.at(frame) !== other.at(frame)) last = frame - 1;
    return last;
  }

  private at(frame: number): string {
    return this.lines.get(frame) ?? "";
  }

  /** The text is read only once the engine has found it sound. */
  private get lines(): Map<number, string> {
    if (this.parsed) return this.parsed;
    this.parsed = new Map();
    for (const event of eventsIn(this.text)) {
      const [frame, type] = event;
      if (type !== EVENT.NONE) this.parsed.set(frame, this.at(frame) + linesFor([event]));
    }
    return this.parsed;
  }
}
