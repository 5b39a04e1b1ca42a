import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { StepKind } from "../../engine/trace.ts";
import { perTrace } from "../../trace/base/memo.ts";
import { framesOf, windowText } from "../../trace/navigation/frames.ts";
import { timelineOf } from "../../trace/navigation/timeline.ts";
import { isWindow } from "../../trace/record/outline.ts";
import { heldSteps, stepCount } from "../../trace/record/steps.ts";
import { Grip } from "../parts/grip.tsx";
import { Icon, IconButton } from "../parts/icon.tsx";
import { KindTag } from "../parts/kind-tag.tsx";
import { lazy } from "../parts/lazy.tsx";
import { Film } from "../screen/later.tsx";
import { useSession } from "../state/session.ts";
import { Timeline } from "./timeline.tsx";

const Log = lazy(async () => (await import("../views/more.ts")).Log);
const FrameBar = lazy(async () => (await import("../frames/more.ts")).FrameBar);
const Plots = lazy(async () => (await import("../frames/more.ts")).Plots);
const MIN_STEPS_IN_VIEW = 20;
const ZOOM_FACTOR = 3;
const LEGEND: [StepKind, string][] = [
  ["move", "move"],
  ["write", "write"],
  ["enqueue", "queued"],
  ["batch", "batch ends early"],
  ["hook", "hook"],
  ["observer", "observer"],
  ["observer-skipped", "skipped"],
  ["delete", "delete"],
];
const legendOf = perTrace((trace) => {
  const kinds = new Set(
    heldSteps(trace)
      .filter((step) => step.kind !== "batch" || step.endedBy !== undefined)
      .map(({ kind }) => kind),
  );
  return {
    bands: (["frame", "system", "merge"] as const).filter(
      (kind) => kinds.has(kind) || (kind === "frame" && trace.screen),
    ),
    marks: LEGEND.filter(([kind]) => kinds.has(kind)),
  };
});

const Fold = ({ name, isOpen }: { name: string; isOpen: Signal<boolean> }): JSX.Element => (
  <button
    type="button"
    class="tool fold"
    aria-expanded={isOpen.value}
    onClick={() => {
      isOpen.value = !isOpen.value;
    }}
  >
    <Icon name="forward" />
    {name}
  </button>
);

/** The whole run: the drawn timeline, and the log under it. */
export function History(): JSX.Element | null {
  const session = useSession();
  const { trace } = session;
  const { logOpen, timelineOpen } = session.panels;
  const [wantedZoom, setZoom] = useState(1);
  const maxZoom = Math.max(stepCount(trace) / MIN_STEPS_IN_VIEW, 1);
  const zoom = Math.min(wantedZoom, maxZoom);
  const { lanes, bands } = timelineOf(trace);
  const hasTimeline = session.offers("timeline") && lanes.length + bands.length > 0;
  const hasFilm = session.showsScreen && !!trace.screen?.frames;
  const drawn = hasTimeline && (!hasFilm || timelineOpen.value);
  const hasFrames = framesOf(trace).length > 1;
  const logged = session.offers("log");
  if (!stepCount(trace) || !(drawn || logged || hasFilm)) return null;

  return (
    <>
      {session.panels.watches.value.length > 0 && (hasFrames || isWindow(trace)) && <Plots />}
      {hasFilm && <Film />}
      {drawn && <Timeline zoom={zoom} />}
      <div class="bar">
        {hasFilm && hasTimeline && <Fold name="Timeline" isOpen={timelineOpen} />}
        {logged && <Fold name="Log" isOpen={logOpen} />}
        {hasFrames && <FrameBar />}
        {drawn && (
          <>
            <span class="legend">
              {isWindow(trace) && (
                <b class="kind" data-test="window">
                  Timeline: {windowText(trace)}
                </b>
              )}
              {legendOf(trace).bands.map((kind) => (
                <span key={kind} class="kind">
                  <span class={`swatch in-${kind}`} />
                  {kind}
                </span>
              ))}
              {legendOf(trace).marks.map(([kind, name]) => (
                <KindTag key={kind} kind={kind} name={name} />
              ))}
            </span>
            <IconButton
              icon="minus"
              label="Zoom out"
              disabled={zoom <= 1}
              onClick={() => setZoom(Math.max(zoom / ZOOM_FACTOR, 1))}
            />
            <IconButton
              icon="plus"
              label="Zoom in"
              disabled={zoom >= maxZoom}
              onClick={() => setZoom(zoom * ZOOM_FACTOR)}
            />
          </>
        )}
      </div>
      {logged && logOpen.value && (
        <div class="log">
          <Grip label="Height of the log" property="--log" />
          <Log />
        </div>
      )}
    </>
  );
}
