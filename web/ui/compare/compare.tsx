import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Trace } from "../../engine/trace.ts";
import { align, nextDifference } from "../../trace/compare/align.ts";
import { compareTraces } from "../../trace/compare/compare.ts";
import type { Direction } from "../../trace/navigation/navigate.ts";
import { placeOf } from "../../trace/record/steps.ts";
import { IconButton } from "../parts/icon.tsx";
import { Failure } from "../parts/lazy.tsx";
import { Prose, plural } from "../parts/text.tsx";
import { useOtherBuild } from "../state/other-build.ts";
import { useSession } from "../state/session.ts";
import { Progress } from "../status.tsx";
import css from "../styles/compare.css?inline";
import { addStyles } from "../styles/sheets.ts";
import { AlignedSteps } from "./aligned-steps.tsx";
import { Summary } from "./summary.tsx";

addStyles(css);

function SideBySide({ left, right }: { left: Trace; right: Trace }): JSX.Element {
  const session = useSession();
  const { trace, step } = session.now.value;
  const alignment = useMemo(() => align(left, right), [left, right]);
  const comparison = useMemo(() => compareTraces(left, right), [left, right]);
  const differing = useMemo(() => alignment.differs.reduce((sum, differs) => sum + differs, 0), [alignment]);
  const row = (trace === left ? alignment.rowOfLeft : alignment.rowOfRight)[placeOf(trace, step)] ?? 0;

  function show(side: Trace, target: number | undefined): void {
    if (target === undefined) return;
    session.pause();
    session.setBuild(side.build);
    session.goTo(target);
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
      onClick={() => session.nextDifference?.(direction)}
    />
  );
  useLayoutEffect(() => {
    session.nextDifference = (direction) => showRow(nextDifference(alignment, row, direction));
    return () => {
      session.nextDifference = undefined;
    };
  });

  return (
    <div class="compare">
      <div class="pane-head verdict">
        <p data-test="compare-verdict">
          <span class={comparison.same ? "sign same" : "sign"} aria-hidden="true">
            {comparison.same ? "=" : "≠"}
          </span>
          {session.refusal.value && <b>Last good run: </b>}
          <Prose text={comparison.sentence} />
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
      <Summary comparison={comparison} onShow={(side, target) => show(side === "left" ? left : right, target)} />
      <AlignedSteps left={left} right={right} alignment={alignment} row={row} onShow={show} />
    </div>
  );
}

export function Compare(): JSX.Element {
  const { trace } = useSession();
  const other = useOtherBuild();
  if (other.failure) return <Failure message={other.failure} onRetry={other.retry} />;
  if (!other.trace) return <Progress onCancel={other.cancel} />;
  const [left, right] = trace.build === "pre-fix" ? [trace, other.trace] : [other.trace, trace];
  return <SideBySide left={left} right={right} />;
}
