// Why an observer does not hear of a write through a reference.

import type { IdRef, Trace } from "../../engine/trace.ts";
import { obtain } from "../base/memo.ts";
import { counted, type Explanation, lineOf, listed, sentences } from "../base/words.ts";
import { findStep, stepAt } from "../record/steps.ts";
import { concerns, worldOf } from "../record/subject.ts";
import { type Found, stepsOfKind } from "../record/tree.ts";
import { callbackName } from "../state/callbacks.ts";
import { callName, inLanguage } from "../state/calls.ts";
import { entityLabel, idLabel } from "../state/labels.ts";
import { type ObserverInfo, observersOf, termsFor, watchedText } from "../state/observers.ts";
import { actorOnLine } from "./cause.ts";

type Write = Found<"mutate">;

const hears = (trace: Trace, observer: ObserverInfo, id: IdRef): boolean =>
  observer.events.includes("OnSet") && termsFor(trace, observer, id).some(({ filter }) => !filter);

/** Gives a test of whether some `OnSet` observer watches an id. */
export function watchedForSet(trace: Trace): (id: IdRef) => boolean {
  const known = new Map<IdRef, boolean>();
  return (id) => obtain(known, id, () => observersOf(trace).some((observer) => hears(trace, observer, id)));
}

export const writeLabel = (trace: Trace, { entity, id, index, world }: Write): string =>
  `the write to ${entityLabel(trace, entity, index, world)}'s ${idLabel(trace, id)}`;

const writer = (trace: Trace, write: Write): string => actorOnLine(trace, write.index, write);

export const inPlaceAdvice = (trace: Trace, component: string): string =>
  `Call ${inLanguage(trace, `modified<${component}>()`, `ecs_modified for ${component}`)} after the write, or use ${callName(trace, "set")}.`;

export function explainWriteInPlace(trace: Trace, observer: ObserverInfo, write: Write): Explanation {
  const start = `${callbackName(trace, observer).opening} is not called for ${writeLabel(trace, write)} in ${writer(trace, write)}`;
  const component = idLabel(trace, write.id);
  const rule = "a write in place, through a reference or pointer, raises no OnSet";
  if (!hears(trace, observer, write.id))
    return {
      text: `${start}: it listens for ${listed(observer.events)} of ${watchedText(observer)}, and in any case ${rule}.`,
      step: write.index,
    };
  const later = findStep(
    trace,
    (step, index) =>
      index > write.index &&
      step.kind === "observer" &&
      step.observer === observer.entity &&
      step.event === "OnSet" &&
      step.id === write.id &&
      concerns(step, write.entity, write.world),
  );
  const text = sentences(
    `${start}: ${rule}.`,
    later === undefined
      ? inPlaceAdvice(trace, component)
      : `It is next told of that ${component} for ${lineOf(stepAt(trace, later))}. ${inPlaceAdvice(trace, component)}`,
    observer.step > write.index && `Besides, it is made only later, on ${lineOf(stepAt(trace, observer.step))}.`,
  );
  return { text, step: write.index };
}

/** The writes in place to what an observer watches, since it was made, if there are any. */
export function unheardWrites(trace: Trace, observer: ObserverInfo): Explanation | undefined {
  const known = new Map<IdRef, boolean>();
  const writes = stepsOfKind(trace, "mutate").filter(
    (write) =>
      write.index > observer.step &&
      worldOf(write) === observer.world &&
      obtain(known, write.id, () => hears(trace, observer, write.id)),
  );
  const [first] = writes;
  if (!first) return undefined;
  const byLine = new Map(writes.map((write) => [lineOf(write), write]));
  const component = idLabel(trace, first.id);
  return {
    text: `${listed([...new Set(writes.map(({ id }) => idLabel(trace, id)))])} has ${counted(writes.length, "write")} in place, in ${listed([...byLine.values()].map((write) => writer(trace, write)))}. A write through a reference raises no OnSet. ${inPlaceAdvice(trace, component)}`,
    step: first.index,
  };
}
