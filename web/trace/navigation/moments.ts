// Names for steps that survive edits: `B's first OnRemove`, `skipped StartsMoving`, `output "A ends"`.

import type { Step, Trace } from "../../engine/trace.ts";
import { lineOf, listed, times } from "../base/words.ts";
import { outputLines } from "../record/output.ts";
import { firstStep, lastOfRun, stepAt, stepsWhere } from "../record/steps.ts";
import { entitiesOf, idsOf } from "../record/subject.ts";
import { entityLabel, goesBy, idLabel } from "../state/labels.ts";
import { framesOf, stepOfFrame } from "./frames.ts";
import { stepAtLine } from "./navigate.ts";

/** `error` is for whoever wrote the moment. Where it says more than a reader can use, `brief` is for them. */
export type MomentResult = { step: number; error?: undefined } | { step?: undefined; error: string; brief?: string };

/** Moments come from links, and the patterns below are slow on very long text. */
const MAX_LENGTH = 300;
const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];
const MOMENT = new RegExp(
  `^(?:(?<entity>[^"“]+?)['’]s )?(?:the )?(?:(?<ordinal>${ORDINALS.join("|")}|last|\\d+(?:st|nd|rd|th)) )?(?<what>output ["“](?<printed>.*)["”]|.+?)(?: of (?<id>.+))?$`,
  "is",
);

/** What a step can be called, the most telling name first. */
function namesOf(step: Step): string[] {
  switch (step.kind) {
    case "observer":
      return [step.event, step.name, "observer"];
    case "observer-skipped":
      return [`skipped ${step.name}`, `skipped ${step.event}`, step.kind];
    case "hook":
    case "system":
      return [step.name, step.kind];
    case "worker":
      return [`worker ${step.worker}`, step.kind];
    case "merge":
      return step.stage === undefined ? [step.kind] : [step.kind, `stage ${step.stage} merge`];
    case "operation":
      return [step.operation, step.kind];
    case "enqueue":
      return [`queued ${step.operation}`, step.operation, step.kind];
    case "command":
      return [
        ...["merged", step.fate, ...(step.by === undefined ? [] : ["cancelled"])].map(
          (word) => `${word} ${step.operation}`,
        ),
        step.kind,
      ];
    case "define":
      return [`new ${step.name}`, `new ${step.what}`, step.kind];
    case "world":
      return [step.action === "destroy" ? "teardown" : "new world"];
    default:
      return [step.kind];
  }
}

const squeezed = (label: string): string => label.replaceAll(" ", "");

/** The steps of an entity, and of an id, where those are given. */
function stepsAbout(trace: Trace, entity: string | undefined, id: string | undefined): number[] {
  return stepsWhere(trace, (step, index) => {
    const isEntity = (e: number): boolean => goesBy(trace, e, entity ?? "", index, step.world);
    if (entity && !entitiesOf(step).some(isEntity)) return false;
    return !id || idsOf(trace, step).some((ref) => squeezed(idLabel(trace, ref)) === squeezed(id));
  });
}

/** The exact spelling goes first, so that a system called `Move` and the step kind `move` can both be reached. */
function stepsCalled(trace: Trace, steps: number[], what: string): number[] {
  const having = (wanted: (name: string) => boolean): number[] =>
    steps.filter((index) => namesOf(stepAt(trace, index) as Step).some(wanted));
  const exact = having((name) => name === what);
  return exact.length ? exact : having((name) => name.toLowerCase() === what.toLowerCase());
}

function findFixedMoment(trace: Trace, moment: string): MomentResult | undefined {
  const last = lastOfRun(trace);
  if (/^(start|end)$/i.test(moment)) return { step: /^end/i.test(moment) ? last : 0 };
  const [, unit, digits, file] = /^(step |line |frame )?(\d+)(?:(?<=line \d+) of (.+))?$/i.exec(moment) ?? [];
  if (digits === undefined) return undefined;
  const number = Number(digits);
  if (unit?.toLowerCase() === "frame ") {
    const step = stepOfFrame(trace, number);
    return step === undefined
      ? { error: `There is no frame ${number}: the run has ${framesOf(trace).length}.` }
      : { step };
  }
  if (unit?.toLowerCase() !== "line ")
    return number <= last ? { step: number } : { error: `There is no step ${number}: the last is ${last}.` };
  const step = stepAtLine(trace, number, -1, file);
  return step === undefined ? { error: `The program never reaches ${lineOf({ line: number, file })}.` } : { step };
}

export function findMoment(trace: Trace, text: string): MomentResult {
  if (text.length > MAX_LENGTH) return { error: `A moment has at most ${MAX_LENGTH} characters.` };
  const moment = text.trim().replace(/\s+(?=(?:[^"“”]*["“”][^"“”]*["“”])*[^"“”]*$)/g, " ");
  const fixed = findFixedMoment(trace, moment);
  if (fixed) return fixed;
  const { entity, ordinal = "first", what, printed, id } = MOMENT.exec(moment)?.groups ?? {};
  if (!what) return { error: `A moment is needed, such as "B's first OnRemove".` };

  const about = stepsAbout(trace, entity, id);
  const matches =
    printed === undefined
      ? stepsCalled(trace, about, what)
      : outputLines(trace).flatMap((line) => (line.text.includes(printed) ? [line.step] : []));
  const word = ordinal.toLowerCase();
  const step =
    word === "last"
      ? matches.at(-1)
      : matches[ORDINALS.includes(word) ? ORDINALS.indexOf(word) : Number.parseInt(word, 10) - 1];
  if (step !== undefined) return { step };

  const subject = [entity, id].filter(Boolean).join(" and ");
  let reason = "";
  if (matches.length) reason = `that happens only ${times(matches.length)}`;
  else if (printed !== undefined) reason = "no line of the output holds that text";
  else if (!about.length && subject) reason = `no step concerns ${listed([entity, id].flatMap((part) => part ?? []))}`;
  const missing = `The ${trace.build} trace has no moment "${moment}"`;
  if (reason) return { error: `${missing}: ${reason}.` };
  const choices = new Set(about.flatMap((index) => namesOf(stepAt(trace, index) as Step)[0] ?? []));
  return {
    error: `${missing}: it has ${[...choices].slice(0, 24).join(", ") || "no steps"}${subject && ` for ${subject}`}.`,
    brief: `Nothing in this run matches "${moment}".`,
  };
}

function ordinalOf(position: number): string {
  const number = position + 1;
  const teen = Math.floor(number / 10) % 10 === 1;
  return ORDINALS[position] ?? `${number}${(!teen && ["th", "st", "nd", "rd"][number % 10]) || "th"}`;
}

/** A name that `findMoment` resolves to this step. */
export function nameMoment(trace: Trace, index: number): string | undefined {
  const step = stepAt(trace, index);
  if (!step) return undefined;
  // Counting needs every step before it.
  if (firstStep(trace)) return `step ${index}`;
  const [first] = entitiesOf(step);
  const label = first === undefined ? undefined : entityLabel(trace, first, index, step.world);
  const entity = label?.startsWith("#") ? undefined : label;
  const [what = step.kind] = namesOf(step);
  const position = stepsCalled(trace, stepsAbout(trace, entity, undefined), what).indexOf(index);
  const name = `${entity ? `${entity}'s ` : ""}${ordinalOf(position)} ${what}`;
  return findMoment(trace, name).step === index ? name : `step ${index}`;
}
