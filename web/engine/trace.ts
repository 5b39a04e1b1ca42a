// The trace: what the engine returns, and all that the page knows. docs/trace-format.md describes it for users.

import type { Build } from "./builds.ts";
import type { DiagnosticCode } from "./diagnostic-codes.ts";
import type { Finding, Inquiry } from "./findings.ts";

export { BUILDS, type Build, DEFAULT_BUILD } from "./builds.ts";

/** Where the page and the command line stop an endless frame loop: ten seconds at 60 a second. */
export const ENDLESS_LOOP_FRAMES = 600;

export type ObserverOrder = "registration" | "reverse";

export const LANGUAGES = ["cpp", "c"] as const;
export type Language = (typeof LANGUAGES)[number];

/** A file that a program may read. A text stands for its UTF-8, and base64 is how JSON holds other bytes. */
export type DataFile = Uint8Array | string | { base64: string };

export interface TraceOptions {
  build?: Build;
  /** Of the main file. By default C++, unless a Markdown fence around it says C. */
  language?: Language;
  /** The other files, by their paths from the main one. Each `.c`, `.cpp`, `.cc` and `.cxx` is a translation unit. */
  files?: Record<string, string>;
  /** Where headers are looked for, as with a compiler's `-I`, by paths from the main file. */
  includeFolders?: string[];
  /** The main file's path in its project, such as `src/main.c`, so that `"src/a.h"` finds the `a.h` beside it. */
  main?: string;
  /** Macros for every translation unit, as with a compiler's `-D`. */
  defines?: Record<string, string>;
  /** Further macros for single translation units, by their paths in `files`. The main file's path is "". */
  fileDefines?: Record<string, Record<string, string>>;
  /** The files that the program may read, by their paths from the main file. */
  data?: Record<string, DataFile>;
  /** Functions without a body that do nothing and return zero: names such as `SDL_*`, or the header that declares them. */
  stubs?: string[];
  /** What the user does with the keys and the mouse, as raylib's automation events. */
  input?: string;
  /** Hints name the command line's options, where they would name the page's buttons. */
  commandLine?: boolean;
  /** Steps to record: 200,000 by default, at most 1,000,000. The program runs to its end regardless. */
  maxSteps?: number;
  observerOrder?: ObserverOrder;
  /** Adds each world's `end`, read from the engine's storage. */
  snapshot?: boolean;
  /** Records no steps, and adds `findings`. It is what `why` rests on, and its form may change. */
  inquiry?: Inquiry;
  /** The run is stopped after that many frames, and a warning says so. The instruction limit then applies to each. */
  stopAfterFrames?: number;
  /** As `stopAfterFrames`, but only for a frame loop that shows no sign of ending by itself. */
  stopEndlessAfter?: number;
  /** Multiplies the limits on instructions, frames, memory and output by this whole number, which is at most 1,000. */
  raiseLimits?: number;
  /** What is compiled to WebAssembly as the program runs. The trace is the same with each; `"hot"` is the default. */
  compile?: "hot" | "all" | "nothing";
  /** Records only these frames, counted from 1. `worlds[].start` is the world as they begin. */
  frames?: [first: number, last: number];
  /** Adds `outline`, and records only its first window. A number is about how many steps a window has. */
  outline?: boolean | number;
  /** With `outline`: the run is interrupted where its first window ends. */
  preview?: boolean;
  /** With `outline`: records no steps, and leaves checkpoints from which a later `window` starts. */
  outlineOnly?: boolean;
  /** The run is interrupted before the step of this number. */
  stopAtStep?: number | undefined;
  /** Records only this window of an outline. The run ends with it. */
  window?: OutlinedWindow;
  /** Records only the steps that meet all of this, and those that they are inside. */
  only?: StepFilter;
  /** Hands over what a game draws, frame by frame. For `[first, last]`, no steps are recorded and the run ends with them. */
  pictures?: boolean | [first: number, last: number];
  /** With `pictures: true`: the caller has those up to this frame, so a checkpoint may skip them. */
  knownPictures?: number | undefined;
}

export interface StepFilter {
  entity?: Entity;
  /** The entity's. */
  world?: number;
  kinds?: StepKind[];
  /** With `kinds`: also every step inside an observer or a hook. */
  inCalls?: boolean;
  /** In `file`, or else in the main file. */
  line?: number;
  file?: string | undefined;
  /** No step with a lower number. */
  from?: number;
}

export interface Trace {
  version: 1;
  build: Build;
  observerOrder: ObserverOrder;
  /** Left out for C++. */
  language?: "c";
  /** `error`: refused before running. `aborted`: misuse while running. */
  status: "ok" | "error" | "aborted" | "limit";
  output: string;
  diagnostics: Diagnostic[];
  /** What else keeps a refused program from running, beside the one error in `diagnostics`. */
  blockers?: Diagnostic[];
  steps: Step[];
  /** True if recording stopped before the program did. */
  truncated: boolean;
  ids: IdInfo[];
  tables: TableInfo[];
  worlds: WorldInfo[];
  /** The program builds a query. One that is no entity leaves no step to show it. */
  hasQueries?: true;
  /** With the `inquiry` option. `findingsCut` is set if there was no room for them all. */
  findings?: Finding[];
  findingsCut?: true;
  /** Set if `stopAfterFrames` or `stopEndlessAfter` has refused a frame. */
  stoppedAfterFrames?: number;
  /** Set if the run was cut short at its user's wish, and not by the program or a limit. */
  interruptedAfterFrames?: number;
  /** Set if `steps` is a stretch of a longer run. */
  window?: TraceWindow;
  /** Set if the `only` option has chosen the steps. */
  sifted?: true;
  outline?: Outline;
  /** Set if the program has opened a window. Its frames then end at `EndDrawing`. */
  screen?: GameScreen;
}

export interface GameScreen {
  /** As the window was opened. */
  width: number;
  height: number;
  title: string;
  /** How many pictures the run has. The last is unfinished if the run ended in the middle of drawing it. */
  frames: number;
  /** The step at which frame 1 begins, if it does. Each later one begins as the one before it ends. */
  firstStep?: number;
}

export interface TraceWindow {
  /** The number in the run of the first step. */
  first: number;
  /** How much of `output` had been printed by then. */
  printed: number;
  /** Steps from before: definitions, waiting commands and those still open. `worlds[].start` includes their changes. */
  earlier: Step[];
}

/** A whole run in a few numbers for each frame. */
export interface Outline {
  /** How many the run has. */
  steps: number;
  /** Of all worlds, in order. `digest` hashes the kind, line and entity of each step since the frame before. */
  frames: [first: number, last: number, digest: number][];
  /** The same hash of the steps after the last frame. */
  digest: number;
  windows: OutlinedWindow[];
  /** The first 10,000 names that the program gives, and the step that gives each. */
  names: { name: string; what: string; entity: Entity; world: number; step: number }[];
  /** How many names there are in all. */
  nameCount: number;
  /** Pairs of an index into `Trace.diagnostics` and its step. */
  diagnostics: [diagnostic: number, step: number][];
  /** The kinds of step that occur. */
  kinds: StepKind[];
  /** The lines of the main file that some step is on. */
  lines: number[];
}

export interface OutlinedWindow {
  first: number;
  last: number;
  /** How much of `output` had been printed before it. */
  printed: number;
  /** The steps that its first is inside. */
  inside: number[];
  /** The commands that wait as it begins are this one or later ones. */
  command: CommandRef;
  /** So many wait that the window holds only the latest. */
  queueCut?: true;
  /** The least depth of its steps. */
  depth: number;
  /** How many observer calls it has. */
  observers: number;
}

export interface Diagnostic {
  severity: "error" | "warning";
  /** Stays the same when the wording changes. Only a trace stored by an earlier release lacks it. */
  code?: DiagnosticCode;
  line: number;
  column: number;
  /** Its key in the `files` option. Left out in the main file. */
  file?: string;
  message: string;
  hint?: string;
  fix?: Fix;
  /** For an unknown name: the missing header that probably declares it, and the name. */
  header?: string;
  name?: string;
  /** The run would go on if this were added to `stubs`. */
  stub?: string;
  /** The version of flecs that the program seems to be written for, such as `4.1`, if it is not the build's. */
  version?: string;
  /** The run would go further with this as the option of the same name. */
  raiseLimits?: number;
}

/** Puts `text` in place of `slice(start, end)` of a file. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** An edit of the diagnostic's file. */
export interface Fix extends Edit {
  title: string;
  /** One edit for each other file that must change with it. `file` is left out for the main file. */
  others?: (Edit & { file?: string })[];
}

/** `index + version * 2 ** 32`, as in flecs. Unique within a world. */
export type Entity = number;
/** An index into `Trace.ids`. Not comparable between traces: compare labels. */
export type IdRef = number;
/** An index into `Trace.tables`. Not comparable between traces. */
export type TableRef = number;
/** Numbers the commands of a run, in the order they were queued. */
export type CommandRef = number;
/** A value as text, such as `{x: 10, y: 20}`. A part that was never written is `?`. */
export type Value = string;

/** A component, tag or pair. */
export interface IdInfo {
  /** As it was called when first seen: `Position`, `(ChildOf,Ship)`, `(Identifier,Name)`, `(Likes,*)`. */
  label: string;
  /** The component or tag, or a pair's relationship. */
  first: Entity;
  /** A pair's target. */
  second?: Entity;
  /** Set for the ids that the page treats specially. */
  role?: "name" | "child-of" | "is-a" | "prefab" | "disabled" | "wildcard";
}

export interface TableInfo {
  world: number;
  /** In type order. Empty for the root table. */
  ids: IdRef[];
}

export interface WorldInfo {
  /** The built-in entities, before the program's first operation; or the world as the trace's window begins. */
  start: Snapshot;
  /** With the `snapshot` option: the world as its teardown began, or as the run ended. */
  end?: Snapshot;
  /** The whole of each value that the world ends with, and that steps cut short with `…`. */
  longValues?: [Entity, IdRef, Value][];
}

export interface Snapshot {
  /** Every table that has rows. */
  tables: { table: TableRef; rows: Entity[] }[];
  names: [Entity, string][];
  /** Every stored value but names, in tables and in sparse storage. */
  values: [Entity, IdRef, Value][];
  /** What sparse storage holds. */
  sparse: [Entity, IdRef][];
  /** The ids that new entities will get, the next one last. */
  free: Entity[];
  /** At the start of a window: the entities that flecs has made for its own purposes, and the ids that are toggled off. */
  internal?: Entity[];
  toggledOff?: [Entity, IdRef][];
}

interface StepBase {
  /** Its number in the run, where its position does not give that. */
  step?: number;
  /** 1-based. For a queued command, the line that queued it. */
  line: number;
  /** Its key in the `files` option. Left out in the main file. */
  file?: string;
  /** A step belongs to the nearest earlier step of smaller depth. */
  depth: number;
  /** One plain sentence. */
  text: string;
  /** An index into `Trace.worlds`. Left out when 0, and on steps that concern no world. */
  world?: number;
  /** On a step that is directly inside a batch, the commands that are behind it. */
  causedBy?: CommandRef[];
}

/**
 * A change to storage. Applying these to a world's `start` rebuilds it. Values belong to an entity and id: they follow
 * the entity through moves, and go with the `row-delete` or `sparse-remove` that takes the id away.
 */
export type Change =
  /** Takes an index, from the free list if `recycled`. The entity's first row, if it gets one here, is in `table`. */
  | { kind: "create"; entity: Entity; recycled?: true; table?: TableRef; row?: number }
  /** Puts the index on the free list, with its version one higher. */
  | { kind: "delete"; entity: Entity }
  /** Appends a row. Until the `row-delete` that follows, the entity has a row in `from` as well. */
  | { kind: "move"; entity: Entity; table: TableRef; row: number; from?: TableRef }
  /** Removes a row. `filledBy` was the last row, and takes its place. */
  | { kind: "row-delete"; entity: Entity; table: TableRef; row: number; filledBy?: Entity }
  /** Sorting a query has put a table's rows in this order. */
  | { kind: "reorder"; table: TableRef; rows: Entity[] }
  | { kind: "sparse-add" | "sparse-remove"; entity: Entity; id: IdRef }
  | { kind: "toggle"; entity: Entity; id: IdRef; enabled: boolean }
  /** `name` is empty when the name is taken away. */
  | { kind: "name"; entity: Entity; name: string }
  /** A new component's first value, from its constructor. */
  | { kind: "construct"; entity: Entity; id: IdRef; value: Value }
  /** An operation stores a value: the caller's, a command's, or a copy from the prefab or clone source `from`. */
  | { kind: "write"; entity: Entity; id: IdRef; value: Value; command?: CommandRef; from?: Entity }
  /** The program has changed a stored value through a reference, and so these variables of the innermost call. */
  | { kind: "mutate"; entity: Entity; id: IdRef; value: Value; changedLocals?: [slot: number, Value][] };

export interface Local {
  name: string;
  type: string;
  value: Value;
  /** Set if the variable holds an entity. */
  entity?: Entity;
}

export interface TermInfo {
  /** In the query language: `Position`, `!Frozen`, `?Velocity`, `(ChildOf,*)`. */
  text: string;
  id?: IdRef;
  oper: "and" | "or" | "not" | "optional";
  /** The next term belongs to the same or-chain. */
  orNext?: true;
  /** As declared. Left out for the default, and for a filter. */
  access?: "none" | "in" | "out" | "inout";
  /** Left out for `$this`. `none`: the term only declares access, as `write<T>()` does. */
  source?: Entity | "variable" | "none";
  /** The relationship along which the id is sought. With `notSelf`, the source's own does not count. */
  up?: IdRef;
  notSelf?: true;
  /** A comparison, a brace, or an `and_from` and its like. */
  special?: true;
  inBraces?: true;
  /** A filter term must match, but never triggers the observer. */
  filter?: true;
}

/** What an observer or hook is told. `entities` are the rows of one table; `entity` is the first of them. */
interface Notice {
  name: string;
  entity: Entity;
  entities?: Entity[];
  id: IdRef;
  /** The value that `entity` has for `id` as the call begins. */
  value?: Value;
}

/** Left out where the world has only one stage, and the step is on that. */
export interface OnStage {
  /** A world's own stages count up from 0, and its async stages down from -1. */
  stage?: number;
  /** How many stages of its own the world has. */
  stages?: number;
}

/** `worker` counts from 0. */
interface OfWorker {
  worker: number;
  workers: number;
}

export type Action =
  /**
   * `frame` counts the user's calls in progress, from 0. `locals` lists the variables that differ from the last
   * statement with the same `frame`, by slot; that frame then has `localCount` of them. `calledFor` is the entity of the row
   * that an `each` callback is running for.
   */
  | {
      kind: "statement";
      frame: number;
      function: string;
      localCount: number;
      locals?: (Local & { slot: number })[];
      calledFor?: Entity;
    }
  /** The program has printed `output.slice(start, end)`. */
  | { kind: "output"; start: number; end: number }
  /** `diagnostic` is an index into `Trace.diagnostics`. */
  | { kind: "warning" | "abort"; diagnostic: number }
  /** A world begins, or its teardown does. Teardown records calls and output, and leaves storage as it was. */
  | { kind: "world"; action: "create" | "destroy" }
  /**
   * A flecs call, such as `set`, `add`, `remove`, `ensure`, `modified`, `clear`, `destruct`, `emit` or `delete_with`.
   * What it does follows one level deeper.
   */
  | { kind: "operation"; operation: string; entity?: Entity; id?: IdRef; event?: string }
  /** An `OnAdd` observer first reads the value that it was called for. */
  | { kind: "read"; entity: Entity; id: IdRef; value: Value }
  /** An operation changes nothing, since the entity has the id already, or lacks it. */
  | { kind: "no-op"; entity: Entity; id: IdRef; reason: "present" | "absent" }
  /** The program has used the id of a deleted entity. `current` has its index now. `check`: it only asked whether it lives. */
  | { kind: "stale"; entity: Entity; current?: Entity; check?: true }
  /** Makes the entity behind a component, observer, system or the like. The storage changes that it took are inside.
   * A definition that runs the program's code, or queues commands, takes several steps; the last has its terms. */
  | {
      kind: "define";
      what: string;
      entity: Entity;
      name: string;
      changes: Change[];
      events?: string[];
      terms?: TermInfo[];
    }
  /** `name` is `on_add`, `on_set`, `on_remove` or `on_replace`. */
  | ({ kind: "hook" } & Notice)
  /** `source` is the parent or prefab that the event came from. `peers` counts the observers of this event and id. */
  | ({ kind: "observer"; observer: Entity; event: string; source?: Entity; peers?: number } & Notice)
  | ({
      kind: "observer-skipped";
      observer: Entity;
      event: string;
      reason: "term" | "disabled" | "entity-hidden" | "already-called" | "monitor-unchanged";
      /** The term that failed, as text and as an index into the observer's. For an or-chain, its first. */
      term?: string;
      termIndex?: number;
    } & Notice)
  /** `value` waits in the queue. With `inPlace`, it went to storage at once, and only the notification waits. */
  | ({
      kind: "enqueue";
      command: CommandRef;
      operation: string;
      entity?: Entity;
      id?: IdRef;
      event?: string;
      value?: Value;
      inPlace?: true;
    } & OnStage)
  /** The program has changed a queued value through the reference that `ensure` gave it. */
  | { kind: "queued-value"; command: CommandRef; entity: Entity; id: IdRef; value: Value }
  /** An `ensure` queues nothing, and is given the value that already waits with `command`. */
  | { kind: "shared-value"; command: CommandRef; entity: Entity; id: IdRef; value: Value }
  /**
   * One stage's queue is merged. `cause` is `defer-end`, `operation-end`, `system-end`, `sync-point`, `frame-end`,
   * `readonly-end`, `stage-merge` or `nested`.
   */
  | ({ kind: "merge"; cause: string; count: number } & OnStage)
  /**
   * A batch that ends early has `endedBy`, the command that brings back an id, and `removedBy`, the one of `commands`
   * that took the id away. `endedBy` begins the entity's next batch, or runs alone if it is the entity's last command.
   * `removals` has each id that the entity loses, with the command that takes it away.
   */
  | {
      kind: "batch";
      entity: Entity;
      commands: CommandRef[];
      endedBy?: CommandRef;
      removedBy?: CommandRef;
      removals?: [IdRef, CommandRef][];
    }
  /**
   * A command leaves the queue. `applied`: it runs now, one level deeper. `folded`: its entity's batch did its work,
   * though its `OnSet` may fire now; `by` is a later command of that batch that took its id away again. `dropped`: its
   * entity, or its id's, died. `passed-on`: its stage was merged while the world was deferred, so it is queued
   * again, one level deeper. Traces from version 0.1 say `cancelled` for a folded command that has `by`.
   */
  | {
      kind: "command";
      command: CommandRef;
      operation: string;
      fate: "applied" | "folded" | "cancelled" | "dropped" | "passed-on";
      by?: CommandRef;
      entity?: Entity;
      id?: IdRef;
    }
  /** `frame` counts a world's frames from 1. */
  | { kind: "frame"; frame: number; deltaTime: number }
  | ({ kind: "system"; name: string; system: Entity; phase?: string } & OnStage)
  /** Inside a `multi_threaded` system: one worker's turn at it. It has no `thread` if the program runs it by hand. */
  | ({ kind: "worker"; name: string; system: Entity; thread?: true } & OfWorker & OnStage)
  /** A call of raylib's that draws, or that sets how later ones do. `EndDrawing` has the number of the `frame` that it ends. */
  | { kind: "draw"; name: string; entity?: Entity; system?: Entity; frame?: number }
  /** A worker's part of one result of a query. They are rows of `table` from `row` on, if the result has a table. */
  | ({ kind: "share"; entities: Entity[]; table?: TableRef; row?: number } & OfWorker);

export type Step = StepBase & (Change | Action);
export type StepKind = Step["kind"];
/** The steps of one or more kinds: `StepOf<"move" | "row-delete">`. */
export type StepOf<Kind extends StepKind> = Step & { kind: Kind };

export const entityIndex = (entity: Entity): number => entity % 2 ** 32;
export const entityVersion = (entity: Entity): number => Math.floor(entity / 2 ** 32);
export const problemsOf = ({ diagnostics, blockers }: Pick<Trace, "diagnostics" | "blockers">): Diagnostic[] =>
  blockers ? [...diagnostics, ...blockers] : diagnostics;
