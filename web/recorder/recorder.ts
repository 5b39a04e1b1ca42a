// Runs programs in Node, ahead of time, for pages that are read without the engine.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { type Project, sameProject, trimmed } from "../engine/project.ts";
import type { Recording } from "../engine/recording.ts";
import { BUILDS, type Build, type ObserverOrder, type Trace } from "../engine/trace.ts";
import { fitsBuild } from "../engine/versions.ts";
import { engineFor } from "../library/engine.ts";
import { partsBeside } from "../library/from-disk.ts";
import { findPitfalls, orderMatters } from "../trace/pitfalls/pitfalls.ts";
import { buildsToCompare } from "../trace/pitfalls/search.ts";
import { stepCount } from "../trace/record/steps.ts";
import { engineId } from "./engine-id.ts";

/** At about this length, traces take longer to load than the engine that makes them. */
export const MAX_RECORDED_STEPS = 10_000;

export interface Recorder {
  trace(project: Project, build: Build, order?: ObserverOrder): Trace;
  /** The builds that accept the program. It may use an API that only some have. */
  buildsFor(project: Project): Build[];
  /** The text of a recording, or undefined if the run is too long to be worth one. */
  record(project: Project): string | undefined;
}

const differences = (first: Trace, trace: Trace): Partial<Trace> =>
  Object.fromEntries(
    Object.entries(trace).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(first[key as keyof Trace])),
  );

/** The next trace's steps are much the same, and gzip only finds that out if they are near. */
const withStepsLast = ({ steps, ...rest }: Trace): Trace => ({ ...rest, steps });

export function createRecorder(modulePath: string | URL): Recorder {
  const bytes = readFileSync(modulePath);
  const engine = engineFor(
    new WebAssembly.Module(bytes),
    partsBeside(typeof modulePath === "string" ? pathToFileURL(modulePath) : modulePath),
  );
  // A page asks about one program many times in a row.
  let latest = { project: { source: "" }, traces: new Map<string, Trace>() };

  function trace(project: Project, build: Build, observerOrder: ObserverOrder = "registration"): Trace {
    if (!sameProject(latest.project, project)) latest = { project, traces: new Map() };
    const found =
      latest.traces.get(build + observerOrder) ?? engine.trace(project.source, { ...project, build, observerOrder });
    latest.traces.set(build + observerOrder, found);
    return found;
  }

  const buildsFor = (project: Project): Build[] => BUILDS.filter((build) => fitsBuild(trace(project, build)));

  function record(project: Project): string | undefined {
    const accepting = buildsFor(project);
    const usual = (accepting.length ? accepting : BUILDS).map((build) => trace(project, build));
    if (usual.some((each) => stepCount(each) > MAX_RECORDED_STEPS)) return undefined;
    // The search for pitfalls looks at these.
    const reversed = usual.filter(orderMatters).map(({ build }) => trace(project, build, "reverse"));
    const [first, ...rest] = [...usual, ...reversed] as [Trace, ...Trace[]];
    const traces: Recording["traces"] = [withStepsLast(first), ...rest.map((each) => differences(first, each))];
    const pitfalls: Recording["pitfalls"] = {};
    for (const each of usual) {
      const compared = buildsToCompare(each).filter((build) => accepting.includes(build));
      pitfalls[each.build] = findPitfalls(each, {
        otherBuilds: compared.map((build) => trace(project, build)),
        otherOrder: reversed.find(({ build }) => build === each.build),
      });
    }
    const recording: Recording = { version: 1, engine: engineId(bytes), ...trimmed(project), traces, pitfalls };
    return JSON.stringify(recording);
  }
  return { trace, buildsFor, record };
}
