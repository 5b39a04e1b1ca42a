// A lane of the timeline for each stage: what runs on it, what is queued on it, and when it is merged.
import type { Trace } from "../../engine/trace.ts";
import { obtain, perTrace } from "../base/memo.ts";
import { firstStep, forEachStep } from "../record/steps.ts";
import { endOf } from "../record/tree.ts";
import { byStage } from "../state/stages.ts";
import type { Band } from "./timeline.ts";

export interface StageLane {
  stage: number;
  label: string;
  bands: Band[];
  /** The steps that queue a command. */
  marks: number[];
}

export const stageLanesOf: (trace: Trace) => StageLane[] = perTrace((trace) => {
  const lanes = new Map<number, Omit<StageLane, "label">>();
  let hasThreads = false;
  forEachStep(trace, (step, index) => {
    const stage = "stage" in step ? step.stage : step.kind === "worker" ? 0 : undefined;
    if (stage === undefined) return;
    const lane = obtain(lanes, stage, () => ({ stage, bands: [], marks: [] }));
    const span = { start: index, end: endOf(trace, index), level: 0 };
    if (step.kind === "enqueue" && index >= firstStep(trace)) lane.marks.push(index);
    if (step.kind === "merge") lane.bands.push({ kind: "merge", label: "Merge", ...span });
    // A worker that the program runs by hand is on the stage of the system step around it.
    if (step.kind === "system" || (step.kind === "worker" && step.thread))
      lane.bands.push({ kind: "system", label: step.name, ...span });
    hasThreads ||= step.kind === "worker" && !!step.thread;
  });
  const labelOf = (stage: number): string =>
    stage < 0 ? `Async ${-stage}` : `${hasThreads ? "Worker" : "Stage"} ${stage}`;
  return [...lanes.values()]
    .sort((a, b) => byStage(a.stage, b.stage))
    .map((lane) => ({ ...lane, label: labelOf(lane.stage) }));
});
