// What the engine's check of a query says about each term.
import type { Check, Fact, TermCheck } from "../../engine/findings.ts";
import type { Entity, TermInfo } from "../../engine/trace.ts";
import { inSeries, type Phrase, phrase } from "../base/phrase.ts";
import { lineOf, listed } from "../base/words.ts";
import { removes } from "../explain/cause.ts";
import { type Clause, clausesOf, withoutOperator } from "../state/terms.ts";
import { callBy, factClause } from "./origin.ts";
import type { Report } from "./report.ts";

export interface ClauseVerdict extends Clause {
  outcome: TermCheck["outcome"];
  /** `it has Frozen, which Freeze queued on line 16 in frame 13`. */
  text: Phrase;
  /** The step that made it so. */
  step?: number | undefined;
}

interface Told {
  text: Phrase;
  fact?: Fact | undefined;
}

/** The words for one check. Its entity, if it has one, is "it". */
class Teller {
  private readonly report: Report;
  private readonly entity: Entity | undefined;

  constructor(report: Report, entity: Entity | undefined) {
    this.report = report;
    this.entity = entity;
  }

  private isOther(entity: Entity | undefined): entity is Entity {
    return entity !== undefined && entity !== this.entity;
  }

  private who(entity: Entity | undefined): Phrase {
    return this.isOther(entity) ? this.report.subject(entity) : phrase`it`;
  }

  private whose(entity: Entity | undefined): Phrase {
    return this.isOther(entity) ? phrase`${this.who(entity)}'s` : phrase`its`;
  }

  private with(text: Phrase, fact: Fact | undefined): Told {
    return { text: fact ? phrase`${text}, ${factClause(this.report, fact)}` : text, fact };
  }

  private fact({ facts = [], id }: TermCheck, entity: Entity | undefined, change: Fact["change"]): Fact | undefined {
    const isWildcard = this.report.trace.ids[id ?? -1]?.role === "wildcard";
    const up = (fact: Fact): boolean =>
      this.report.trace.ids[fact.id]?.first === this.report.trace.ids[id ?? -1]?.first;
    return facts.findLast(
      (fact) => fact.entity === entity && fact.change === change && (fact.id === id || (isWildcard && up(fact))),
    );
  }

  private isSingleton({ source, id }: TermCheck): boolean {
    return source !== this.entity && source === this.report.trace.ids[id ?? -1]?.first;
  }

  /** `parent`, `prefab`, `Targets target`. */
  private relative(term: TermInfo): string {
    const relationship = term.up === undefined ? "IsA" : this.report.id(term.up);
    return { ChildOf: "parent", IsA: "prefab" }[relationship] ?? `${relationship} target`;
  }

  /** A pair of a transitive relationship, which the source need not have itself. */
  private reached(check: TermCheck): Told {
    const { report } = this;
    const { source, ancestors = [], facts = [], found } = check;
    const { first = 0, second = 0 } = report.trace.ids[check.id ?? -1] ?? {};
    const [who, relationship, target] = [this.who(source), report.name(first), report.name(second)];
    if (found && source === second)
      return { text: phrase`${who} is ${target} itself, and ${relationship} is reflexive` };
    const held = facts.filter(({ entity, change }) => entity === source && change === "added");
    const link = held.find(({ id }) => report.trace.ids[id]?.second === ancestors[0]);
    const at = ancestors.indexOf(second);
    const path = ancestors.slice(0, at < 0 ? undefined : at + 1).map((each) => report.name(each));
    const isKnown = link && (found ? at >= 0 : held.length === 1);
    const route = isKnown
      ? `: ${[report.name(source ?? 0), ...path].join(", then ")}. It starts with ${report.id(link.id)}`
      : "";
    const text = phrase`${relationship} is transitive, ${found ? "and leads" : "but does not lead"} from ${who} to ${target}${route}`;
    return this.with(text, isKnown ? link : undefined);
  }

  present(term: TermInfo, check: TermCheck): Told {
    const { source, holder, ancestors = [] } = check;
    const [found, sought] = [check.id, term.id].map((ref) => this.report.trace.ids[ref ?? -1]);
    const isSubtype = sought?.role !== "wildcard" && found?.first !== sought?.first;
    const id = `${this.report.id(check.id)}${isSubtype ? ` (a kind of ${this.report.name(sought?.first ?? 0)})` : ""}`;
    const added = this.fact(check, holder ?? source, "added");
    if (check.transitive && !added) return this.reached(check);
    if (!holder)
      return this.with(
        this.isSingleton(check) ? phrase`there is the singleton ${id}` : phrase`${this.who(source)} has ${id}`,
        added,
      );
    const relative = this.relative(term);
    const kind = ancestors[0] === holder || relative === "prefab" ? relative : "ancestor";
    return this.with(phrase`${this.whose(source)} ${kind} ${this.report.name(holder)} has ${id}`, added);
  }

  toggled(check: TermCheck, state: "on" | "off"): Told {
    const [own, inherited] = [this.fact(check, check.source, state), this.fact(check, check.holder, state)];
    const fact = own ?? inherited;
    const text = phrase`${this.whose(fact?.entity ?? check.source)} ${this.report.id(check.id)} is toggled ${state}`;
    return fact ? { text: phrase`${text}, by ${callBy(this.report, fact.origin)}`, fact } : { text };
  }

  private lack(term: TermInfo, check: TermCheck): Phrase {
    const { source, ancestors = [], prefabHas } = check;
    const [who, id, relative] = [this.who(source), this.report.id(check.id), this.relative(term)];
    if (this.isSingleton(check)) return phrase`the singleton ${id} is not set`;
    if (prefabHas && this.report.trace.ids[check.id ?? -1]?.role !== "prefab")
      return phrase`${who} owns no ${id} (${this.whose(source)} prefab ${this.report.name(prefabHas)} has it, but the term does not look at prefabs)`;
    const names = ancestors.map((ancestor) => this.report.name(ancestor));
    const above =
      names.length === 1
        ? phrase`${this.whose(source)} ${relative} ${names[0]}`
        : phrase`${this.whose(source)} ancestors ${listed(names)}`;
    if (term.notSelf && !names.length) return phrase`${who} has no ${relative} to take ${id} from`;
    if (term.notSelf) return phrase`${above} ${names.length === 1 ? "has" : "have"} no ${id}`;
    if (!names.length) return phrase`${who} has no ${id}`;
    const made = this.report.placeOf(ancestors[0] ?? 0);
    if (term.up === undefined && term.oper === "not") return phrase`${who} has no ${id}`;
    if (term.up === undefined)
      return phrase`${who} has no ${id}, and neither has ${this.whose(source)} prefab ${names[0]}${made ? `, made on ${lineOf(made)}` : ""}`;
    return phrase`${who} has no ${id}, and neither ${names.length === 1 ? "has" : "have"} ${above}`;
  }

  /** What became of the id, or is about to. */
  private story(term: TermInfo, check: TermCheck): Told | undefined {
    const { report } = this;
    const { facts = [], source, ancestors = [] } = check;
    const sought = term.notSelf ? ancestors : [source, ...ancestors];
    const of = (change: Fact["change"]): Fact | undefined =>
      sought.map((entity) => this.fact(check, entity, change)).find(Boolean);
    const queued = of("queued");
    if (queued && !removes(queued.origin.operation ?? ""))
      return { text: phrase`${callBy(report, queued.origin)}, still waits for a merge`, fact: queued };
    const first = (id: number | undefined): Entity | undefined => report.trace.ids[id ?? -1]?.first;
    const others = facts.filter(({ id, entity }) => entity === source && id !== check.id);
    const instead = others.findLast(({ id, change }) => change === "added" && first(id) === first(check.id));
    if (instead && !term.notSelf)
      return this.with(phrase`${this.who(source)} has ${report.id(instead.id)} instead`, instead);
    const removed =
      of("removed") ?? (ancestors.length ? undefined : others.findLast(({ change }) => change === "removed"));
    if (removed) return this.with(phrase`${this.who(removed.entity)} had ${report.id(removed.id)}`, removed);
    const link = others.findLast(({ id, change }) => change === "added" && first(id) === first(term.up));
    if (link && term.notSelf) return this.with(phrase`${this.who(source)} has ${report.id(link.id)}`, link);
    return undefined;
  }

  absent(term: TermInfo, check: TermCheck, explained: boolean): Told {
    if (check.gone) return { text: phrase`its source, ${this.who(check.source)}, has been deleted` };
    if (check.transitive && check.ancestors?.length) return this.reached(check);
    const [lack, story] = [this.lack(term, check), explained ? this.story(term, check) : undefined];
    if (story) return { text: phrase`${lack}; ${story.text}`, fact: story.fact };
    const isPair = this.report.trace.ids[check.id ?? -1]?.second !== undefined;
    const never = explained && !isPair && !check.ancestors?.length && !term.notSelf && !check.facts?.length;
    return { text: never && this.entity !== undefined ? phrase`${lack}, and nothing has added it so far` : lack };
  }

  chain(terms: TermInfo[], checks: TermCheck[]): Told {
    const found = checks.findIndex((check) => check.found);
    if (found >= 0) return this.present(terms[found] as TermInfo, checks[found] as TermCheck);
    const names = terms.map((term, at) => (term.special || term.notSelf ? term.text : this.report.id(checks[at]?.id)));
    const lack = names.length === 2 ? `neither ${names.join(" nor ")}` : `none of ${names.join(", ")}`;
    const story = terms.map((term, at) => this.story(term, checks[at] as TermCheck)).find(Boolean);
    return {
      text: phrase`${this.who(checks[0]?.source)} has ${lack}${story ? `; ${story.text}` : ""}`,
      fact: story?.fact,
    };
  }

  tell({ terms, label }: Clause, checks: TermCheck[]): Told {
    const [term, check] = [terms[0] as TermInfo, checks[0] as TermCheck];
    if (term.source === "none" && !term.special)
      return { text: phrase`this only tells the pipeline what the callback queues or reads` };
    if (check.outcome === "untested") return { text: phrase`this cannot be tried until the terms before it pass` };
    if (term.orNext && !terms.some(({ special }) => special)) return this.chain(terms, checks);
    if (term.special || term.orNext)
      return {
        text: phrase`${this.who(check.source)} ${check.outcome === "passed" ? "satisfies" : "does not satisfy"} ${label}`,
      };
    if (check.toggled) return this.toggled(check, term.oper === "not" && check.outcome === "failed" ? "on" : "off");
    return check.found ? this.present(term, check) : this.absent(term, check, check.outcome === "failed");
  }
}

export function clauseVerdicts(report: Report, terms: TermInfo[], check: Check, entity?: Entity): ClauseVerdict[] {
  const teller = new Teller(report, entity);
  return clausesOf(terms).map((clause) => {
    const checks = check.terms.slice(clause.at, clause.at + clause.terms.length);
    const { text, fact } = teller.tell(clause, checks);
    const { outcome = "untested", source } = checks[0] ?? {};
    const variable = clause.terms[0]?.source === "variable" && check.variables.find(([, value]) => value === source);
    const told =
      variable && outcome === "failed" ? phrase`no choice of $${variable[0]} satisfies ${clause.label}: ${text}` : text;
    return { ...clause, outcome, text: told, step: fact?.origin.step };
  });
}

/** Why a query leaves an entity out whatever its terms say. */
export function hiddenVerdict(
  report: Report,
  check: Check,
  who = phrase`it`,
): { text: Phrase; step?: number } | undefined {
  if (check.hiddenBy === undefined) return undefined;
  const role = report.trace.ids[check.hiddenBy]?.role;
  const fact = check.facts?.findLast(({ change }) => change === "added");
  const state = role === "prefab" ? "a prefab" : role === "disabled" ? "disabled" : "not queryable";
  const how = fact && `, by the tag ${report.id(fact.id)}, ${factClause(report, fact)}`;
  return { text: phrase`${who} is ${state}${how ?? ""}`, step: fact?.origin.step };
}

/** `Health and Damage`, `Position without Frozen`: what the terms about rows ask for. */
export function demands(clauses: Clause[]): string {
  const rows = clauses.filter(({ terms: [term] }) => term?.source === undefined && term?.oper !== "optional");
  const text = ({ terms }: Clause): string => terms.map(withoutOperator).join(" or ");
  const [wanted, unwanted] = [true, false].map((keep) =>
    rows.filter(({ terms: [term] }) => (term?.oper !== "not") === keep).map(text),
  ) as [string[], string[]];
  return `${wanted.join(" and ") || "anything"}${unwanted.length ? ` without ${unwanted.join(" or ")}` : ""}`;
}

/** Why a query has no result at all. */
export function whyNothing(report: Report, terms: TermInfo[], check: Check): Phrase {
  const verdicts = clauseVerdicts(report, terms, check);
  const failed = verdicts.filter(({ outcome }) => outcome === "failed");
  const elsewhere = failed.filter(({ terms: [term] }) => typeof term?.source === "number");
  if (elsewhere.length) return inSeries(elsewhere.map(({ text }) => text));
  const [first] = failed;
  if (!first) return phrase`no enabled entity that is not a prefab has ${demands(verdicts)}`;
  if (first.terms[0]?.source !== undefined)
    return phrase`no entity satisfies ${first.label} together with the terms before it`;
  const passed = verdicts.filter((verdict) => verdict === first || verdict.outcome === "passed");
  return phrase`no entity has ${demands(passed)}, prefabs and disabled ones aside`;
}
