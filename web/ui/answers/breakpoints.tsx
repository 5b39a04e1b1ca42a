// The bar under the source that lists the breakpoints, and runs to them.
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { textOf } from "../../engine/project.ts";
import { obtain } from "../../trace/base/memo.ts";
import { lineOf } from "../../trace/base/words.ts";
import { movedLine } from "../../trace/compare/lines.ts";
import { type Direction, search } from "../../trace/navigation/navigate.ts";
import { Search } from "../../trace/why/search.ts";
import { IconButton } from "../parts/icon.tsx";
import { messageOf, type Shown } from "../state/runs.ts";
import { useSession } from "../state/session.ts";
import type { Breakpoint } from "../state/vocabulary.ts";
import css from "../styles/breakpoints.css?inline";
import { addStyles } from "../styles/sheets.ts";
import { inquirerFor } from "./findings.tsx";

addStyles(css);

/** Keeps each breakpoint on its line of code while the lines around it come and go. */
function useLinesFollowed(): void {
  const { project, panels } = useSession();
  const before = useRef(project.value);
  useEffect(() => {
    const [from, to] = [before.current, project.value];
    before.current = to;
    if (from === to) return;
    const moved = panels.breakpoints.peek().flatMap((each): Breakpoint[] => {
      const line = movedLine(textOf(from, each.file) ?? "", textOf(to, each.file) ?? "", each.line);
      return line ? [{ ...each, line }] : [];
    });
    panels.breakpoints.value = moved;
  }, [project.value]);
}

export function Breakpoints(): JSX.Element {
  const session = useSession();
  const { panels, program } = session;
  const shown = program.shown.value;
  const breakpoints = panels.breakpoints.value;
  const searches = useMemo(() => new Map<string, Search>(), [shown?.long ?? shown?.trace]);
  const [remark, setRemark] = useState("");
  useLinesFollowed();

  async function nextStop(
    run: Shown,
    breakpoint: Breakpoint,
    step: number,
    direction: Direction,
  ): Promise<number | undefined> {
    const { line, file, where = "" } = breakpoint;
    if (!where.trim() && !run.long)
      return search(
        run.trace,
        step,
        direction,
        (each) => each.kind === "statement" && each.line === line && each.file === file,
      );
    const found = obtain(searches, JSON.stringify(breakpoint), () => new Search(inquirerFor(run), where, breakpoint));
    return (await found.next(step, direction)).hit?.step;
  }

  async function runTo(direction: Direction): Promise<void> {
    const step = program.step.peek();
    if (!shown) return;
    setRemark("Running…");
    try {
      const stops = await Promise.all(panels.breakpoints.peek().map((each) => nextStop(shown, each, step, direction)));
      const [nearest] = stops.flatMap((stop) => stop ?? []).sort((a, b) => (a - b) * direction);
      setRemark(
        nearest === undefined ? `No breakpoint is reached ${direction > 0 ? "after" : "before"} this step.` : "",
      );
      if (program.step.peek() === step) session.go(nearest);
    } catch (error) {
      setRemark(`It cannot run there: ${messageOf(error)}`);
    }
  }

  useEffect(() => {
    panels.runToBreakpoint = runTo;
    return () => {
      panels.runToBreakpoint = undefined;
    };
  });

  const setCondition = (breakpoint: Breakpoint, where: string): void => {
    panels.breakpoints.value = breakpoints.map((each) => (each === breakpoint ? { ...each, where } : each));
  };

  return (
    <div class="breakpoints" data-test="breakpoints">
      <div class="breakpoint-list">
        {breakpoints.map((breakpoint) => (
          <div key={lineOf(breakpoint)} class="breakpoint">
            <span>{lineOf(breakpoint)}</span>
            <input
              type="text"
              aria-label={`Condition of the breakpoint on ${lineOf(breakpoint)}`}
              placeholder="always, or if Health.hp < 0"
              spellcheck={false}
              value={breakpoint.where ?? ""}
              onInput={({ currentTarget }) => setCondition(breakpoint, currentTarget.value)}
              onKeyDown={({ key, shiftKey }) => key === "Enter" && runTo(shiftKey ? -1 : 1)}
            />
            <IconButton
              icon="close"
              label={`Remove the breakpoint on ${lineOf(breakpoint)}`}
              onClick={() => panels.toggleBreakpoint(breakpoint)}
            />
          </div>
        ))}
      </div>
      <IconButton
        icon="first"
        class="outlined"
        label="Run back to a breakpoint"
        shortcut="Shift+R"
        onClick={() => runTo(-1)}
      />
      <IconButton icon="last" class="outlined" label="Run to a breakpoint" shortcut="R" onClick={() => runTo(1)} />
      <p class="note" role="status">
        {remark}
      </p>
    </div>
  );
}
