// Why an observer did or did not fire for an operation.

import type { IdRef, Step, StepOf, TermInfo, Trace } from "../../engine/trace.ts";
import { perTrace } from "../base/memo.ts";
import { counted, type Explanation, lineOf, listed, sentences, times } from "../base/words.ts";
import { stepAt, stepsWhere } from "../record/steps.ts";
import { idsOf, worldOf } from "../record/subject.ts";
import { endOf, type Found, isKind, stepsInside } from "../record/tree.ts";
import { callbackName } from "../state/callbacks.ts";
import { callName } from "../state/calls.ts";
import type { Command } from "../state/commands.ts";
import { entityLabel, idLabel, operationLabel } from "../state/labels.ts";
import { idMatches, type ObserverInfo, termsFor, watchedText } from "../state/observers.ts";
import { historyOf } from "../state/storage.ts";
import { queryLabel } from "../state/terms.ts";
import { worldAt } from "../state/world.ts";
import { mention } from "./batch.ts";
import { callbackRuns, explainCall, hiddenReason } from "./call.ts";
import { batchOf, causeOf, commandsBehind, commandsIn, eventsOfOperation, removes } from "./cause.ts";
import { fateText } from "./fate.ts";
import { explainWriteInPlace, watchedForSet, writeLabel } from "./in-place.ts";

export { type ObserverInfo, observersOf } from "../state/observers.ts";
export { explainCall };

type Reason =
  | "called"
  | "term"
  | "other-event"
  | "other-component"
  | "other-source"
  | "filter"
  | "optional"
  | "present"
  | "absent"
  | "merged-away"
  | "dropped"
  | "waiting"
  | "disabled"
  | "entity-hidden"
  | "already-called"
  | "monitor-unchanged"
  | "not-there"
  | "in-place"
  | "no-event";

const MAX_CALLS_EXPLAINED = 50;

export interface Verdict extends Explanation {
  fired: boolean;
  reason: Reason;
  /** The first calls that the operation led to. */
  calls: Explanation[];
}

export interface OperationInfo {
  step: number;
  readonly label: string;
}

/** A flecs call by the program, which either acts at once or is queued. */
type Operation = Found<"operation" | "enqueue">;
const isOperation = (step: Step | undefined): step is StepOf<Operation["kind"]> => isKind(step, "operation", "enqueue");

/** The program's flecs calls, and its writes in place to what an observer watches. */
export const operationsOf: (trace: Trace) => OperationInfo[] = perTrace((trace) => {
  const isWatched = watchedForSet(trace);
  return stepsWhere(trace, (step) =>
    step.kind === "mutate" ? isWatched(step.id) : isOperation(step) && step.operation !== "set_name",
  ).map((index) => ({
    step: index,
    get label(): string {
      const step = stepAt(trace, index) as Operation | Found<"mutate">;
      return step.kind === "mutate" ? writeLabel(trace, { ...step, index }) : operationLabel(trace, step, index);
    },
  }));
});

/** The operation that a step is part of. For a statement, its first; during a merge, the one that queued the command. */
export function operationAt(trace: Trace, index: number): number | undefined {
  const step = stepAt(trace, index);
  if (isOperation(step) || step?.kind === "mutate") return index;
  for (let inner = index + 1; step?.kind === "statement" && inner <= endOf(trace, index); inner++) {
    const found = stepAt(trace, inner);
    if (isOperation(found) && found.operation !== "set_name") return inner;
  }
  const cause = isKind(step, "command", "batch") ? { ...step, index } : causeOf(trace, index);
  if (cause?.kind === "operation") return cause.index;
  const isInBatch = cause?.kind === "batch" && cause.index !== index;
  return (isInBatch ? commandsBehind(trace, index, cause.index) : commandsIn(trace, cause))[0]?.queued;
}

type Consequence = Found<"observer" | "observer-skipped" | "move" | "sparse-add" | "sparse-remove">;
const consequencesInside = (trace: Trace, step: number): Consequence[] =>
  stepsInside(trace, step, "observer", "observer-skipped", "move", "sparse-add", "sparse-remove");

/** One command's share of its batch's checks and calls. */
function shareOfBatch(trace: Trace, command: Command): Consequence[] {
  if (command.batch === undefined || command.fate === "applied") return [];
  return stepsInside(trace, command.batch, "observer", "observer-skipped").filter(({ index }) =>
    commandsBehind(trace, index, command.batch).includes(command),
  );
}

interface Inquiry {
  trace: Trace;
  observer: ObserverInfo;
  operation: Operation;
  /** The command that the operation queued instead of acting. */
  command: Command | undefined;
  /** The last step before the operation takes effect. */
  before: number;
  consequences: Consequence[];
  /** Those that are the operation's own, and not of something that an observer or hook did in turn. */
  direct: Consequence[];
}

function inquire(trace: Trace, observer: ObserverInfo, operation: Operation): Inquiry {
  const [command] = commandsIn(trace, operation);
  const consequences = [
    ...consequencesInside(trace, operation.index),
    ...(command ? shareOfBatch(trace, command) : []),
    ...(command?.left === undefined ? [] : consequencesInside(trace, command.left)),
  ];
  const before = (command?.fate === "folded" ? command.batch : command?.left) ?? operation.index;
  const ownCauses = [operation.index, command?.left, command?.batch];
  const direct = consequences.filter(({ index }) => ownCauses.includes(causeOf(trace, index)?.index ?? -1));
  return { trace, observer, operation, command, before, consequences, direct };
}

type Answer = [Reason, string, number?];

function absence({ trace, observer, operation, before }: Inquiry, isRelevant: boolean): Answer | undefined {
  if (observer.world !== worldOf(operation)) return ["not-there", "it belongs to another world", observer.step];
  if (observer.step > before) {
    const yields = isRelevant && !removes(operation.operation) && !("event" in operation && operation.event);
    const advice = yields
      ? ". With yield_existing, an observer is told of the values that are there as it is made"
      : "";
    return ["not-there", `it is made only later, on ${lineOf(stepAt(trace, observer.step))}${advice}`, observer.step];
  }
  const deleted = historyOf(trace, observer.entity, observer.world)?.deleted ?? before;
  return deleted < before ? ["not-there", `it was deleted on ${lineOf(stepAt(trace, deleted))}`, deleted] : undefined;
}

/** The ids that the operation names, or turns out to add or remove. */
function touchedIds({ trace, operation, before, direct }: Inquiry): IdRef[] {
  const { entity, id } = operation;
  const moved = direct.filter(({ kind }) => !kind.startsWith("observer")).flatMap((step) => idsOf(trace, step));
  const all = id === undefined && entity !== undefined && removes(operation.operation);
  return [
    ...new Set([
      ...(id === undefined ? [] : [id]),
      ...moved,
      ...(all ? worldAt(trace, before, operation.world).idsOf(entity) : []),
    ]),
  ];
}

/** The events of a term's id that set the observer off. A `not` term swaps `OnAdd` and `OnRemove`. */
function triggersOf({ events }: ObserverInfo, term: TermInfo, raised: string[]): string[] {
  const swapped: Record<string, string> = { OnAdd: "OnRemove", OnRemove: "OnAdd", OnSet: "OnRemove" };
  const heard = events.flatMap((event) => {
    if (event === "Monitor") return ["OnAdd", "OnRemove"];
    return term.oper === "not" ? (swapped[event] ?? event) : event;
  });
  return raised.filter((event) => heard.includes(event) || events.includes("*") || events.includes("Wildcard"));
}

const takesAnyId = (trace: Trace, id: IdRef | undefined): boolean =>
  trace.ids[id ?? -1]?.role === "wildcard" && trace.ids[id ?? -1]?.second === undefined;

/** A term such as `Foo(up)` or `Foo on Game` does not look at the entity that the operation is for. */
function otherSource(
  { trace, operation: { entity, world }, before }: Inquiry,
  triggers: TermInfo[],
): Answer | undefined {
  if (entity === undefined) return undefined;
  const name = entityLabel(trace, entity, before, world);
  const [first] = triggers;
  const looksElsewhere = ({ source, notSelf }: TermInfo): boolean =>
    notSelf ?? (typeof source === "number" && source !== entity);
  if (!first || !triggers.every(looksElsewhere)) return undefined;
  const source = typeof first.source === "number" && entityLabel(trace, first.source, before, world);
  return [
    "other-source",
    source
      ? `it watches ${source}, and this operation is for ${name}`
      : `its term ${first.text} looks at an entity's ancestors, and the event reaches no descendant of ${name} that matches`,
  ];
}

/** The events that the operation could raise for the observer, or why it is none of the observer's business. */
function relevance(inquiry: Inquiry): { events: string[] } | Answer {
  const { trace, observer, operation } = inquiry;
  const ids = touchedIds(inquiry);
  const raised = "event" in operation && operation.event ? [operation.event] : eventsOfOperation(operation.operation);
  // An event that is emitted for no id in particular reaches the terms that take any.
  const terms = ids.length
    ? ids.flatMap((id) => termsFor(trace, observer, id))
    : observer.terms.filter(({ id }) => "event" in operation && takesAnyId(trace, id));
  const triggers = terms.filter(({ filter }) => !filter);
  if (!terms.length) {
    const touched = listed(ids.filter((id) => trace.ids[id]?.role !== "name").map((id) => idLabel(trace, id)));
    return [
      "other-component",
      `it watches ${watchedText(observer)}, and this operation ${touched ? `concerns ${touched}` : "concerns no component"}`,
    ];
  }
  if (!triggers.length)
    return ["filter", `its term ${terms[0]?.text} is a filter, which must match but never sets the observer off`];
  if (triggers.every(({ oper }) => oper === "optional") && observer.events.includes("Monitor")) {
    return [
      "optional",
      `it is a monitor, and its optional term ${triggers[0]?.text} has no say in whether an entity matches`,
    ];
  }
  const events = triggers.flatMap((term) => triggersOf(observer, term, raised ?? ["OnAdd", "OnRemove", "OnSet"]));
  if (events.length || !raised) return otherSource(inquiry, triggers) ?? { events };
  const advice =
    observer.events.includes("OnSet") && raised.join() === "OnAdd"
      ? `. OnSet needs ${callName(trace, "set")} or ${callName(trace, "modified")}`
      : "";
  return [
    "other-event",
    `it listens for ${listed(observer.events)}, and ${callName(trace, operation.operation)} raises only ${listed(raised)}${advice}`,
  ];
}

function queueLoss({ trace, command }: Inquiry): Answer | undefined {
  if (!command || command.fate === "applied") return undefined;
  const { entity, id, fate, batch = 0, world, operation } = command;
  // A batch has undone a remove if it ends with the id, and an add if it ends without.
  const undone =
    entity !== undefined &&
    id !== undefined &&
    worldAt(trace, endOf(trace, batch), world).has(entity, id) === removes(operation);
  if (fate === "folded" && !undone) return undefined;

  return [
    fate === "dropped" ? fate : fate ? "merged-away" : "waiting",
    `the command ${fateText(trace, command)}`,
    command.left,
  ];
}

/** Of several commands in a batch that add or remove one id, only the first does anything. */
function forestalled({ trace, command }: Inquiry): Answer | undefined {
  if (command?.fate !== "folded") return undefined;
  const earlier = batchOf(trace, command).findLast(
    ({ queued, id, fate }) => queued < command.queued && id === command.id && fate === "folded",
  );
  const isRemoval = removes(command.operation);
  if (!earlier || command.id === undefined || removes(earlier.operation) !== isRemoval) return undefined;
  const text = `${mention(earlier)} comes earlier in its batch, so ${idLabel(trace, command.id)} is ${isRemoval ? "gone" : "there"} already`;
  return [isRemoval ? "absent" : "present", text, earlier.queued];
}

function nothingChanged(inquiry: Inquiry, events: string[]): Answer | undefined {
  const { trace, operation, before } = inquiry;
  const { entity, id, world } = operation;
  if (entity === undefined || id === undefined) return undefined;
  const has = worldAt(trace, before, world)
    .idsOf(entity)
    .some((owned) => idMatches(trace, id, owned));
  const [name, component] = [entityLabel(trace, entity, before, world), idLabel(trace, id)];
  const adds = eventsOfOperation(operation.operation)?.includes("OnAdd");
  if (has && adds && events.includes("OnAdd"))
    return ["present", `${name} has ${component} already, and OnAdd fires only when a component arrives`];
  if (!has && !adds) return notOwned(inquiry) ?? ["absent", `${name} does not have ${component}`];
  return undefined;
}

/** A remove does nothing to what an entity only inherits. */
function notOwned({ trace, operation: { operation, entity, id, world }, before }: Inquiry): Answer | undefined {
  if (entity === undefined || id === undefined || !removes(operation)) return undefined;
  const state = worldAt(trace, before, world);
  const owns = (holder: number): boolean => state.idsOf(holder).some((owned) => idMatches(trace, id, owned));
  if (owns(entity)) return undefined;
  const prefabs = new Set(state.targets(entity, "is-a"));
  for (const prefab of prefabs) for (const base of state.targets(prefab, "is-a")) prefabs.add(base);
  const prefab = [...prefabs].find(owns);
  const [name, component] = [state.label(entity), idLabel(trace, id)];
  return [
    "absent",
    prefab
      ? `${name} owns no ${component}, so there is nothing to remove. The ${component} of its prefab ${state.label(prefab)} is left as it is`
      : `${name} does not have ${component}`,
  ];
}

function disabled({ trace, observer, before }: Inquiry): Answer | undefined {
  const type = worldAt(trace, before, observer.world).typeOf(observer.entity);
  if (!type.some((id) => trace.ids[id]?.role === "disabled")) return undefined;
  const since = historyOf(trace, observer.entity, observer.world)?.table.since(before);
  return ["disabled", `it has been disabled since ${lineOf(stepAt(trace, since ?? observer.step))}`, since];
}

function hidden({ trace, operation: { entity = 0, world }, before }: Inquiry): Answer | undefined {
  const reason = hiddenReason(trace, entity, before, world);
  return reason ? ["entity-hidden", reason] : undefined;
}

function whyNot(inquiry: Inquiry): Answer {
  const relevant = relevance(inquiry);
  const missing = absence(inquiry, !Array.isArray(relevant));
  if (missing) return missing;
  if (Array.isArray(relevant)) return (relevant[0] === "other-event" && notOwned(inquiry)) || relevant;
  const raisesNothing: Answer = [
    "no-event",
    `this operation raises no event that reaches its query, ${queryLabel(inquiry.observer.terms)}`,
  ];
  return (
    queueLoss(inquiry) ??
    nothingChanged(inquiry, relevant.events) ??
    forestalled(inquiry) ??
    disabled(inquiry) ??
    hidden(inquiry) ??
    raisesNothing
  );
}

/** A batch does not say which of several like commands a call is for. */
function when({ trace, command }: Inquiry, calls: Consequence[]): string {
  if (!command) return "";
  const inBatch = calls.some(({ index }) => index < (command.left ?? 0));
  const alike = (inBatch ? batchOf(trace, command) : []).filter(
    ({ id, operation, fate }) =>
      id === command.id && fate === "folded" && removes(operation) === removes(command.operation),
  ).length;
  return `${alike > 1 ? ` and ${counted(alike - 1, "like command")} in its batch` : ""}, when the queue is merged`;
}

/** What the operation at step `index` meant to an observer, at once or when its command was merged. */
export function explainObserver(trace: Trace, observer: ObserverInfo, index: number): Verdict {
  const step = stepAt(trace, index);
  if (step?.kind === "mutate")
    return { fired: false, reason: "in-place", calls: [], ...explainWriteInPlace(trace, observer, { ...step, index }) };
  if (!isOperation(step))
    return { fired: false, reason: "no-event", calls: [], text: "This step is not an operation." };
  const inquiry = inquire(trace, observer, { ...step, index });
  const isOwn = (found: Consequence): boolean =>
    "observer" in found && found.observer === observer.entity && worldOf(found) === observer.world;
  const isCall = (found: Consequence): boolean => found.kind === "observer" && isOwn(found);
  const label = operationLabel(trace, step, index);
  const called = inquiry.consequences.filter(isCall);
  const calls = called.slice(0, MAX_CALLS_EXPLAINED).map((call) => explainCall(trace, call.index));
  if (called.length) {
    const runs = (found: Consequence[]): number =>
      found.reduce((sum, call) => sum + callbackRuns(trace, call.index), 0);
    const indirect = runs(called) - runs(inquiry.direct.filter(isCall));
    const share =
      indirect === runs(called) ? "That is" : `Of those calls, ${indirect === 1 ? "one is" : `${indirect} are`}`;
    const text = sentences(
      `${callbackName(trace, observer).opening} is called ${times(runs(called))} for ${label}${when(inquiry, called)}.`,
      indirect > 0 && `${share} for what an observer or hook does in response.`,
    );
    return { fired: true, reason: "called", calls, text, step: calls[0]?.step };
  }
  const skip = inquiry.direct.find(isOwn);
  if (skip?.kind === "observer-skipped")
    return { fired: false, reason: skip.reason, calls, ...explainCall(trace, skip.index) };
  const [reason, because, at = index] = whyNot(inquiry);
  return {
    fired: false,
    reason,
    calls,
    text: `${callbackName(trace, observer).opening} is not called for ${label}: ${because}.`,
    step: at,
  };
}
