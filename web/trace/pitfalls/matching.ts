// The pitfalls that take the engine's matcher to find. They come from an inquiry, and so cover the whole run.

import type { FindingOf } from "../../engine/findings.ts";
import type { Trace } from "../../engine/trace.ts";
import { counted } from "../base/words.ts";
import { inPlaceAdvice } from "../explain/in-place.ts";
import { callName, inLanguage, writeDeclaration } from "../state/calls.ts";
import { actorOf, callBy, whereAndWhen } from "../why/origin.ts";
import { type Query, Report } from "../why/report.ts";
import { whyNothing } from "../why/terms.ts";
import type { Finding } from "./finding.ts";
import { racePitfalls } from "./races.ts";

type Suspect = FindingOf<"missed-write" | "unheard-write">;

function missedWrite(
  report: Report,
  reader: Query,
  { entity, id, matched, origin }: Suspect,
): ReturnType<Finding["describe"]> {
  const [name, writer, component] = [report.title(reader), report.name(origin.system ?? 0), report.id(id)];
  const declaration = writeDeclaration(report.trace, component);
  return {
    title: "A later system misses a queued write",
    text: `${report.leadingTitle(reader)} sees ${writer}'s ${component} a frame late. It runs later in the frame than ${callBy(report, origin)}, but before the queue is merged, so it ${matched ? "still visits" : "skips"} ${report.name(entity)}.`,
    advice: `Add ${declaration} to ${writer}. The pipeline then merges the queue before ${name}.`,
  };
}

function unheardWrite(
  report: Report,
  observer: Query,
  { entity, id, origin }: Suspect,
): ReturnType<Finding["describe"]> {
  const actor = actorOf(report, origin, true) ?? "The program";
  return {
    title: "An OnSet observer never hears of a write in place",
    text: `${actor} changes ${report.name(entity)}'s ${report.id(id)} through a ${inLanguage(report.trace, "reference", "pointer")} ${whereAndWhen(origin)}. That raises no OnSet, and no ${callName(report.trace, "set")} or ${callName(report.trace, "modified")} follows${origin.frame ? " in that frame" : ""}, so ${report.title(observer)} is not called.`,
    advice: inPlaceAdvice(report.trace, report.id(id)),
  };
}

export function* matchingPitfalls(inquiry: Trace): Generator<Finding> {
  yield* racePitfalls(inquiry);
  for (const world of new Set(inquiry.findings?.map((finding) => finding.world))) {
    const report = new Report(inquiry, world);
    for (const { query, turns, neverMatched } of report.all("total")) {
      const system = report.query(query);
      if (system?.what !== "system" || !turns || !neverMatched) continue;
      const describe: Finding["describe"] = () => ({
        title: "A system never matches anything",
        text: `${report.leadingTitle(system)} has nothing to run on in ${turns === 1 ? "its only turn" : `any of its ${counted(turns, "turn")}`}. At the end of the run, ${whyNothing(report, system.terms, neverMatched)}.`,
        advice: "Check its terms against what the entities have. Systems shows each term for any entity.",
      });
      yield { kind: "never-matches", step: system.step, place: system, describe };
    }
    for (const suspect of [...report.all("missed-write"), ...report.all("unheard-write")]) {
      const { kind, origin } = suspect;
      const words = kind === "missed-write" ? missedWrite : unheardWrite;
      yield {
        kind,
        step: origin.step,
        place: origin,
        describe: () => words(report, report.query(suspect.query) as Query, suspect),
      };
    }
  }
}
