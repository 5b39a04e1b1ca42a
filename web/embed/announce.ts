// Turns a session's changes into the element's events.
import { effect, untracked } from "@preact/signals";
import type { Build } from "../engine/trace.ts";
import type { Session } from "../ui/state/session.ts";

/** The `detail` of each event. All of them bubble, and cross shadow roots. */
export interface FlecsDebuggerEvents {
  "flecs-ready": { build: Build };
  "flecs-step": { step: number };
  "flecs-build": { build: Build; compare: boolean };
  "flecs-edit": { source: string };
  "flecs-error": { message: string };
}

export function emit<Name extends keyof FlecsDebuggerEvents>(
  element: Element,
  name: Name,
  detail: FlecsDebuggerEvents[Name],
): void {
  element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}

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

export function announceChanges(element: Element, { step, shown, build, compare, status, failure }: Session): void {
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
      if (value === "failed") emit(element, "flecs-error", { message: failure.peek() });
    },
  );
}
