export type PitfallKind =
  | "default-overwritten"
  | "sets-own-component"
  | "read-before-set"
  | "stale-id"
  | "lost-ensure"
  | "observer-order"
  | "build-difference";

/** One occurrence of a pitfall. Only the first on each line is described, so its words are made on demand. */
export interface Finding {
  kind: PitfallKind;
  step: number;
  describe(): { title: string; text: string; advice: string };
}
