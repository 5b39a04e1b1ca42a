// The findings of one inquiry, sorted by kind, with the names of what they speak of.
import type { Finding, FindingOf, Inquiry, Place } from "../../engine/findings.ts";
import type { Entity, IdRef, Trace } from "../../engine/trace.ts";
import { group } from "../base/memo.ts";
import { Phrase, phrase } from "../base/phrase.ts";
import { lineOf } from "../base/words.ts";
import { idLabel, idText } from "../state/labels.ts";

export type Query = FindingOf<"query">;
export type Look = FindingOf<"look">;
type Named = FindingOf<"entity">;

/** Runs the program again, and gives what it finds in the world that the inquiry names. */
export type Inquire = (inquiry: Inquiry) => Promise<Report>;

const MAX_PATH = 32;

/** What an inquiry has found in one world. */
export class Report {
  readonly trace: Trace;
  readonly world: number;
  /** In the order in which they were made. */
  readonly findings: Finding[];
  private readonly byKind = new Map<Finding["kind"], Finding[]>();
  private readonly named = new Map<Entity, Named>();
  private readonly unnamed = new Map<Entity, FindingOf<"unnamed">>();
  private readonly namesakes = new Map<string, Entity[]>();

  constructor(trace: Trace, world = 0) {
    this.trace = trace;
    this.world = world;
    this.findings = (trace.findings ?? []).filter((finding) => finding.world === world);
    for (const finding of this.findings) group(this.byKind, finding.kind, finding);
    for (const each of this.all("entity")) this.named.set(each.entity, each);
    for (const each of this.all("unnamed")) this.unnamed.set(each.entity, each);
    for (const { name, entity, made } of this.named.values())
      if (made !== undefined) group(this.namesakes, name, entity);
  }

  all<Kind extends Finding["kind"]>(kind: Kind): FindingOf<Kind>[] {
    return (this.byKind.get(kind) ?? []) as FindingOf<Kind>[];
  }

  /** The program's own systems and queries. */
  get queries(): Query[] {
    return this.all("query").filter(({ what }) => what === "system" || what === "query");
  }

  query(number: number | undefined): Query | undefined {
    return this.all("query").find(({ query }) => query === number);
  }

  queryOf(entity: Entity): Query | undefined {
    return this.all("query").findLast((query) => query.entity === entity);
  }

  hasName(entity: Entity): boolean {
    return this.named.has(entity);
  }

  /** `Ship::Gun`. With `name`, the path that the entity had under that name. */
  path(entity: Entity, name?: string): string {
    const parts: string[] = [];
    for (let at: Entity | undefined = entity; at && parts.length < MAX_PATH; at = this.named.get(at)?.parent)
      parts.unshift((at === entity ? name : undefined) ?? this.named.get(at)?.name ?? idText(at));
    return parts.join("::");
  }

  /** An entity's name; its path where another has that name; else what it is, or its id. */
  name(entity: Entity, article: "the" | "The" = "the"): string {
    const name = this.named.get(entity)?.name;
    if (name !== undefined) return (this.namesakes.get(name)?.length ?? 0) > 1 ? this.path(entity) : name;
    const query = this.queryOf(entity);
    return query ? `${article} ${query.what} on ${lineOf(query)}` : this.described(entity);
  }

  /** An entity without a name goes by its prefab, or by the line that made it. */
  private described(entity: Entity): string {
    const made = this.unnamed.get(entity);
    if (!made) return idText(entity);
    const prefab = made.prefab && this.hasName(made.prefab) ? `${this.name(made.prefab)} instance, ` : "";
    return `${idText(entity)} (${prefab}made on ${lineOf(made)})`;
  }

  /** `Ship's Position`, or `the Position of #512 (made on line 20)`. A singleton is just `Score`. */
  cell(entity: Entity, id: IdRef, path = ""): Phrase {
    const component = this.id(id) + path;
    if (this.trace.ids[id]?.first === entity) return phrase`${component}`;
    return this.hasName(entity)
      ? phrase`${this.name(entity)}'s ${component}`
      : phrase`the ${component} of ${this.name(entity)}`;
  }

  /** Where a named entity was made. */
  placeOf(entity: Entity): Place | undefined {
    const { line, file } = this.named.get(entity) ?? {};
    return line === undefined ? undefined : { line, file };
  }

  /** The findings of the same inquiry in another world. */
  inWorld(world: number): Report {
    return world === this.world ? this : new Report(this.trace, world);
  }

  /** How many frames have begun by the end of the inquiry's run. */
  get frames(): number {
    const [end] = this.all("end");
    return (end?.frames ?? 0) + Number(end?.inFrame ?? false);
  }

  title(query: Query): string {
    return query.entity ? this.name(query.entity) : `the query on ${lineOf(query)}`;
  }

  /** As `title`, with no article: `Move`, `system on line 12`. */
  label(query: Query): string {
    return query.entity && this.hasName(query.entity) ? this.name(query.entity) : `${query.what} on ${lineOf(query)}`;
  }

  /** As `name`, for the start of a phrase. */
  subject(entity: Entity): Phrase {
    return new Phrase(this.name(entity), this.leadingName(entity));
  }

  /** As `name`, at the start of a sentence. A name that the program gave keeps its spelling. */
  leadingName(entity: Entity): string {
    return this.name(entity, "The");
  }

  leadingTitle(query: Query): string {
    return query.entity ? this.leadingName(query.entity) : `The query on ${lineOf(query)}`;
  }

  id(id: IdRef | undefined): string {
    return idLabel(this.trace, id ?? -1);
  }

  /** Every look at a query, those at one of its turns first. */
  looksAt({ query }: Query): Look[] {
    const looks = this.all("look").filter((look) => look.query === query);
    const turns = looks.filter(({ when }) => when === "turn");
    return turns.length ? turns : looks.reverse();
  }

  /** If the run did not reach its end, a sentence that says so. */
  get interruption(): string | undefined {
    const error = this.trace.diagnostics.find(({ severity }) => severity === "error");
    return error && `The run stops on ${lineOf(error)}: ${error.message}.`;
  }

  /** As `interruption`, or that the frame loop was stopped. */
  get ending(): string | undefined {
    const frames = this.trace.interruptedAfterFrames ?? this.trace.stoppedAfterFrames;
    return this.interruption ?? (frames === undefined ? undefined : `The run is stopped after ${frames} frames.`);
  }
}
