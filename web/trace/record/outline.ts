// What a window of a long run knows of the rest of that run. Nothing else in the page reads `Trace.outline`.
import type { Outline, OutlinedWindow, StepKind, Trace, TraceOptions } from "../../engine/trace.ts";

/** Whether the trace is one window of a run, and not all of it. */
export const isWindow = (trace: Trace): boolean => trace.outline !== undefined;

/** Whether two traces are windows of one run. */
export const shareRun = (a: Trace, b: Trace): boolean => isWindow(a) && a.outline === b.outline;

// Each of these is undefined for a trace that holds its whole run, whose own steps then tell.
export const outlinedStepCount = ({ outline }: Trace): number | undefined => outline?.steps;
export const outlinedFrames = ({ outline }: Trace): Outline["frames"] | undefined => outline?.frames;
export const outlinedNames = ({ outline }: Trace): Outline["names"] | undefined => outline?.names;
export const outlinedKinds = ({ outline }: Trace): StepKind[] | undefined => outline?.kinds;
/** A hash of the steps after the last frame. */
export const outlinedDigest = ({ outline }: Trace): number | undefined => outline?.digest;
export const outlinedStepOfDiagnostic = ({ outline }: Trace, index: number): number | undefined =>
  outline?.diagnostics.find(([each]) => each === index)?.[1];

/** How many of the run's names `outlinedNames` lacks. */
export const namesLeftOut = ({ outline }: Trace): number => (outline ? outline.nameCount - outline.names.length : 0);

/** Whether some window may have a step on a line. Only the main file's lines are known, so any other may. */
export const mayReachLine = ({ outline }: Trace, line: number, file?: string): boolean =>
  !!outline && (!!file || outline.lines.includes(line));

export const windowsOf = ({ outline }: Trace): OutlinedWindow[] => outline?.windows ?? [];

export const windowAt = (trace: Trace, step: number): OutlinedWindow | undefined =>
  windowsOf(trace).findLast(({ first }) => first <= step);

/** For a run that has turned out to fit in its first window. */
export const withoutOutline = ({ outline: _, ...whole }: Trace): Trace => whole;

/** What a later window takes from the run that went to the end. */
export function endingOf(trace: Trace): Partial<Trace> {
  const { status, output, diagnostics, outline, stoppedAfterFrames, interruptedAfterFrames, hasQueries, screen } =
    trace;
  return { status, output, diagnostics, outline, stoppedAfterFrames, interruptedAfterFrames, hasQueries, screen };
}

/** The option that cuts another run short where this one was, if it was. */
export const sameInterruption = ({ interruptedAfterFrames, outline }: Trace): TraceOptions =>
  interruptedAfterFrames === undefined ? {} : { stopAtStep: outline?.steps };

/** Records all of a run but its bulk: statements, drawing and writes through references, outside observers and hooks. */
export const withoutBulk = (trace: Trace): TraceOptions => ({
  only: {
    kinds: outlinedKinds(trace)?.filter((kind) => !["statement", "mutate", "share", "draw"].includes(kind)),
    inCalls: true,
  },
});
