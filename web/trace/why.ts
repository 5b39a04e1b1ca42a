// Why an observer did or did not fire for an operation.
import type { IdRef, TermInfo, Trace } from "../engine/trace.ts";
import { explainCall } from "./call.ts";
import { eventsOfOperation, removes } from "./cause.ts";
import { type Command, commandsOf } from "./commands.ts";
import { explainCommand } from "./fate.ts";
import { entityLabel, idLabel, operationLabel } from "./labels.ts";
import { perTrace } from "./memo.ts";
import { idMatches, type ObserverInfo, termsFor } from "./observers.ts";
import { historyOf } from "./storage.ts";
import { idsOf, worldOf } from "./subject.ts";
import { enclosing, endOf, type Found, stepsInside } from "./tree.ts";
import { type Explanation, listed, times } from "./words.ts";
import { worldAt } from "./world.ts";

export { type ObserverInfo, observersOf } from "./observers.ts";
export { explainCall };

export type Reason =
  | "called"
  | "term"
  | "other-event"
  | "other-component"
  | "filter"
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
  | "no-event";

export interface Verdict extends Explanation {
  fired: boolean;
  reason: Reason;
  /** Each call that the operation led to. */
  calls: Explanation[];
}

export interface OperationInfo {
  step: number;
  readonly label: string;
}

export const operationsOf: (trace: Trace) => OperationInfo[] = perTrace((trace) =>
  trace.steps.flatMap((step, index) =>
    step.kind === "operation"
      ? {
          step: index,
          get label(): string {
            return operationLabel(trace, step, index);
          },
        }
      : [],
  ),
);

/** The operation that a step is part of. For a statement, its first; during a merge, the one that queued the command. */
export function operationAt(trace: Trace, index: number): number | undefined {
  const step = trace.steps[index];
  if (step?.kind === "operation") return index;
  const inside =
    step?.kind === "statement" && trace.steps[index + 1]?.kind === "operation" && endOf(trace, index) > index;
  if (inside) return index + 1;
  const outer =
    step?.kind === "command" || step?.kind === "batch"
      ? { ...step, index }
      : enclosing(trace, index, "operation", "command", "batch");
  if (!outer || outer.kind === "operation") return outer?.index;
  const commands = (outer.kind === "batch" ? outer.commands : [outer.command]).flatMap(
    (ref) => commandsOf(trace)[ref] ?? [],
  );
  const fits = ({ id, operation, fate }: Command): boolean =>
    step?.kind === "observer" &&
    id === step.id &&
    fate !== "cancelled" &&
    !!eventsOfOperation(operation)?.includes(step.event);
  const command = commands.find(fits) ?? commands[0];
  return command && enclosing(trace, command.queued, "operation")?.index;
}

type Consequence = Found<"observer" | "observer-skipped" | "move" | "sparse-add" | "sparse-remove">;
const consequencesInside = (trace: Trace, step: number): Consequence[] =>
  stepsInside(trace, step, "observer", "observer-skipped", "move", "sparse-add", "sparse-remove");

/** A batch acts for several commands at once. This is one command's share of the checks and calls. */
function shareOfBatch(trace: Trace, command: Command): Consequence[] {
  if (command.batch === undefined || command.fate !== "folded") return [];
  const batch = trace.steps[command.batch];
  const claimed = new Set(batch?.kind === "batch" ? batch.commands.map((ref) => commandsOf(trace)[ref]?.id) : []);
  const opposite = removes(command.operation) ? "OnAdd" : "OnRemove";
  return stepsInside(trace, command.batch, "observer", "observer-skipped").filter(
    ({ id, event }) =>
      event !== opposite &&
      (command.id === undefined ||
        idMatches(trace, command.id, id) ||
        (!claimed.has(id) && trace.ids[command.id]?.role === "is-a")),
  );
}

interface Inquiry {
  trace: Trace;
  observer: ObserverInfo;
  operation: Found<"operation">;
  /** The commands that the operation queued instead of acting. */
  commands: Command[];
  /** The last step before the operation takes effect. */
  before: number;
  consequences: Consequence[];
}

function inquire(trace: Trace, observer: ObserverInfo, operation: Found<"operation">): Inquiry {
  const commands = stepsInside(trace, operation.index, "enqueue")
    .filter(({ index }) => enclosing(trace, index, "operation")?.index === operation.index)
    .flatMap(({ command }) => commandsOf(trace)[command] ?? []);
  const later = commands.flatMap((command) => [
    ...shareOfBatch(trace, command),
    ...(command.left === undefined ? [] : consequencesInside(trace, command.left)),
  ]);
  const unique = new Map([...consequencesInside(trace, operation.index), ...later].map((step) => [step.index, step]));
  const [first] = commands;
  const before = (first?.fate === "folded" ? first.batch : first?.left) ?? operation.index;
  return { trace, observer, operation, commands, before, consequences: [...unique.values()] };
}

type Answer = [Reason, string, number?];

function absence({ trace, observer, operation, before }: Inquiry): Answer | undefined {
  if (observer.world !== worldOf(operation)) return ["not-there", "it belongs to another world", observer.step];
  if (observer.step > before) {
    return [
      "not-there",
      `it is made only later, on line ${trace.steps[observer.step]?.line}. With yield_existing, an observer is told of what happened before`,
      observer.step,
    ];
  }
  const deleted = historyOf(trace, observer.entity, observer.world)?.deleted ?? before;
  return deleted < before ? ["not-there", `it was deleted on line ${trace.steps[deleted]?.line}`, deleted] : undefined;
}

/** The ids that the operation names, or turns out to add or remove. */
function touchedIds({ trace, operation, before, consequences }: Inquiry): IdRef[] {
  const { entity, id } = operation;
  const moved = consequences.filter(({ kind }) => !kind.startsWith("observer")).flatMap((step) => idsOf(trace, step));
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

/** The events that the operation could raise for the observer, or why it is none of the observer's business. */
function relevance(inquiry: Inquiry): { events: string[] } | Answer {
  const { trace, observer, operation } = inquiry;
  const ids = touchedIds(inquiry);
  const raised = operation.event ? [operation.event] : eventsOfOperation(operation.operation);
  const terms = ids.flatMap((id) => termsFor(trace, observer, id));
  const triggers = terms.filter(({ filter }) => !filter);
  if (!terms.length) {
    const watched = listed(observer.terms.filter(({ filter }) => !filter).map(({ text }) => text));
    const touched = listed(ids.map((id) => idLabel(trace, id)));
    return [
      "other-component",
      `it watches ${watched}, and this operation ${touched ? `concerns ${touched}` : "changes no component"}`,
    ];
  }
  if (!triggers.length)
    return ["filter", `its term ${terms[0]?.text} is a filter, which must match but never sets the observer off`];
  const events = triggers.flatMap((term) => triggersOf(observer, term, raised ?? ["OnAdd", "OnRemove", "OnSet"]));
  if (events.length || !raised) return { events };
  const advice = observer.events.includes("OnSet") && raised.join() === "OnAdd" ? ". OnSet needs set or modified" : "";
  return [
    "other-event",
    `it listens for ${listed(observer.events)}, and ${operation.operation} raises only ${listed(raised)}${advice}`,
  ];
}

function queueLoss({ trace, commands, operation }: Inquiry): Answer | undefined {
  for (const command of commands) {
    const { entity, id, fate, batch = 0, world } = command;
    // A batch that ends with the id as it began, or without it, has undone the command.
    const undone =
      fate === "folded" &&
      entity !== undefined &&
      id !== undefined &&
      worldAt(trace, endOf(trace, batch), world).has(entity, id) === removes(operation.operation);
    if (fate === "applied" || (fate === "folded" && !undone)) continue;
    const { text, step } = explainCommand(trace, command);
    return [
      fate === "dropped" ? fate : fate ? "merged-away" : "waiting",
      `the operation is queued, and ${text.replace(/\.$/, "")}`,
      step,
    ];
  }
  return undefined;
}

function nothingChanged({ trace, operation, before }: Inquiry, events: string[]): Answer | undefined {
  const { entity, id, world } = operation;
  if (entity === undefined || id === undefined) return undefined;
  const has = worldAt(trace, before, world)
    .idsOf(entity)
    .some((owned) => idMatches(trace, id, owned));
  const [name, component] = [entityLabel(trace, entity, before, world), idLabel(trace, id)];
  if (has && events.includes("OnAdd"))
    return ["present", `${name} has ${component} already, and OnAdd fires only when a component arrives`];
  if (!has && !events.includes("OnAdd")) return ["absent", `${name} does not have ${component}`];
  return undefined;
}

function disabled({ trace, observer, before }: Inquiry): Answer | undefined {
  const type = worldAt(trace, before, observer.world).typeOf(observer.entity);
  if (!type.some((id) => trace.ids[id]?.role === "disabled")) return undefined;
  const since = historyOf(trace, observer.entity, observer.world)?.table.since(before);
  return ["disabled", `it has been disabled since line ${trace.steps[since ?? observer.step]?.line}`, since];
}

function hidden({ trace, operation: { entity, world }, before }: Inquiry): Answer | undefined {
  const roles = worldAt(trace, before, world)
    .typeOf(entity ?? 0)
    .map((id) => trace.ids[id]?.role);
  const what = roles.includes("prefab") ? "a prefab" : roles.includes("disabled") && "disabled";
  if (!what) return undefined;
  return [
    "entity-hidden",
    `${entityLabel(trace, entity ?? 0, before, world)} is ${what}, and observers pass over it unless their query asks for such entities`,
  ];
}

function whyNot(inquiry: Inquiry): Answer {
  const missing = absence(inquiry);
  if (missing) return missing;
  const relevant = relevance(inquiry);
  if (Array.isArray(relevant)) return relevant;
  const raisesNothing: Answer = [
    "no-event",
    `this operation raises no event that reaches its query, ${inquiry.observer.terms.map(({ text }) => text).join(", ")}`,
  ];
  return (
    queueLoss(inquiry) ??
    nothingChanged(inquiry, relevant.events) ??
    disabled(inquiry) ??
    hidden(inquiry) ??
    raisesNothing
  );
}

/** What the operation at step `index` meant to an observer, at once or when its command was merged. */
export function explainObserver(trace: Trace, observer: ObserverInfo, index: number): Verdict {
  const step = trace.steps[index];
  if (step?.kind !== "operation")
    return { fired: false, reason: "no-event", calls: [], text: "This step is not an operation." };
  const inquiry = inquire(trace, observer, { ...step, index });
  const own = inquiry.consequences.filter(
    (found) => "observer" in found && found.observer === observer.entity && worldOf(found) === observer.world,
  );
  const label = operationLabel(trace, step, index);
  const calls = own.filter(({ kind }) => kind === "observer").map((call) => explainCall(trace, call.index));
  if (calls.length) {
    const when = inquiry.commands.length ? ", when the queue is merged" : "";
    return {
      fired: true,
      reason: "called",
      calls,
      text: `${observer.name} is called ${times(calls.length)} for ${label}${when}.`,
      step: calls[0]?.step,
    };
  }
  const skip = own.find((found) => found.kind === "observer-skipped");
  if (skip) return { fired: false, reason: skip.reason, calls, ...explainCall(trace, skip.index) };
  const [reason, because, at = index] = whyNot(inquiry);
  return { fired: false, reason, calls, text: `${observer.name} is not called for ${label}: ${because}.`, step: at };
}
