import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { countUpTo } from "../../trace/base/history.ts";
import { toPrinting } from "../../trace/navigation/beyond.ts";
import {
  lastCharacterOf,
  type OutputLine,
  outputAt,
  outputLines,
  printedInTeardown,
} from "../../trace/record/output.ts";
import { stepAt } from "../../trace/record/steps.ts";
import { clip, number } from "../parts/text.tsx";
import { eachRow, VirtualList } from "../parts/virtual-list.tsx";
import { useSession } from "../state/session.ts";

/** The whole output. What is yet to be printed is fainter, and a click on it goes there. */
export function Output(): JSX.Element {
  const session = useSession();
  const { trace, step } = session.now.value;
  const lines = outputLines(trace);
  const starts = useMemo(() => lines.map(({ start }) => start), [lines]);
  const printed = outputAt(trace, step).length;
  const begun = countUpTo(starts, printed - 1);
  const printingAt = stepAt(trace, step)?.kind === "output" ? step : undefined;

  const drawLine = (index: number): JSX.Element => {
    const line = lines[index] as OutputLine;
    const { text, start, step: printedAt } = line;
    const go = (): void => session.go(toPrinting(trace, lastCharacterOf(line)));
    const shown = clip(text);
    const cut = Math.max(printed - start, 0);
    const current = printingAt !== undefined && (printedAt === printingAt || index === begun - 1);
    const explain = (): void => {
      go();
      session.panels.ask({ kind: "step" });
    };
    const inTeardown = printedInTeardown(trace, line);
    return (
      <div data-i={index}>
        {inTeardown !== printedInTeardown(trace, lines[index - 1]) && (
          <p class="boundary" data-test="teardown">
            {inTeardown ? "Teardown: the world is being destroyed" : "After the teardown"}
          </p>
        )}
        <div class={index === begun ? "printed next" : "printed"} aria-current={current ? "step" : undefined}>
          <button
            type="button"
            class="text"
            tabIndex={-1}
            aria-label={
              index < begun && text.trim()
                ? undefined
                : `${shown.trim() || "Empty line"}${index < begun ? "" : " (not printed yet)"}`
            }
            onClick={go}
          >
            <span data-test="printed">{shown.slice(0, cut)}</span>
            <i>{shown.slice(cut)}</i>
          </button>
          <button type="button" class="why" tabIndex={-1} aria-label={`Why: ${shown}`} onClick={explain} />
        </div>
      </div>
    );
  };

  const draw = (): JSX.Element => (
    <div class="pane output">
      <div class="pane-head">
        <b>Output</b>
        <span class="note">
          {number(begun)} of {number(lines.length)} printed
        </span>
      </div>
      <VirtualList
        label="Output"
        test="output"
        count={lines.length}
        rowHeight={20}
        topFirst
        reveal={Math.max(begun - 1, 0)}
      >
        {eachRow(drawLine)}
      </VirtualList>
    </div>
  );
  // Most steps print nothing.
  return useMemo(draw, [trace, printed, printingAt]);
}
