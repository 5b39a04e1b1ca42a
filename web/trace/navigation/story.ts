// What happens to one entity, and what each system does in one frame. The trace must hold the steps in question.
import type { Entity, StepKind, Trace } from "../../engine/trace.ts";
import { obtain } from "../base/memo.ts";
import { stepAt, stepsWhere } from "../record/steps.ts";
import { type Cell, concerns, worldOf } from "../record/subject.ts";
import { enclosing, type Found, stepsBetween } from "../record/tree.ts";
import { commandsOf } from "../state/commands.ts";
import { idLabel } from "../state/labels.ts";
import { historyOf } from "../state/storage.ts";

/** The system that a step is the work of. What a merge does belongs to the system that queued the command. */
export function systemBehind(trace: Trace, step: number): Found<"system"> | undefined {
  const outer = enclosing(trace, step, "system", "command", "batch");
  if (!outer || outer.kind === "system") return outer;
  const queued = commandsOf(trace)[outer.kind === "command" ? outer.command : (outer.commands[0] ?? -1)]?.queued;
  return systemBehind(trace, queued ?? outer.index);
}

const EVENTS: StepKind[] = [
  "create",
  "delete",
  "move",
  "name",
  "sparse-add",
  "sparse-remove",
  "toggle",
  "observer",
  "hook",
  "stale",
  "define",
];
const WRITES: StepKind[] = ["write", "mutate"];

export function lifeStory(trace: Trace, entity: Entity, world: number, withWrites: boolean): number[] {
  const kinds = withWrites ? [...EVENTS, ...WRITES] : EVENTS;
  return stepsWhere(trace, (step) => kinds.includes(step.kind) && concerns(step, entity, world));
}

export const DEEDS = ["created", "deleted", "moved", "wrote"] as const;
const DEED_OF = { create: "created", delete: "deleted", move: "moved", write: "wrote", mutate: "wrote" } as const;

interface Tally {
  /** The first step that it counts. */
  step: number;
  entities: Set<string>;
}

export interface SystemSummary {
  name: string;
  step: number;
  deeds: Partial<Record<(typeof DEEDS)[number], Tally>>;
  /** The components that it wrote. */
  written: Set<string>;
}

/** In the order in which the systems run. Each entity counts once for each thing that a system does to it. */
export function summarizeFrame(trace: Trace, first: number, last: number): SystemSummary[] {
  const summaries = new Map<number, SystemSummary>();
  const summaryOf = (system: Found<"system"> | undefined, step: number): SystemSummary =>
    obtain(summaries, system?.system ?? 0, () => ({
      name: system?.name ?? "Outside any system",
      step,
      deeds: {},
      written: new Set(),
    }));
  for (const step of stepsBetween(trace, first, last, "system", "create", "delete", "move", "write", "mutate")) {
    const { deeds, written } = summaryOf(step.kind === "system" ? step : systemBehind(trace, step.index), step.index);
    if (step.kind === "system") continue;
    const deed = DEED_OF[step.kind];
    deeds[deed] ??= { step: step.index, entities: new Set() };
    deeds[deed].entities.add(`${worldOf(step)} ${step.entity}`);
    if ("id" in step) written.add(idLabel(trace, step.id));
  }
  return [...summaries.values()];
}

export interface Series {
  field: string;
  points: { step: number; value: number }[];
}

/** Each number in a value, with all that it has been. */
export function seriesOf(trace: Trace, { entity, id, world }: Cell): Series[] {
  const series = new Map<string, Series>();
  const { steps = [], values = [] } = historyOf(trace, entity, world)?.values.get(id) ?? {};
  values.forEach((text = "", position) => {
    const step = steps[position] as number;
    if (!stepAt(trace, step)) return;
    const seen = new Map<string, number>();
    for (const [, name = "", digits] of text.matchAll(
      /"(?:\\.|[^"\\])*"|(?:^|(\w+): )(-?\d+(?:\.\d+)?(?:e[-+]\d+)?)(?=[,}]|$)/g,
    )) {
      if (!digits) continue;
      const count = (seen.get(name) ?? 0) + 1;
      seen.set(name, count);
      const field = count > 1 ? `${name} (${count})` : name;
      obtain(series, field, () => ({ field, points: [] })).points.push({ step, value: Number(digits) });
    }
  });
  return [...series.values()];
}
