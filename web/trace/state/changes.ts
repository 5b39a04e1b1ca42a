import type { Trace } from "../../engine/trace.ts";
import { isCut } from "../base/fields.ts";
import { stepAt } from "../record/steps.ts";
import { historyOf } from "./storage.ts";

/** Whether a step is a write in place that leaves the value as it was. Of a value that is cut short, that is not known. */
export function changesNothing(trace: Trace, index: number): boolean {
  const step = stepAt(trace, index);
  if (step?.kind !== "mutate" || isCut(step.value)) return false;
  return (
    historyOf(trace, step.entity, step.world)
      ?.values.get(step.id)
      ?.at(index - 1) === step.value
  );
}
