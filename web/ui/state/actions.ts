// What the keys and the step buttons do. answers/keys.tsx describes them to the reader.
import type { Trace } from "../../engine/trace.ts";
import {
  type Direction,
  nextChange,
  nextObserver,
  stepInto,
  stepOut,
  stepOver,
} from "../../trace/navigation/navigate.ts";
import { lastStep, stepCount } from "../../trace/record/steps.ts";
import { otherBuild } from "./runs.ts";
import type { Session } from "./session.ts";

/** Finds the step to go to, if there is one. */
export type Move = (trace: Trace, step: number, direction: Direction) => number | undefined;

export const toEdge: Move = (trace, step, direction) => {
  const edge = direction > 0 ? lastStep(trace) : 0;
  return edge === step || !stepCount(trace) ? undefined : edge;
};

const byTenth: Move = (trace, step, direction) => step + direction * Math.ceil(stepCount(trace) / 10);

export function move(session: Session, find: Move, direction: Direction): void {
  session.go(find(session.trace, session.step.peek(), direction));
}

export const toChange =
  ({ watch }: Session): Move =>
  (trace, step, direction) =>
    watch.value && nextChange(trace, step, watch.value, direction);

/** The action for a key, if it has one. Shift turns a letter's move backwards. */
export function actionFor(session: Session, { key, shiftKey }: KeyboardEvent): (() => void) | undefined {
  const way: Direction = shiftKey ? -1 : 1;
  const to = (find: Move, direction: Direction) => (): void => move(session, find, direction);
  const choose = (position: string) => (): void => {
    if (session.builds.includes(position)) session.choose(position);
  };
  const build = session.build.peek();
  const actions: Record<string, () => void> = {
    arrowright: to(shiftKey ? stepOver : stepInto, 1),
    arrowleft: to(shiftKey ? stepOver : stepInto, -1),
    arrowdown: to(stepOver, 1),
    arrowup: to(stepOver, -1),
    home: to(toEdge, -1),
    end: to(toEdge, 1),
    pagedown: to(byTenth, 1),
    pageup: to(byTenth, -1),
    i: to(stepInto, way),
    o: to(stepOver, way),
    u: to(stepOut, way),
    n: to(nextObserver, way),
    "]": to(toChange(session), 1),
    "[": to(toChange(session), -1),
    " ": () => session.togglePlay(),
    p: () => session.togglePlay(),
    b: choose(otherBuild(build)),
    c: choose(session.compare.peek() ? build : "compare"),
    d: () => session.nextDifference?.(way),
    w: () => session.toggleQuestion("step"),
    l: () => {
      session.logOpen.value = !session.logOpen.peek();
    },
    "?": () => session.toggleQuestion("keys"),
  };
  return key === "Escape" && session.question.peek() ? () => session.ask(undefined) : actions[key.toLowerCase()];
}
