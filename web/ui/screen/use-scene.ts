// Keeps a picture and its marks up with the screen's state. They come together, so they are never of different frames.
import { useEffect, useState } from "preact/hooks";
import type { DrawCall } from "../../engine/pictures.ts";
import type { Outline } from "../../screen/painter.ts";
import { number } from "../parts/text.tsx";
import { useSession } from "../state/session.ts";
import { useLatest } from "./hooks.ts";
import { type Painted, paint } from "./painting.ts";
import { painterOf } from "./run-pictures.ts";
import { type Selected, screenOf } from "./state.ts";
import { drawsEntity, grownTrail, isWhole, type Trail } from "./trail.ts";

interface Marks {
  /** Those of the selected entity, with the one that its trail follows first; or else that of the chosen call. */
  selected: Outline[];
  /** That of the call which is the current step. */
  current: Outline[];
  trail: Trail | undefined;
}

export interface Scene {
  painted: Painted;
  /** A game that is being played has none. */
  marks: Marks | undefined;
}

async function marksOn(
  { view, whole, part }: Painted,
  selected: Selected | undefined,
  chosen: number | undefined,
  last: Trail | undefined,
): Promise<Marks> {
  const { pictures, frame, step } = view;
  const isWanted = selected ? drawsEntity(selected) : (call: DrawCall): boolean => call.step === chosen;
  const outlines = selected || chosen !== undefined ? await whole.outlines(isWanted) : [];
  const current = (await part?.outlines((call) => call.step === step)) ?? [];
  if (!selected) return { selected: outlines, current, trail: undefined };
  const { entity, world } = selected;
  const lastLine = last?.subject.entity === entity ? last.subject.line : undefined;
  const lead =
    outlines.find(({ call }) => call.step === chosen) ??
    outlines.find(({ call }) => call.line === lastLine) ??
    outlines[0];
  const trail = await grownTrail({ pictures, frame, entity, world, line: lead?.call.line ?? lastLine }, last);
  return { selected: outlines.toSorted((a, b) => Number(b === lead) - Number(a === lead)), current, trail };
}

const SLOW_MS = 300;

/** Says how far the painter has got, once the frame that is wanted has kept the reader waiting. */
export function useDelayText(scene: Scene | undefined): string {
  const view = screenOf(useSession()).view.value;
  const shown = scene?.painted.view;
  const [text, setText] = useState("");
  useEffect(() => {
    if (!view || view === shown) return;
    const timer = setInterval(() => {
      const reached = painterOf(view.pictures).reached() ?? view.frame;
      const share = reached < view.frame ? ` ${Math.floor((100 * reached) / view.frame)}%` : "";
      setText(`Painting frame ${number(view.frame)}…${share}`);
    }, SLOW_MS);
    return () => {
      clearInterval(timer);
      setText("");
    };
  }, [view, shown]);
  return text;
}

export function useScene(): { scene: Scene | undefined; error: unknown } {
  const screen = screenOf(useSession());
  const [view, chosen] = [screen.view.value, screen.chosenCall.value];
  const { selected } = screen;
  const [round, setRound] = useState(0);
  const { result: scene, error } = useLatest<Scene>(
    async (last) => {
      if (!view) return undefined;
      const painted = await paint(view, last?.painted);
      const isLive = view === screen.live.peek();
      return { painted, marks: isLive ? undefined : await marksOn(painted, selected, chosen, last?.marks?.trail) };
    },
    [view, selected?.entity, selected?.world, chosen, round],
  );
  useEffect(() => {
    const trail = scene?.marks?.trail;
    if (!trail || isWhole(trail)) return;
    const timer = setTimeout(() => setRound(round + 1), 20);
    return () => clearTimeout(timer);
  }, [scene]);
  return { scene, error };
}
