// Why a system or query does or does not match an entity.
import type { Entity } from "../../engine/trace.ts";
import { lineOf, listed, sentences } from "../base/words.ts";
import { hasRows } from "../state/terms.ts";
import type { Answer } from "./answer.ts";
import { whyDeleted } from "./deletion.ts";
import { whereAndWhen } from "./origin.ts";
import { absence, notThere } from "./pipeline.ts";
import type { Look, Query, Report } from "./report.ts";
import { type ClauseVerdict, clauseVerdicts, hiddenVerdict } from "./terms.ts";

export interface Match extends Answer {
  /** Empty if the entity or the query was not there. */
  clauses: ClauseVerdict[];
  /** How many things keep the entity out: failed terms, and being a prefab or disabled. */
  obstacles: number;
  /** The first of them, or else why the system does not run. */
  cause?: string | undefined;
}

export function lookFor(report: Report, query: Query): Look | undefined {
  const looks = report.looksAt(query);
  return looks.find(({ matches }) => matches) ?? looks[0];
}

function moment({ when, step }: Look, frame: number | undefined): string {
  if (frame) return ` in frame ${frame}`;
  if (when === "later") return ` at step ${step}, once the operation has ended`;
  return { step: " at this step", gone: " as the query goes out of scope" }[when as string] ?? " at the end of the run";
}

function notAlive(report: Report, entity: Entity, look: Look, start: string): Answer {
  const [[creation], [deletion]] = [report.all("creation"), report.all("deletion")];
  if (deletion && deletion.step <= look.step) {
    const { text, step } = whyDeleted(report, entity);
    return { holds: false, text: `${start}: it is not alive by then. ${text}`, step };
  }
  const made = creation ? `it is made only later, ${whereAndWhen(creation.origin)}` : "it does not exist yet";
  return { holds: false, text: `${start}: ${made}.`, step: creation?.step };
}

function withoutRows(report: Report, query: Query, entity: Entity, start: string): Answer {
  const reads = query.terms.filter(({ source }) => source === entity).map(({ text }) => text);
  const text = sentences(
    `${start}: none of its terms is about $this, so it iterates no entities.`,
    reads.length > 0 && `It reads ${listed(reads)} from a fixed source.`,
    query.terms.length > 0 && !reads.length && `Its terms are ${listed(query.terms.map((term) => term.text))}.`,
  );
  return { holds: false, text, step: report.looksAt(query)[0]?.step };
}

/** What the program has limited a query's iterations to, in the asked frame. */
function limitOf(report: Report, { query }: Query): { text: string; step: number } | undefined {
  const limits = report.all("limit").filter((each) => each.query === query);
  const parts = limits.map(({ group, variable, value }) => {
    if (group !== undefined) return `the group ${report.hasName(group) ? report.name(group) : group}`;
    if (variable === undefined) return "a part of its rows";
    return `$${variable} = ${value ? report.name(value) : "some rows of a table"}`;
  });
  const [first] = limits;
  return (
    first && { text: `on ${lineOf(first)} it is iterated for ${listed([...new Set(parts)])} only`, step: first.step }
  );
}

/** With a frame, a system matches only what it has a turn for. */
export function whyMatch(report: Report, query: Query, entity: Entity, frame?: number): Match {
  const [title, name] = [report.leadingTitle(query), report.name(entity)];
  const isSystem = query.what === "system";
  const look = lookFor(report, query);
  const bare = (answer: Answer): Match => ({ ...answer, clauses: [], obstacles: Number.POSITIVE_INFINITY });
  if (!look) {
    const start = `${title} does not match ${name}${frame ? ` in frame ${frame}` : " at the end of the run"}`;
    return bare({ holds: false, text: sentences(`${start}: ${notThere(report, query, frame).text}.`, report.ending) });
  }
  const skips = `${title} ${isSystem ? "skips" : "does not match"} ${name}${moment(look, frame)}`;
  if (!hasRows(query.terms)) return bare(withoutRows(report, query, entity, skips));
  const { check } = look;
  if (!check) return bare(notAlive(report, entity, look, skips));

  const clauses = clauseVerdicts(report, query.terms, check, entity);
  const hidden = hiddenVerdict(report, check);
  const causes = [...(hidden ? [hidden] : []), ...clauses.filter(({ outcome }) => outcome === "failed")];
  const absent = frame && isSystem ? absence(report, query, frame) : undefined;
  const cut = !frame && look.when === "end" && report.ending;
  if (!look.matches) {
    const [first, ...others] = causes;
    const stale = "every term passes, but the query's cache has not caught up with a change to one of its ancestors";
    const text = sentences(
      `${skips}: ${first?.text ?? stale}.`,
      hidden && "Queries leave such entities out unless they ask for them.",
      ...others.map((cause) => `Also, ${cause.text}.`),
      absent && `${title} does not run in that frame anyway: ${absent.text}.`,
      cut,
    );
    return {
      holds: false,
      text,
      step: first?.step ?? look.step,
      clauses,
      obstacles: causes.length,
      cause: first?.text.within,
    };
  }

  const passed = clauses.filter(({ outcome }) => outcome === "passed").map((clause) => clause.text);
  const variables = check.variables.map(([variable, value]) => `$${variable} is ${report.name(value)}`);
  const reasons = sentences(
    `${passed.join("; ")}.`,
    variables.length > 0 && `In its first match, ${listed(variables)}.`,
    hidden && `Though ${hidden.text}, this kind of query does not leave it out.`,
  );
  if (absent) {
    const text = `${skips}, since it does not run: ${absent.text}. Its terms do match ${name}: ${reasons}`;
    return { holds: false, text, step: absent.step ?? look.step, clauses, obstacles: 0, cause: absent.text.within };
  }
  const visits = report.all("visits").find((each) => each.query === query.query)?.entities;
  const unvisited = look.when === "turn" && !visits?.includes(entity) && !report.interruption;
  const limit = unvisited && limitOf(report, query);
  if (limit) {
    const text = `${title} does not visit ${name}${moment(look, frame)}: ${limit.text}. Its terms do match ${name}: ${reasons}`;
    return { holds: false, text, step: limit.step, clauses, obstacles: 0, cause: limit.text };
  }
  const text = sentences(
    `${title} matches ${name}${moment(look, frame)}: ${reasons}`,
    unvisited && "But its iteration stops short of it.",
    cut,
  );
  return { holds: true, text, step: look.step, clauses, obstacles: 0 };
}
