import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Trace } from "../../engine/trace.ts";
import { frameAt, framesOf, stepOfFrame } from "../../trace/navigation/frames.ts";
import { changesOf } from "../../trace/navigation/navigate.ts";
import { type Gap, gapsIn, gapText, type Series, seriesOf } from "../../trace/navigation/series.ts";
import { isWindow } from "../../trace/record/outline.ts";
import { lastStep } from "../../trace/record/steps.ts";
import { type Cell, cellIn } from "../../trace/record/subject.ts";
import { entityLabel, idLabel } from "../../trace/state/labels.ts";
import { clip, number, rounded } from "../parts/text.tsx";
import { useSession } from "../state/session.ts";
import { useStory } from "../state/use-part.ts";

const MAX_SERIES = 3;
const HEIGHT = 100;
/** More points than a screen has columns would only slow the painting. */
const COLUMNS = 1000;

interface Drawing {
  field: string;
  path: string;
  /** `0 to 12`, of the finite values. */
  range: string;
  gaps: Gap[];
}

const columnOf = (trace: Trace, frame: number): number => Math.round((COLUMNS * frame) / framesOf(trace).length);

/** The value holds from each write until the next. Each column of the drawing spans the values that it covers. */
function draw(trace: Trace, series: Series, lastFrame: number): Drawing {
  const finite = series.points.map(({ value }) => value).filter(Number.isFinite);
  const [least, most] = [
    finite.reduce((a, b) => Math.min(a, b), Infinity),
    finite.reduce((a, b) => Math.max(a, b), -Infinity),
  ];
  const heightOf = (value: number): string =>
    (most === least ? HEIGHT / 2 : (HEIGHT * (most - value)) / (most - least)).toFixed(1);
  const columns = new Map<number, { low: number; high: number; last: number }>();
  for (const { step, value } of series.points) {
    const x = columnOf(trace, frameAt(trace, step));
    const { low = Infinity, high = -Infinity } = columns.get(x) ?? {};
    columns.set(
      x,
      Number.isFinite(value)
        ? { low: Math.min(low, value), high: Math.max(high, value), last: value }
        : { low, high, last: value },
    );
  }
  let [path, isDrawing] = ["", false];
  for (const [x, { low, high, last }] of columns) {
    const values = [low, high, last].filter(Number.isFinite).map(heightOf);
    path += isDrawing ? `H${x}` : values.length ? `M${x} ${values[0]}` : "";
    path += values.map((height) => `V${height}`).join("");
    isDrawing = Number.isFinite(last);
  }
  if (isDrawing) path += `H${columnOf(trace, series.end === undefined ? lastFrame : frameAt(trace, series.end))}`;
  const gaps = gapsIn(trace, series);
  const range = least !== most ? `${least} to ${most}` : `${gaps.length ? "is" : "stays"} ${least}`;
  return {
    field: series.field,
    path,
    range: finite.length ? rounded(range) + (gaps.length ? ", but" : "") : "is",
    gaps,
  };
}

function Figure({ drawing: { field, path, range, gaps }, owner }: { drawing: Drawing; owner: string }): JSX.Element {
  const session = useSession();
  const { trace, step } = session.now.value;
  const count = framesOf(trace).length;
  const goToFrame = ({ currentTarget, clientX }: MouseEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    session.go(stepOfFrame(trace, Math.min(Math.max(Math.round((count * (clientX - left)) / width), 1), count)));
  };
  const [gap] = gaps;
  const bands = gaps.map(({ firstFrame, lastFrame = count }) => {
    const left = columnOf(trace, firstFrame);
    return `M${left} 0H${Math.min(Math.max(columnOf(trace, lastFrame + 1), left + 3), COLUMNS + 3)}V${HEIGHT}H${left}z`;
  });
  return (
    <figure>
      <figcaption>
        <b>{[owner, field].filter(Boolean).join(".")}</b> {range}{" "}
        {gap && (
          <button
            type="button"
            class="link"
            data-test="gap"
            title="Go to the write that makes it so"
            onClick={() => session.go(gap.step)}
          >
            {gapText(gap)}
            {gaps.length > 1 && `, and ${number(gaps.length - 1)} more`}
          </button>
        )}
      </figcaption>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: by keyboard, the frame bar goes to a frame */}
      <svg
        viewBox={`0 0 ${COLUMNS} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`${field || "The value"} over the frames`}
        onClick={goToFrame}
      >
        {gap && <path class="gaps" d={[...new Set(bands)].join("")} />}
        <path d={path} />
        <path class="now" d={`M${(COLUMNS * frameAt(trace, step)) / count} 0V${HEIGHT}`} />
      </svg>
    </figure>
  );
}

/** The numbers of one watched value, over all the frames of the run. Those that are ever NaN or infinite are never left out. */
function Plot({ watch, isAlone }: { watch: Cell; isAlone: boolean }): JSX.Element | null {
  const session = useSession();
  const { trace } = session;
  const { trace: story } = useStory(watch.entity, watch.world);
  const cell = story && cellIn(trace, story, watch);
  const count = framesOf(trace).length;
  const inputs = [story, cell?.entity, cell?.id];
  useEffect(() => {
    if (!isWindow(trace) || !story || !cell) return;
    const { watchedChanges } = session.panels;
    watchedChanges.value = new Map([...watchedChanges.peek(), [watch, changesOf(story, cell)]]);
    return () => {
      watchedChanges.value = new Map([...watchedChanges.peek()].filter(([each]) => each !== watch));
    };
  }, [...inputs, watch]);
  const series = useMemo(() => (story && cell && count > 1 ? seriesOf(story, cell) : []), inputs);
  const lastFrame = story?.truncated ? frameAt(trace, lastStep(story)) : count;
  const drawings = useMemo(() => {
    const isAstray = ({ points }: Series): number => Number(points.some(({ value }) => !Number.isFinite(value)));
    const shown = series.toSorted((a, b) => isAstray(b) - isAstray(a)).slice(0, MAX_SERIES);
    return series.filter((each) => shown.includes(each)).map((each) => draw(trace, each, lastFrame));
  }, [series]);
  if (!drawings.length) return null;

  const owner = isAlone
    ? ""
    : `${clip(entityLabel(trace, watch.entity, undefined, watch.world))}.${idLabel(trace, watch.id)}`;
  const notes = [
    (isAlone || story?.truncated) && `frames 1 to ${number(lastFrame)}${story?.truncated ? " only" : ""}`,
    series.length > MAX_SERIES && `${MAX_SERIES} of ${series.length} numbers`,
  ].filter(Boolean);
  return (
    <>
      {drawings.map((drawing) => (
        <Figure key={drawing.field} drawing={drawing} owner={owner} />
      ))}
      {notes.length > 0 && <span class="note">{notes.join(", ")}</span>}
    </>
  );
}

export function Plots(): JSX.Element {
  const { trace, panels } = useSession();
  const watches = panels.watches.value;
  return (
    <div class="plots" data-test="plot">
      {watches.map((watch) => (
        <Plot
          key={`${watch.world} ${watch.entity} ${idLabel(trace, watch.id)}`}
          watch={watch}
          isAlone={watches.length === 1}
        />
      ))}
    </div>
  );
}
