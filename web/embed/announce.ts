// Turns a session's changes into the element's events.
import { effect, untracked } from "@preact/signals";
import type { Session } from "../ui/state/session.ts";
import { emit } from "./events.ts";

function onChange<Value>(read: () => Value, act: (value: Value) => void): void {
  let last = read();
  effect(() => {
    const value = read();
    if (value === last) return;
    last = value;
    untracked(() => act(value));
  });
}

/** Preact draws in a microtask that it has queued by the time that the second of these runs. */
const afterDrawing = (act: () => void): void => queueMicrotask(() => queueMicrotask(act));

export function announceChanges(element: Element, { program, switcher: { compare } }: Session): void {
  const { step, shown, build, status, phase } = program;
  onChange(
    () => step.value,
    (value) => emit(element, "flecs-step", { step: value }),
  );
  onChange(
    () => `${build.value}${compare.value}`,
    () => emit(element, "flecs-build", { build: build.peek(), compare: compare.peek() }),
  );
  onChange(
    () => shown.value,
    (value) => value && afterDrawing(() => emit(element, "flecs-ready", { build: build.peek() })),
  );
  onChange(
    () => status.value,
    (value) => {
      element.setAttribute("state", value);
      const now = phase.peek();
      if (now.is === "failed") emit(element, "flecs-error", { message: now.message });
    },
  );
}
