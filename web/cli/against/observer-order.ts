// Recognises output that differs from a trace's only in the order among the observers of one event.
import type { Step, Trace } from "../../engine/trace.ts";
import { heldSteps } from "../../trace/record/steps.ts";

type Call = Extract<Step, { kind: "observer" }>;

/** The calls for one event, and where in the output each began. */
interface Round {
  calls: Call[];
  starts: number[];
}

/** More than this many tries for one round means many calls that print nearly the same. */
const MAX_TRIES = 100_000;

const continues = ({ calls }: Round, step: Call): boolean =>
  calls.every(
    ({ event, entity, id, observer }) =>
      event === step.event && entity === step.entity && id === step.id && observer !== step.observer,
  );

/** For each event with several observers, the offsets in the output that bound their calls. */
function roundsIn(trace: Trace): number[][] {
  const rounds: number[][] = [];
  let round: Round | undefined;
  let printed = 0;
  const close = (): void => {
    if (round && round.calls.length > 1) rounds.push([...round.starts, printed]);
    round = undefined;
  };
  for (const step of heldSteps(trace)) {
    const insideCall = round && step.depth > (round.calls[0] as Call).depth;
    if (!insideCall && step.kind === "observer") {
      if (round && (step.depth !== round.calls[0]?.depth || !continues(round, step))) close();
      round ??= { calls: [], starts: [] };
      round.calls.push(step);
      round.starts.push(printed);
    } else if (!insideCall && step.kind !== "observer-skipped") close();
    if (step.kind === "output") printed = step.end;
  }
  close();
  return rounds;
}

function isArrangement(text: string, pieces: string[]): boolean {
  let tries = 0;
  const fits = (offset: number, rest: string[]): boolean =>
    !rest.length ||
    [...new Set(rest)].some(
      (piece) =>
        tries++ < MAX_TRIES &&
        text.startsWith(piece, offset) &&
        fits(offset + piece.length, rest.toSpliced(rest.indexOf(piece), 1)),
    );
  return fits(0, pieces.filter(Boolean));
}

/** The trace's output, with the observers of each event in the order in which `other` has them, where it has. */
export function reorderedLike(trace: Trace, other: string): string {
  const { output } = trace;
  let result = "";
  for (const bounds of roundsIn(trace)) {
    const [start, end] = [bounds[0] as number, bounds.at(-1) as number];
    const pieces = bounds.slice(1).map((bound, index) => output.slice(bounds[index], bound));
    const theirs = other.slice(start, end);
    if (isArrangement(theirs, pieces)) result += output.slice(result.length, start) + theirs;
  }
  return result + output.slice(result.length);
}
