import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Trace } from "../../engine/trace.ts";
import { frameAt, framesOf, startOfFrame } from "../../trace/navigation/frames.ts";
import { changesOf } from "../../trace/navigation/navigate.ts";
import { type Series, seriesOf } from "../../trace/navigation/story.ts";
import { isWindow } from "../../trace/record/outline.ts";
import { lastStep } from "../../trace/record/steps.ts";
import { type Cell, cellIn } from "../../trace/record/subject.ts";
import { number, rounded } from "../parts/text.tsx";
import { useSession } from "../state/session.ts";
import { useStory } from "../state/use-part.ts";

const MAX_SERIES = 3;
const HEIGHT = 100;
/** More points than a screen has columns would only slow the painting. */
const COLUMNS = 1000;

/** The value holds from each write until the next. Each column of the drawing spans the values that it covers. */
function draw(trace: Trace, { points }: Series): { path: string; least: number; most: number } {
  const least = points.reduce((low, { value }) => Math.min(low, value), Infinity);
  const most = points.reduce((high, { value }) => Math.max(high, value), -Infinity);
  const heightOf = (value: number): string =>
    (most === least ? HEIGHT / 2 : (HEIGHT * (most - value)) / (most - least)).toFixed(1);
  const columns = new Map<number, [low: number, high: number, last: number]>();
  for (const { step, value } of points) {
    const x = Math.round((COLUMNS * frameAt(trace, step)) / framesOf(trace).length);
    const [low = value, high = value] = columns.get(x) ?? [];
    columns.set(x, [Math.min(low, value), Math.max(high, value), value]);
  }
  const parts = [...columns].map(
    ([x, values], index) =>
      `${index ? `H${x}` : `M${x} ${heightOf(values[0])}`}${values.map((value) => `V${heightOf(value)}`).join("")}`,
  );
  return { path: parts.join(""), least, most };
}

/** The numbers of the watched value, over all the frames of the run. */
export function Plot(): JSX.Element | null {
  const session = useSession();
  const { trace, step } = session.now.value;
  const watch = session.panels.watch.value as Cell;
  const { trace: story } = useStory(watch.entity, watch.world);
  const cell = story && cellIn(trace, story, watch);
  const count = framesOf(trace).length;
  const inputs = [story, cell?.entity, cell?.id];
  useEffect(() => {
    session.panels.watchedChanges.value = isWindow(trace) && story && cell ? changesOf(story, cell) : undefined;
    return () => {
      session.panels.watchedChanges.value = undefined;
    };
  }, inputs);
  const series = useMemo(() => (story && cell && count > 1 ? seriesOf(story, cell) : []), inputs);
  const drawn = useMemo(() => series.slice(0, MAX_SERIES).map((each) => ({ ...each, ...draw(trace, each) })), [series]);
  if (!drawn.length) return null;

  const goToFrame = ({ currentTarget, clientX }: MouseEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    session.go(startOfFrame(trace, Math.min(Math.max(Math.round((count * (clientX - left)) / width), 1), count)));
  };
  const notes = [
    `frames 1 to ${number(story?.truncated ? frameAt(trace, lastStep(story)) : count)}${story?.truncated ? " only" : ""}`,
    series.length > MAX_SERIES && `${MAX_SERIES} of ${series.length} numbers`,
  ];
  return (
    <div class="plots" data-test="plot">
      {drawn.map(({ field, path, least, most }) => (
        <figure key={field}>
          <figcaption>
            <b>{field}</b> {rounded(least === most ? `stays ${least}` : `${least} to ${most}`)}
          </figcaption>
          {/* biome-ignore lint/a11y/useKeyWithClickEvents: by keyboard, the frame bar goes to a frame */}
          <svg
            viewBox={`0 0 ${COLUMNS} ${HEIGHT}`}
            preserveAspectRatio="none"
            role="img"
            aria-label={`${field || "The value"} over the frames`}
            onClick={goToFrame}
          >
            <path d={path} />
            <path class="now" d={`M${(COLUMNS * frameAt(trace, step)) / count} 0V${HEIGHT}`} />
          </svg>
        </figure>
      ))}
      <span class="note">{notes.filter(Boolean).join(", ")}</span>
    </div>
  );
}
