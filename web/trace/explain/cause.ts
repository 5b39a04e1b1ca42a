// Who did a step, and on whose behalf.

import type { Place } from "../../engine/findings.ts";
import type { Trace } from "../../engine/trace.ts";
import { lineOf } from "../base/words.ts";
import { stepAt } from "../record/steps.ts";
import { enclosing, type Found, isKind, parentOf } from "../record/tree.ts";
import { callbackTitle, isDescribed } from "../state/callbacks.ts";
import { type Command, commandsOf } from "../state/commands.ts";
import { idLabel, operationLabel } from "../state/labels.ts";
import { stageName } from "../state/stages.ts";

/** The code that is running at a step: `observer DefaultHealth`, `system Move`, `main`. */
export function actorAt(trace: Trace, step: number): string {
  const callback = enclosing(trace, step, "observer", "hook", "system");
  if (callback?.kind === "hook") return `the ${callback.name} hook of ${idLabel(trace, callback.id)}`;
  if (callback) return callbackTitle(trace, callback.kind, callback);
  return enclosing(trace, step, "statement")?.function ?? "flecs";
}

/** `system Move on line 14`. For one without a name, the line that acts takes the place of the line that defines it. */
export function actorOnLine(trace: Trace, step: number, place: Place | undefined): string {
  const callback = enclosing(trace, step, "observer", "hook", "system");
  const isUnnamed = callback && callback.kind !== "hook" && isDescribed(trace, callback);
  return `${isUnnamed ? `the ${callback.kind}` : actorAt(trace, step)} on ${lineOf(place)}`;
}

/** `A.set<Health>(100), queued by observer DefaultHealth on line 12`. */
export const commandOrigin = (trace: Trace, command: Command): string =>
  `${command.label}, queued${command.stage === undefined ? "" : ` on ${stageName(command.stage)}`} by ${actorOnLine(trace, command.queued, command)}`;

export type Cause = Found<"operation" | "enqueue" | "command" | "batch" | "define" | "world">;

/** The operation, queued command, batch, definition or teardown that a step is part of. */
export function causeOf(trace: Trace, step: number): Cause | undefined {
  const cause = enclosing(trace, step, "operation", "enqueue", "command", "batch", "define", "world");
  // An operation inside another, with no statement between, is flecs's own: the outer one is the program's.
  const outer =
    cause?.kind === "operation" ? enclosing(trace, cause.index, "statement", "operation", "command") : undefined;
  return outer && outer.kind !== "statement" ? causeOf(trace, cause?.index ?? 0) : cause;
}

export function commandsIn(trace: Trace, cause: Cause | undefined): Command[] {
  const refs = cause?.kind === "batch" ? cause.commands : isKind(cause, "command", "enqueue") ? [cause.command] : [];
  return refs.flatMap((ref) => commandsOf(trace)[ref] ?? []);
}

/** The commands that share a batch with this one, itself included. */
export function batchOf(trace: Trace, { batch = -1 }: Command): Command[] {
  const step = stepAt(trace, batch);
  return step?.kind === "batch" ? commandsIn(trace, { ...step, index: batch }) : [];
}

/** `A.set<Health>(50) in main on line 26`. */
export const operationOrigin = (trace: Trace, operation: Found<"operation">): string =>
  `${operationLabel(trace, operation, operation.index)} in ${actorOnLine(trace, operation.index, operation)}`;

const EVENTS_BY_OPERATION: [RegExp, string[]][] = [
  [/^(remove|clear|destruct|delete)/, ["OnRemove"]],
  [/^(assign|modified)/, ["OnSet"]],
  [/^(set|insert|emplace|replace|clone)/, ["OnAdd", "OnSet"]],
  [/^(add|ensure|obtain|child_of|is_a|depends_on|slot)/, ["OnAdd"]],
];

/** The events that an operation can raise for its own id, if it is one of the usual ones. */
export const eventsOfOperation = (operation: string): string[] | undefined =>
  EVENTS_BY_OPERATION.find(([pattern]) => pattern.test(operation))?.[1];

export const removes = (operation: string): boolean => eventsOfOperation(operation)?.[0] === "OnRemove";

/** Whether the operation brings a value of the caller's. */
export const storesValue = (operation: string): boolean =>
  /^(set|insert|emplace|replace|assign)(?!_name)/.test(operation);

/** The commands that a step is the work of, within the command or batch at `outer`, by default the nearest. */
export function commandsBehind(
  trace: Trace,
  step: number,
  outer = enclosing(trace, step, "command", "batch")?.index,
): Command[] {
  const around = stepAt(trace, outer ?? -1);
  if (!isKind(around, "command", "batch")) return [];
  let child = step;
  while (child >= 0 && parentOf(trace, child) !== outer) child = parentOf(trace, child);
  const own = stepAt(trace, child);
  const written = own?.kind === "write" && own.command !== undefined ? [own.command] : undefined;
  const refs = around.kind === "command" ? [around.command] : (own?.causedBy ?? written ?? around.commands);
  return refs.flatMap((ref) => commandsOf(trace)[ref] ?? []);
}
