// Things that a program does which are legal, and probably not what its author meant.

import type { Trace } from "../../engine/trace.ts";
import { perTrace } from "../base/memo.ts";
import { outputDifference } from "../compare/output-difference.ts";
import { explainEntity } from "../explain/identity.ts";
import { hasStep, lastStep, stepAt } from "../record/steps.ts";
import { stepsOfKind } from "../record/tree.ts";
import { lostEnsures } from "./ensure.ts";
import type { Finding, PitfallKind } from "./finding.ts";
import { observerPitfalls } from "./observers.ts";

export type { PitfallKind };

export interface Pitfall {
  kind: PitfallKind;
  title: string;
  text: string;
  advice: string;
  /** The first occurrence on `line`. */
  step: number;
  line: number;
  count: number;
}

/** Runs of the same source that differ in one option. */
export interface OtherRuns {
  otherBuild?: Trace | undefined;
  otherOrder?: Trace | undefined;
}

/** Whether some event has two observers, so that running with their order reversed could show something. */
export const orderMatters = (trace: Trace): boolean =>
  hasStep(trace, (step) => step.kind === "observer" && (step.peers ?? 1) > 1);

function* staleIds(trace: Trace): Generator<Finding> {
  for (const { index, ...step } of stepsOfKind(trace, "stale")) {
    // Asking whether an id is alive is the cure, not the pitfall, unless it was flecs that asked.
    if (step.check && stepAt(trace, index + 1)?.kind !== "abort") continue;
    yield {
      kind: "stale-id",
      step: index,
      describe: () => ({
        title: "A stale id is used",
        text: explainEntity(trace, step.entity, index, step.world).text,
        advice:
          "Check is_alive() before using an id that was kept, or hold it in a relationship, which flecs cleans up.",
      }),
    };
  }
}

const printed = (text: string | undefined): string => (text === undefined ? "missing" : `"${text}"`);

function outputChange(trace: Trace, other: Trace | undefined, kind: "observer-order" | "build-difference"): Finding[] {
  const difference = other && outputDifference(trace, other);
  if (!other || !difference) return [];
  const { line, left, right, leftStep } = difference;
  const order = (run: Trace): string => `with observers in ${run.observerOrder} order`;
  const describe: Finding["describe"] = () =>
    kind === "observer-order"
      ? {
          title: "The output depends on the order of observers",
          text: `Output line ${line} is ${printed(left)} ${order(trace)}, and ${printed(right)} ${order(other)}.`,
          advice:
            "flecs leaves the order between observers of one event undefined. Where it matters, use one observer, or systems in phases.",
        }
      : {
          title: "The output differs between the builds",
          text: `Output line ${line} is ${printed(left)} under ${trace.build}, and ${printed(right)} under ${other.build}.`,
          advice:
            "The builds differ when a queued remove is followed by another command for the same entity and component, or removes an override.",
        };
  return [{ kind, step: leftStep ?? lastStep(trace), describe }];
}

function oncePerLine(trace: Trace, findings: (Finding | undefined)[]): Pitfall[] {
  const pitfalls = new Map<string, Pitfall>();
  for (const finding of findings) {
    if (!finding) continue;
    const { kind, step } = finding;
    const line = stepAt(trace, step)?.line ?? 1;
    const known = pitfalls.get(`${kind} ${line}`);
    if (known) known.count++;
    else pitfalls.set(`${kind} ${line}`, { kind, step, line, count: 1, ...finding.describe() });
  }
  return [...pitfalls.values()];
}

const ownPitfalls = perTrace((trace) =>
  oncePerLine(trace, [...observerPitfalls(trace), ...staleIds(trace), ...lostEnsures(trace)]).sort(
    (a, b) => a.step - b.step,
  ),
);

export const findPitfalls = (trace: Trace, { otherBuild, otherOrder }: OtherRuns = {}): Pitfall[] => [
  ...ownPitfalls(trace),
  ...oncePerLine(trace, [
    ...outputChange(trace, otherOrder, "observer-order"),
    ...outputChange(trace, otherBuild, "build-difference"),
  ]),
];
