// Observers that fight with the value that they are told about.

import type { Trace } from "../../engine/trace.ts";
import { pendingWrite } from "../explain/call.ts";
import { causeOf, commandsIn, storesValue } from "../explain/cause.ts";
import { concerns } from "../record/subject.ts";
import { enclosing, endOf, type Found, stepsInside, stepsOfKind } from "../record/tree.ts";
import { callbackName } from "../state/callbacks.ts";
import { commandsOf, queuedValueAt } from "../state/commands.ts";
import { entityLabel, idLabel, shortValue } from "../state/labels.ts";
import { observersOf, termsFor } from "../state/observers.ts";
import { historyOf } from "../state/storage.ts";
import type { Finding } from "./finding.ts";

type Call = Found<"observer">;
type Change = Found<"enqueue" | "write" | "mutate">;

const isOwnStep = (trace: Trace, call: Call, step: number): boolean =>
  enclosing(trace, step, "observer", "hook", "system")?.index === call.index;

/** What the callback itself stores on the entities that it is called for. */
const ownChanges = (trace: Trace, call: Call): Change[] =>
  stepsInside(trace, call.index, "enqueue", "write", "mutate").filter(
    (step) =>
      (step.kind !== "write" || step.command === undefined) &&
      (step.kind !== "enqueue" || storesValue(step.operation) || step.operation === "modified") &&
      concerns(call, step.entity ?? 0, step.world) &&
      isOwnStep(trace, call, step.index),
  );

/** The value of the `set` that made the component arrive. In a batch it is written before `OnAdd`, and else after. */
function callersValue(trace: Trace, call: Call): string | undefined {
  const cause = causeOf(trace, call.index);
  if (cause?.kind !== "batch") return pendingWrite(trace, call)?.value;
  const set = commandsIn(trace, cause).findLast(
    ({ id, operation, fate }) => id === call.id && fate === "folded" && storesValue(operation),
  );
  return set && queuedValueAt(trace, set, call.index);
}

function defaultOverwritten(trace: Trace, call: Call, changes: Change[]): Finding | undefined {
  const change = changes.findLast(({ id, value }) => id === call.id && value !== undefined);
  const wanted = change && callersValue(trace, call);
  if (!change?.value || wanted === undefined || wanted === change.value) return undefined;
  // In a batch, a change through the reference adjusts the caller's value, and is no default.
  if (change.kind === "mutate" && !pendingWrite(trace, call)) return undefined;
  const describe: Finding["describe"] = () => {
    const cause = causeOf(trace, call.index)?.index ?? call.index;
    const merge = change.kind === "enqueue" ? commandsOf(trace)[change.command]?.merge : undefined;
    const settled = Math.max(endOf(trace, cause), endOf(trace, merge ?? cause));
    const outcome = historyOf(trace, call.entity, call.world)?.values.get(call.id)?.at(settled);
    const [given, fallback] = [shortValue(wanted), shortValue(change.value ?? "")];
    const start = `${callbackName(trace, call).opening} gives ${entityLabel(trace, call.entity, call.index, call.world)}'s new ${idLabel(trace, call.id)} the value ${fallback}`;
    const advice =
      "Which of the two wins depends on whether the set is immediate, queued alone or batched. Put defaults in the constructor. An on_add hook also comes first, but overwrites a value copied from a prefab.";
    return outcome === change.value
      ? {
          title: "A default set in OnAdd overwrites the caller's value",
          text: `${start}, and so overwrites the ${given} of the set that added it.`,
          advice,
        }
      : {
          title: "A default set in OnAdd is overwritten",
          text: `${start}, and then the set that added it writes ${given} over it.`,
          advice,
        };
  };
  return { kind: "default-overwritten", step: change.index, describe };
}

function setsOwnComponent(trace: Trace, call: Call, changes: Change[]): Finding | undefined {
  const observer = observersOf(trace).find(
    ({ entity, world }) => entity === call.observer && world === (call.world ?? 0),
  );
  // A term that looks only at ancestors, or at another entity, does not hear of the entity's own component.
  const hears = ({ id, entity }: Change): boolean =>
    !!observer &&
    id !== undefined &&
    termsFor(trace, observer, id).some(
      ({ filter, oper, notSelf, source = entity }) =>
        !filter && !notSelf && source === entity && (oper === "and" || id === call.id),
    );
  const change = changes.find((each) => each.kind === "enqueue" && hears(each));
  if (!change) return undefined;
  const describe: Finding["describe"] = () => {
    const component = idLabel(trace, change.id ?? call.id);
    return {
      title: "An OnSet observer sets its own component",
      text: `${callbackName(trace, call).opening} sets ${component} on ${entityLabel(trace, change.entity ?? call.entity, call.index, call.world)} while it is being told that it was set. Every OnSet observer of ${component} runs again, this one too, and that never ends unless it checks the value.`,
      advice: "Clamp the value where it is written, in an on_set hook, or in an earlier system.",
    };
  };
  return { kind: "sets-own-component", step: change.index, describe };
}

function readBeforeSet(trace: Trace, call: Call, changes: Change[]): Finding | undefined {
  const read = stepsInside(trace, call.index, "read").find(({ index }) => isOwnStep(trace, call, index));
  const write = read && pendingWrite(trace, call);
  if (!read || !write || write.value === call.value) return undefined;
  const step = read.index;
  // Reading back a default of its own is no mistake.
  if (changes.some(({ id, index }) => id === call.id && index < step)) return undefined;
  const describe: Finding["describe"] = () => ({
    title: "OnAdd reads a value that set has not written yet",
    text: `${callbackName(trace, call).opening} reads ${entityLabel(trace, call.entity, call.index, call.world)}'s ${idLabel(trace, call.id)} and finds ${shortValue(call.value ?? "")}. OnAdd fires when the component arrives, and set writes ${shortValue(write.value)} only afterwards.`,
    advice: "To see the value, observe OnSet.",
  });
  return { kind: "read-before-set", step, describe };
}

export function* observerPitfalls(trace: Trace): Generator<Finding | undefined> {
  for (const call of stepsOfKind(trace, "observer")) {
    if (call.event !== "OnAdd" && call.event !== "OnSet") continue;
    const changes = ownChanges(trace, call);
    if (call.event === "OnSet") yield setsOwnComponent(trace, call, changes);
    else yield* [defaultOverwritten(trace, call, changes), readBeforeSet(trace, call, changes)];
  }
}
