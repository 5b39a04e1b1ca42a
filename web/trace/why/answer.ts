import type { Place } from "../../engine/findings.ts";

/** An entity is a path such as `Ship::Gun`, a name that only one entity has, or an id such as `#512`. */
export type Question =
  | { ask: "match"; query: string; entity: string; frame?: number | undefined }
  | { ask: "run" | "sync"; system: string; frame: number }
  | { ask: "order"; system: string; other: string }
  | { ask: "deleted"; entity: string }
  | ({ ask: "observe"; observer: string } & Place)
  | { ask: "tables" | "pitfalls" };

export interface Answer {
  holds: boolean;
  /** The whole answer, in plain sentences. */
  text: string;
  /** The step of the run that shows it best. */
  step?: number | undefined;
}
