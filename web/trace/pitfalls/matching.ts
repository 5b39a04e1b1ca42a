// The pitfalls that take the engine to find. They come from an inquiry, and so cover the whole run.

import type { FindingOf } from "../../engine/findings.ts";
import type { Trace } from "../../engine/trace.ts";
import { group } from "../base/memo.ts";
import { counted, lineOf, listed, sentences } from "../base/words.ts";
import { inPlaceAdvice } from "../explain/in-place.ts";
import { callName, inLanguage, writeDeclaration } from "../state/calls.ts";
import { storedValue, trailOf } from "../why/derivation.ts";
import { inquirer, type Run } from "../why/inquire.ts";
import { actorOf, callBy, whereAndWhen } from "../why/origin.ts";
import { type Inquire, type Query, Report } from "../why/report.ts";
import { whyNothing } from "../why/terms.ts";
import type { Finding } from "./finding.ts";
import { racePitfalls } from "./races.ts";

type Suspect = FindingOf<"missed-write" | "unheard-write">;
type Suspects = [Suspect, ...Suspect[]];

const titlesOf = (report: Report, suspects: Suspect[]): string[] => [
  ...new Set(suspects.map(({ query }) => report.title(report.query(query) as Query))),
];

/** All that the later systems miss of one writer. */
function missedWrites(report: Report, suspects: Suspects): ReturnType<Finding["describe"]> {
  const [{ entity, id, matched, origin, query }] = suspects;
  const [reader, ...others] = titlesOf(report, suspects);
  const writer = report.name(origin.system ?? 0);
  const components = [...new Set(suspects.map((each) => report.id(each.id)))];
  const declarations = listed(components.map((component) => writeDeclaration(report.trace, component)));
  return {
    title: "A later system misses a queued write",
    text: sentences(
      `${report.leadingTitle(report.query(query) as Query)} sees ${writer}'s ${report.id(id)} a frame late. It runs later in the frame than ${callBy(report, origin)}, but before the queue is merged, so it ${matched ? "still visits" : "skips"} ${report.name(entity)}.`,
      others.length > 0 && `So it is with ${listed(others)}.`,
    ),
    advice: `Add ${declarations} to ${writer}. The pipeline then merges the queue before ${reader}.`,
  };
}

/** All the observers that miss one line's write. */
function unheardWrites(report: Report, suspects: Suspects): ReturnType<Finding["describe"]> {
  const [{ entity, id, origin }] = suspects;
  const actor = actorOf(report, origin, true) ?? "The program";
  const observers = titlesOf(report, suspects);
  return {
    title: "An OnSet observer never hears of a write in place",
    text: `${actor} changes ${report.cell(entity, id)} through a ${inLanguage(report.trace, "reference", "pointer")} ${whereAndWhen(origin)}. That raises no OnSet, and no ${callName(report.trace, "set")} or ${callName(report.trace, "modified")} follows${origin.frame ? " in that frame" : ""}, so ${listed(observers)} ${observers.length > 1 ? "are" : "is"} not called.`,
    advice: inPlaceAdvice(report.trace, report.id(id)),
  };
}

function* groupedWrites(report: Report): Generator<Finding> {
  const bySubject = new Map<string, Suspect[]>();
  // That an entity takes part only from the frame after its making is how flecs is meant to work.
  for (const suspect of report.all("missed-write"))
    if (!suspect.isNew) group(bySubject, report.name(suspect.origin.system ?? 0), suspect);
  for (const suspect of report.all("unheard-write")) {
    const { origin, id } = suspect;
    group(bySubject, `${report.id(id)} in ${actorOf(report, origin) ?? lineOf(origin)}`, suspect);
  }
  for (const [subject, suspects] of bySubject as Map<string, Suspects>) {
    const [{ kind, origin }] = suspects;
    const words = kind === "missed-write" ? missedWrites : unheardWrites;
    yield { kind, subject, step: origin.step, place: origin, describe: () => words(report, suspects) };
  }
}

function* idleSystems(report: Report): Generator<Finding> {
  for (const { query, turns, waits, nothing } of report.all("never-matches")) {
    const system = report.query(query) as Query;
    const describe: Finding["describe"] = () => ({
      title: "A system never matches anything",
      text: `${report.leadingTitle(system)} has nothing to run on in ${turns === 1 ? "its only turn" : `any of its ${counted(turns, "turn")}`}. At the end of the run, ${whyNothing(report, system.terms, nothing)}.`,
      advice: "Check its terms against what the entities have. Systems shows each term for any entity.",
    });
    if (!waits)
      yield { kind: "never-matches", subject: report.title(system), step: system.step, place: system, describe };
  }
}

/** A NaN spreads, so only the first counts. One that the program spells out stands for "no value". */
async function firstNan(report: Report, inquire: Inquire): Promise<Finding[]> {
  const all = report.all("nan");
  for (const [at, { entity, id, path, origin, step }] of all.entries()) {
    const trail = await trailOf(inquire, storedValue(report, entity, id, step), origin);
    if (trail.isDeliberate) continue;
    const later = all
      .slice(at + 1)
      .map((each) => `${report.cell(each.entity, each.id, each.path)} ${whereAndWhen(each.origin)}`);
    const describe: Finding["describe"] = () => ({
      title: "A component becomes NaN",
      text: sentences(
        `${report.cell(entity, id, path).opening} becomes NaN ${whereAndWhen(origin)}.`,
        trail.text,
        later.length > 0 && `After that, so does ${listed(later)}.`,
      ),
      advice:
        "Whatever is computed from a NaN is NaN too, and every comparison with it but != is false. Check the operands first, such as that a length is not 0 before dividing by it.",
    });
    return [{ kind: "nan", subject: report.id(id), step, place: origin, describe }];
  }
  return [];
}

export async function matchingPitfalls(inquiry: Trace, run: Run): Promise<Finding[]> {
  const found: Finding[] = [...racePitfalls(inquiry)];
  for (const world of new Set(inquiry.findings?.map((finding) => finding.world))) {
    const report = new Report(inquiry, world);
    found.push(...idleSystems(report), ...groupedWrites(report), ...(await firstNan(report, inquirer(run))));
  }
  return found;
}
