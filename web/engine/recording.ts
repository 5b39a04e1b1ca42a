// Traces made ahead of time, so that a page can be read without the engine. docs/trace-format.md describes the file.
import type { Build, ObserverOrder, Trace } from "./trace.ts";

export interface Recording {
  version: 1;
  /** Names the engine that made the traces. No other would be sure to give the same steps. */
  engine: string;
  source: string;
  /** Each after the first has only the fields in which it differs from the first. */
  traces: [Trace, ...Partial<Trace>[]];
}

export const tracesOf = ({ traces }: Recording): Trace[] => traces.map((trace) => ({ ...traces[0], ...trace }));

/** HTML changes line ends and may drop the last, and no step depends on them. */
const essence = (source: string): string => source.replaceAll("\r\n", "\n").trimEnd();

export function recordedTrace(
  recording: Recording,
  source: string,
  build: Build,
  order: ObserverOrder,
): Trace | undefined {
  if (essence(recording.source) !== essence(source)) return undefined;
  return tracesOf(recording).find((trace) => trace.build === build && trace.observerOrder === order);
}
