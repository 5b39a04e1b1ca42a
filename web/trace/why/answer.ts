import type { Place } from "../../engine/findings.ts";

/** An entity is a path such as `Ship::Gun`, a name that only one entity has, or an id such as `#512`. */
export type Question =
  | { ask: "match"; query: string; entity: string; frame?: number | undefined }
  | { ask: "run" | "sync"; system: string; frame: number }
  | { ask: "order"; system: string; other: string }
  | { ask: "deleted"; entity: string }
  | ({ ask: "observe"; observer: string } & Place)
  /** `where` is an expression in C, such as `Health.hp < 0`. `after` and `before` are steps. A `line` makes it a breakpoint. */
  | ({ ask: "first"; where: string; after?: number | undefined; before?: number | undefined } & Partial<Place>)
  | { ask: "value"; entity: string; component: string; frame?: number | undefined }
  | { ask: "entities"; query: string; frame?: number | undefined }
  | ({ ask: "read"; frame?: number | undefined } & Place)
  | { ask: "tables" | "pitfalls" };

export interface Answer {
  holds: boolean;
  /** The whole answer, in plain sentences. */
  text: string;
  /** The step of the run that shows it best. */
  step?: number | undefined;
  /** For `first`, `value` and `read`: when and where it happens. There is no `frame` before the first has begun. */
  frame?: number | undefined;
  line?: number | undefined;
  file?: string | undefined;
  /** For `first` and `entities`, by names that the other questions take. */
  entity?: string | undefined;
  entities?: string[] | undefined;
}
