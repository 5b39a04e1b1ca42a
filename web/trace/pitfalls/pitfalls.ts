// Things that a program does which are legal, and probably not what its author meant.

import type { Trace } from "../../engine/trace.ts";
import { perTrace } from "../base/memo.ts";
import { listed, sentences } from "../base/words.ts";
import { changesMet } from "../compare/changes.ts";
import { endingDifferences, endingSentence } from "../compare/endings.ts";
import { outputDifference } from "../compare/output-difference.ts";
import { explainEntity } from "../explain/identity.ts";
import { findStep, hasStep, lastStep, stepAt } from "../record/steps.ts";
import { stepsOfKind } from "../record/tree.ts";
import { callName } from "../state/calls.ts";
import { lostEnsures } from "./ensure.ts";
import type { Finding, PitfallKind } from "./finding.ts";
import { observerLoops } from "./loops.ts";
import { observerPitfalls } from "./observers.ts";

export interface Pitfall {
  kind: PitfallKind;
  title: string;
  text: string;
  advice: string;
  /** The first occurrence on `line`. */
  step: number;
  line: number;
  file?: string;
  count: number;
  /** Tells it from the program's other pitfalls, in any run. */
  key: string;
}

/** Runs of the same source that differ in one option. */
export interface OtherRuns {
  otherBuilds?: Trace[];
  otherOrder?: Trace | undefined;
  /** What an inquiry has found: see matching.ts. */
  found?: Finding[];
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
        advice: `Check ${callName(trace, "is_alive")}() before using an id that was kept, or hold it in a relationship, which flecs cleans up.`,
      }),
    };
  }
}

const printed = (text: string | undefined): string => (text === undefined ? "missing" : `"${text}"`);

/** What is printed, or else the first value that an entity ends with. */
function differenceText(
  trace: Trace,
  other: Trace,
  under: (run: Trace) => string,
): [string, string, number] | undefined {
  const output = outputDifference(trace, other);
  if (output) {
    const text = `Output line ${output.line} is ${printed(output.left)} ${under(trace)}, and ${printed(output.right)} ${under(other)}.`;
    return ["The output", text, output.leftStep ?? lastStep(trace)];
  }
  const [ending, ...rest] = trace.truncated || other.truncated || trace.sifted ? [] : endingDifferences(trace, other);
  if (!ending) return undefined;
  const more = rest.length ? ` So it is with ${listed(rest.map(({ subject }) => subject))}.` : "";
  return ["A final value", endingSentence(ending, under(trace), under(other)) + more, ending.step];
}

function otherResult(trace: Trace, other: Trace | undefined, kind: "observer-order" | "build-difference"): Finding[] {
  const isOrder = kind === "observer-order";
  const under = (run: Trace): string =>
    isOrder ? `with observers in ${run.observerOrder} order` : `under ${run.build}`;
  const [what, text = "", step = 0] = (other && differenceText(trace, other, under)) ?? [];
  if (!other || !what) return [];
  const title = `${what} ${isOrder ? "depends on the order of observers" : "differs between the builds"}`;
  const advice = isOrder
    ? "flecs leaves the order between observers of one event undefined. Where it matters, use one observer, or systems in phases."
    : sentences(...changesMet(trace, other), "Choose the build that matches your flecs.");
  return [{ kind, step, describe: () => ({ title, text, advice }) }];
}

/** A run that stops is never without a pitfall, though another may have said why already. */
function stop(trace: Trace, others: Pitfall[]): Finding[] {
  const error = trace.diagnostics.find(({ severity }) => severity === "error");
  const step = findStep(trace, ({ kind }) => kind === "abort") ?? lastStep(trace);
  const explains = (pitfall: Pitfall): boolean =>
    pitfall.kind === "stale-id"
      ? pitfall.line === error?.line
      : trace.status === "limit" && ["observer-loop", "sets-own-component"].includes(pitfall.kind);
  if (!error || trace.status === "error" || others.some(explains)) return [];
  const dangles = error.code === "dangling-pointer";
  const describe: Finding["describe"] = () => ({
    title: dangles ? "A dangling reference ends the run" : "The run stops before its end",
    text: `The run stops: ${error.message}.`,
    advice: error.hint ?? "Nothing after this has run, so nothing after it has been searched.",
  });
  return [{ kind: dangles ? "dangling-reference" : "run-stops", step, place: error, describe }];
}

function oncePerLine(trace: Trace, findings: (Finding | undefined)[]): Pitfall[] {
  const pitfalls = new Map<string, Pitfall>();
  for (const finding of findings) {
    if (!finding) continue;
    const { kind, step } = finding;
    const { line = 1, file } = finding.place ?? stepAt(trace, step) ?? {};
    const key = `${kind} ${finding.subject ?? `${line} ${file}`}`;
    const known = pitfalls.get(key);
    if (known) known.count++;
    else pitfalls.set(key, { kind, step, line, ...(file && { file }), count: 1, key, ...finding.describe() });
  }
  return [...pitfalls.values()];
}

const ownPitfalls = perTrace((trace) => {
  const found = oncePerLine(trace, [
    ...observerPitfalls(trace),
    ...observerLoops(trace),
    ...staleIds(trace),
    ...lostEnsures(trace),
  ]);
  return [...found, ...oncePerLine(trace, stop(trace, found))];
});

export const findPitfalls = (trace: Trace, { otherBuilds = [], otherOrder, found = [] }: OtherRuns = {}): Pitfall[] => [
  ...[...ownPitfalls(trace), ...oncePerLine(trace, found)].sort((a, b) => a.step - b.step),
  ...oncePerLine(trace, [
    ...otherResult(trace, otherOrder, "observer-order"),
    ...otherBuilds.flatMap((other) => otherResult(trace, other, "build-difference")),
  ]),
];
