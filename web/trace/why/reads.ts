// Why a `get` or a `has` gave what it did.
import type { FindingOf, Origin } from "../../engine/findings.ts";
import { type Explanation, lineOf, sentences } from "../base/words.ts";
import { eventsOfOperation, removes } from "../explain/cause.ts";
import { callName, writeDeclaration } from "../state/calls.ts";
import { shortValue } from "../state/labels.ts";
import { actorOf, callBy, whereAndWhen } from "./origin.ts";
import type { Report } from "./report.ts";

type Read = FindingOf<"read">;

export interface ReadExplanation extends Explanation {
  read: Read;
  /** The waiting command that would have changed the result, and the step of the merge that applies it. */
  missed: Origin | undefined;
  merge: number | undefined;
}

/** The last command decides what there is once the queue has been merged. */
function missedCommand({ waiting, found, operation: asks }: Read): Origin | undefined {
  const last = waiting.findLast(
    ({ operation = "" }) => removes(operation) || eventsOfOperation(operation)?.includes("OnAdd"),
  );
  if (!last?.operation) return undefined;
  if (removes(last.operation)) return found && last;
  const bringsValue = eventsOfOperation(last.operation)?.includes("OnSet") || waiting.length > 1;
  return !found || (asks === "get" && bringsValue) ? last : undefined;
}

function mergeText(report: Report, applied: FindingOf<"applied"> | undefined): string {
  if (!applied) return "The run ends before the queue is merged.";
  if (applied.before) return `The queue is merged only later, before ${report.name(applied.before)}.`;
  return `The queue is merged only ${applied.endsFrame ? "at the end of the frame" : `later, on ${lineOf(applied)}`}.`;
}

function explainRead(report: Report, read: Read): ReadExplanation {
  const { entity, id, found, value, origin, operation } = read;
  const actor = actorOf(report, origin);
  const call = `The ${callName(report.trace, operation)} ${actor ? `of ${actor} ` : ""}${whereAndWhen(origin)}`;
  const result =
    value !== undefined
      ? `${shortValue(value)} in ${report.cell(entity, id)}`
      : `${found ? "" : "no "}${report.id(id)} on ${report.name(entity)}`;
  const missed = missedCommand(read);
  const applied = report.all("applied").find(({ command }) => command === missed?.command);
  const isOtherSystem = missed?.system && origin.system && missed.system !== origin.system;
  const text = sentences(
    `${call} finds ${result}.`,
    missed ? `${callBy(report, missed).opening}, still waits in the queue.` : "No waiting command would change that.",
    missed && mergeText(report, applied),
    Boolean(isOtherSystem) &&
      `For a merge before ${actor}, the pipeline must know that ${actor} reads ${report.id(id)}, and ${report.name(missed?.system ?? 0)} must have ${writeDeclaration(report.trace, report.id(id))}.`,
  );
  return { text, step: missed?.step ?? origin.step, read, missed, merge: applied?.merge };
}

/** Those that miss a command come first. */
export const explainReads = (report: Report): ReadExplanation[] =>
  report
    .all("read")
    .map((read) => explainRead(report, read))
    .sort((a, b) => Number(!a.missed) - Number(!b.missed));
