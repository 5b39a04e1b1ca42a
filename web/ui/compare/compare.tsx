import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { byAge } from "../../engine/builds.ts";
import type { Trace } from "../../engine/trace.ts";
import { align, nextDifference } from "../../trace/compare/align.ts";
import { compareTraces } from "../../trace/compare/compare.ts";
import type { Direction } from "../../trace/navigation/navigate.ts";
import { isWindow } from "../../trace/record/outline.ts";
import { placeOf } from "../../trace/record/steps.ts";
import { IconButton } from "../parts/icon.tsx";
import { Failure } from "../parts/lazy.tsx";
import { Prose, plural } from "../parts/text.tsx";
import { useCounterpart } from "../state/counterpart.ts";
import { useSession } from "../state/session.ts";
import { Progress } from "../status.tsx";
import css from "../styles/compare.css?inline";
import { addStyles } from "../styles/sheets.ts";
import { AlignedSteps } from "./aligned-steps.tsx";
import { LongRun } from "./long-run.tsx";
import { Summary } from "./summary.tsx";

addStyles(css);

interface SideBySideProps {
  left: Trace;
  right: Trace;
  /** For a long run, what stands in for the comparison of entities. */
  whole?: { verdict: JSX.Element; same: boolean };
}

function SideBySide({ left, right, whole }: SideBySideProps): JSX.Element {
  const session = useSession();
  const { trace, step } = session.now.value;
  const alignment = useMemo(() => align(left, right), [left, right]);
  const comparison = useMemo(() => (whole ? undefined : compareTraces(left, right)), [left, right]);
  const same = whole ? whole.same && alignment.first === undefined : comparison?.same;
  const differing = useMemo(() => alignment.differs.reduce((sum, differs) => sum + differs, 0), [alignment]);
  const row = (trace === left ? alignment.rowOfLeft : alignment.rowOfRight)[placeOf(trace, step)] ?? 0;

  function show(side: Trace, target: number | undefined): void {
    if (target === undefined) return;
    session.player.pause();
    session.switcher.setBuild(side.build);
    session.program.goTo(target);
  }

  /** Stays in the current build, unless only the other has a step in that row. */
  function showRow(target: number | undefined): void {
    const [leftStep = -1, rightStep = -1] = [alignment.left[target ?? -1], alignment.right[target ?? -1]];
    if (leftStep >= 0 && (trace === left || rightStep < 0)) show(left, leftStep);
    else if (rightStep >= 0) show(right, rightStep);
  }

  const differenceButton = (direction: Direction): JSX.Element => (
    <IconButton
      icon={direction > 0 ? "forward" : "back"}
      label={direction > 0 ? "Next difference" : "Previous difference"}
      shortcut={direction > 0 ? "D" : "Shift+D"}
      disabled={nextDifference(alignment, row, direction) === undefined}
      onClick={() => session.switcher.nextDifference?.(direction)}
    />
  );
  useLayoutEffect(() => {
    session.switcher.nextDifference = (direction) => showRow(nextDifference(alignment, row, direction));
    return () => {
      session.switcher.nextDifference = undefined;
    };
  });

  return (
    <div class="compare">
      <div class="pane-head verdict">
        <p data-test="compare-verdict">
          <span class={same ? "sign same" : "sign"} aria-hidden="true">
            {same ? "=" : "≠"}
          </span>
          {session.program.refusal.value && <b>Last good run: </b>}
          {comparison ? <Prose text={comparison.sentence} /> : whole?.verdict}
          {comparison?.changes.map((change) => (
            <span key={change} class="note">
              {" "}
              {change}
            </span>
          ))}
        </p>
        {alignment.first !== undefined && (
          <span class="differences">
            <button
              type="button"
              class="tool small outlined"
              title={`${plural(differing, "step")} differ`}
              onClick={() => showRow(alignment.first)}
            >
              First difference
            </button>
            {differenceButton(-1)}
            {differenceButton(1)}
          </span>
        )}
      </div>
      {comparison && (
        <Summary comparison={comparison} onShow={(side, target) => show(side === "left" ? left : right, target)} />
      )}
      <AlignedSteps left={left} right={right} alignment={alignment} row={row} onShow={show} />
    </div>
  );
}

export function Compare(): JSX.Element {
  const { trace } = useSession();
  const other = useCounterpart();
  if (other.failure) return <Failure message={other.failure} onRetry={other.retry} />;
  if (!other.trace) return <Progress onCancel={other.cancel} />;
  const sides = (beside: Trace): SideBySideProps =>
    byAge(trace.build, beside.build) < 0 ? { left: trace, right: beside } : { left: beside, right: trace };
  if (!isWindow(trace) && !isWindow(other.trace)) return <SideBySide {...sides(other.trace)} />;
  return (
    <LongRun other={other.trace}>
      {(beside, verdict, same) => <SideBySide {...sides(beside)} whole={{ verdict, same }} />}
    </LongRun>
  );
}
