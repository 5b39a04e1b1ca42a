// What the keys and the step buttons do. answers/keys.tsx describes them to the reader.

import type { Trace } from "../../engine/trace.ts";
import { type Destination, into, out, over, toObserver } from "../../trace/navigation/beyond.ts";
import { nextFrame } from "../../trace/navigation/frames.ts";
import { changesOf, type Direction, nextAmong } from "../../trace/navigation/navigate.ts";
import { lastOfRun, stepAt, stepCount } from "../../trace/record/steps.ts";
import type { Session } from "./session.ts";

/** Finds the step to go to, if there is one. */
export type Move = (trace: Trace, step: number, direction: Direction) => Destination | undefined;

export const toEdge: Move = (trace, step, direction) => {
  const edge = direction > 0 ? lastOfRun(trace) : 0;
  return edge === step || !stepCount(trace) ? undefined : edge;
};

const byTenth: Move = (trace, step, direction) => step + direction * Math.ceil((lastOfRun(trace) + 1) / 10);

export function move(session: Session, find: Move, direction: Direction): void {
  // While a window loads, these moves go on from where the reader is heading.
  const heading = ([into, nextFrame, byTenth] as Move[]).includes(find) ? session.program.heading.peek() : undefined;
  const from = heading ?? session.program.step.peek();
  session.go(find(session.trace, from, direction));
}

/** To the nearest change of a watched value: by default, of any. */
export const toChange =
  ({ panels }: Session, cells = panels.watches.value): Move =>
  (trace, step, direction) => {
    const nearest = cells.flatMap(
      (cell) => nextAmong(panels.watchedChanges.value.get(cell) ?? changesOf(trace, cell), step, direction) ?? [],
    );
    return nearest.sort((a, b) => (a - b) * direction)[0];
  };

/** The action for a key, if it has one. Shift turns a letter's move backwards. */
export function actionFor(session: Session, { key, shiftKey }: KeyboardEvent): (() => void) | undefined {
  const way: Direction = shiftKey ? -1 : 1;
  const to = (find: Move, direction: Direction) => (): void => move(session, find, direction);
  const choose = (position: string) => (): void => {
    if (session.switcher.positions.includes(position)) session.switcher.choose(position);
  };
  const build = session.program.build.peek();
  const offered = session.switcher.offeredBuilds;
  const nextBuild = offered[(offered.indexOf(build) + 1) % offered.length] ?? build;
  const actions: Record<string, () => void> = {
    arrowright: to(shiftKey ? over : into, 1),
    arrowleft: to(shiftKey ? over : into, -1),
    arrowdown: to(over, 1),
    arrowup: to(over, -1),
    home: to(toEdge, -1),
    end: to(toEdge, 1),
    pagedown: to(byTenth, 1),
    pageup: to(byTenth, -1),
    i: to(into, way),
    o: to(over, way),
    u: to(out, way),
    n: to(toObserver, way),
    f: to(nextFrame, way),
    "/": () => session.panels.toggleQuestion("find"),
    "]": to(toChange(session), 1),
    "[": to(toChange(session), -1),
    k: () => {
      const current = stepAt(session.trace, session.program.step.peek());
      if (current) session.panels.toggleBreakpoint(current);
    },
    r: () => session.panels.runToBreakpoint?.(way),
    " ": () => session.player.toggle(),
    p: () => session.player.toggle(),
    b: choose(session.switcher.compare.peek() ? session.switcher.counterpartOf(build) : nextBuild),
    c: choose(session.switcher.compare.peek() ? build : "compare"),
    d: () => session.switcher.nextDifference?.(way),
    w: () => session.panels.toggleQuestion("step"),
    l: () => {
      session.panels.logOpen.value = !session.panels.logOpen.peek();
    },
    "?": () => session.panels.toggleQuestion("keys"),
  };
  return key === "Escape" && session.panels.question.peek()
    ? () => session.panels.ask(undefined)
    : actions[key.toLowerCase()];
}
