// Why one observer or hook call happened, or was skipped.

import type { Entity, StepOf, TermInfo, Trace } from "../../engine/trace.ts";
import { countUpTo } from "../base/history.ts";
import { type Explanation, lineOf, listed, sentences, tallied, times } from "../base/words.ts";
import { stepAt } from "../record/steps.ts";
import { entitiesOf, worldOf } from "../record/subject.ts";
import { endOf, type Found, isKind, parentOf, stepsInside } from "../record/tree.ts";
import { callbackName } from "../state/callbacks.ts";
import { callName } from "../state/calls.ts";
import { commandsOf } from "../state/commands.ts";
import { callLabel, entityLabel, idLabel, shortValue } from "../state/labels.ts";
import { idMatches, observersOf } from "../state/observers.ts";
import { historyOf, valueSeen } from "../state/storage.ts";
import { clausesOf } from "../state/terms.ts";
import { worldAt } from "../state/world.ts";
import {
  type Cause,
  causeOf,
  commandOrigin,
  commandsBehind,
  commandsIn,
  operationOrigin,
  removes,
  storesValue,
} from "./cause.ts";
import { describeWrite } from "./provenance.ts";

type Call = StepOf<"observer" | "hook">;

const EVENT_OF_HOOK: Record<string, string> = {
  on_add: "OnAdd",
  on_set: "OnSet",
  on_replace: "OnSet",
  on_remove: "OnRemove",
};

const eventOf = (call: Call): string => (call.kind === "hook" ? (EVENT_OF_HOOK[call.name] ?? "") : call.event);

function causeText(trace: Trace, call: Found<Call["kind"]>, cause: Cause | undefined): string | undefined {
  // Only the making of an observer calls it straight from a statement.
  const yields = call.kind === "observer" && stepAt(trace, parentOf(trace, call.index))?.kind === "statement";
  if (yields || cause?.kind === "define") return "it is new, and yield_existing tells it of what is there already";
  if (!cause) return undefined;
  if (cause.kind === "world") return "the world is being destroyed";

  if (cause.kind === "operation") return `of ${operationOrigin(trace, cause)}`;
  const commands = commandsIn(trace, cause);
  if (cause.kind === "enqueue") return commands[0] && `${commandOrigin(trace, commands[0])}, writes to storage at once`;
  if (cause.kind === "command") return commands[0] && `the merge has reached ${commandOrigin(trace, commands[0])}`;
  const ender = commandsOf(trace)[cause.endedBy ?? -1];
  const labels = tallied(
    commandsBehind(trace, call.index, cause.index).map((command) => `${command.label} from ${lineOf(command)}`),
  );
  return `${entityLabel(trace, cause.entity, cause.index, cause.world)}'s batch holds ${listed(labels)}${ender ? `, and ends before ${ender.label}` : ""}`;
}

/** The write that a `set` in progress, by default the one behind the call, makes only afterwards. */
export function pendingWrite(
  trace: Trace,
  call: Found<"observer" | "hook">,
  cause: Cause | undefined = causeOf(trace, call.index),
): Found<"write"> | undefined {
  if (!isKind(cause, "operation", "command") || !storesValue(cause.operation)) return undefined;
  const steps = historyOf(trace, call.entity, call.world)?.values.get(call.id)?.steps ?? [];
  for (const index of steps.slice(countUpTo(steps, call.index), countUpTo(steps, endOf(trace, cause.index)))) {
    const step = stepAt(trace, index);
    if (step?.kind === "write" && causeOf(trace, index)?.index === cause.index) return { ...step, index };
  }
  return undefined;
}

/** Where a batch's events do not match what happens to the entity. */
function batchOddity(trace: Trace, call: Found<"observer" | "hook">, cause: Cause | undefined): string | undefined {
  if (cause?.kind !== "batch" || call.kind !== "observer" || call.entity !== cause.entity) return undefined;
  const hasAt = (step: number): boolean => worldAt(trace, step, call.world).has(call.entity, call.id);
  const [name, component] = [entityLabel(trace, call.entity, call.index, call.world), idLabel(trace, call.id)];
  const own = commandsIn(trace, cause).filter(({ id, fate }) => id === call.id && fate !== "applied");
  const undone = own.some(({ operation }) => removes(operation)) && own.some(({ operation }) => !removes(operation));
  if (!undone || call.event === "OnSet") return undefined;
  const [had, has] = [hasAt(cause.index), hasAt(endOf(trace, cause.index))];
  const rule = "a batch reports each of its adds and removes, and cancels none against another";
  if (had && has) return `${name} keeps ${component} throughout, but ${rule}.`;
  if (!had && !has) return `${name} never has ${component}, but ${rule}.`;
  const repeats = stepsInside(trace, cause.index, "observer").filter(
    ({ observer, id, event }) => observer === call.observer && id === call.id && event === call.event,
  );
  return repeats.length > 1 ? `${name} ${has ? "gains" : "loses"} ${component} only once, but ${rule}.` : undefined;
}

function valueText(trace: Trace, call: Found<"observer" | "hook">, cause: Cause | undefined): string | undefined {
  const cell = { entity: (call.kind === "observer" && call.source) || call.entity, id: call.id, world: call.world };
  const since = historyOf(trace, cell.entity, cell.world)?.values.get(cell.id)?.since(call.index);
  if (call.value === undefined || since === undefined) return undefined;
  const last = stepAt(trace, since);
  const pending = eventOf(call) === "OnAdd" && pendingWrite(trace, call);
  if (pending)
    return `That is before ${callName(trace, "set")} writes ${shortValue(pending.value)}: the component arrives first.`;

  const outer = cause?.kind === "command" ? causeOf(trace, cause.index) : undefined;
  const interrupted = outer?.kind === "operation" && pendingWrite(trace, call, outer);
  if (interrupted)
    return `This is in the middle of ${operationOrigin(trace, outer)}, which writes ${shortValue(interrupted.value)} only afterwards.`;

  // The cause has been named already if it wrote the value itself.
  const byCause =
    last?.kind === "write" &&
    (last.command === undefined
      ? causeOf(trace, since)?.index === cause?.index
      : cause?.kind === "command" && cause.command === last.command);
  if (byCause)
    return last.from === undefined
      ? undefined
      : `The value is a copy of ${entityLabel(trace, last.from, since, call.world)}'s.`;
  if (last?.kind === "construct") return `Nothing has been written to ${idLabel(trace, call.id)} since it was added.`;
  return describeWrite(trace, since, cell, "was");
}

function termFailure(trace: Trace, skip: Found<"observer-skipped">, entity: string): string {
  const terms =
    observersOf(trace).find((each) => each.entity === skip.observer && each.world === worldOf(skip))?.terms ?? [];
  const clause = clausesOf(terms).findLast(({ at }) => at <= (skip.termIndex ?? -1));
  const [term] = clause?.terms ?? [];
  if (!clause || !term) return `its query does not match ${entity}`;
  const ids = worldAt(trace, skip.index, skip.world).idsOf(skip.entity);
  const isPlain = ({ source, notSelf, special }: TermInfo): boolean => source === undefined && !notSelf && !special;
  const owned = ids.find((id) => clause.terms.some((each) => idMatches(trace, each.id, id)));
  const names = clause.terms.map(({ text }) => text);
  const label = names.join(" || ");
  if (!clause.terms.every(isPlain) || (term.oper === "not") === (owned === undefined))
    return `its term ${label} does not match ${entity}`;
  if (owned !== undefined) return `its term ${label} fails, since ${entity} has ${idLabel(trace, owned)}`;
  const lack = names.length === 1 ? "no " : names.length === 2 ? "neither " : "none of ";
  return `its term ${label} fails, since ${entity} has ${lack}${names.join(names.length === 2 ? " nor " : ", ")}`;
}

/** Removing an override uncovers the prefab's value, which counts as setting it. */
function uncovering(trace: Trace, call: Found<"observer" | "hook">, cause: Cause | undefined): string | undefined {
  const operations = isKind(cause, "operation") ? [cause] : commandsIn(trace, cause);
  const removed = operations.some(
    ({ operation, id, entity }) => removes(operation) && id === call.id && entity === call.entity,
  );
  if (call.kind !== "observer" || call.event !== "OnSet" || !removed || call.source === undefined) return undefined;
  const [name, prefab] = [call.entity, call.source].map((each) => entityLabel(trace, each, call.index, call.world));
  return `${name} loses its override and inherits ${idLabel(trace, call.id)} from ${prefab} again, which counts as setting it.`;
}

/** The entity whose row an `each` callback is running for at a step, if that is inside the call at step `call`. */
export function rowAt(trace: Trace, call: number, step: number): Entity | undefined {
  for (let at = step; at > call; at = parentOf(trace, at)) {
    const found = stepAt(trace, at);
    if (found?.kind === "statement" && found.calledFor && parentOf(trace, at) === call) return found.calledFor;
  }
  return undefined;
}

/** How often the program's callback runs in one call: once for each row, unless it takes them all at once. */
export function callbackRuns(trace: Trace, call: number): number {
  const step = stepAt(trace, call);
  const first = endOf(trace, call) > call ? stepAt(trace, call + 1) : undefined;
  return !step || (first?.kind === "statement" && !first.calledFor) ? 1 : Math.max(entitiesOf(step).length, 1);
}

/** Why observers pass over the entity at a step, if they do. */
export function hiddenReason(trace: Trace, entity: Entity, step: number, world = 0): string | undefined {
  const state = worldAt(trace, step, world);
  const roles = state.typeOf(entity).map((id) => trace.ids[id]?.role);
  const what = roles.includes("prefab") ? "a prefab" : roles.includes("disabled") ? "disabled" : undefined;
  return (
    what && `${state.label(entity)} is ${what}, and observers pass over such entities unless their query asks for them`
  );
}

function skipReason(trace: Trace, skip: Found<"observer-skipped">): string {
  const entity = entityLabel(trace, skip.entity, skip.index, skip.world);
  switch (skip.reason) {
    case "term":
      return `${termFailure(trace, skip, entity)}. An observer is called only when its whole query matches`;
    case "disabled":
      return "it is disabled";
    case "entity-hidden":
      return hiddenReason(trace, skip.entity, skip.index, skip.world) ?? `${entity} is hidden from queries`;
    case "already-called":
      return "another of its terms has called it for this same event";
    default:
      return `it is a monitor, and whether ${entity} matches its query has not changed`;
  }
}

/** With `row`, as it concerns that one of the call's entities. */
export function explainCall(trace: Trace, index: number, row?: Entity): Explanation {
  const step = stepAt(trace, index);
  if (!isKind(step, "observer", "hook", "observer-skipped"))
    return { text: "This step is not an observer or hook call." };
  const entity = entityLabel(trace, row ?? step.entity, index, step.world);
  const component = idLabel(trace, step.id);
  if (step.kind === "observer-skipped") {
    const reason = skipReason(trace, { ...step, index });
    return {
      text: `${callbackName(trace, step).opening} is checked for ${step.event} of ${component} on ${listed(entitiesOf(step).map((each) => entityLabel(trace, each, index, step.world)))}, and not called: ${reason}.`,
      step: index,
    };
  }
  const value = row === undefined ? step.value : valueSeen(trace, step, index, row);
  const call = { ...step, index, entity: row ?? step.entity, value };
  const cause = causeOf(trace, index);
  const because = causeText(trace, call, cause);
  const subject = step.kind === "hook" ? `The hook of ${component}` : callbackName(trace, step).opening;
  const all = entitiesOf(step).map((each) => entityLabel(trace, each, index, step.world));
  const together = all.length > 1 && row === undefined;
  const seen = (each: Entity, at: number): string => {
    const own = valueSeen(trace, step, index, each);
    return own === undefined ? `${all[at]}` : `${all[at]} (${shortValue(own)})`;
  };
  const what = together
    ? `${step.kind === "hook" ? step.name : step.event} for ${listed(entitiesOf(step).map(seen))}`
    : `${callLabel(step, value)} for ${entity}`;
  return {
    text: sentences(
      `${subject} gets ${what}${because ? ` because ${because}` : ""}.`,
      all.length > 1 &&
        `flecs tells it of ${together ? "them" : listed(all)} together, as rows of one table, and its callback runs ${times(callbackRuns(trace, index))}.`,
      uncovering(trace, call, cause) ??
        (step.kind === "observer" &&
          step.source !== undefined &&
          `The event comes down from ${entityLabel(trace, step.source, index, step.world)}.`),
      batchOddity(trace, call, cause),
      !together && valueText(trace, call, cause),
    ),
    step: index,
  };
}
