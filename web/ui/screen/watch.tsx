// Shows a run's frames one after another, as a film. The step follows when that stops.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../parts/icon.tsx";
import { type Session, useSession } from "../state/session.ts";
import { screenOf } from "./state.ts";

/** After a longer wait, as in a hidden tab, the film goes on where it was. */
const LONGEST_GAP_MS = 100;

/** Runs until the signal aborts, and calls `onEnd` at the last frame. */
function roll(session: Session, signal: AbortSignal, onEnd: () => void): void {
  const screen = screenOf(session);
  const view = screen.view.peek();
  if (!view) return;
  let position = view.isPreview || view.frame >= view.pictures.frames ? 1 : view.frame;
  let last: number | undefined;
  let rate = 0;
  function advance(now: number): void {
    if (signal.aborted || !view) return;
    // A picture that has been dropped takes a moment to come back.
    rate = view.pictures.at(Math.floor(position))?.rate ?? rate;
    position += (Math.min(now - (last ?? now), LONGEST_GAP_MS) * rate) / 1000;
    last = now;
    screen.scrubbed.value = Math.min(Math.floor(position), view.pictures.frames);
    if (position < view.pictures.frames) requestAnimationFrame(advance);
    else onEnd();
  }
  requestAnimationFrame(advance);
}

export function WatchButton(): JSX.Element {
  const session = useSession();
  const screen = screenOf(session);
  const button = useRef<HTMLButtonElement>(null);
  const [isRolling, setRolling] = useState(false);

  function stopHere(): void {
    const frame = screen.scrubbed.peek();
    if (frame) screen.goToFrame(frame);
    setRolling(false);
  }
  /** Whatever the reader does next is about the frame that they were looking at. */
  function interrupt(event: Event): void {
    if (button.current?.contains(event.target as Node)) return;
    stopHere();
    if ((event as KeyboardEvent).key !== " ") return;
    event.preventDefault();
    event.stopPropagation();
  }

  useLayoutEffect(() => {
    if (!isRolling) return;
    const control = new AbortController();
    const { signal } = control;
    session.player.pause();
    roll(session, signal, stopHere);
    for (const type of ["pointerdown", "keydown"])
      button.current?.closest(".debugger")?.addEventListener(type, interrupt, { capture: true, signal });
    return () => {
      control.abort();
      screen.scrubbed.value = undefined;
    };
  }, [isRolling]);
  // A link or a script has taken the reader elsewhere.
  useLayoutEffect(() => setRolling(false), [session.program.step.value, screen.pictures.value]);

  return (
    <button
      ref={button}
      type="button"
      class="tool small watch-film"
      title="Show the frames of this run, at the game's own speed"
      onClick={() => (isRolling ? stopHere() : setRolling(true))}
    >
      <Icon name={isRolling ? "pause" : "play"} />
      {isRolling ? "Stop" : "Watch"}
    </button>
  );
}
