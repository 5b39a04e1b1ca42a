import type { Entity, Step, StepKind, Trace } from "../../engine/trace.ts";
import { countUpTo } from "../base/history.ts";
import { perTrace } from "../base/memo.ts";
import { firstStep, forEachStep, lastStep } from "../record/steps.ts";
import { entitiesOf, worldOf } from "../record/subject.ts";
import { endOf } from "../record/tree.ts";
import { entityLabel } from "../state/labels.ts";
import { storageOf } from "../state/storage.ts";
import { framesOf } from "./frames.ts";

export interface Lane {
  entity: Entity;
  world: number;
  label: string;
  /** The entity's lifetime, in steps. */
  start: number;
  end: number;
  /** Steps, ascending. A mark's kind is its step's. */
  marks: number[];
}

export interface Band {
  kind: "frame" | "system" | "merge";
  label: string;
  /** The number of a frame. */
  frame?: number | undefined;
  start: number;
  end: number;
  /** How many other bands it is inside. */
  level: number;
}

export interface Timeline {
  lanes: Lane[];
  /** By `start`. */
  bands: Band[];
}

const MARKED = new Set<StepKind>([
  "create",
  "delete",
  "move",
  "sparse-add",
  "sparse-remove",
  "write",
  "mutate",
  "hook",
  "observer",
  "observer-skipped",
  "enqueue",
  "shared-value",
]);

/** Of the batches, only those that end early have a mark. */
const isMarked = (step: Step): boolean => (step.kind === "batch" ? step.endedBy !== undefined : MARKED.has(step.kind));

function bandLabel(step: Step): string | undefined {
  if (step.kind === "frame") return `Frame ${step.frame}`;
  if (step.kind === "system") return step.name;
  return step.kind === "merge" ? "Merge" : undefined;
}

/** A window's frames are no steps, and every other band lies under them. */
function drawnFrameBands(trace: Trace): Band[] {
  return framesOf(trace).flatMap(([start, end], at): Band[] =>
    end < firstStep(trace) || start > lastStep(trace)
      ? []
      : [
          {
            kind: "frame",
            label: `Frame ${at + 1}`,
            frame: at + 1,
            start,
            end: Math.min(end, lastStep(trace)),
            level: 0,
          },
        ],
  );
}

export const timelineOf: (trace: Trace) => Timeline = perTrace((trace) => {
  const lanesByWorld = storageOf(trace).worlds.map(({ entities }, world) => {
    const lanes = new Map<Entity, Lane>();
    for (const [entity, { prominent, created, deleted }] of entities) {
      if (!prominent) continue;
      const label = entityLabel(trace, entity, undefined, world);
      lanes.set(entity, {
        entity,
        world,
        label,
        start: Math.max(created, firstStep(trace)),
        end: deleted ?? lastStep(trace),
        marks: [],
      });
    }
    return lanes;
  });
  const bands = trace.screen ? drawnFrameBands(trace) : [];
  const firstLevel = bands.length ? 1 : 0;
  const openEnds: number[] = [];
  forEachStep(trace, (step, index) => {
    if (isMarked(step) && index >= firstStep(trace))
      for (const entity of entitiesOf(step)) lanesByWorld[worldOf(step)]?.get(entity)?.marks.push(index);
    const label = bandLabel(step);
    if (label === undefined || (trace.screen && step.kind === "frame")) return;
    while ((openEnds.at(-1) ?? index) < index) openEnds.pop();
    const end = endOf(trace, index);
    const frame = step.kind === "frame" ? step.frame : undefined;
    bands.push({
      kind: step.kind as Band["kind"],
      label,
      frame,
      start: index,
      end,
      level: firstLevel + openEnds.length,
    });
    openEnds.push(end);
  });
  bands.sort((a, b) => a.start - b.start);
  return { lanes: lanesByWorld.flatMap((lanes) => [...lanes.values()]), bands };
});

/** A lane's marks from step `from` to step `to`, thinned to one for each of `buckets` equal stretches. */
export function marksBetween({ marks }: Pick<Lane, "marks">, from: number, to: number, buckets: number): number[] {
  const width = (to - from + 1) / buckets;
  const shown: number[] = [];
  for (let mark = marks[countUpTo(marks, from - 1)]; mark !== undefined && mark <= to; ) {
    shown.push(mark);
    const bucketEnd = from + Math.ceil((Math.floor((mark - from) / width) + 1) * width) - 1;
    mark = marks[countUpTo(marks, Math.max(mark, bucketEnd))];
  }
  return shown;
}

/** The bands that touch the stretch, without those that would be drawn over their neighbour. */
export function bandsBetween({ bands }: Pick<Timeline, "bands">, from: number, to: number, buckets: number): Band[] {
  const width = (to - from + 1) / buckets;
  const drawnTo: number[] = [];
  return bands.filter(({ start, end, level }) => {
    if (end < from || start > to || end < (drawnTo[level] ?? from)) return false;
    drawnTo[level] = Math.max(end, start + width);
    return true;
  });
}
