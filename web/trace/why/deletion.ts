// Why an entity was deleted, or was not.
import type { FindingOf } from "../../engine/findings.ts";
import type { Entity } from "../../engine/trace.ts";
import { sentences } from "../base/words.ts";
import type { Answer } from "./answer.ts";
import { callBy, whereAndWhen } from "./origin.ts";
import type { Report } from "./report.ts";

type Deletion = FindingOf<"deletion">;

function linkSentence(report: Report, { entity, id, goesWith = 0, policy }: Deletion["chain"][number]): string {
  const [name, other, info] = [report.leadingName(entity), report.name(goesWith), report.trace.ids[id]];
  if (policy === "delete_with") return `${name} is deleted because it has ${report.id(id)}.`;
  if (policy === "OnDelete")
    return `${name} is deleted because it has ${report.id(id)}, and ${other} is deleted and has (OnDelete, Delete).`;
  if (info?.role === "child-of") return `${name} is deleted with its parent ${other}.`;
  const relationship = report.name(info?.first ?? 0);
  return `${name} is deleted because ${other}, its ${relationship} target, is deleted, and ${relationship} has (OnDeleteTarget, Delete).`;
}

/** One sentence for each link, from the entity back to the line. */
export function deletionChain(report: Report, entity: Entity, { chain, origin }: Deletion, limit: number): string[] {
  const root = chain.at(-1);
  const name = report.leadingName(root?.goesWith ?? entity);
  const call = origin.operation ? callBy(report, origin) : `what happens ${whereAndWhen(origin)}`;
  const deletes = !origin.operation || /^(destruct|delete)/.test(origin.operation);
  const last =
    root?.policy === "delete_with"
      ? `That is the work of ${call}.`
      : deletes
        ? `${name} is deleted by ${call}.`
        : `${name} is deleted as its queued commands are merged, since a parent or target that they give it has been deleted by then. One of them is ${call}.`;
  const links = chain.map((link) => linkSentence(report, link));
  const skipped = links.length - limit;
  if (skipped > 1) links.splice(limit - 1, skipped, `So it goes on for ${skipped} more entities.`);
  return [...links, last];
}

const MAX_LINKS = 12;

export function whyDeleted(report: Report, entity: Entity): Answer {
  const [deletion] = report.all("deletion");
  if (deletion) {
    return { holds: true, text: deletionChain(report, entity, deletion, MAX_LINKS).join(" "), step: deletion.step };
  }
  const [creation] = report.all("creation");
  const name = report.name(entity);
  if (!creation && !report.hasName(entity)) throw new RangeError(`no entity has the id ${name}`);
  const lost = report
    .all("end")[0]
    ?.pairs.findLast(({ change, origin }) => change === "removed" && origin.operation === "destruct");
  const pair = lost && report.trace.ids[lost.id];
  return {
    holds: false,
    text: sentences(
      `${report.leadingName(entity)} is not deleted: it is${creation ? ` made ${whereAndWhen(creation.origin)}, and is` : ""} alive ${report.ending ? "when the run stops" : "until the world's teardown"}.`,
      lost &&
        `It only loses ${report.id(lost.id)} to ${callBy(report, lost.origin)}, since ${report.name(pair?.first ?? 0)} does not have (OnDeleteTarget, Delete).`,
      report.ending,
    ),
    step: lost?.origin.step ?? creation?.step,
  };
}
