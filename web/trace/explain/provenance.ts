// Where a value came from.

import type { Step, Trace, Value } from "../../engine/trace.ts";
import { contrasted } from "../base/fields.ts";
import { countUpTo } from "../base/history.ts";
import { sentences } from "../base/words.ts";
import { firstStep, stepAt } from "../record/steps.ts";
import type { Cell } from "../record/subject.ts";
import { inLanguage } from "../state/calls.ts";
import { changesNothing } from "../state/changes.ts";
import { type Command, commandsOf, queuedValueAt } from "../state/commands.ts";
import { entityLabel, idLabel, shortValue } from "../state/labels.ts";
import { historyOf } from "../state/storage.ts";
import { mention } from "./batch.ts";
import { actorAt, actorOnLine, causeOf, commandOrigin, commandsBehind, commandsIn, operationOrigin } from "./cause.ts";
import { whoseWriteWins } from "./stages.ts";

export interface Write {
  step: number;
  /** Absent where the component is taken away. */
  value?: Value | undefined;
  line: number;
  file?: string | undefined;
  /** The code behind it: `main`, `observer DefaultHealth`, `the constructor`. */
  readonly by: string;
  readonly text: string;
  /** `removed`: it went with the component. `discarded`: it was queued, and never reached storage. */
  state: "overwritten" | "current" | "removed" | "future" | "discarded";
}

/** The queued command behind a write, or behind the loss of a component. */
function commandBehind(trace: Trace, index: number, { entity, id }: Cell): Command | undefined {
  const step = stepAt(trace, index);
  if (step?.kind === "write" && step.command !== undefined) return commandsOf(trace)[step.command];
  if (step?.kind === "mutate") return undefined;
  const cause = causeOf(trace, index);
  if (cause?.kind !== "batch") return commandsIn(trace, cause)[0];
  const removal =
    step?.kind === "row-delete" && cause.entity === entity && cause.removals?.find(([lost]) => lost === id);
  const behind = removal ? [commandsOf(trace)[removal[1]]] : commandsBehind(trace, index);
  return behind.length === 1 ? behind[0] : undefined;
}

function originOf(trace: Trace, index: number, cell: Cell): string {
  const command = commandBehind(trace, index, cell);
  if (command) return commandOrigin(trace, command);
  const cause = causeOf(trace, index);
  if (cause?.kind === "operation") return operationOrigin(trace, cause);
  return cause?.kind === "batch" ? "a batch of queued commands" : actorOnLine(trace, index, stepAt(trace, index));
}

/** One sentence on a step of a value's history. */
export function describeWrite(trace: Trace, index: number, cell: Cell, verb: "is" | "was" = "is"): string {
  const step = stepAt(trace, index);
  const component = idLabel(trace, cell.id);
  if (!step && firstStep(trace))
    return `This ${component} was written before step ${firstStep(trace)}. Open its history to see that write.`;
  if (!step || step.kind === "define") return `This ${component} ${verb} stored by flecs itself.`;
  const before = historyOf(trace, cell.entity, cell.world)
    ?.values.get(cell.id)
    ?.at(index - 1);
  if (step.kind === "mutate") {
    return `${shortValue(contrasted(step.value, before))} ${verb} written through a ${inLanguage(trace, "reference", "pointer")}, in ${actorOnLine(trace, index, step)}.`;
  }
  const origin = originOf(trace, index, cell);
  if (step.kind === "construct") {
    const uninitialised = step.value.replace(/\w+: |[\s{}[\],?]/g, "") === "" && step.value.includes("?");
    return `${component} starts ${uninitialised ? "uninitialised" : `as ${shortValue(step.value)}`} when it is added by ${origin}.`;
  }
  if (step.kind !== "write") return `${component} ${verb} taken away by ${origin}.`;
  const copied =
    step.from === undefined ? "written" : `copied from ${entityLabel(trace, step.from, index, cell.world)}`;
  return `${shortValue(contrasted(step.value, before))} ${verb} ${copied} by ${origin}.`;
}

function writerOf(trace: Trace, index: number, cell: Cell): string {
  const kind = stepAt(trace, index)?.kind;
  if (kind === "construct") return "the constructor";
  if (!kind && firstStep(trace)) return "an earlier step";
  if (!kind || kind === "define") return "flecs";
  return actorAt(trace, commandBehind(trace, index, cell)?.queued ?? index);
}

function discardedValues(trace: Trace, { entity, id, world = 0 }: Cell, at: number): Write[] {
  const writes = historyOf(trace, entity, world)
    ?.values.get(id)
    ?.steps.map((index) => stepAt(trace, index));
  const stored = new Set(writes?.map((step) => step?.kind === "write" && step.command));
  return commandsOf(trace)
    .filter((command) => command.entity === entity && command.id === id && command.world === world && !command.inPlace)
    .flatMap((command): Write[] => {
      const { left, fate, line } = command;
      const value = queuedValueAt(trace, command, left ?? 0);
      const remover = commandsOf(trace)[command.by ?? -1];
      if (left === undefined || value === undefined || stored.has(command.command)) return [];
      if (!remover && fate !== "dropped") return [];
      const end = remover ? `shares a batch with the later ${mention(remover)}` : "is dropped";
      const text = `${shortValue(value)} never reaches storage: ${commandOrigin(trace, command)}, ${end}.`;
      return [
        {
          step: left,
          value,
          line,
          file: command.file,
          by: actorAt(trace, command.queued),
          text,
          state: left > at ? "future" : "discarded",
        },
      ];
    });
}

/** Every write of a value in the whole run but those in place that change nothing, and how each stands at step `at`. Sentences are made when read. */
export function provenance(trace: Trace, cell: Cell, at: number): Write[] {
  const history = historyOf(trace, cell.entity, cell.world)?.values.get(cell.id);
  const steps = history?.steps.filter((step) => !changesNothing(trace, step)) ?? [];
  const values = steps.map((step) => history?.at(step));
  const past = countUpTo(steps, at);
  const stateOf = (position: number): Write["state"] => {
    if (position >= past) return "future";
    if (values[position] === undefined) return "removed";
    if (position === past - 1) return "current";
    return values[position + 1] === undefined ? "removed" : "overwritten";
  };
  const writes = steps.map(
    (index, position): Write => ({
      step: Math.max(index, 0),
      value: values[position],
      line: (stepAt(trace, index) as Step | undefined)?.line ?? 0,
      file: stepAt(trace, index)?.file,
      state: stateOf(position),
      get by(): string {
        return writerOf(trace, index, cell);
      },
      get text(): string {
        return sentences(describeWrite(trace, index, cell), whoseWriteWins(trace, cell, index));
      },
    }),
  );
  return [...writes, ...discardedValues(trace, cell, at)].sort((a, b) => a.step - b.step);
}
