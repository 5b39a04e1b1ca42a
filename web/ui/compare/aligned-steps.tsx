import type { JSX } from "preact";
import type { Trace } from "../../engine/trace.ts";
import type { Alignment } from "../../trace/compare/align.ts";
import { sentenceAt } from "../../trace/record/sentence.ts";
import { stepAt } from "../../trace/record/steps.ts";
import { Prose } from "../parts/text.tsx";
import { eachRow, VirtualList } from "../parts/virtual-list.tsx";
import { useSession } from "../state/session.ts";
import { BuildChoice } from "./build-heading.tsx";

interface AlignedStepsProps {
  left: Trace;
  right: Trace;
  alignment: Alignment;
  /** The row of the current step. */
  row: number;
  onShow(side: Trace, step: number): void;
}

const MAX_INDENT = 6;

export function AlignedSteps({ left, right, alignment, row: current, onShow }: AlignedStepsProps): JSX.Element {
  const { trace } = useSession();

  const cell = (side: Trace, index: number, row: number): JSX.Element => {
    const step = stepAt(side, index);
    if (!step)
      return (
        <span class="gap">
          <span class="unseen">No such step in {side.build}</span>
        </span>
      );
    return (
      <button
        type="button"
        tabIndex={-1}
        style={{ "--depth": Math.min(step.depth, MAX_INDENT) }}
        aria-current={side === trace && row === current ? "step" : undefined}
        onClick={() => onShow(side, index)}
      >
        <span class="unseen">{side.build}: </span>
        <Prose text={sentenceAt(side, index) ?? ""} />
      </button>
    );
  };
  const draw = (row: number): JSX.Element => {
    const differs = alignment.differs[row];
    return (
      <div class={differs ? "pair differs" : "pair"} data-i={row} data-test={differs ? "difference" : undefined}>
        {cell(left, alignment.left[row] ?? -1, row)}
        <span class="sign">
          {differs ? (
            <span role="img" aria-label="differs from">
              ≠
            </span>
          ) : (
            ""
          )}
        </span>
        {cell(right, alignment.right[row] ?? -1, row)}
      </div>
    );
  };
  const heading = (side: Trace, facing: Trace): JSX.Element => (
    <span>
      <BuildChoice build={side.build} facing={facing.build} />{" "}
      {side === trace && <span class="tag current">stepping</span>}
    </span>
  );

  return (
    <>
      <div class="pair columns">
        {heading(left, right)}
        <span />
        {heading(right, left)}
      </div>
      <VirtualList label="Both builds, step by step" count={alignment.differs.length} rowHeight={24} reveal={current}>
        {eachRow(draw)}
      </VirtualList>
    </>
  );
}
