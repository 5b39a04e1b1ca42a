// How a build groups one entity's commands, for the figures that draw a queue as boxes.
import type { CommandRef, Trace } from "../engine/trace.ts";
import { heldSteps } from "../trace/record/steps.ts";

/** `labels` name the entity's queued commands in order. They come back cut wherever a batch ended early. */
export function inBatches(trace: Trace, name: string, labels: string[]): string[][] {
  const steps = heldSteps(trace);
  const [entity] = steps.flatMap((step) => (step.kind === "name" && step.name === name ? step.entity : []));
  const queued = steps.flatMap((step) => (step.kind === "enqueue" && step.entity === entity ? step.command : []));
  if (queued.length !== labels.length) throw new Error(`${name} has ${queued.length} commands, not ${labels.length}`);
  const enders = new Set<CommandRef | undefined>(
    steps.map((step) => (step.kind === "batch" ? step.endedBy : undefined)),
  );
  const starts = [...queued.keys()].filter((at) => at === 0 || enders.has(queued[at]));
  return starts.map((start, index) => labels.slice(start, starts[index + 1]));
}

/** flecs makes no batch of an entity's only, or last, command. */
export const batchCaption = (batches: string[][], index: number): string =>
  batches[index]?.length === 1 && index === batches.length - 1
    ? "alone"
    : batches.length > 1
      ? `batch ${index + 1}`
      : "one batch";
