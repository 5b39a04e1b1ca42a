// Runs programs in Node, ahead of time, for pages that are read without the engine.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { frameLimitFor } from "../engine/frame-limit.ts";
import { type Project, sameProject, trimmed } from "../engine/project.ts";
import type { Recording } from "../engine/recording.ts";
import {
  BUILDS,
  type Build,
  DEFAULT_BUILD,
  type ObserverOrder,
  type Trace,
  type TraceOptions,
} from "../engine/trace.ts";
import { fitsBuild } from "../engine/versions.ts";
import { type Engine, engineFor } from "../library/engine.ts";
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
  /** The text of a recording, or undefined if the run is too long to be worth one, or draws. */
  record(project: Project): string | undefined;
}

/** A recording has no pictures, and no way to run a stopped loop further. */
const needsEngine = (trace: Trace): boolean =>
  stepCount(trace) > MAX_RECORDED_STEPS || !!trace.screen || trace.stoppedAfterFrames !== undefined;

const differences = (first: Trace, trace: Trace): Partial<Trace> =>
  Object.fromEntries(
    Object.entries(trace).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(first[key as keyof Trace])),
  );

/** The next trace's steps are much the same, and gzip only finds that out if they are near. */
const withStepsLast = ({ steps, ...rest }: Trace): Trace => ({ ...rest, steps });

export const engineAt = (modulePath: string | URL): Engine =>
  engineFor(
    new WebAssembly.Module(readFileSync(modulePath)),
    partsBeside(typeof modulePath === "string" ? pathToFileURL(modulePath) : modulePath),
  );

export function createRecorder(modulePath: string | URL): Recorder {
  const bytes = readFileSync(modulePath);
  const engine = engineAt(modulePath);
  // A page asks about one program many times in a row.
  let latest = { project: { source: "" }, traces: new Map<string, Trace>() };

  /** Ends where the page would end it. Of a game that is too long to hold whole, it gives the outline. */
  function run(project: Project, options: TraceOptions): Trace {
    const all = { ...project, ...options, stopEndlessAfter: frameLimitFor(project.input) };
    const whole = engine.trace(project.source, all);
    return whole.truncated && whole.screen ? engine.trace(project.source, { ...all, outline: true }) : whole;
  }

  function trace(project: Project, build: Build, observerOrder: ObserverOrder = "registration"): Trace {
    if (!sameProject(latest.project, project)) latest = { project, traces: new Map() };
    const found = latest.traces.get(build + observerOrder) ?? run(project, { build, observerOrder });
    latest.traces.set(build + observerOrder, found);
    return found;
  }

  const buildsFor = (project: Project): Build[] => BUILDS.filter((build) => fitsBuild(trace(project, build)));

  function record(project: Project): string | undefined {
    if (needsEngine(trace(project, DEFAULT_BUILD))) return undefined;
    const accepting = buildsFor(project);
    const usual = (accepting.length ? accepting : BUILDS).map((build) => trace(project, build));
    if (usual.some(needsEngine)) return undefined;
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
