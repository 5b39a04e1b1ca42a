// What the engine finds out when it is asked why. engine/trace/inquiry writes these, and web/trace/why words them.
import type { Entity, IdRef, TableRef, TermInfo, Value } from "./trace.ts";

/** With neither `frame` nor `step`, queries are looked at as the run ends. */
export interface Inquiry {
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
  /** The run ends once the frame or step has passed. */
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

type Kinds =
  /** A named entity, as it is deleted or renamed, or as the run ends. A built-in one has no `made`. */
  | { kind: "entity"; entity: Entity; name: string; parent?: Entity; made?: number; deleted?: true; renamed?: true }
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
  | { kind: "total"; query: number; turns: number; neverMatched?: Check }
  /** `matched`: the system took the entity, and would not have after a merge. */
  | { kind: "missed-write" | "unheard-write"; query: number; entity: Entity; id: IdRef; matched?: true; origin: Origin }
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
  | { kind: "end"; frames: number; pairs: Fact[] };

/** `step` is the last step that the run had taken by then. */
export type Finding = Kinds & { world: number; step: number };
export type FindingOf<Kind extends Finding["kind"]> = Finding & { kind: Kind };
