import type { StepKind, Trace } from "../../engine/trace.ts";
import { perTrace } from "../base/memo.ts";
import { outlinedKinds } from "../record/outline.ts";
import { hasStep, stepCount, stepsWhere } from "../record/steps.ts";
import { storageOf } from "./storage.ts";

export type ViewName = "tables" | "entities" | "sparse" | "hierarchy" | "queue" | "stack" | "output";

const occurs = (trace: Trace, kind: StepKind): boolean =>
  outlinedKinds(trace)?.includes(kind) ?? hasStep(trace, (step) => step.kind === kind);

/** The views that have something to show at some step. */
export const viewsUsed: (trace: Trace) => Record<ViewName, boolean> = perTrace((trace) => {
  const tables = storageOf(trace).worlds.flatMap(({ firstUse }) => [...firstUse.keys()]);
  const relates = (id: number): boolean => ["child-of", "is-a"].includes(trace.ids[id]?.role ?? "");
  return {
    tables: tables.length > 0 || !!outlinedKinds(trace)?.includes("create"),
    entities: tables.length > 0,
    sparse: occurs(trace, "sparse-add"),
    hierarchy: tables.some((table) => trace.tables[table]?.ids.some(relates)),
    queue: occurs(trace, "enqueue"),
    stack: stepCount(trace) > 0,
    output: trace.output !== "",
  };
});

/** Whether some step is on a stage that is one of several, or shares rows among workers. */
export const usesStages: (trace: Trace) => boolean = perTrace((trace) =>
  hasStep(trace, (step) => "stage" in step || step.kind === "share"),
);

const countSystems = (leastTerms: number): ((trace: Trace) => number) =>
  perTrace(
    (trace) =>
      stepsWhere(
        trace,
        (step) => step.kind === "define" && step.what === "system" && (step.terms?.length ?? -1) >= leastTerms,
      ).length,
  );

export const systemCount = countSystems(0);
/** Those that have something to match. */
export const systemsWithTerms = countSystems(1);

const MANY_TABLES = 16;

export const hasManyTables = (trace: Trace): boolean =>
  storageOf(trace).worlds.some(({ plain }) => plain.size >= MANY_TABLES);
