import type { Entity, Local, Step, StepKind, Trace } from "../../engine/trace.ts";
import { History } from "../base/history.ts";
import { perTrace } from "../base/memo.ts";
import { forEachStep, stepAt } from "../record/steps.ts";
import { enclosing, parentOf } from "../record/tree.ts";
import { callLabel, entityLabel, idLabel, operationLabel } from "./labels.ts";
import { valueSeen } from "./storage.ts";

export interface StackEntry {
  step: number;
  kind: StepKind;
  label: string;
  line: number;
  file?: string | undefined;
  /** A statement's variables, as the statement begins, and as writes in place have changed them since. */
  locals?: Local[];
}

/** By call depth, then by slot. */
const localsOf = perTrace((trace) => {
  const frames: History<Local>[][] = [];
  forEachStep(trace, (step, index) => {
    if (step.kind === "mutate" && step.changedLocals) {
      const slots = frames[enclosing(trace, index, "statement")?.frame ?? -1];
      for (const [slot, value] of step.changedLocals) {
        const local = slots?.[slot]?.latest;
        if (local) slots?.[slot]?.set(index, { ...local, value });
      }
    }
    if (step.kind !== "statement" || !step.locals) return;
    const slots = frames[step.frame] ?? [];
    frames[step.frame] = slots;
    for (const local of step.locals) {
      const history = slots[local.slot] ?? new History();
      slots[local.slot] = history;
      history.set(index, local);
    }
  });
  return frames;
});

/** `row` is the entity that a callback inside the step is running for. */
function entryLabel(trace: Trace, step: Step, index: number, row: Entity | undefined): string {
  switch (step.kind) {
    case "statement":
      return step.function;
    case "operation":
    case "enqueue":
      return operationLabel(trace, step, index);
    case "command":
      return `queued ${operationLabel(trace, step, index)}`;
    case "observer":
      if (!step.entities) return `${step.name}: ${callLabel(step)}`;
      return `${step.name}: ${row ? callLabel(step, valueSeen(trace, step, index, row)) : `${step.event} for ${step.entities.length}`}`;
    case "hook":
      return `${idLabel(trace, step.id)}: ${callLabel(step)}`;
    case "system":
      return step.name;
    case "worker":
      return `worker ${step.worker}`;
    case "frame":
      // With a window, "frame" means one of its frames, of which this may be only a part.
      return trace.screen ? "progress" : `frame ${step.frame}`;
    case "batch":
      return `batch for ${entityLabel(trace, step.entity, index, step.world)}`;
    case "world":
      return step.action === "destroy" ? "teardown" : "new world";
    case "define":
      return `${step.what} ${step.name}`;
    default:
      return step.kind;
  }
}

/** The step and all that it is inside, outermost first. */
export function stackAt(trace: Trace, at: number): StackEntry[] {
  const stack: StackEntry[] = [];
  for (let index = at, step = stepAt(trace, index); step; index = parentOf(trace, index), step = stepAt(trace, index)) {
    const inner = stepAt(trace, stack.at(-1)?.step ?? -1);
    const row = inner?.kind === "statement" ? inner.calledFor : undefined;
    const entry: StackEntry = {
      step: index,
      kind: step.kind,
      label: entryLabel(trace, step, index, row),
      line: step.line,
      file: step.file,
    };
    if (step.kind === "statement") {
      const isInnermost = !stack.some(({ locals }) => locals);
      const slots = localsOf(trace)[step.frame] ?? [];
      entry.locals = slots.slice(0, step.localCount).flatMap((slot) => slot.at(isInnermost ? at : entry.step) ?? []);
    }
    stack.push(entry);
  }
  return stack.reverse();
}
