// Observers that set each other off.

import type { Trace } from "../../engine/trace.ts";
import { lineOf, listed } from "../base/words.ts";
import { causeOf, commandsBehind, commandsIn } from "../explain/cause.ts";
import { stepAt } from "../record/steps.ts";
import { enclosing, type Found, stepsOfKind } from "../record/tree.ts";
import { callbackName } from "../state/callbacks.ts";
import { entityLabel, idLabel } from "../state/labels.ts";
import type { Finding } from "./finding.ts";

type Call = Found<"observer">;

const LONGEST_LOOP = 12;

/** The step of the program's that a call is down to: an operation, or the queuing of a command. */
function triggerOf(trace: Trace, call: Call): number | undefined {
  const cause = causeOf(trace, call.index);
  if (cause?.kind === "operation") return cause.index;
  return (cause?.kind === "batch" ? commandsBehind(trace, call.index) : commandsIn(trace, cause)).at(-1)?.queued;
}

function describeLoop(trace: Trace, loop: Call[], again: Call): ReturnType<Finding["describe"]> {
  const [first, ...others] = new Map(loop.map((call) => [call.name, callbackName(trace, call)])).values();
  const names = [first?.opening ?? "", ...others.map(String)];
  const links = loop.map((call, at) => {
    const next = loop[at + 1] ?? again;
    const line = lineOf(stepAt(trace, triggerOf(trace, next) ?? next.index));
    return `${call.name} raises ${next.event} of ${idLabel(trace, next.id)} on ${line}, which calls ${next.name}`;
  });
  return {
    title: names.length > 1 ? "Observers trigger each other" : "An observer triggers itself",
    text: `${listed(names)} ${names.length > 1 ? "trigger each other" : "triggers itself"}, for ${entityLabel(trace, again.entity, again.index, again.world)}: ${links.join("; ")} again.`,
    advice: "That never ends unless one of them checks the value first, and does nothing once it is what it should be.",
  };
}

export function* observerLoops(trace: Trace): Generator<Finding> {
  const callers = new Map<number, Call | undefined>();
  const told = new Set<string>();
  for (const call of stepsOfKind(trace, "observer")) {
    const trigger = triggerOf(trace, call);
    callers.set(call.index, trigger === undefined ? undefined : enclosing(trace, trigger, "observer"));
    const loop: Call[] = [];
    for (let at = callers.get(call.index); at && loop.length < LONGEST_LOOP; at = callers.get(at.index)) {
      loop.unshift(at);
      if (at.observer !== call.observer || at.entity !== call.entity || at.event !== call.event || at.id !== call.id)
        continue;
      const members = [...new Set(loop.map(({ observer }) => observer))].sort();
      // An OnSet observer that sets its own component is a pitfall of its own.
      if ((members.length > 1 || call.event !== "OnSet") && !told.has(String(members)))
        yield { kind: "observer-loop", step: trigger ?? call.index, describe: () => describeLoop(trace, loop, call) };
      told.add(String(members));
      break;
    }
  }
}
