// Whether a build does what a program did with the user's flecs.
import type { Build, ObserverOrder, Trace, TraceOptions } from "../../engine/trace.ts";
import { endingOf } from "../../trace/compare/compare.ts";
import { LAST_LINE, lineDiff, linesOf, linesThrough } from "../lines.ts";
import { reorderedLike } from "./observer-order.ts";
import type { Reference } from "./reference.ts";

/** Runs the program in question. */
export type Tracer = (options: TraceOptions) => Trace;

export interface Verdict {
  build: Build;
  /** `order`: the same but for the order among observers. `unknown`: a run was refused, crashed or did not end. */
  agreement: "same" | "order" | "differs" | "unknown";
  /** Why it is not the same, as lines to print. */
  reasons: string[];
  /** Has no steps. */
  trace: Trace;
}

const ENDINGS: Record<Reference["ending"], string> = {
  finished: "runs to its end",
  aborted: "aborts",
  crashed: "crashes",
  endless: "does not end",
};

const endingsOf = ({ ending, detail }: Reference, trace: Trace): string =>
  `with your flecs it ${ENDINGS[ending]}${detail ? ` (${detail})` : ""}; here it ${endingOf(trace)}`;

const countedLines = (output: string): string[] => linesThrough(linesOf(output), LAST_LINE);
const reachesLastLine = (output: string): boolean => linesOf(output).includes(LAST_LINE);

function differences(reference: Reference, trace: Trace): string[] {
  const theirsEnds = reference.ending === "finished" || reachesLastLine(reference.output);
  const oursEnds = trace.status === "ok" || reachesLastLine(trace.output);
  // A process that dies can lose the end of what it printed.
  const cutShort = !theirsEnds && !oursEnds && trace.output.startsWith(reference.output);
  const ours = reference.logged ? trace.output.replace(/^info: .*\n/gm, "") : trace.output;
  const diff = cutShort ? [] : lineDiff(countedLines(reference.output), countedLines(ours), ["your flecs", "here"]);
  return [...(theirsEnds === oursEnds ? [] : [endingsOf(reference, trace)]), ...diff];
}

export function verdictOf(reference: Reference, run: Tracer, build: Build, observerOrder?: ObserverOrder): Verdict {
  const trace = run({ build, observerOrder, maxSteps: 0 });
  const verdict = (agreement: Verdict["agreement"], reasons: string[] = []): Verdict => ({
    build,
    agreement,
    reasons,
    trace,
  });
  const theirsBroke = reference.ending === "endless" || (reference.ending === "crashed" && trace.status !== "aborted");
  const oursBroke = trace.status === "error" || trace.status === "limit";
  if ((theirsBroke && !reachesLastLine(reference.output)) || (oursBroke && !reachesLastLine(trace.output))) {
    return verdict("unknown", [endingsOf(reference, trace)]);
  }
  const reasons = differences(reference, trace);
  if (!reasons.length) return verdict("same");

  // The opposite order also covers observers whose writes make the order matter.
  const agreesInOrder = (order: ObserverOrder): boolean => {
    const recorded = run({ build, observerOrder: order });
    return !differences(reference, { ...recorded, output: reorderedLike(recorded, reference.output) }).length;
  };
  return verdict(agreesInOrder("registration") || agreesInOrder("reverse") ? "order" : "differs", reasons);
}

export const agrees = ({ agreement }: Verdict): boolean => agreement === "same" || agreement === "order";
