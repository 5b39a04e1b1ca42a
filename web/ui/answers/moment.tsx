// The moment that Systems and Pipeline speak of.

import type { JSX } from "preact";
import type { Inquiry } from "../../engine/findings.ts";
import { countUpTo } from "../../trace/base/history.ts";
import { perTrace } from "../../trace/base/memo.ts";
import { frameAround, framesOf } from "../../trace/navigation/frames.ts";
import { outlinedFrames } from "../../trace/record/outline.ts";
import { worldOf } from "../../trace/record/subject.ts";
import { stepsOfKind } from "../../trace/record/tree.ts";
import { useSession } from "../state/session.ts";

type Kind = "frame" | "step" | "end";

/** Each world counts its own frames, unless a window counts them for all. */
const framesByWorld = perTrace((trace) => {
  const outlined = trace.screen ? framesOf(trace) : trace.worlds.length > 1 ? undefined : outlinedFrames(trace);
  const all = outlined?.map(([index], at) => ({ index, frame: at + 1, world: 0 })) ?? stepsOfKind(trace, "frame");
  return trace.worlds.map((_, world) => {
    const frames = all.filter((each) => trace.screen || worldOf(each) === world);
    return { steps: frames.map(({ index }) => index), numbers: frames.map(({ frame }) => frame) };
  });
});

export interface Moment {
  inquiry: Pick<Inquiry, "frame" | "step" | "world">;
  control: JSX.Element;
}

/** Until they choose one, it follows the reader: the frame that they are in or last passed, or else their step. */
export function useMoment(): Moment {
  const session = useSession();
  const { trace, step, world } = session.now.value;
  const { steps = [], numbers = [] } = framesByWorld(trace)[world.world] ?? {};
  const nearest = frameAround(trace, step) ?? numbers[Math.max(countUpTo(steps, step) - 1, 0)];
  const { moment } = session.panels;
  const { kind: chosenKind, typed } = moment.value;
  const choose = (change: typeof moment.value): void => {
    moment.value = { ...moment.value, ...change };
  };
  const kind = chosenKind ?? (nearest ? "frame" : step ? "step" : "end");
  const text = typed ?? `${nearest ?? 1}`;
  const frame = Math.min(Math.max(Math.trunc(Number(text)) || 1, 1), 2 ** 31 - 1);
  const control = (
    <div class="moment">
      <select
        aria-label="When"
        value={kind}
        onChange={({ currentTarget }) => choose({ kind: currentTarget.value as Kind })}
      >
        {nearest && <option value="frame">In frame</option>}
        <option value="step">At this step</option>
        <option value="end">At the end of the run</option>
      </select>
      {kind === "frame" && (
        <input
          type="number"
          aria-label="Frame to ask about"
          min={1}
          value={text}
          onInput={({ currentTarget }) => choose({ typed: currentTarget.value })}
        />
      )}
    </div>
  );
  return { inquiry: { world: world.world, ...{ frame: { frame }, step: { step }, end: {} }[kind] }, control };
}
