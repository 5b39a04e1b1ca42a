// Who did something, where and when.

import type { Act, Fact, Origin } from "../../engine/findings.ts";
import { Phrase, phrase } from "../base/phrase.ts";
import { lineOf } from "../base/words.ts";
import { removes } from "../explain/cause.ts";
import { callText } from "../state/calls.ts";
import type { Answer } from "./answer.ts";
import type { Report } from "./report.ts";

export function actorOf(report: Report, { system, observer, hookOf }: Act, startsSentence = false): string | undefined {
  const the = startsSentence ? "The" : "the";
  if (hookOf !== undefined) return `${startsSentence ? "A" : "a"} hook of ${report.id(hookOf)}`;
  if (observer)
    return report.hasName(observer) ? `${the} observer ${report.name(observer)}` : report.name(observer, the);
  return system ? report.name(system, the) : undefined;
}

/** `on line 16 in frame 13`. */
export const whereAndWhen = (act: Act): string =>
  `on ${lineOf(act)}${act.frame ? ` in frame ${act.frame}` : act.afterFrame ? ` after frame ${act.afterFrame}` : ""}`;

/** The fields of an answer that say when and where. A frame lasts until the next begins. */
export const momentOf = ({ frame, afterFrame, line, file }: Act): Pick<Answer, "frame" | "line" | "file"> => ({
  frame: frame ?? (afterFrame || undefined),
  line,
  file,
});

/** `Ship.destruct()`, `delete_with<Dead>()`. */
function callOf(report: Report, { entity, operation = "", id }: Act): Phrase {
  const on = (name: string | undefined): string =>
    callText(report.trace, { operation, entity: name, id: id === undefined ? undefined : report.id(id) });
  const subject = entity ? report.subject(entity) : undefined;
  return new Phrase(on(subject?.within), on(subject?.opening));
}

export function response(report: Report, { trigger }: Origin): string {
  if (!trigger) return "";
  const actor = actorOf(report, trigger);
  return `, in response to ${callOf(report, trigger)}${actor ? ` by ${actor}` : ""} on ${lineOf(trigger)}`;
}

/** `Freeze queued on line 16 in frame 13`, `was added on line 23`: what follows "which". */
function doneBy(report: Report, origin: Origin, verb: string): string {
  const actor = actorOf(report, origin);
  const plain = origin.queued && verb === "added" ? "queued" : verb;
  const queued = origin.queued && plain !== "queued" ? ", through the queue" : "";
  return `${actor ? `${actor} ${plain}` : `was ${plain}`} ${whereAndWhen(origin)}${queued}${response(report, origin)}`;
}

/** `Ship.destruct(), which Reap queued on line 21 in frame 1`. */
export const callBy = (report: Report, origin: Origin): Phrase =>
  phrase`${callOf(report, origin)}, which ${doneBy(report, origin, origin.queued ? "queued" : "called")}`;

const VERBS = { added: "added", removed: "removed", on: "switched on", off: "switched off", queued: "queued" };

/** How a fact came about, to follow the name of its id: `which Freeze queued on line 16 in frame 13`. */
export function factClause(report: Report, { change, entity, id, origin, removal }: Fact): string {
  const { operation } = origin;
  const named = report.trace.ids[origin.id ?? -1];
  const isDirect = origin.id === id && origin.entity === entity && removes(operation ?? "") === (change === "removed");
  if (isDirect && removal && removal.id === id) {
    const [remover, adder] = [removal, origin].map((act) => actorOf(report, act) ?? "the program");
    return `which ${remover} removed ${whereAndWhen(removal)}, and ${adder} added again ${whereAndWhen(origin)}`;
  }
  if (!operation || isDirect || (change !== "added" && change !== "removed"))
    return `which ${doneBy(report, origin, VERBS[change])}`;
  if (change === "added" && named?.role === "is-a" && named.second)
    return `which came from the prefab ${report.name(named.second)} ${whereAndWhen(origin)}`;
  return `which ${change === "added" ? "came" : "went"} with ${callBy(report, origin)}`;
}
