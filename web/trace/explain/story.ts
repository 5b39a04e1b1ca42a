// What happens to one entity, and what each system does in one frame. The trace must hold the steps in question.
import type { Entity, Step, StepKind, Trace } from "../../engine/trace.ts";
import { obtain } from "../base/memo.ts";
import { lineOf, type Site } from "../base/words.ts";
import { stepAt, stepsWhere } from "../record/steps.ts";
import { concerns, worldOf } from "../record/subject.ts";
import { enclosing, type Found, stepsBetween } from "../record/tree.ts";
import { changesNothing } from "../state/changes.ts";
import { idLabel } from "../state/labels.ts";
import { commandsBehind } from "./cause.ts";

/** A system, unless the code runs outside any, and the line of its that acts. */
export interface Author {
  system: Found<"system"> | undefined;
  place: Site;
}

/** Whose work a step is. What a merge does belongs to whoever queued the commands behind it, and one move can have several. */
export function authorsOf(trace: Trace, index: number): Author[] {
  const step = stepAt(trace, index) as Step;
  const outer = enclosing(trace, index, "system", "command", "batch");
  if (!outer || outer.kind === "system") return [{ system: outer, place: step }];
  const commands = commandsBehind(trace, index, outer.index);
  const authors = commands.flatMap((command) =>
    authorsOf(trace, command.queued).map(({ system }) => ({ system, place: step.causedBy ? command : step })),
  );
  const distinct = new Map(authors.map((author) => [`${author.system?.index} ${lineOf(author.place)}`, author]));
  return authors.length
    ? [...distinct.values()]
    : authorsOf(trace, outer.index).map(({ system }) => ({ system, place: step }));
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
  return stepsWhere(
    trace,
    (step, index) => kinds.includes(step.kind) && concerns(step, entity, world) && !changesNothing(trace, index),
  );
}

export const DEEDS = ["created", "deleted", "moved", "wrote"] as const;
const DEED_OF = { create: "created", delete: "deleted", move: "moved", write: "wrote", mutate: "wrote" } as const;

/** The first step that does it to each entity. */
export type Tally = Map<string, { entity: Entity; world: number; step: number }>;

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
    if (step.kind === "system") summaryOf(step, step.index);
    if (step.kind === "system" || changesNothing(trace, step.index)) continue;
    for (const { system } of authorsOf(trace, step.index)) {
      const { deeds, written } = summaryOf(system, step.index);
      const [entity, world, deed] = [step.entity, worldOf(step), DEED_OF[step.kind]];
      deeds[deed] ??= new Map();
      obtain(deeds[deed], `${world} ${entity}`, () => ({ entity, world, step: step.index }));
      if ("id" in step) written.add(idLabel(trace, step.id));
    }
  }
  return [...summaries.values()];
}
