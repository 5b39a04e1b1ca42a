import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Trace } from "../../engine/trace.ts";
import { align, nextDifference } from "../../trace/compare/align.ts";
import { compareTraces } from "../../trace/compare/compare.ts";
import { outputDifference } from "../../trace/compare/output-difference.ts";
import type { Direction } from "../../trace/navigation/navigate.ts";
import { isWindow } from "../../trace/record/outline.ts";
import { placeOf } from "../../trace/record/steps.ts";
import { IconButton } from "../parts/icon.tsx";
import { Failure, lazy } from "../parts/lazy.tsx";
import { Empty, Prose, plural } from "../parts/text.tsx";
import { type Compared, type Sides, useSides } from "../state/counterpart.ts";
import { useSession } from "../state/session.ts";
import { Progress } from "../status.tsx";
import css from "../styles/compare.css?inline";
import { addStyles } from "../styles/sheets.ts";
import { AlignedSteps } from "./aligned-steps.tsx";
import { LongRun } from "./long-run.tsx";
import { Summary } from "./summary.tsx";

addStyles(css);

const Screens = lazy(async () => (await import("../screen/more.ts")).ComparedScreens, <div />);

interface SideBySideProps extends Sides {
  /** For a long run, what stands in for the comparison of entities. */
  whole?: { verdict: JSX.Element; same: boolean };
}

function SideBySide({ left, right, translated, whole }: SideBySideProps): JSX.Element {
  const session = useSession();
  const { trace, step } = session.now.value;
  const alignment = useMemo(() => align(left, right), [left, right]);
  const comparison = useMemo(() => (whole ? undefined : compareTraces(left, right)), [left, right]);
  const same = whole ? whole.same && alignment.first === undefined : comparison?.same;
  const differing = useMemo(() => alignment.differs.reduce((sum, differs) => sum + differs, 0), [alignment]);
  // A row that only the translated side has can be looked at, but is no step of the program on screen.
  const [visited, setVisited] = useState<{ row: number; step: number; trace: Trace }>();
  const rowOf = (side: Trace, at: number): number =>
    (side === left ? alignment.rowOfLeft : alignment.rowOfRight)[placeOf(side, at)] ?? 0;
  const stepRow = trace === left || trace === right ? rowOf(trace, step) : 0;
  const row = visited?.step === step && visited.trace === trace ? visited.row : stepRow;

  function show(side: Trace, target: number | undefined): void {
    if (target === undefined) return;
    setVisited(side === translated ? { row: rowOf(side, target), step, trace } : undefined);
    if (side === translated) return;
    session.player.pause();
    session.switcher.setBuild(side.build);
    session.program.goTo(target);
  }

  /** Stays in the current build, unless only the other has a step in that row. */
  function showRow(target: number | undefined): void {
    const [leftStep = -1, rightStep = -1] = [alignment.left[target ?? -1], alignment.right[target ?? -1]];
    if (leftStep >= 0 && ((translated ? translated === right : trace === left) || rightStep < 0)) show(left, leftStep);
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
          {translated && (
            <b>
              {translated.build} runs the program{" "}
              {translated === right ? "as its fix would migrate it" : "as it was before its migration"}.{" "}
            </b>
          )}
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

/** Two programs have no window in common, so only what they print is compared. */
function LongOutputs({ left, right }: Sides): JSX.Element {
  const line = outputDifference(left, right)?.line;
  return (
    <Empty>
      <span data-test="compare-verdict">
        {line ? `The output differs from line ${line}.` : "The output is the same."} The runs are too long to be shown
        side by side, as one is of the program before its migration.
      </span>
    </Empty>
  );
}

function Steps({ sides, failure, retry, cancel }: Compared): JSX.Element {
  const { trace } = useSession();
  if (failure) return <Failure message={failure} onRetry={retry} />;
  if (!sides) return <Progress onCancel={cancel} />;
  if ([sides.left, sides.right].some((side) => side.interruptedAfterFrames !== undefined))
    return <Empty>A run was cut short, so the two cannot be compared. Show that build, and choose Run on.</Empty>;
  if (!isWindow(sides.left) && !isWindow(sides.right)) return <SideBySide {...sides} />;
  if (sides.translated) return <LongOutputs {...sides} />;
  const isLeft = trace.build === sides.left.build;
  return (
    <LongRun other={isLeft ? sides.right : sides.left}>
      {(beside, verdict, same) => (
        <SideBySide left={isLeft ? trace : beside} right={isLeft ? beside : trace} whole={{ verdict, same }} />
      )}
    </LongRun>
  );
}

export function Compare(): JSX.Element {
  const session = useSession();
  const isGame = session.offers("screen") && !!session.trace.screen?.frames;
  const compared = useSides();
  const { sides } = compared;
  return (
    <>
      <Steps {...compared} />
      {isGame && sides && !sides.translated && <Screens {...sides} />}
    </>
  );
}
