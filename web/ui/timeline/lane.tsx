import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Step, StepKind, Trace } from "../../engine/trace.ts";
import { countUpTo } from "../../trace/base/history.ts";
import { type Lane, marksBetween } from "../../trace/navigation/timeline.ts";
import { stepAt } from "../../trace/record/steps.ts";
import { Icon } from "../parts/icon.tsx";
import { familyOf, SHAPES } from "../parts/kind-tag.tsx";
import { clip, Nickname } from "../parts/text.tsx";
import { useSession } from "../state/session.ts";
import type { Scale } from "./scale.ts";

export const LANE_HEIGHT = 20;
const MIN_MARK_SPACING = 3;

export const drawnMarks = (lane: Pick<Lane, "marks">, { from, to, width }: Scale): number[] =>
  marksBetween(lane, from, to, width / MIN_MARK_SPACING);

/** One path for each family of marks, in the order of `SHAPES`, which leaves calls on top. */
function markPaths(trace: Trace, lane: Lane, scale: Scale): JSX.Element[] {
  const paths: Partial<Record<StepKind, string>> = {};
  for (const mark of drawnMarks(lane, scale)) {
    const family = familyOf((stepAt(trace, mark) as Step).kind);
    paths[family] = `${paths[family] ?? ""}M${scale.centre(mark)} ${LANE_HEIGHT / 2}${SHAPES[family] ?? ""}`;
  }
  return (Object.keys(SHAPES) as StepKind[])
    .filter((family) => paths[family])
    .map((family) => <path key={family} class={`mark k-${family}`} d={paths[family]} />);
}

interface LaneProps {
  lane: Lane;
  row: number;
  scale: Scale;
  current: boolean;
  pinnable: boolean;
}

export const laneKey = ({ world, entity }: Lane): string => `${world}:${entity}`;

export function LaneRow({ lane, row, scale, current, pinnable }: LaneProps): JSX.Element {
  const session = useSession();
  const { label, marks, start, end } = lane;
  const toNextMark = (): void => session.go(marks[countUpTo(marks, session.program.step.peek())] ?? marks[0]);
  const { pinned } = session.panels;
  const isPinned = pinned.value.includes(laneKey(lane));
  const togglePin = (event: Event): void => {
    event.stopPropagation();
    pinned.value = isPinned ? pinned.value.filter((key) => key !== laneKey(lane)) : [...pinned.value, laneKey(lane)];
  };
  const { trace } = session;
  const drawnLane = useMemo(
    () => (
      <svg class="marks" aria-hidden="true">
        <path class="life" d={`M${scale.left(start + 0.5)} ${LANE_HEIGHT / 2}H${scale.left(end + 0.5)}`} />
        {scale.width > 0 && markPaths(trace, lane, scale)}
      </svg>
    ),
    [trace, lane, scale],
  );
  return (
    <div class="lane" data-i={row} data-test="lane" aria-current={current ? "step" : undefined}>
      <button
        type="button"
        tabIndex={-1}
        title={`Go to the next step that involves ${clip(label)}`}
        onClick={toNextMark}
      >
        <Nickname entity={lane.entity} world={lane.world} />
        {clip(label)}
      </button>
      {drawnLane}
      {pinnable && (
        <button
          type="button"
          class="pinner"
          tabIndex={-1}
          aria-label={`Pin ${clip(label)}`}
          title="Keep this row in view"
          aria-pressed={isPinned}
          onClick={togglePin}
        >
          <Icon name="pin" />
        </button>
      )}
    </div>
  );
}
