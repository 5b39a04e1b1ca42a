import type { CommandRef, Entity, IdRef, StepOf, Trace, Value } from "../../engine/trace.ts";
import { countUpTo, History } from "../base/history.ts";
import { obtain, perTrace } from "../base/memo.ts";
import { forEachStep } from "../record/steps.ts";
import { worldOf } from "../record/subject.ts";
import { enclosing, endOf } from "../record/tree.ts";
import { operationLabel } from "./labels.ts";

export type Fate = StepOf<"command">["fate"];

/** A command from queuing to its fate. `queued`, `left`, `batch`, `ends` and `merge` are steps. */
export interface Command {
  command: CommandRef;
  operation: string;
  entity: Entity | undefined;
  id: IdRef | undefined;
  world: number;
  line: number;
  file: string | undefined;
  /** `B.set<Foo>(50)` */
  label: string;
  /** The value as it was queued. */
  value: Value | undefined;
  /** The value went to storage at once, and only the notification waits. */
  inPlace: boolean;
  /** Left out where the world has only one. */
  stage: number | undefined;
  queued: number;
  left?: number;
  fate?: Fate;
  /** The later command of its batch that took its id away again. */
  by?: CommandRef | undefined;
  batch?: number;
  /** The batch that ended early because of this command. */
  ends?: number;
  merge?: number | undefined;
}

const queueOf = perTrace((trace) => {
  const byRef: Command[] = [];
  const inOrder: Command[] = [];
  const values = new Map<CommandRef, History<Value>>();
  forEachStep(trace, (step, index) => {
    if (step.kind === "enqueue") {
      const { command, operation, entity, id, line, file, value } = step;
      const label = operationLabel(trace, step, index);
      byRef[command] = {
        command,
        operation,
        entity,
        id,
        world: worldOf(step),
        line,
        file,
        label,
        value,
        inPlace: !!step.inPlace,
        stage: step.stage,
        queued: index,
      };
      inOrder.push(byRef[command]);
    } else if (step.kind === "queued-value")
      obtain(values, step.command, () => new History<Value>()).set(index, step.value);
    else if (step.kind === "batch") {
      for (const ref of step.commands) Object.assign(byRef[ref] ?? {}, { batch: index });
      Object.assign(byRef[step.endedBy ?? -1] ?? {}, { ends: index });
    } else if (step.kind === "command") {
      const merge = enclosing(trace, index, "merge")?.index;
      Object.assign(byRef[step.command] ?? {}, { left: index, fate: step.fate, by: step.by, merge });
    }
  });
  // A command stays in view to the end of its merge. The running maximum finds the first one that is still there.
  const shownUntil = inOrder.map(({ left, merge }) =>
    left === undefined ? Number.POSITIVE_INFINITY : endOf(trace, merge ?? left),
  );
  let latest = 0;
  const anyShownUntil = shownUntil.map((step) => {
    latest = Math.max(latest, step);
    return latest;
  });
  return { byRef, inOrder, values, shownUntil, anyShownUntil, queuedAt: inOrder.map(({ queued }) => queued) };
});

/** Every command of the run, indexed by its number. */
export const commandsOf = (trace: Trace): Command[] => queueOf(trace).byRef;

/** The commands that wait at `step`, and those of a merge in progress, which are done once `left <= step`. */
export function queueAt(trace: Trace, step: number): Command[] {
  const { inOrder, shownUntil, anyShownUntil, queuedAt } = queueOf(trace);
  const first = countUpTo(anyShownUntil, step - 1);
  return inOrder
    .slice(first, countUpTo(queuedAt, step))
    .filter((_, offset) => (shownUntil[first + offset] as number) >= step);
}

/** The program can change a queued value through the reference that `ensure` gave it. */
export const queuedValueAt = (trace: Trace, command: Command, step: number): Value | undefined =>
  queueOf(trace).values.get(command.command)?.at(step) ?? command.value;
