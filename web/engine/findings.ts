// What the engine finds out when it is asked why. engine/trace/inquiry writes these, and web/trace/why words them.
import type { CommandRef, Entity, IdRef, TableRef, TermInfo, Value } from "./trace.ts";

/**
 * What an inquiry finds out. The first three are about a moment: the `step`, the end of the `frame`, or the run's end.
 * - `matches`, the default: what each of the program's queries matches, and what the pipeline does.
 * - `entities`: what `query` matches.
 * - `value`: what last changed the `component` of `entity`.
 * - `origin`: how the numbers were computed that `step` stores in that component; with none, the arguments of the draw
 *   call at `step`; or else the one write that `step`, `turn` and `offset` name. The run ends there.
 * - `search`: when an entity comes to meet `where`; or, with `line`, when that line is reached while it holds. The
 *   moments around `step` are listed.
 * - `reads`: what `get` and `has` find in the statement at `step`, or on `line`.
 */
type Topic = "matches" | "entities" | "value" | "origin" | "search" | "reads";

/** A condition is a list of these, each after its operands. engine/trace/inquiry/condition.c lists the `op`s. */
export type ConditionNode = { op: string; name?: string; number?: number };

export interface Inquiry {
  topic?: Topic | undefined;
  query?: string | undefined;
  where?: ConditionNode[] | undefined;
  /** With `target`, the halves of a pair. */
  component?: Entity | undefined;
  target?: Entity | undefined;
  /** The step from which the program's writes are followed. That makes it several times slower. */
  followFrom?: number | undefined;
  turn?: number | undefined;
  offset?: number | undefined;
  /** Each query is tried on this entity of this world. */
  entity?: Entity | undefined;
  world?: number | undefined;
  /** Each query is looked at as it has its turn in this frame. */
  frame?: number | undefined;
  /** Each query is looked at here, or as soon afterwards as no operation is in progress. */
  step?: number | undefined;
  /** Notes the first thing that this line does, and which observers are called for any of it. */
  line?: number | undefined;
  file?: string | undefined;
  pitfalls?: boolean | undefined;
  /** Lists in `Trace.tables` every table that an entity moves to, and counts the rows that each ends with. */
  tables?: boolean | undefined;
  /** The run ends once the frame or step has passed, or a search has found something after its `step`. */
  brief?: boolean | undefined;
}

export interface Place {
  line: number;
  file?: string | undefined;
}

/** Something that the program did. Outside a frame it has `afterFrame`, which is 0 before the first. */
export interface Act extends Place {
  step: number;
  frame?: number;
  afterFrame?: number;
  operation?: string;
  entity?: Entity;
  id?: IdRef;
  queued?: true;
  command?: CommandRef;
  /** Whose callback did it. */
  system?: Entity;
  observer?: Entity;
  hookOf?: IdRef;
}

export interface Origin extends Act {
  /** What the observer or hook was called for. */
  trigger?: Act;
}

/** The last thing that happened to an id of an entity, or a command for it that still waits. */
export interface Fact {
  change: "added" | "removed" | "on" | "off" | "queued";
  entity: Entity;
  id: IdRef;
  origin: Origin;
  /** What had taken the id away before it was added. Only for the asked entity. */
  removal?: Origin;
}

export interface TermCheck {
  /** Every term of an or-chain has that of the chain. */
  outcome: "untested" | "passed" | "failed";
  /** The source has the id, so that an optional term is set and a `not` term fails. */
  found?: true;
  /** A toggle decided. */
  toggled?: true;
  /** The id that was found, or else sought. */
  id?: IdRef;
  /** Whom it was tried on. Left out if on every table. */
  source?: Entity;
  /** The source has been deleted. */
  gone?: true;
  /** The ancestor on which the id was found. */
  holder?: Entity;
  /** Along the term's relationship or else `IsA`, by the first target of each, up to the holder. */
  ancestors?: Entity[];
  /** The pair's relationship is transitive, and `ancestors` follow that. */
  transitive?: true;
  /** A prefab that has the id, though the term does not look there. */
  prefabHas?: Entity;
  facts?: Fact[];
}

export interface Check {
  /** `Prefab` or `Disabled`, for which the query leaves the entity out, and how it came by that. */
  hiddenBy?: IdRef;
  facts?: Fact[];
  /** The first values that satisfy the terms that pass. */
  variables: [name: string, Entity][];
  terms: TermCheck[];
}

export interface Scheduled {
  system: Entity;
  /** Groups run in turn. In the built-in pipeline this is the depth of the phase. */
  group: number;
  /** Its phase, what that depends on, and so on. */
  phases: Entity[];
  /** No table has matched it. */
  idle?: true;
  immediate?: true;
  /** It is the first active system, or the first after a merge. */
  startsStretch?: true;
  /** Why it asks for a merge before its turn. `other` is the writer, or else the active system before it. */
  sync?: { cause: "write" | "after-immediate" | "immediate" | "threads"; other: Entity; written?: IdRef; read?: IdRef };
}

export interface RaceAccess extends Place {
  step: number;
  worker: number;
  system: Entity;
  writes?: true;
}

/** How a number was computed. A term that is neither a read, an operator nor a call is a constant, or is not known. */
export interface Term {
  value: Value;
  /** From a variable, or from a component of an entity. `write` is an index into `writes`, if that is known. */
  read?: { path?: string; entity?: Entity; id?: IdRef; world?: number; write?: number };
  /** `if` takes the value that was chosen, and then the condition. */
  operator?: string;
  call?: string;
  of?: Term[];
  /** The expression goes on, and is left out from here. */
  cut?: true;
}

/** One that lacks its `term` can be asked about by its `at`, `turn` and `offset`. */
export interface DerivedWrite {
  origin: Origin;
  world: number;
  at: number;
  turn: number;
  offset: number;
  statement?: string;
  term?: Term;
}

/** A moment that a search has found, numbered from 0 among all of its run. */
export interface Hit {
  number: number;
  step: number;
  world: number;
  entity?: Entity;
  id?: IdRef;
  value?: Value;
  origin: Origin;
}

type Kinds =
  /** A named entity, as it is deleted or renamed, or as the run ends. A built-in one has no `made`. */
  | ({
      kind: "entity";
      entity: Entity;
      name: string;
      parent?: Entity;
      made?: number;
      deleted?: true;
      renamed?: true;
    } & Partial<Place>)
  /** Where an entity without a name was made. Only for those that other findings speak of. */
  | ({ kind: "unnamed"; entity: Entity; prefab?: Entity } & Place)
  | { kind: "creation"; origin: Origin }
  /** Each link of `chain` goes because of an id that it has. `origin` is what started it all. */
  | {
      kind: "deletion";
      chain: { entity: Entity; id: IdRef; goesWith?: Entity; policy: "OnDeleteTarget" | "OnDelete" | "delete_with" }[];
      origin: Origin;
    }
  /** The whole of what the asked step stores for the asked entity. */
  | { kind: "value"; value: Value }
  | ({
      kind: "query";
      query: number;
      what: "query" | "system" | "pipeline" | "observer";
      entity?: Entity;
      builtIn?: true;
      terms: TermInfo[];
    } & Place)
  | { kind: "gone"; query: number }
  | ({ kind: "refused"; what: string; entity?: Entity; reason: string } & Place)
  /** An iteration of the asked frame is limited to a group, to a variable's value, or else to some of its rows. */
  | ({ kind: "limit"; query: number; group?: Entity; variable?: string; value?: Entity } & Place)
  /**
   * What a query matches at one moment. `passed`: the pipeline passes over it. `later`: the asked step is inside an
   * operation, which has now ended. `nothing` says why there is no result.
   * `check` is for the asked entity, if it is alive. `leftOut` tries the query of the `pipeline` on a system that is not in it.
   */
  | {
      kind: "look";
      query: number;
      when: "turn" | "passed" | "frame-end" | "step" | "later" | "gone" | "end";
      results: { table?: TableRef; entities: Entity[] }[];
      matches?: true;
      nothing?: Check;
      check?: Check;
      pipeline?: number;
      leftOut?: Check;
    }
  /** Whom a query's iterations gave in the asked frame. */
  | { kind: "visits"; query: number; entities: Entity[] }
  | { kind: "schedule"; query?: number; sorted?: true; startup?: true; systems: Scheduled[] }
  /** `empty`: it ran, and had nothing to call its callback for. The rest describe the tick source of one that waits. */
  | {
      kind: "turn";
      system: Entity;
      outcome: "called" | "empty" | "idle" | "waiting";
      visited?: number;
      /** No pipeline runs it. */
      byHand?: true;
      /** The frame in which one that is passed over last ran. */
      lastFrame?: number;
      origin?: Origin;
      tickSource?: Entity;
      timeout?: string;
      time?: string;
      stopped?: true;
      rate?: number;
      ticks?: number;
      rateSource?: Entity;
    }
  /** The pipeline merges the queue. An empty one has no step to `start` at. */
  | { kind: "merge"; count: number; start?: number }
  | { kind: "line"; observer?: Entity; origin: Origin }
  /** `waits`: the program has code that would give it something to match. */
  | { kind: "never-matches"; query: number; turns: number; waits?: true; nothing: Check }
  /** The first NaN that a component is given. */
  | { kind: "nan"; entity: Entity; id: IdRef; path: string; origin: Origin }
  /** `matched`: the system took the entity, and would not have after a merge. `isNew`: it was made in that frame. */
  | {
      kind: "missed-write" | "unheard-write";
      query: number;
      entity: Entity;
      id: IdRef;
      matched?: true;
      isNew?: true;
      origin: Origin;
    }
  /** Two workers use a component, a `variable` or other memory, and one writes; or both queue on one `stage`. */
  | {
      kind: "race";
      earlier: RaceAccess;
      later: RaceAccess;
      entity?: Entity;
      id?: IdRef;
      variable?: string;
      stage?: number;
    }
  /** The workers use more memory than can be searched for races. */
  | { kind: "races-cut" }
  | { kind: "tables"; tables: [TableRef, rows: number][] }
  /** `pairs` are those of the asked entity. */
  | { kind: "end"; frames: number; inFrame?: true; pairs: Fact[] }
  /** `later`: the asked step is inside an operation, which has now ended. */
  | {
      kind: "entities";
      entities: Entity[];
      terms?: TermInfo[];
      nothing?: Check;
      refusal?: string;
      unknownName?: string;
      later?: true;
    }
  /** `holder` is the prefab that the component is inherited from. `repeats` counts the later writes that changed nothing. */
  | {
      kind: "last-change";
      alive?: true;
      has?: true;
      holder?: Entity;
      change?: {
        step: number;
        value: Value;
        before?: Value;
        constructed?: true;
        origin: Origin;
        /** The write before, which waited on another stage at the same time. */
        beaten?: { origin: Origin; stage: number; byStage: number };
        repeats: number;
        lastRepeat?: Origin;
      };
      facts: Fact[];
    }
  | { kind: "derivation"; fields: { path: string; value: Value; write?: number }[]; writes: DerivedWrite[] }
  /** For all worlds, in the first. `unknown` are the names that never stood for anything. */
  | {
      kind: "search";
      count: number;
      hits: Hit[];
      hasComponents?: true;
      unknown: string[];
      fault?: { kind: "no-field" | "no-items" | "no-number"; node: number; type: string; fields: string[] };
    }
  /** `waiting` are the commands in the queue for that entity and id. */
  | {
      kind: "read";
      operation: "get" | "has";
      entity: Entity;
      id: IdRef;
      found?: true;
      value?: Value;
      origin: Origin;
      waiting: Origin[];
    }
  /** One of those leaves the queue, in the `merge` at that step, `before` a system. */
  | ({ kind: "applied"; command: CommandRef; merge: number; before?: Entity; endsFrame?: true } & Place);

/** `step` is the last step that the run had taken by then. */
export type Finding = Kinds & { world: number; step: number };
export type FindingOf<Kind extends Finding["kind"]> = Finding & { kind: Kind };
