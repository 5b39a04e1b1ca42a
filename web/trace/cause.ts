// Who did a step, and on whose behalf.
import type { Trace } from "../engine/trace.ts";
import { type Command, commandsOf } from "./commands.ts";
import { idLabel, operationLabel } from "./labels.ts";
import { enclosing, type Found } from "./tree.ts";

/** The code that is running at a step: `observer DefaultHealth`, `system Move`, `main`. */
export function actorAt(trace: Trace, step: number): string {
  const callback = enclosing(trace, step, "observer", "hook", "system");
  if (callback?.kind === "hook") return `the ${callback.name} hook of ${idLabel(trace, callback.id)}`;
  if (callback)
    return callback.name.toLowerCase().includes(callback.kind) ? callback.name : `${callback.kind} ${callback.name}`;
  return enclosing(trace, step, "statement")?.function ?? "flecs";
}

/** `on line 12`, unless the name in front of it has said so. */
export const withLine = (actor: string, line: number): string =>
  actor.endsWith(`line ${line}`) ? actor : `${actor} on line ${line}`;

/** `A.set<Health>(100), which observer DefaultHealth on line 12 queued`. */
export const commandOrigin = (trace: Trace, command: Command): string =>
  `${command.label}, queued by ${withLine(actorAt(trace, command.queued), command.line)}`;

export type Cause = Found<"operation" | "command" | "batch" | "define" | "world">;

/** The operation, queued command, batch, definition or teardown that a step is part of. */
export function causeOf(trace: Trace, step: number): Cause | undefined {
  const cause = enclosing(trace, step, "operation", "command", "batch", "define", "world");
  // An applied command may run as an operation of its own, which is then not the program's call.
  const outer = cause?.kind === "operation" ? enclosing(trace, cause.index, "statement", "command") : undefined;
  return outer?.kind === "command" ? outer : cause;
}

export function commandsIn(trace: Trace, cause: Cause | undefined): Command[] {
  const refs = cause?.kind === "batch" ? cause.commands : cause?.kind === "command" ? [cause.command] : [];
  return refs.flatMap((ref) => commandsOf(trace)[ref] ?? []);
}

/** `A.set<Health>() in main on line 26`. */
export const operationOrigin = (trace: Trace, operation: Found<"operation">): string =>
  `${operationLabel(trace, operation, operation.index)} in ${withLine(actorAt(trace, operation.index), operation.line)}`;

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
export const storesValue = (operation: string): boolean => /^(set|insert|emplace|replace|assign)/.test(operation);
