// The names of places and views. The element's published types use them, so nothing here may need Preact.
import type { Build, CommandRef, Entity, Language, ObserverOrder } from "../../engine/trace.ts";
import type { Cell } from "../../trace/record/subject.ts";

/** A step's number, or a moment such as "B's first OnRemove". */
export type Place = number | string;

/** What the host page has chosen. */
export interface Options {
  label?: string | undefined;
  views?: string[] | undefined;
  builds?: string[] | undefined;
  readonly?: boolean;
  /** The editor is always open, as in the playground. */
  alwaysEditing?: boolean;
  playground?: string | undefined;
}

/** A passing remark to the reader, such as that a link's moment is not in the run. */
export interface Notice {
  text: string;
  /** The same for the author of a page or a test, who wants more. */
  detail?: string;
  /** Given if the reader's edit is the cause. The notice then offers Reset, and calls this after it. */
  afterReset?: (() => void) | undefined;
}

/** What the answer panel is asked. `step` is about whichever step is current. */
export type Question =
  | { kind: "find" | "frame" | "step" | "observers" | "pitfalls" | "commands" | "keys" | "pipeline" | "census" }
  /** `query` and `entity` are labels, which hold across builds and edits. */
  | { kind: "systems"; query?: string | undefined; entity?: string | undefined }
  | { kind: "command"; command: CommandRef }
  | { kind: "value"; cell: Cell }
  /** How the value was computed that `step` stores there. */
  | { kind: "origin"; cell: Cell; step: number }
  /** `text` is a condition on values, or a flecs query. */
  | { kind: "search" | "query"; text?: string | undefined }
  | { kind: "entity"; entity: Entity; world: number }
  | DrawnQuestion;

/** What a frame draws: at a `point`, or `everything`, or else for the entity. */
export interface DrawnQuestion {
  kind: "drawn";
  /** Left out for the frame that the debugger is going to. */
  frame?: number;
  point?: [x: number, y: number];
  everything?: true;
  /** That of the chosen call. */
  entity?: Entity | undefined;
  world?: number | undefined;
}

export interface Breakpoint {
  line: number;
  file?: string | undefined;
  /** A condition such as `Health.hp < 0`. */
  where?: string | undefined;
}

export const LANGUAGE_NAMES: Record<Language, string> = { cpp: "C++", c: "C" };

export const TABS = ["tables", "entities", "sparse", "hierarchy", "stack"] as const;
export type Tab = (typeof TABS)[number];

/** A reader's place in a debugger, and what they have open there. */
export interface Bookmark {
  place: Place;
  build: Build;
  order: ObserverOrder;
  compare: boolean;
  tab: Tab;
  /** The view that was last opened by name. */
  lead?: string;
  logOpen: boolean;
  question?: Question | undefined;
  /** The first of the watched values, and the others. */
  watch?: Cell | undefined;
  moreWatches?: Cell[] | undefined;
}
