// Traces made ahead of time, so that a page can be read without the engine. docs/trace-format.md describes the file.
import type { Pitfall } from "../trace/pitfalls/pitfalls.ts";
import { type Project, sameProject } from "./project.ts";
import { BUILDS, type Build, type ObserverOrder, type Trace } from "./trace.ts";
import { ownRuns } from "./versions.ts";

export interface Recording extends Project {
  version: 1;
  /** Names the engine that made the traces. No other would be sure to give the same steps. */
  engine: string;
  /** Each after the first has only the fields in which it differs from the first. */
  traces: [Trace, ...Partial<Trace>[]];
  /** What the traces in registration order show, so that a page needs no search to count them. */
  pitfalls?: Partial<Record<Build, Pitfall[]>>;
}

export const tracesOf = ({ traces }: Recording): Trace[] => traces.map((trace) => ({ ...traces[0], ...trace }));

/** HTML changes line ends and may drop the last, and no step depends on them. */
const tidied = (text: string): string => text.replaceAll("\r\n", "\n").trimEnd();

function essence({ source, files = {}, main: _, ...setting }: Project): Project {
  const others = Object.entries(files).map(([path, text]) => [path, tidied(text)]);
  return { ...setting, source: tidied(source), files: Object.fromEntries(others.sort()) };
}

export function recordedTrace(
  recording: Recording,
  project: Project,
  build: Build,
  order: ObserverOrder,
): Trace | undefined {
  if (!sameProject(essence(recording), essence(project))) return undefined;
  return tracesOf(recording).find((trace) => trace.build === build && trace.observerOrder === order);
}

/** The builds that a project has, if this is its recording. */
export function buildsIn(recording: Recording, project: Project): Build[] | undefined {
  const own = ownRuns(BUILDS.flatMap((build) => recordedTrace(recording, project, build, "registration") ?? []));
  return own.length ? own.map(({ build }) => build) : undefined;
}
