// Two runs of one source, side by side.
import type { Step, Trace } from "../../engine/trace.ts";
import { sameApi } from "../../engine/versions.ts";
import { obtain, perTrace } from "../base/memo.ts";
import type { Direction } from "../navigation/navigate.ts";
import { heldSteps, lastOfRun, numberAt, stepCount } from "../record/steps.ts";
import { entityOf, idOf } from "../record/subject.ts";
import { entityLabel, idLabel } from "../state/labels.ts";
import { actionKey, hash, type Keyed, pairActions, pairSteps, placeIn } from "./pairing.ts";

export interface Alignment {
  /** For each row, the step on that side, or -1. */
  left: Int32Array;
  right: Int32Array;
  /** 1 for a row with one side only, or whose sides say different things. */
  differs: Uint8Array;
  /** For each place on that side, its row. */
  rowOfLeft: Int32Array;
  rowOfRight: Int32Array;
  /** The first row that differs. */
  first?: number | undefined;
}

function keysOf(trace: Trace, byLine: boolean): Keyed {
  const keys = new Int32Array(stepCount(trace));
  heldSteps(trace).forEach((step, place) => {
    const [entity, id] = [entityOf(step), idOf(step)];
    // An observer or a system without a name is called after its line.
    const named = byLine || !("observer" in step) ? step : { ...step, name: `${step.observer}` };
    let key = actionKey(named, byLine ? step.line : 0);
    if (entity !== undefined && (byLine || step.kind !== "define"))
      key = hash(key, entityLabel(trace, entity, numberAt(trace, place), step.world));
    keys[place] = id === undefined ? key : hash(key, idLabel(trace, id));
  });
  return { trace, keys };
}

const keyedByLine = perTrace((trace) => keysOf(trace, true));
const keyedAnywhere = perTrace((trace) => keysOf(trace, false));
/** Across versions of flecs one source may be a migration of the other, with other lines. */
const keyed = (trace: Trace, beside: Trace): Keyed =>
  (sameApi(trace.build, beside.build) ? keyedByLine : keyedAnywhere)(trace);

const partnersByTrace = perTrace(() => new WeakMap<Trace, Int32Array>());
const partnersOf = (a: Trace, b: Trace): Int32Array =>
  obtain(partnersByTrace(a), b, () => (sameApi(a.build, b.build) ? pairSteps : pairActions)(keyed(a, b), keyed(b, a)));

/** The sentences of these quote the source, or name a call or a line of it. */
const ABOUT_SOURCE: Step["kind"][] = [
  "statement",
  "merge",
  "define",
  "system",
  "worker",
  "observer",
  "observer-skipped",
];
const sayAlike = (x: Step, y: Step, isSameApi: boolean): boolean =>
  x.text === y.text || (!isSameApi && ABOUT_SOURCE.includes(x.kind));

function detail(trace: Trace, step: Step): string | undefined {
  if (step.kind === "output") return trace.output.slice(step.start, step.end);
  return "value" in step ? step.value : undefined;
}

export function align(a: Trace, b: Trace): Alignment {
  const partners = partnersOf(a, b);
  const count = stepCount(b) + partners.reduce((unpaired, partner) => unpaired + Number(partner < 0), 0);
  const left = new Int32Array(count).fill(-1);
  const right = new Int32Array(count).fill(-1);
  const differs = new Uint8Array(count).fill(1);
  const rowOfLeft = new Int32Array(stepCount(a));
  const rowOfRight = new Int32Array(stepCount(b));
  let afterLastPair = 0;
  for (let [row, i, j] = [0, 0, 0]; row < count; row++) {
    const partner = partners[i];
    if (partner === j) {
      const [x, y] = [heldSteps(a)[i] as Step, heldSteps(b)[j] as Step];
      differs[row] = Number(!sayAlike(x, y, sameApi(a.build, b.build)) || detail(a, x) !== detail(b, y));
      afterLastPair = row + 1;
    }
    // A migration adds and drops statements, which is no difference in what the program does.
    const lone = partner === -1 ? heldSteps(a)[i] : partner === j ? undefined : heldSteps(b)[j];
    if (lone?.kind === "statement" && !sameApi(a.build, b.build)) differs[row] = 0;
    if (partner === -1 || partner === j) {
      left[row] = numberAt(a, i);
      rowOfLeft[i++] = row;
    }
    if (partner !== -1) {
      right[row] = numberAt(b, j);
      rowOfRight[j++] = row;
    }
  }
  // Where one recording has stopped, there is nothing to differ from.
  if (a.truncated || b.truncated) differs.fill(0, afterLastPair);
  const first = differs.indexOf(1);
  return { left, right, differs, rowOfLeft, rowOfRight, first: first < 0 ? undefined : first };
}

/** The first row of the next, or previous, stretch of differing rows. */
export function nextDifference({ differs }: Alignment, row: number, direction: Direction = 1): number | undefined {
  for (let next = row + direction; next >= 0 && next < differs.length; next += direction) {
    if (differs[next] && !differs[next - 1]) return next;
  }
  return undefined;
}

/** The reader's place in another run of the same source. */
export const mapStep = (from: Trace, to: Trace, step: number): number =>
  step > 0 && step === lastOfRun(from)
    ? lastOfRun(to)
    : placeIn(keyed(from, to), keyed(to, from), partnersOf(from, to), step);
