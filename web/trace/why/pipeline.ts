// Why systems run in their order, why one does not run, and why the queue is merged where it is.

import type { FindingOf, Scheduled } from "../../engine/findings.ts";
import type { Entity } from "../../engine/trace.ts";
import { inSeries, type Phrase, phrase } from "../base/phrase.ts";
import { counted, lineOf, listed, sentences } from "../base/words.ts";
import { callName, inLanguage, writeDeclaration } from "../state/calls.ts";
import { clausesOf, hasRows } from "../state/terms.ts";
import type { Answer } from "./answer.ts";
import { callBy, factClause } from "./origin.ts";
import type { Look, Query, Report } from "./report.ts";
import { clauseVerdicts, demands, hiddenVerdict, whyNothing } from "./terms.ts";

export type Schedule = FindingOf<"schedule">;
export type Turn = FindingOf<"turn">;

export interface Merge {
  count: number;
  /** Left out if the queue was empty. */
  step: number | undefined;
  /** The last system to have its turn before it, and the first after it. */
  after: Entity | undefined;
  before?: Entity;
  /** The system that asks for it. Without one, every active system had run. */
  asker: Scheduled | undefined;
}

/** A system that is run by hand takes no place in the pipeline. */
const isByHand = ({ byHand }: Turn): boolean => Boolean(byHand);

/** The first system after `after`, up to the next active one, that asks for a merge. A declared write says most. */
export function askerAfter(systems: Scheduled[], after: Entity | undefined): Scheduled | undefined {
  const rest = systems.slice(systems.findIndex(({ system }) => system === after) + 1);
  const next = rest.findIndex(({ idle }) => !idle);
  const askers = rest.slice(0, next < 0 ? undefined : next + 1).filter(({ sync }) => sync);
  return askers.find(({ sync }) => sync?.cause === "write") ?? askers[0];
}

/** The merges of the frame that was asked about. */
export function mergesOf(report: Report): Merge[] {
  const merges: Merge[] = [];
  let [systems, after, open]: [Scheduled[], Entity | undefined, Merge | undefined] = [[], undefined, undefined];
  for (const finding of report.findings) {
    if (finding.kind === "schedule") systems = finding.systems;
    else if (finding.kind === "merge") {
      open = { count: finding.count, step: finding.start, after, asker: askerAfter(systems, after) };
      merges.push(open);
    } else if (finding.kind === "turn" && finding.outcome !== "idle" && !isByHand(finding)) {
      if (open) open.before = finding.system;
      [after, open] = [finding.system, undefined];
    }
  }
  return merges;
}

export function syncReason(report: Report, { system, sync, idle }: Scheduled): Phrase {
  const [name, other] = [report.subject(system), report.subject(sync?.other ?? 0)];
  if (sync?.cause === "immediate")
    return phrase`${name} is immediate, and such a system has a merge before and after it`;
  if (sync?.cause === "after-immediate")
    return phrase`${other} is immediate, and such a system has a merge before and after it`;
  if (sync?.cause === "threads") return phrase`only one of ${other} and ${name} is multi-threaded`;
  const read = sync?.read === sync?.written ? "it" : report.id(sync?.read);
  return phrase`${other} declares that it writes ${report.id(sync?.written)}, and ${name} reads ${read}${idle ? `, which counts though ${name} has matched no table yet` : ""}`;
}

export function mergeReason(report: Report, { asker, after = 0, before }: Merge): Phrase {
  if (asker) return syncReason(report, asker);
  const last = phrase`${report.subject(after)} is the last active system of its pipeline`;
  return before ? phrase`${last}, and the frame then goes on with ${report.name(before)}` : last;
}

/** A system's turn in the asked frame: one that calls its callback if it has any, or else its last. */
export function turnOf(report: Report, system: Entity | undefined): Turn | undefined {
  const turns = report.all("turn").filter((turn) => turn.system === system);
  return turns.find(({ outcome }) => outcome === "called") ?? turns.at(-1);
}

const ORDINALS = ["", "", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

function waitingReason(
  report: Report,
  { system, tickSource = 0, timeout, time, stopped, rate, ticks = 0, rateSource, lastFrame }: Turn,
): Phrase {
  const own = tickSource === system;
  const source = own ? phrase`its timer` : phrase`its tick source ${report.name(tickSource)}`;
  if (rate !== undefined) {
    const [one, many] = rateSource
      ? ["tick", "ticks"].map((word) => `${word} of ${report.name(rateSource)}`)
      : ["frame", "frames"];
    const pace =
      rate <= 1 ? `every ${one}` : ORDINALS[rate] ? `every ${ORDINALS[rate]} ${one}` : `once in ${rate} ${many}`;
    const last = lastFrame ? `It last ran in frame ${lastFrame}` : "It has not run yet";
    return phrase`${own ? phrase`it` : source} has a rate of ${rate}, so it runs ${pace}. ${last}, and has counted ${ticks % rate} of ${rate} ${lastFrame ? "since" : "so far"}`;
  }
  if (timeout === undefined) return phrase`${source} does not tick`;
  if (stopped) return phrase`${source} is stopped`;
  return phrase`it waits for ${source}, which has an interval of ${timeout} s and has reached ${time} s`;
}

/** The terms of the built-in pipeline's query. */
const [PHASE, NOT_ON_START, PHASE_ENABLED, PARENT_ENABLED] = [1, 2, 3, 4];

/** Why the pipeline's query does not match a system. */
export function leftOutReason(
  report: Report,
  system: Query,
  { leftOut, pipeline }: Look,
): { text: Phrase; step?: number | undefined } | undefined {
  const query = report.query(pipeline);
  if (!leftOut || !query) return undefined;
  const hidden = hiddenVerdict(report, leftOut);
  if (hidden) return hidden;
  const failed = clauseVerdicts(report, query.terms, leftOut, system.entity).filter(
    ({ outcome }) => outcome === "failed",
  );
  const [first] = failed;
  if (!first) return undefined;
  if (!query.builtIn)
    return {
      text: phrase`it is not in the pipeline of ${lineOf(query)}: ${inSeries(failed.map(({ text }) => text))}`,
      step: first.step,
    };
  const { holder = 0, facts = [], ancestors = [] } = leftOut.terms[first.at] ?? {};
  const fact = facts.findLast(({ entity, change }) => entity === holder && change === "added");
  const disabled = `${report.name(holder)} is disabled${fact ? `, by the tag Disabled, ${factClause(report, fact)}` : ""}`;
  const texts: Record<number, Phrase> = {
    [PHASE]: ancestors[0]
      ? phrase`it depends on ${report.name(ancestors[0])}, which is not a phase: that lacks ${inLanguage(report.trace, "flecs::Phase", "EcsPhase")}`
      : phrase`it is in no phase, so only ${inLanguage(report.trace, "run()", "ecs_run()")} runs it`,
    [NOT_ON_START]: phrase`it is in the phase OnStart, which runs only at the start of the first frame`,
    [PHASE_ENABLED]:
      ancestors[0] === holder
        ? phrase`its phase ${disabled}`
        : phrase`its phase depends on ${report.name(holder)}, and ${disabled}`,
    [PARENT_ENABLED]: phrase`it is a child of ${report.name(holder)}, and ${disabled}`,
  };
  return { text: texts[first.at] ?? first.text, step: fact?.origin.step };
}

export function idleReason(report: Report, system: Query): Phrase {
  const nothing = report.looksAt(system)[0]?.nothing;
  const missing = nothing?.terms.some(({ outcome, source }) => outcome === "failed" && source);
  return phrase`no table has ${demands(clausesOf(system.terms))} yet, so it is inactive${nothing && missing ? `; besides, ${whyNothing(report, system.terms, nothing)}` : ""}`;
}

interface Absence {
  text: Phrase;
  step?: number | undefined;
  /** The run is over before the moment that was asked about. */
  isPastEnd?: boolean;
}

const STOPS_BEFORE_TURN: Absence = { text: phrase`the run stops before its turn`, isPastEnd: true };

/** Why a system has no turn in the asked frame, or undefined if it has one. */
export function absence(report: Report, system: Query, frame: number): Absence | undefined {
  const turn = turnOf(report, system.entity);
  if (turn?.outcome === "waiting") return { text: waitingReason(report, turn), step: turn.step };
  if (turn?.outcome === "idle") return { text: idleReason(report, system), step: turn.step };
  if (turn) return undefined;
  const look = report.looksAt(system).at(-1);
  if (!look) return { ...notThere(report, system, frame), step: system.step };
  const leftOut = leftOutReason(report, system, look);
  if (leftOut) return leftOut;
  if (!report.all("schedule").length) return { text: phrase`frame ${frame} runs no pipeline` };
  if (report.interruption && look.when !== "frame-end") return STOPS_BEFORE_TURN;
  return { text: phrase`it joins the pipeline only at a merge after its place in the frame`, step: look.step };
}

/** Why there is no look at a query in a frame. */
export function notThere(report: Report, query: Query, frame: number | undefined): Absence {
  const { frames } = report;
  const gone = report.all("gone").find((each) => each.query === query.query);
  const start = report.findings.find(({ kind }) => kind === "schedule" || kind === "look")?.step;
  if (frame && start === undefined && frame > frames)
    return { text: phrase`the run has ${frames ? `only ${counted(frames, "frame")}` : "no frames"}`, isPastEnd: true };
  const madeLater = { text: phrase`it is made only later, on ${lineOf(query)}` };
  if (start !== undefined && query.step > start) return madeLater;
  if (gone || !query.entity) return { text: phrase`it has been deleted by then` };
  return report.interruption ? STOPS_BEFORE_TURN : madeLater;
}

const phaseOf = (report: Report, system: Entity | undefined): Entity | undefined =>
  report
    .all("schedule")
    .flatMap(({ systems }) => systems)
    .findLast((each) => each.system === system)?.phases[0];

export function whyRun(report: Report, system: Query, frame: number): Answer {
  const name = report.leadingTitle(system);
  const absent = absence(report, system, frame);
  if (absent) {
    const cut = absent.isPastEnd && report.ending;
    return {
      holds: false,
      text: sentences(`${name} does not run in frame ${frame}: ${absent.text}.`, cut),
      step: absent.step,
    };
  }
  const turn = turnOf(report, system.entity) as Turn;
  const { outcome, visited = 0, origin } = turn;
  const nothing = report.looksAt(system)[0]?.nothing;
  const none = nothing && whyNothing(report, system.terms, nothing);
  if (outcome === "empty") {
    const text = `${name} has its turn in frame ${frame}, but its callback is not called: ${none ?? "its iteration gives no entity"}.`;
    return { holds: false, text, step: origin?.step };
  }
  const phase = phaseOf(report, system.entity);
  const pipeline =
    origin && !origin.frame ? `, through ${callName(report.trace, "run_pipeline")} on ${lineOf(origin)}` : "";
  const how =
    origin && isByHand(turn)
      ? `, by hand on ${lineOf(origin)}`
      : `${phase ? `, in the phase ${report.name(phase)}` : ""}${pipeline}`;
  const text = sentences(
    `${name} runs in frame ${frame}${how}.`,
    !hasRows(system.terms) && !none && "It has no term about entities, so its callback is called once.",
    visited > 0 && `It visits ${counted(visited, "entity", "entities")} with ${demands(clausesOf(system.terms))}.`,
    none && `Its run callback is called whatever it matches, though ${none}.`,
  );
  return { holds: true, text, step: origin?.step };
}

export function whySync(report: Report, system: Query, frame: number): Answer {
  const name = report.title(system);
  const merges = mergesOf(report);
  const merge = merges.find(({ before, asker }) => before === system.entity || asker?.system === system.entity);
  if (merge) {
    const load = merge.count ? `It applies ${counted(merge.count, "command")}.` : "The queue is empty in this frame.";
    const text = `The queue is merged before ${name} in frame ${frame}, at a sync point: ${mergeReason(report, merge)}. ${load}`;
    return { holds: true, text, step: merge.step };
  }
  const turn = turnOf(report, system.entity);
  const start = `There is no sync point before ${name} in frame ${frame}`;
  const absent = turn ? undefined : absence(report, system, frame);
  if (absent) return { holds: false, text: `${start}, since it does not run: ${absent.text}.`, step: absent.step };
  const turns = report.all("turn").filter((each) => each.outcome !== "idle" && !isByHand(each));
  const used = system.terms.filter(({ filter, source, access }) => !filter && (source !== "none" || access !== "out"));
  const ids = listed([...new Set(used.map(({ id }) => report.id(id)))], "or");
  const earlier = merges.findLast(({ step = Number.POSITIVE_INFINITY, before }) => before && step < (turn?.step ?? 0));
  const missed = report.all("missed-write").findLast(({ query, origin }) => query === system.query && origin.frame);
  const reason =
    turns[0] === turn
      ? "it is the first system to run"
      : ids
        ? `no active system before it${earlier ? ` and after the sync point before ${report.name(earlier.before ?? 0)}` : ""} declares that it writes ${ids}`
        : "it reads no component that an earlier system could declare that it writes";
  return {
    holds: false,
    text: sentences(
      `${start}: ${reason}.`,
      missed &&
        `So in frame ${missed.origin.frame} it misses ${callBy(report, missed.origin)}. Add ${writeDeclaration(report.trace, report.id(missed.id))} to ${report.name(missed.origin.system ?? 0)}.`,
    ),
    step: turn?.origin?.step ?? turn?.step,
  };
}

/** Why `first` comes before `second`, which are both in the schedule. */
export function orderReason(report: Report, schedule: Schedule, first: Scheduled, second: Scheduled): Phrase {
  const [a, b] = [report.subject(first.system), report.subject(second.system)];
  const pipeline = report.query(schedule.query);
  if (schedule.sorted)
    return phrase`the pipeline of ${lineOf(pipeline ?? { line: 1 })} sorts its systems with order_by`;
  const [early = "no phase", late = "no phase"] = [first, second].map(({ phases: [phase] }) =>
    phase ? report.name(phase) : undefined,
  );
  if (first.group !== second.group) {
    if (!first.phases.length || !second.phases.length)
      return phrase`the pipeline's query puts them in different groups`;
    if (second.phases.includes(first.system)) return phrase`${b} depends on ${a}`;
    const where = phrase`${a} is in the phase ${early}, and ${b} in ${late}`;
    if (second.phases.includes(first.phases[0] as Entity)) return phrase`${where}, which depends on ${early}`;
    const isOwn = (phase = 0): boolean =>
      report.all("entity").every(({ entity, made }) => entity !== phase || made !== undefined);
    const byDepth = isOwn(first.phases[0]) || isOwn(second.phases[0]);
    return phrase`${where}. ${report.leadingName(first.phases[0] as Entity)} comes before ${late}${byDepth ? `, since phases run by the length of their DependsOn chains, here ${first.phases.length - 1} and ${second.phases.length - 1}` : ""}`;
  }
  const together =
    early === late
      ? first.phases.length
        ? phrase`both are in the phase ${early}, and within a phase`
        : phrase`in this pipeline`
      : pipeline?.builtIn
        ? phrase`their phases, ${early} and ${late}, have DependsOn chains of one length, and then`
        : phrase`this pipeline does not order by phase, so`;
  const [one, other] = [report.queryOf(first.system), report.queryOf(second.system)] as [Query, Query];
  return one.step < other.step
    ? phrase`${together} systems run in the order of their ids, which is the order in which they were made. ${report.leadingName(first.system)} was made first, on ${lineOf(one)}, and ${b} on ${lineOf(other)}`
    : phrase`${together} systems run in the order of their ids. ${report.leadingName(first.system)} was made later, on ${lineOf(one)}, but has the lower id: its entity existed already, or ${b} has a reused one`;
}

export function whyOrder(report: Report, system: Query, other: Query): Answer {
  const [a, b] = [report.title(system), report.title(other)];
  const subject = report.leadingTitle(system);
  if (system === other) return { holds: false, text: `${subject} cannot come before itself.` };
  const placeIn = ({ systems }: Schedule, { entity }: Query): number =>
    systems.findIndex((each) => each.system === entity);
  const schedules = report.all("schedule");
  const schedule = schedules.findLast((each) => placeIn(each, system) >= 0 && placeIn(each, other) >= 0);
  if (schedule) {
    const places = [placeIn(schedule, system), placeIn(schedule, other)] as [number, number];
    const holds = places[0] < places[1];
    const [first, second] = places.sort((x, y) => x - y).map((at) => schedule.systems[at]) as [Scheduled, Scheduled];
    return {
      holds,
      text: `${subject} comes ${holds ? "before" : "after"} ${b}: ${orderReason(report, schedule, first, second)}.`,
    };
  }
  const [mine, theirs] = [system, other].map((query) => schedules.findLast((each) => placeIn(each, query) >= 0));
  if (mine && theirs && mine.startup !== theirs.startup) {
    const holds = Boolean(mine.startup);
    const reason = `${holds ? a : b} is in the phase OnStart, which runs once, before the first frame's other systems`;
    return { holds, text: `${subject} comes ${holds ? "before" : "after"} ${b}: ${reason}.` };
  }
  const reasons = [system, other].flatMap((query) => {
    const look = report.looksAt(query)[0];
    const reason = look ? leftOutReason(report, query, look)?.text : "it has been deleted";
    return reason ? `As for ${report.title(query)}, ${reason}.` : [];
  });
  return {
    holds: false,
    text: sentences(`${subject} and ${b} have no order, since they are never in one pipeline together.`, ...reasons),
  };
}

/** Why a system stands where it does: after the one before it. */
export function placeReason(report: Report, { entity }: Query): string | undefined {
  const schedule = report.all("schedule").findLast(({ systems }) => systems.some(({ system }) => system === entity));
  const at = schedule?.systems.findIndex(({ system }) => system === entity) ?? -1;
  const [before, entry] = [schedule?.systems[at - 1], schedule?.systems[at]];
  if (!schedule || !entry) return undefined;
  return before
    ? `It comes after ${report.name(before.system)}: ${orderReason(report, schedule, before, entry)}.`
    : "It is the first in its pipeline.";
}
