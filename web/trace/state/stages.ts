// Stages and workers at a step: what waits in each queue, and who has which rows.
import type { Entity, Step, Trace } from "../../engine/trace.ts";
import { History } from "../base/history.ts";
import { group, obtain, perTrace } from "../base/memo.ts";
import { forEachStep, stepAt } from "../record/steps.ts";
import { worldOf } from "../record/subject.ts";
import { enclosing, endOf, type Found, parentOf, stepsOfKind } from "../record/tree.ts";
import { type Command, queueAt } from "./commands.ts";

/** `stage 2`, or `async stage 1` for the first of those. */
export const stageName = (stage: number): string => (stage < 0 ? `async stage ${-stage}` : `stage ${stage}`);

/** The world's own stages by id, and then the async ones in the order in which they were made. */
export const byStage = (a: number, b: number): number => Number(a < 0) - Number(b < 0) || Math.abs(a) - Math.abs(b);

/** Whether all of the world's stages are merged for this cause, one after another. */
export const mergesAllStages = (cause: string): boolean => ["sync-point", "frame-end", "readonly-end"].includes(cause);

export type Merge = Found<"merge">;

/** From each merge to all that are made for the same reason, one straight after the other. */
const roundsOf = perTrace((trace) => {
  const rounds = new Map<number, Merge[]>();
  const latestAtDepth = new Map<number, Merge[]>();
  for (const merge of stepsOfKind(trace, "merge")) {
    const earlier = latestAtDepth.get(merge.depth) ?? [];
    const last = earlier.at(-1);
    const follows = last && endOf(trace, last.index) + 1 === merge.index;
    const goesOn =
      merge.cause === "nested" || (mergesAllStages(merge.cause) && (merge.stage ?? 0) > (last?.stage ?? 0));
    const round = follows && goesOn ? earlier : [];
    round.push(merge);
    rounds.set(merge.index, round);
    latestAtDepth.set(merge.depth, round);
  }
  return rounds;
});

/** The merges that this one is made together with, itself included, in order. */
export const roundOf = (trace: Trace, merge: number): Merge[] => roundsOf(trace).get(merge) ?? [];

/** The round that a step is part of. A merge that is inside another belongs to that one's. */
function roundAt(trace: Trace, step: number): Merge[] {
  let round: Merge[] = [];
  for (let index = step; index >= 0; index = parentOf(trace, index)) round = roundsOf(trace).get(index) ?? round;
  return round;
}

/** How many stages the world has, as far as the steps have said. */
const stageCounts = perTrace((trace) => {
  const counts = new Map<number, History<number>>();
  const isCounted = (step: Step): boolean => ["enqueue", "merge", "system", "worker"].includes(step.kind);
  forEachStep(trace, (step, index) => {
    // A system that runs on several stages names none, and its workers do.
    const next = step.kind === "system" ? stepAt(trace, index + 1) : undefined;
    const telling = next?.kind === "worker" ? next : step;
    if (!isCounted(step)) return;
    const history = obtain(counts, worldOf(step), () => new History<number>());
    const count = ("stages" in telling && telling.stages) || 1;
    if (history.latest !== count) history.set(index, count);
  });
  return counts;
});

export interface StageQueue {
  stage: number;
  /** Those that wait, and those of the merges in progress. */
  commands: Command[];
  /** While the stages are being merged: how far this one is, and its place among those that have commands. */
  merge?: { state: "merged" | "merging" | "to come"; place: number; of: number };
}

/** Past this, a stage is listed only if it has commands. */
const MAX_EMPTY_STAGES = 8;

/** A queue for each stage, in the order in which they are merged. */
export function stageQueuesAt(trace: Trace, step: number, world: number): StageQueue[] {
  const round = roundAt(trace, step);
  const earlier = round[0] ? queueAt(trace, round[0].index) : [];
  const commands = new Map<number, Command[]>();
  const count = stageCounts(trace).get(world)?.at(step) ?? 1;
  for (let stage = 0; stage < (count > MAX_EMPTY_STAGES ? 0 : count); stage++) commands.set(stage, []);
  for (const command of new Set([...earlier, ...queueAt(trace, step)])) group(commands, command.stage ?? 0, command);

  const merges = round.filter(({ cause }) => cause !== "nested");
  return [...commands.keys()].sort(byStage).map((stage) => {
    const queue = { stage, commands: commands.get(stage) as Command[] };
    const place = merges.findIndex((merge) => (merge.stage ?? 0) === stage);
    const start = merges[place]?.index;
    if (start === undefined) return queue;
    const state = step < start ? "to come" : step < (merges[place + 1]?.index ?? step + 1) ? "merging" : "merged";
    return { ...queue, merge: { state, place, of: merges.length } };
  });
}

/** From a system's run, or else from the statement that iterates by hand, to the worker that gets each entity. */
const sharesOf = perTrace((trace) => {
  const shares = new Map<number, Map<Entity, number>>();
  for (const { index, entities, worker } of stepsOfKind(trace, "share")) {
    const turn = enclosing(trace, index, "worker");
    const scope = parentOf(trace, turn?.worker === worker ? turn.index : index);
    const workers = obtain(shares, scope, () => new Map<Entity, number>());
    for (const entity of entities) if (!workers.has(entity)) workers.set(entity, worker);
  }
  return shares;
});

/** The worker that gets an entity's row, in the iteration that is in progress at a step. */
export function workerOfRow(trace: Trace, step: number, entity: Entity): number | undefined {
  for (let index = step; index >= 0; index = parentOf(trace, index)) {
    const workers = sharesOf(trace).get(index);
    if (workers) return workers.get(entity);
  }
  return undefined;
}
