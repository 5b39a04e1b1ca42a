// When a value first meets a condition, and what last changed one.
import type { FindingOf, Hit, Origin } from "../../engine/findings.ts";
import type { Entity } from "../../engine/trace.ts";
import { contrasted } from "../base/fields.ts";
import { sentences, times } from "../base/words.ts";
import { inLanguage } from "../state/calls.ts";
import { shortValue } from "../state/labels.ts";
import { stageName } from "../state/stages.ts";
import type { Answer } from "./answer.ts";
import { whyDeleted } from "./deletion.ts";
import { actorOf, callBy, factClause, momentOf, response, whereAndWhen } from "./origin.ts";
import type { Report } from "./report.ts";

/** `Move wrote it through a reference on line 29 in frame 373`, or the call that stored it. */
function writeText(report: Report, origin: Origin): string {
  if (origin.operation) return `It comes from ${callBy(report, origin)}.`;
  const actor = actorOf(report, origin, true) ?? "The program";
  return `${actor} wrote it through a ${inLanguage(report.trace, "reference", "pointer")} ${whereAndWhen(origin)}${response(report, origin)}.`;
}

/** What a search has found, in a sentence or two. */
export function hitText(all: Report, { world, entity, id, value, origin }: Hit): string {
  const report = all.inWorld(world);
  if (entity !== undefined && id !== undefined && value !== undefined)
    return `${report.cell(entity, id).opening} becomes ${shortValue(value)}. ${writeText(report, origin)}`;
  const actor = actorOf(report, origin, true) ?? "The program";
  return `${actor} is ${whereAndWhen(origin)}${entity ? `, for ${report.name(entity)}` : ""}.`;
}

export function whyValue(
  report: Report,
  entity: Entity,
  component: string,
  found: FindingOf<"last-change">,
  when: string,
): Answer {
  const name = report.leadingName(entity);
  if (!found.alive) {
    const [[creation], [deletion]] = [report.all("creation"), report.all("deletion")];
    if (!deletion || deletion.step > found.step)
      return {
        holds: false,
        text: `${name} does not exist ${when}${creation ? `: it is made only later, ${whereAndWhen(creation.origin)}` : ""}.`,
        step: creation?.step,
      };
    const { text, step } = whyDeleted(report, entity);
    return { holds: false, text: `${name} is not alive ${when}. ${text}`, step, ...momentOf(deletion.origin) };
  }
  const fact = found.facts.findLast(({ change }) => change === (found.has ? "added" : "removed"));
  const factMoment = fact && { step: fact.origin.step, ...momentOf(fact.origin) };
  if (!found.has) {
    const queued = found.facts.find(({ change }) => change === "queued");
    const text = sentences(
      `${name} has no ${component} ${when}.`,
      fact && `It had ${component}, ${factClause(report, fact)}.`,
      queued && `${callBy(report, queued.origin).opening}, still waits for a merge.`,
    );
    return { holds: false, text, ...factMoment };
  }
  if (!found.change)
    return {
      holds: true,
      text: `${name} has ${component} ${when}${fact ? `, ${factClause(report, fact)}` : ""}.`,
      ...factMoment,
    };
  const { value, before, origin, constructed, beaten, repeats, lastRepeat, step } = found.change;
  const text = sentences(
    `${name} has the ${component} ${shortValue(contrasted(value, before))} ${when}.`,
    constructed ? `Nothing has written it since it was added by ${callBy(report, origin)}.` : writeText(report, origin),
    before !== undefined && !origin.operation && `Before that it was ${shortValue(contrasted(before, value))}.`,
    beaten &&
      `That won over ${callBy(report, beaten.origin)}, since it waited on ${stageName(beaten.byStage)}, which was merged after ${stageName(beaten.stage)}.`,
    lastRepeat &&
      `It has been written ${times(repeats)} since, last ${whereAndWhen(lastRepeat)}, which changed nothing.`,
  );
  return { holds: true, text, step, ...momentOf(origin) };
}
