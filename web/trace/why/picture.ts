// A pipeline as a list of stops: its phases, its systems and the merges between them.
import type { Scheduled } from "../../engine/findings.ts";
import type { Phrase } from "../base/phrase.ts";
import { counted, lineOf, sentences } from "../base/words.ts";
import { hasRows } from "../state/terms.ts";
import {
  absence,
  askerAfter,
  idleReason,
  leftOutReason,
  type Merge,
  mergeReason,
  mergesOf,
  orderReason,
  type Schedule,
  syncReason,
  turnOf,
} from "./pipeline.ts";
import type { Query, Report } from "./report.ts";
import { whyNothing } from "./terms.ts";

export interface Stop {
  kind: "phase" | "system" | "merge";
  name: string;
  /** `30 entities`, `inactive`, `2 commands`. */
  state?: string | undefined;
  runs?: boolean;
  text?: string | undefined;
  step?: number | undefined;
  query?: Query;
}

export interface Picture {
  stops: Stop[];
  leftOut: Stop[];
  /** Why there is nothing to draw. */
  note?: string | undefined;
}

const sentence = (reason: Phrase): string => `${reason.opening}.`;

function systemStop(report: Report, { system, idle }: Scheduled, frame: number | undefined): Stop {
  const query = report.queryOf(system) as Query;
  const stop: Stop = { kind: "system", name: report.name(system), query };
  if (!frame)
    return idle ? { ...stop, state: "inactive", text: sentence(idleReason(report, query)) } : { ...stop, runs: true };
  const turn = turnOf(report, system);
  const absent = absence(report, query, frame);
  if (absent) {
    const state = turn?.outcome === "waiting" ? "waiting" : turn ? "inactive" : "does not run";
    return { ...stop, state, text: sentence(absent.text) };
  }
  const nothing = report.looksAt(query)[0]?.nothing;
  const state = hasRows(query.terms) ? counted(turn?.visited ?? 0, "entity", "entities") : "no entities";
  const text = nothing && sentence(whyNothing(report, query.terms, nothing));
  return { ...stop, state, runs: turn?.outcome === "called", text, step: turn?.origin?.step };
}

function phaseStop(report: Report, schedule: Schedule, at: number): Stop {
  const { systems } = schedule;
  const [entry, before, next] = [systems[at] as Scheduled, systems[at - 1], systems[at + 1]];
  const [phase, base] = entry.phases;
  const isShared = next && next.group === entry.group && next.phases[0] === phase;
  const isOdd = before && before.group === entry.group;
  const [one, other] = [entry, next].map((each) => each && report.queryOf(each.system)?.step);
  const text = sentences(
    base !== undefined && report.hasName(base)
      ? `Depends on ${report.name(base)}.`
      : !schedule.sorted &&
          !isOdd &&
          before?.phases[0] !== undefined &&
          `A later phase than ${report.name(before.phases[0])}.`,
    !schedule.sorted && isOdd && sentence(orderReason(report, schedule, before, entry)),
    schedule.sorted && !before && `Sorted by the order_by on ${lineOf(report.query(schedule.query))}.`,
    !schedule.sorted &&
      isShared &&
      `Its systems run by id${(one ?? 0) < (other ?? 0) ? ": the one made first runs first" : ""}.`,
  );
  return { kind: "phase", name: phase ? report.name(phase) : "No phase", text };
}

const mergeStop = (report: Report, merge: Merge): Stop => ({
  kind: "merge",
  name: merge.asker || merge.before ? "Sync point" : "Merge",
  state: merge.count ? counted(merge.count, "command") : "empty",
  text: sentence(mergeReason(report, merge)),
  step: merge.step,
});

/** Without a frame, where a merge would be before the system at `at`, or after the last. */
function plannedMerge(report: Report, systems: Scheduled[], at: number): Stop[] {
  const after = systems.slice(0, at).findLast(({ idle }) => !idle);
  const asker = after && askerAfter(systems, after.system);
  if (asker && asker === systems[at])
    return [{ kind: "merge", name: "Sync point", text: sentence(syncReason(report, asker)) }];
  return after && !asker && at === systems.length ? [{ kind: "merge", name: "Merge", text: "The frame ends." }] : [];
}

/** The schedule of each pipeline that ran, as it stood last, with the systems that had their turn and then left it. */
function schedulesOf(report: Report, frame: number | undefined): Schedule[] {
  const all = report.all("schedule");
  if (!frame) return all.slice(-1);
  const byPipeline = new Map<number | undefined, Schedule>();
  for (const schedule of all) {
    const systems = [...schedule.systems];
    byPipeline.get(schedule.query)?.systems.forEach((old, at, earlier) => {
      if (systems.some(({ system }) => system === old.system)) return;
      systems.splice(systems.findIndex(({ system }) => system === earlier[at - 1]?.system) + 1, 0, old);
    });
    byPipeline.set(schedule.query, { ...schedule, systems });
  }
  return [...byPipeline.values()];
}

export function pipelinePicture(report: Report, frame: number | undefined): Picture {
  const schedules = schedulesOf(report, frame);
  const merges = new Set(frame ? mergesOf(report) : []);
  const take = (fits: (merge: Merge) => boolean): Stop[] =>
    [...merges].filter((merge) => fits(merge) && merges.delete(merge)).map((merge) => mergeStop(report, merge));
  const stops = schedules.flatMap((schedule) => {
    const { systems } = schedule;
    return [
      ...systems.flatMap((entry, at) => [
        ...(frame
          ? take(({ asker, before }) => (asker?.system ?? before) === entry.system)
          : plannedMerge(report, systems, at)),
        ...(at && systems[at - 1]?.phases[0] === entry.phases[0] ? [] : [phaseStop(report, schedule, at)]),
        systemStop(report, entry, frame),
      ]),
      ...(frame
        ? take(({ after }) => systems.some(({ system }) => system === after))
        : plannedMerge(report, systems, systems.length)),
    ];
  });
  const leftOut = report.queries.flatMap((query): Stop[] => {
    const look = report.looksAt(query).at(-1);
    const reason = look && !stops.some((stop) => stop.query === query) && leftOutReason(report, query, look);
    return reason
      ? [{ kind: "system", name: report.title(query), query, text: sentence(reason.text), step: reason.step }]
      : [];
  });
  const frames = report.all("end")[0]?.frames ?? 0;
  const note =
    frame && frame > frames
      ? `The run has only ${counted(frames, "frame")}.`
      : "No pipeline has a system at this point.";
  return { stops, leftOut, note: stops.length ? undefined : note };
}
