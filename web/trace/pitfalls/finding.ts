import type { Place } from "../../engine/findings.ts";

export type PitfallKind =
  | "default-overwritten"
  | "sets-own-component"
  | "read-before-set"
  | "stale-id"
  | "lost-ensure"
  | "observer-loop"
  | "dangling-reference"
  | "run-stops"
  | "nan"
  | "never-matches"
  | "missed-write"
  | "unheard-write"
  | "race"
  | "observer-order"
  | "build-difference";

/** One occurrence of a pitfall. Only the first on each line is described, so its words are made on demand. */
export interface Finding {
  kind: PitfallKind;
  step: number;
  /** Where, if the trace may not hold the step. */
  place?: Place;
  /** What it is about, in words that an edit elsewhere leaves as they are. By default its line. */
  subject?: string;
  describe(): { title: string; text: string; advice: string };
}
