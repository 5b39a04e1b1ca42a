import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { countUpTo } from "../../trace/base/history.ts";
import { type StageLane, stageLanesOf } from "../../trace/navigation/stage-lanes.ts";
import { bandsBetween } from "../../trace/navigation/timeline.ts";
import { SHAPES } from "../parts/kind-tag.tsx";
import { useSession } from "../state/session.ts";
import { drawnMarks, LANE_HEIGHT } from "../timeline/lane.tsx";
import type { Scale } from "../timeline/scale.ts";
import { colourOf } from "./worker-tag.tsx";

const MIN_BAND_SPACING = 6;
/** Only a merge is labelled: a system's name is in the band above, and here it would hide the marks. */
const MIN_LABELLED_WIDTH = 28;

function Lane({ lane, scale }: { lane: StageLane; scale: Scale }): JSX.Element {
  const session = useSession();
  const stops = [...lane.bands.map(({ start }) => start), ...lane.marks].sort((a, b) => a - b);
  const toNext = (event: Event): void => {
    event.stopPropagation();
    session.go(stops[countUpTo(stops, session.program.step.peek())] ?? stops[0]);
  };
  const marks = drawnMarks(lane, scale).map((mark) => `M${scale.centre(mark)} ${LANE_HEIGHT / 2}${SHAPES.enqueue}`);
  return (
    <div class={`lane ${colourOf(lane.stage)}`} data-test="stage-lane">
      <button type="button" title={`Go to the next step of ${lane.label}`} onClick={toNext}>
        {lane.label}
      </button>
      <div class="turns" aria-hidden="true">
        {bandsBetween(lane, scale.from, scale.to, scale.width / MIN_BAND_SPACING).map(({ kind, label, start, end }) => {
          const left = scale.left(start);
          const width = Math.max(scale.left(end + 1) - left - 1, 2);
          return (
            <span
              key={start}
              class={`band in-${kind}`}
              data-step={start}
              style={{ left: `${left}px`, width: `${width}px` }}
            >
              {kind === "merge" && width > MIN_LABELLED_WIDTH && label}
            </span>
          );
        })}
        <svg class="marks" aria-hidden="true">
          <path class="mark k-enqueue" d={marks.join("")} />
        </svg>
      </div>
    </div>
  );
}

/** A lane for each stage or worker, above those of the entities. */
export function StageLanes({ scale }: { scale: Scale }): JSX.Element {
  const { trace } = useSession();
  return useMemo(
    () => (
      <div class="stage-lanes">
        {stageLanesOf(trace).map((lane) => (
          <Lane key={lane.stage} lane={lane} scale={scale} />
        ))}
      </div>
    ),
    [trace, scale],
  );
}
