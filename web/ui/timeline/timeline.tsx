import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { bandsBetween, type Lane, type Timeline as Model, timelineOf } from "../../trace/navigation/timeline.ts";
import { sentenceAt } from "../../trace/record/sentence.ts";
import { firstStep, lastStep } from "../../trace/record/steps.ts";
import { usesStages } from "../../trace/state/views.ts";
import { Grip } from "../parts/grip.tsx";
import { clip } from "../parts/text.tsx";
import { eachRow, VirtualList } from "../parts/virtual-list.tsx";
import { StageLanes } from "../stages/later.tsx";
import { useSession } from "../state/session.ts";
import { drawnMarks, LANE_HEIGHT, LaneRow, laneKey } from "./lane.tsx";
import { Scale } from "./scale.ts";

const BAND_HEIGHT = 17;
const MAX_BAND_LEVELS = 3;
const MAX_LANES_IN_VIEW = 6;
/** With more, the timeline takes a larger share of a tall window. */
const MANY_LANES = 20;
/** How far from a mark, in pixels, the pointer still means that mark. */
const REACH = 7;

function Bands({ model, scale }: { model: Model; scale: Scale }): JSX.Element {
  const { trace } = useSession();
  const levels = useMemo(() => model.bands.reduce((most, { level }) => Math.max(most, level + 1), 0), [trace]);
  const bands = bandsBetween(model, scale.from, scale.to, scale.width / 6).filter(
    ({ level }) => level < MAX_BAND_LEVELS,
  );
  return (
    <div class="bands" style={{ height: `${Math.min(levels, MAX_BAND_LEVELS) * BAND_HEIGHT}px` }} aria-hidden="true">
      {bands.map(({ kind, label, frame, start, end, level }) => {
        const left = scale.left(start);
        const width = Math.max(scale.left(end + 1) - left - 1, 2);
        return (
          <span
            key={start}
            class={`band in-${kind}`}
            data-step={start}
            style={{ left: `${left}px`, width: `${width}px`, top: `${level * BAND_HEIGHT}px` }}
          >
            {width > 64 || (width > 28 && kind !== "frame") ? clip(label) : width > 22 && frame}
          </span>
        );
      })}
    </div>
  );
}

function Tip({ pointed, scale }: { pointed: Signal<number | undefined>; scale: Scale }): JSX.Element | null {
  const step = pointed.value ?? -1;
  const text = sentenceAt(useSession().trace, step);
  if (!text) return null;
  const x = scale.centre(step);
  return (
    <>
      <div class="playhead pointed" style={{ left: `${x}px` }} />
      <div class="tip" style={{ left: `${x}px`, translate: `${(-100 * x) / scale.width}%` }}>
        <b>{step}</b> {text.slice(0, 200)}
      </div>
    </>
  );
}

/** `zoom` is how many times the whole trace is wider than the view, which turns a page as the step leaves it. */
export function Timeline({ zoom }: { zoom: number }): JSX.Element {
  const session = useSession();
  const { trace, step, world, highlight } = session.now.value;
  const model = timelineOf(trace);
  const { lanes } = model;
  const track = useRef<HTMLDivElement>(null);
  /** Nothing is drawn to scale until this has been measured. */
  const [width, setWidth] = useState(0);
  const pointed = useSignal<number | undefined>(undefined);
  useLayoutEffect(() => {
    const element = track.current as HTMLElement;
    const measure = (): void => setWidth(element.clientWidth || 600);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  // Half a lane shows that there are more.
  const lanesInView = lanes.length > MAX_LANES_IN_VIEW ? MAX_LANES_IN_VIEW - 0.5 : lanes.length;
  const usual = lanes.length > MANY_LANES ? "clamp(110px, 17vh, 230px)" : `${lanesInView * LANE_HEIGHT}px`;
  const height = `min(var(--lanes, var(--few-lanes, ${usual})), ${lanes.length * LANE_HEIGHT}px)`;
  const keys = session.panels.pinned.value;
  const pinned = useMemo(
    () => (keys.length ? lanes.flatMap((lane, row) => (keys.includes(laneKey(lane)) ? row : [])) : []),
    [lanes, keys],
  );
  const scrolls = lanes.length > MAX_LANES_IN_VIEW;
  const [first, last] = [firstStep(trace), lastStep(trace)];
  const span = Math.ceil((last - first + 1) / zoom);
  const from = Math.min(step - ((step - first) % span), last + 1 - span);
  const scale = useMemo(() => new Scale(from, from + span - 1, width), [from, span, width]);
  const bands = useMemo(() => <Bands model={model} scale={scale} />, [model, scale]);
  const current = lanes.findIndex((lane) => lane.entity === highlight.entities[0] && lane.world === world.world);

  function stepUnder({ target, clientX }: MouseEvent): number | undefined {
    const x = clientX - (track.current as HTMLElement).getBoundingClientRect().left;
    if (x < 0 || x > width) return undefined;
    const { step: band, i: row } = (target as Element).closest<HTMLElement>("[data-i],[data-step]")?.dataset ?? {};
    if (band) return Number(band);
    const lane = lanes[Number(row)];
    const distance = (mark: number): number => Math.abs(scale.centre(mark) - x);
    const near = lane ? drawnMarks(lane, scale).filter((mark) => distance(mark) <= REACH) : [];
    return near.sort((a, b) => distance(a) - distance(b))[0] ?? scale.stepAt(x);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: by keyboard, a lane's name goes from mark to mark
    <div
      class="timeline"
      data-test="timeline"
      onClick={(event) => event.detail && session.go(stepUnder(event))}
      onPointerMove={(event) => {
        pointed.value = event.pointerType === "touch" ? undefined : stepUnder(event);
      }}
      onPointerLeave={() => {
        pointed.value = undefined;
      }}
    >
      {scrolls && <Grip label="Height of the timeline" property="--lanes" sized=".fill" />}
      {bands}
      {usesStages(trace) && <StageLanes scale={scale} />}
      {pinned.length > 0 && (
        <div class="pinned" data-test="pinned">
          {pinned.map((row) => (
            <LaneRow key={row} lane={lanes[row] as Lane} row={row} scale={scale} current={row === current} pinnable />
          ))}
        </div>
      )}
      <div class="fill" style={{ height }}>
        <VirtualList
          label="Timeline, a lane for each entity"
          count={lanes.length}
          rowHeight={LANE_HEIGHT}
          wholeUpTo={12}
          reveal={current}
        >
          {eachRow((row) => (
            <LaneRow lane={lanes[row] as Lane} row={row} scale={scale} current={row === current} pinnable={scrolls} />
          ))}
        </VirtualList>
      </div>
      <div ref={track} class="track" aria-hidden="true">
        <div class="ahead" style={{ left: `${scale.centre(step) + 6}px`, height }} />
        <div class="playhead" style={{ left: `${scale.centre(step)}px` }} />
        <Tip pointed={pointed} scale={scale} />
      </div>
    </div>
  );
}
