// Why an observer is or is not called for what one line does.

import type { Place } from "../../engine/findings.ts";
import type { Step, Trace } from "../../engine/trace.ts";
import { lineOf, sentences } from "../base/words.ts";
import { explainCall } from "../explain/call.ts";
import { explainObserver, type Verdict } from "../explain/why.ts";
import { lastStep, stepAt, stepsWhere } from "../record/steps.ts";
import { isKind, stepsInside } from "../record/tree.ts";
import { roleOf } from "../state/labels.ts";
import { observersOf } from "../state/observers.ts";
import type { Answer } from "./answer.ts";
import type { Run } from "./inquire.ts";
import type { Located } from "./names.ts";
import { callBy } from "./origin.ts";
import type { Query } from "./report.ts";

const MAX_EXPLAINED = 3;
/** Of the times that a line runs. That the observer is called for none of the rest is the inquiry's to say. */
const MAX_OPERATIONS = 200;
/** These say only that an operation is none of the observer's business. */
const UNRELATED = ["other-component", "no-event"];

/** Naming an entity, and what flecs writes to its own components, such as a timer. */
const isBookkeeping = (trace: Trace, step: Step | undefined): boolean =>
  step?.kind === "mutate"
    ? roleOf(trace, trace.ids[step.id]?.first ?? 0, step.world) === "built-in"
    : isKind(step, "operation", "enqueue") && step.operation === "set_name";

function fromSteps(trace: Trace, { report, item }: Located<Query>, place: Place): Answer | undefined {
  const observer = observersOf(trace).find(({ entity, world }) => entity === item.entity && world === report.world);
  const onLine = (...kinds: string[]): number[] =>
    stepsWhere(trace, (step) => step.line === place.line && step.file === place.file && kinds.includes(step.kind));
  const statements = onLine("statement");
  const operations = onLine("operation", "enqueue", "mutate")
    .filter((index) => !isBookkeeping(trace, stepAt(trace, index)))
    .slice(0, MAX_OPERATIONS);
  if (!observer) return undefined;
  const verdicts = operations.map((operation) => explainObserver(trace, observer, operation));
  const fired = verdicts.find((verdict) => verdict.fired);
  if (fired) {
    const rest = fired.calls.length - MAX_EXPLAINED;
    const calls = fired.calls.slice(0, MAX_EXPLAINED).map(({ text }) => text);
    return {
      holds: true,
      text: sentences(fired.text, ...calls, rest > 0 && "The other calls are not listed."),
      step: fired.step,
    };
  }
  // The line may call a function, merge the queue or make the observer.
  for (const statement of statements) {
    const call = stepsInside(trace, statement, "observer").find((each) => each.observer === observer.entity);
    if (call) return { holds: true, ...explainCall(trace, call.index) };
  }
  const related = verdicts.filter(({ reason }) => !UNRELATED.includes(reason));
  const byReason = new Map<string, Verdict>();
  for (const verdict of related.length ? related : verdicts)
    if (!byReason.has(verdict.reason)) byReason.set(verdict.reason, verdict);
  const told = [...byReason.values()].slice(0, MAX_EXPLAINED);
  if (told.length) return { holds: false, text: sentences(...told.map(({ text }) => text)), step: told[0]?.step };
  if (!statements.length) return undefined;
  const text = `${report.leadingTitle(item)} is not called for ${lineOf(place)}: what it does changes no component and raises no event that reaches the observer.`;
  return { holds: false, text, step: statements[0] };
}

export async function whyObserved(run: Run, located: Located<Query>, place: Place): Promise<Answer> {
  const { report, item } = located;
  const name = report.leadingTitle(item);
  const isHere = (act: Place | undefined): boolean => act?.line === place.line && act.file === place.file;
  const lines = report.all("line").filter(({ origin }) => isHere(origin) || isHere(origin.trigger));
  const heard = lines.find(({ observer }) => observer === item.entity);
  const shown = heard ?? lines[0];
  let trace = await run({});
  if (trace.truncated && shown && shown.step > lastStep(trace)) {
    const { frame, afterFrame = 0 } = shown.origin;
    trace = await run({ frames: frame ? [frame, frame] : [Math.max(afterFrame, 1), afterFrame + 1] });
  }
  const answer = fromSteps(trace, located, place);
  if (heard?.origin.operation && !answer?.holds)
    return { holds: true, text: `${name} is called for ${callBy(report, heard.origin)}.`, step: heard.step };
  if (answer?.holds) return answer;
  const stopsHere = isHere(trace.diagnostics.find(({ severity }) => severity === "error"));
  if (answer) return { ...answer, text: sentences(answer.text, stopsHere && report.interruption) };
  const reason = shown
    ? "nothing that it does reaches the observer. That part of the run is too long to record, so the reason is not known"
    : trace.truncated
      ? "it never changes an entity"
      : "the program never runs a statement there";
  return {
    holds: false,
    text: sentences(`${name} is not called for ${lineOf(place)}: ${reason}.`, report.ending),
    step: shown?.step,
  };
}
