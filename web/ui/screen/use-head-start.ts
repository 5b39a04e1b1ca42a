// The first answer about a position runs the game from its start, and later ones begin at that run's checkpoints. So
// the run is made while the reader is still looking at the picture.
import { useEffect, useRef } from "preact/hooks";
import type { Shown } from "../state/runs.ts";
import { useSession } from "../state/session.ts";
import type { Painted } from "./painting.ts";
import { screenOf } from "./state.ts";

const REST_MS = 300;

/** An edit leaves the frame as it was, and its run must not be kept waiting, so only pointing counts after one. */
export function useHeadStart({ view: { frame, pictures }, picture }: Painted, isPointedAt: boolean): void {
  const session = useSession();
  const { program, panels } = session;
  const { live, scrubbed } = screenOf(session);
  const last = useRef<{ frame: number; pictures: unknown }>(undefined);
  const isIdle = !live.value && !scrubbed.value && program.heading.value === undefined && !panels.question.value;
  const isNew = last.current?.frame !== frame || (isPointedAt && last.current.pictures !== pictures);
  const step = isIdle && isNew && program.shown.value?.long && picture.calls.at(-1)?.step;
  useEffect(() => {
    if (!step) return;
    const control = new AbortController();
    async function begin(step: number): Promise<void> {
      const [{ prepareAnswers }] = await Promise.all([import("./drawn.tsx"), import("../answers/answer.tsx")]);
      await prepareAnswers(program.shown.peek() as Shown, step, control.signal);
      last.current = { frame, pictures };
    }
    // If it fails, so does the answer, which then says why.
    const timer = setTimeout(() => begin(step).catch(() => {}), REST_MS);
    return () => {
      clearTimeout(timer);
      control.abort();
    };
  }, [step, pictures]);
}
