// Which of the changes to flecs between two builds a program meets.
import { CHANGES, changesBetween, type FlecsChange, hasChange } from "../../engine/builds.ts";
import type { Entity, Trace } from "../../engine/trace.ts";
import { removes } from "../explain/cause.ts";
import { hasStep, stepAt } from "../record/steps.ts";
import { enclosing } from "../record/tree.ts";
import { commandsOf } from "../state/commands.ts";
import { worldAt } from "../state/world.ts";

/** A value waits behind a remove, though the entity still has the component. */
function waitsBehindRemove(trace: Trace): boolean {
  const lastRemoveLeaves = new Map<Entity, number>();
  return commandsOf(trace).some(({ entity = 0, id, world, operation, value, inPlace, queued, left = Infinity }) => {
    if (removes(operation)) lastRemoveLeaves.set(entity, left);
    const waits = id !== undefined && value !== undefined && !inPlace;
    return waits && (lastRemoveLeaves.get(entity) ?? 0) > queued && worldAt(trace, queued, world).has(entity, id);
  });
}

/** Queuing the remove of an override resets it at once. */
const removeWrites = (trace: Trace): boolean =>
  commandsOf(trace).some(({ operation, queued }) => {
    const next = stepAt(trace, queued + 1);
    return removes(operation) && next?.kind === "write" && next.depth > (stepAt(trace, queued)?.depth ?? 0);
  });

function isInMerge(trace: Trace, index: number): boolean {
  const outer = enclosing(trace, index - 1, "merge");
  return !!outer && outer.depth < (stepAt(trace, index)?.depth ?? 0);
}

/** Each test is given the run under the build that has the change, and the run under the one that lacks it. */
const SIGNS: Record<FlecsChange, (changed: Trace, unchanged: Trace) => boolean> = {
  "batching-fix": (changed, unchanged) =>
    hasStep(changed, (step) => step.kind === "batch" && step.endedBy !== undefined) ||
    waitsBehindRemove(changed) ||
    removeWrites(unchanged),
  "shared-ensure": (changed) => hasStep(changed, ({ kind }) => kind === "shared-value"),
  "nested-queues": (changed) => hasStep(changed, ({ kind }, index) => kind === "merge" && isInMerge(changed, index)),
};

/** A sentence for each change that leaves a sign in the two runs. */
export const changesMet = (a: Trace, b: Trace): string[] =>
  changesBetween(a.build, b.build).flatMap((change) => {
    const [changed, unchanged] = hasChange(a.build, change) ? [a, b] : [b, a];
    const { commit, rule } = CHANGES[change];
    return SIGNS[change](changed, unchanged) ? `Under ${changed.build}, ${rule} (flecs commit ${commit}).` : [];
  });
