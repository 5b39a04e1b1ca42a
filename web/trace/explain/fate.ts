// What became of each queued command, and why the queue was merged when it was.

import { CHANGES, hasChange } from "../../engine/builds.ts";
import type { StepOf, Trace } from "../../engine/trace.ts";
import { countUpTo } from "../base/history.ts";
import { counted, type Explanation, lineOf, listed, sentences, tallied } from "../base/words.ts";
import { stepAt } from "../record/steps.ts";
import { concerns } from "../record/subject.ts";
import { endOf, stepsBetween, stepsInside } from "../record/tree.ts";
import { callbackTitle } from "../state/callbacks.ts";
import { callName } from "../state/calls.ts";
import { type Command, commandsOf, type Fate, queuedValueAt } from "../state/commands.ts";
import { callLabel, entityLabel, idLabel, shortValue } from "../state/labels.ts";
import { stageName } from "../state/stages.ts";
import { historyOf } from "../state/storage.ts";
import { worldAt } from "../state/world.ts";
import { endsBatch, mention } from "./batch.ts";
import { batchOf, causeOf, operationOrigin, removes, storesValue } from "./cause.ts";
import { mergeOrder, whoseCommandWins } from "./stages.ts";

export interface FateExplanation extends Explanation {
  fate: Fate | "waiting";
}

/** The later command of the same batch that undoes this one. The engine names it for an add, but not for a remove. */
function undoneBy(trace: Trace, command: Command): Command | undefined {
  if (!removes(command.operation)) return commandsOf(trace)[command.by ?? -1];
  return batchOf(trace, command).find(
    ({ queued, id, operation }) =>
      queued > command.queued && id === command.id && operation !== "modified" && !removes(operation),
  );
}

function droppedBecause(trace: Trace, { entity, id, world, left = 0 }: Command): string {
  const info = trace.ids[id ?? -1];
  for (const candidate of [entity, info?.second, info?.first]) {
    const deleted = historyOf(trace, candidate ?? 0, world)?.deleted;
    if (candidate === undefined || deleted === undefined || deleted > left) continue;
    return `${entityLabel(trace, candidate, deleted, world)} was deleted on ${lineOf(stepAt(trace, deleted))}, before its turn`;
  }
  return "an entity that it needs was deleted before its turn";
}

function foldedEffect(trace: Trace, command: Command): string | undefined {
  const { entity, id, world, batch } = command;
  if (entity === undefined || id === undefined || batch === undefined) return undefined;
  const [name, component] = [entityLabel(trace, entity, batch, world), idLabel(trace, id)];
  const had = worldAt(trace, batch, world).has(entity, id);
  const has = worldAt(trace, endOf(trace, batch), world).has(entity, id);
  const undo = undoneBy(trace, command);
  if (removes(command.operation)) {
    if (undo && had && has) return `${mention(undo)} puts ${component} back, so ${name} never loses it`;
    if (had && !has) return `The batch takes ${component} away`;
    return has || trace.ids[id]?.role === "wildcard"
      ? undefined
      : `${name} has no ${component} before the batch, or after it`;
  }
  if (has && command.operation !== "modified")
    return had ? `${name} has ${component} before the batch, and after it` : `The batch adds ${component}`;
  if (!undo || has) return undefined;
  return `${mention(undo)} takes ${component} away again${storesValue(command.operation) ? ", so no OnSet fires" : ""}`;
}

/** Where the command's value went, and which observers saw it. */
function valueStory(trace: Trace, command: Command): string | undefined {
  const { entity, id, world, queued, left, merge } = command;
  if (entity === undefined || id === undefined || left === undefined) return undefined;
  const end = endOf(trace, merge ?? left);
  const value = queuedValueAt(trace, command, left);
  const history = historyOf(trace, entity, world)?.values.get(id);
  if (value === undefined) return undefined;
  const shown = shortValue(value);
  const write = history?.steps.slice(countUpTo(history.steps, queued), countUpTo(history.steps, end)).find((index) => {
    const step = stepAt(trace, index);
    return step?.kind === "write" && step.command === command.command;
  });
  if (!command.inPlace && write === undefined) {
    return command.by !== undefined || command.fate === "dropped" || !history
      ? `Its value ${shown} lived only in the queue, so nobody sees it.`
      : `Its value ${shown} never reaches storage.`;
  }
  const from = command.inPlace ? queued : (write as number);
  const seen = stepsBetween(trace, from, end, "observer").filter(
    (call) => call.id === id && call.value === value && concerns(call, entity, world),
  );
  const calls = tallied(seen.map((call) => callLabel(call)));
  return sentences(
    command.inPlace
      ? `Its value ${shown} went to storage as it was queued, since ${entityLabel(trace, entity, queued, world)} had ${idLabel(trace, id)} then.`
      : `Its value ${shown} waits in the queue until the merge writes it.`,
    calls.length > 0 && `Observers see it in ${listed(calls)}.`,
  );
}

/** Why a command that its entity's batch looked at is not folded into it. */
function outOfBatch(trace: Trace, command: Command): string {
  const { batch, id, world } = command;
  const component = trace.ids[id ?? -1]?.first;
  if (batch === undefined || component === undefined) return "";
  const traits = worldAt(trace, batch, world).typeOf(component);
  const dontFragment = traits.some((trait) => idLabel(trace, trait) === "DontFragment");
  return dontFragment ? "is for a DontFragment component, so the batch passes over it and it " : "";
}

/** Its last sentence has no full stop. */
function ownFate(trace: Trace, command: Command): string {
  switch (command.fate) {
    case "applied": {
      const noOp = stepsInside(trace, command.left as number, "no-op").find(({ id }) => id === command.id);
      const unchanged =
        noOp &&
        !storesValue(command.operation) &&
        `, and changes nothing: ${idLabel(trace, noOp.id)} is ${noOp.reason === "present" ? "there already" : "not there"}`;
      return `${outOfBatch(trace, command)}is applied by itself, at its place in the queue${unchanged || ""}`;
    }
    case "folded": {
      const batch = stepAt(trace, command.batch ?? -1);
      const size = batch?.kind === "batch" ? ` of ${counted(batch.commands.length, "command")}` : "";
      const owner = entityLabel(trace, command.entity ?? 0, command.queued, command.world);
      const effect = foldedEffect(trace, command);
      return `is folded into ${owner}'s ${command.ends === undefined ? "" : "next "}batch${size}${effect ? `. ${effect}` : ""}`;
    }
    case "passed-on":
      return "is queued again, on stage 0, since its own stage is merged while the world is deferred";
    case "dropped":
      return `is dropped: ${droppedBecause(trace, command)}`;
    default:
      return `is still in the queue when ${trace.truncated ? "recording stops" : "the run ends"}`;
  }
}

/** What follows the command's label in its explanation, without the last full stop. */
export function fateText(trace: Trace, command: Command): string {
  const ending = endsBatch(trace, command);
  return sentences(ending && `${ending} It`, ownFate(trace, command));
}

/** Why an `ensure` queues no command of its own. */
export function explainSharedValue(trace: Trace, step: StepOf<"shared-value">): string {
  const owner = commandsOf(trace)[step.command];
  return sentences(
    `This ${callName(trace, "ensure")} queues nothing: it is given the ${shortValue(step.value)} that already waits in the queue${owner ? ` with ${mention(owner)}` : ""}, so no update is lost.`,
    `flecs has done that since commit ${CHANGES["shared-ensure"].commit}.`,
  );
}

export function explainCommand(trace: Trace, command: Command): FateExplanation {
  return {
    fate: command.fate ?? "waiting",
    text: sentences(
      command.label,
      `${fateText(trace, command)}.`,
      valueStory(trace, command),
      whoseCommandWins(trace, command),
    ),
    step: command.left ?? command.queued,
  };
}

function systemBefore(trace: Trace, merge: number): string {
  for (let index = merge; index >= 0; index--) {
    const step = stepAt(trace, index);
    if (step?.kind === "system") return callbackTitle(trace, "system", step);
  }
  return "a system";
}

function mergeCause(trace: Trace, step: number, cause: string): string {
  const outer = causeOf(trace, step);
  switch (cause) {
    case "defer-end":
      return `the outermost deferred block has ended, on ${lineOf(stepAt(trace, step))}`;
    case "operation-end":
      return `the observers and hooks of ${outer?.kind === "operation" ? operationOrigin(trace, outer) : "an operation"} have run, and what they changed was queued`;
    case "system-end":
      return `${systemBefore(trace, step)} has finished, and it was not run as part of a frame, where commands wait for a sync point`;
    case "sync-point":
      return `the pipeline has a sync point after ${systemBefore(trace, step)}, so that later systems see what has been queued`;
    case "frame-end":
      return `${systemBefore(trace, step)} is the last of the frame that has anything to run on`;
    case "readonly-end":
      return `the world has left read-only mode, on ${lineOf(stepAt(trace, step))}`;
    case "stage-merge":
      return `${callName(trace, "merge")} is called on it, on ${lineOf(stepAt(trace, step))}`;
    case "nested":
      return hasChange(trace.build, "nested-queues")
        ? "the observers or hooks of the last command queued more, and those come before any further command"
        : "observers or hooks queued more commands during the merge before it";
    default:
      return `of ${cause}`;
  }
}

const worded = (fate: Fate): string => (fate === "folded" ? "batched" : fate.replace("-", " "));

/** What caused a merge, and what it did with its commands. */
export function explainMerge(trace: Trace, step: number): Explanation {
  const merge = stepAt(trace, step);
  if (merge?.kind !== "merge") return { text: "This step is not a merge." };
  const fates = new Map<Fate, number>();
  for (const { command, fate } of stepsInside(trace, step, "command")) {
    if (commandsOf(trace)[command]?.merge === step) fates.set(fate, (fates.get(fate) ?? 0) + 1);
  }
  const tally = [...fates].map(([fate, count]) => `${count} ${count === 1 ? "is" : "are"} ${worded(fate)}`);
  const unanimous = [...fates].find(([, count]) => count === merge.count)?.[0];
  const all = merge.count === 1 ? "Its one command is" : `Its ${merge.count} commands are all`;
  return {
    text: sentences(
      `The queue${merge.stage === undefined ? "" : ` of ${stageName(merge.stage)}`} is merged because ${mergeCause(trace, step, merge.cause)}.`,
      unanimous
        ? `${all} ${worded(unanimous)}.`
        : tally.length > 0 && `Of its ${counted(merge.count, "command")}, ${listed(tally)}.`,
      mergeOrder(trace, step),
    ),
    step,
  };
}
