// The numbers of one component over a run, for its plot.
import type { Trace } from "../../engine/trace.ts";
import { obtain } from "../base/memo.ts";
import { stepAt } from "../record/steps.ts";
import type { Cell } from "../record/subject.ts";
import { historyOf } from "../state/storage.ts";
import { frameAt } from "./frames.ts";

export interface Series {
  field: string;
  points: { step: number; value: number }[];
  /** The step after its last point at which the number is gone, as when its entity is deleted. */
  end?: number | undefined;
}

const NUMBERS = /"(?:\\.|[^"\\])*"|(?:^|(\w+): )(-?\d+(?:\.\d+)?(?:e[-+]\d+)?|nan|-?inf)(?=[,}]|$)/g;

/** Each number in a value, with all that it has been. */
export function seriesOf(trace: Trace, { entity, id, world }: Cell): Series[] {
  const series = new Map<string, Series>();
  const { steps = [], values = [] } = historyOf(trace, entity, world)?.values.get(id) ?? {};
  values.forEach((text = "", position) => {
    const step = steps[position] as number;
    if (!stepAt(trace, step)) return;
    for (const each of series.values()) each.end ??= step;
    const seen = new Map<string, number>();
    for (const [, name = "", digits] of text.matchAll(NUMBERS)) {
      if (!digits) continue;
      const count = (seen.get(name) ?? 0) + 1;
      seen.set(name, count);
      const field = count > 1 ? `${name} (${count})` : name;
      const value = Number(digits.replace("inf", "Infinity"));
      const own = obtain(series, field, (): Series => ({ field, points: [] }));
      own.points.push({ step, value });
      own.end = undefined;
    }
  });
  return [...series.values()];
}

/** A stretch of a run in which a number is NaN or infinite. It has no `lastFrame` if it lasts as long as the number. */
export interface Gap {
  what: "NaN" | "infinite";
  step: number;
  firstFrame: number;
  lastFrame?: number;
}

/** `run` is any trace of the run that knows its frames. */
export function gapsIn(run: Trace, { points }: Series): Gap[] {
  const gaps: Gap[] = [];
  let open: Gap | undefined;
  for (const { step, value } of points) {
    const what = Number.isFinite(value) ? undefined : Number.isNaN(value) ? "NaN" : "infinite";
    if (what === open?.what) continue;
    const frame = frameAt(run, step);
    if (open) open.lastFrame = Math.max(frame - 1, open.firstFrame);
    open = what && { what, step, firstFrame: frame };
    if (open) gaps.push(open);
  }
  return gaps;
}

/** `infinite in frames 300 to 309`. */
export function gapText({ what, firstFrame, lastFrame }: Gap): string {
  if (lastFrame === undefined) return `${what} from ${firstFrame ? `frame ${firstFrame}` : "the start"} on`;
  if (!lastFrame) return `${what} before frame 1`;
  return `${what} in ${firstFrame === lastFrame ? `frame ${lastFrame}` : `frames ${Math.max(firstFrame, 1)} to ${lastFrame}`}`;
}
