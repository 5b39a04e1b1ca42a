// Why one observer or hook call happened, or was skipped.
import type { StepOf, Trace } from "../engine/trace.ts";
import {
  type Cause,
  causeOf,
  commandOrigin,
  commandsIn,
  eventsOfOperation,
  operationOrigin,
  storesValue,
} from "./cause.ts";
import { countUpTo } from "./history.ts";
import { callLabel, entityLabel, idLabel, shortValue } from "./labels.ts";
import { describeWrite } from "./provenance.ts";
import { historyOf } from "./storage.ts";
import { endOf, type Found, isKind } from "./tree.ts";
import { type Explanation, listed, sentences } from "./words.ts";
import { worldAt } from "./world.ts";

type Call = StepOf<"observer" | "hook">;

const EVENT_OF_HOOK: Record<string, string> = {
  on_add: "OnAdd",
  on_set: "OnSet",
  on_replace: "OnSet",
  on_remove: "OnRemove",
};

function causeText(trace: Trace, call: Call, cause: Cause | undefined): string | undefined {
  if (!cause) return undefined;
  if (cause.kind === "world") return "the world is being destroyed";
  if (cause.kind === "define") return `${cause.name} is new, and yield_existing tells it of what is there already`;
  if (cause.kind === "operation") return `of ${operationOrigin(trace, cause)}`;
  const commands = commandsIn(trace, cause);
  if (cause.kind === "command") return commands[0] && `the merge has reached ${commandOrigin(trace, commands[0])}`;
  const event = call.kind === "hook" ? EVENT_OF_HOOK[call.name] : call.event;
  const own = commands.filter(
    ({ id = call.id, operation, fate }) =>
      id === call.id && fate !== "cancelled" && eventsOfOperation(operation)?.includes(event ?? ""),
  );
  const labels = (own.length ? own : commands).map(({ label, line }) => `${label} from line ${line}`);
  return `${entityLabel(trace, cause.entity, cause.index, cause.world)}'s batch holds ${listed(labels)}`;
}

/** The write that the `set` behind an `OnAdd` or `on_add` call makes only afterwards. */
export function pendingWrite(trace: Trace, call: Found<"observer" | "hook">): Found<"write"> | undefined {
  const cause = causeOf(trace, call.index);
  if (!isKind(cause, "operation", "command") || !storesValue(cause.operation)) return undefined;
  const steps = historyOf(trace, call.entity, call.world)?.values.get(call.id)?.steps ?? [];
  for (const index of steps.slice(countUpTo(steps, call.index), countUpTo(steps, endOf(trace, cause.index)))) {
    const step = trace.steps[index];
    if (step?.kind === "write" && causeOf(trace, index)?.index === cause.index) return { ...step, index };
  }
  return undefined;
}

function valueText(trace: Trace, call: Found<"observer" | "hook">): string | undefined {
  if (call.value === undefined) return undefined;
  const cell = { entity: (call.kind === "observer" && call.source) || call.entity, id: call.id, world: call.world };
  const since = historyOf(trace, cell.entity, cell.world)?.values.get(cell.id)?.since(call.index);
  if (since === undefined) return undefined;
  const pending = pendingWrite(trace, call);
  const adding = call.kind === "hook" ? call.name === "on_add" : call.event === "OnAdd";
  if (pending && adding)
    return `It runs before set writes ${shortValue(pending.value)}, so it sees the value that ${idLabel(trace, call.id)} starts with.`;
  // The cause has been named already if it wrote the value itself.
  const cause = causeOf(trace, call.index);
  const ownWrite =
    trace.steps[since]?.kind === "write" && cause?.kind !== "batch" && causeOf(trace, since)?.index === cause?.index;
  return ownWrite
    ? undefined
    : `The value is from earlier: ${describeWrite(trace, since, cell).replace(/^It /, "it ")}`;
}

function termFailure(trace: Trace, skip: Found<"observer-skipped">, entity: string): string {
  const term = skip.term ?? "";
  const state = worldAt(trace, skip.index, skip.world);
  const [, negated, label = ""] = /^(!?)([\w:.]+|\([^$]*\))$/.exec(term) ?? [];
  const owns = state.idsOf(skip.entity).some((id) => idLabel(trace, id) === label);
  if (label && negated && owns) return `its term ${term} fails, since ${entity} has ${label}`;
  if (label && !negated && !owns) return `its term ${term} fails, since ${entity} has no ${label}`;
  return `its term ${term} does not match ${entity}`;
}

export function skipReason(trace: Trace, skip: Found<"observer-skipped">): string {
  const entity = entityLabel(trace, skip.entity, skip.index, skip.world);
  switch (skip.reason) {
    case "term":
      return `${termFailure(trace, skip, entity)}. An observer is called only when its whole query matches`;
    case "disabled":
      return "it is disabled";
    case "entity-hidden":
      return `${entity} is a prefab or disabled, and observers pass over those unless their query asks for them`;
    case "already-called":
      return "another of its terms has called it for this same event";
    default:
      return `it is a monitor, and whether ${entity} matches its query has not changed`;
  }
}

export function explainCall(trace: Trace, index: number): Explanation {
  const step = trace.steps[index];
  if (!isKind(step, "observer", "hook", "observer-skipped"))
    return { text: "This step is not an observer or hook call." };
  const entity = entityLabel(trace, step.entity, index, step.world);
  const component = idLabel(trace, step.id);
  if (step.kind === "observer-skipped") {
    const reason = skipReason(trace, { ...step, index });
    return {
      text: `${step.name} is checked for ${step.event} of ${component} on ${entity}, and not called: ${reason}.`,
      step: index,
    };
  }
  const cause = causeText(trace, step, causeOf(trace, index));
  const subject = step.kind === "hook" ? `The hook of ${component}` : step.name;
  const others = (step.entities?.length ?? 1) - 1;
  return {
    text: sentences(
      `${subject} gets ${callLabel(step)} for ${entity}${others ? ` and ${others} more` : ""}${cause ? ` because ${cause}` : ""}.`,
      step.kind === "observer" &&
        step.source !== undefined &&
        `The event comes down from ${entityLabel(trace, step.source, index, step.world)}.`,
      valueText(trace, { ...step, index }),
    ),
    step: index,
  };
}
