import type { JSX } from "preact";
import type { Diagnostic } from "../../engine/trace.ts";
import { buildMeantBy } from "../../engine/versions.ts";
import type { Fixable } from "../../project/fixes.ts";
import { lineOf } from "../../trace/base/words.ts";
import { outlinedStepOfDiagnostic } from "../../trace/record/outline.ts";
import { findStep } from "../../trace/record/steps.ts";
import { lazy } from "../parts/lazy.tsx";
import { Prose } from "../parts/text.tsx";
import { eachRow, VirtualList } from "../parts/virtual-list.tsx";
import { useSession } from "../state/session.ts";

const FixButton = lazy(async () => (await import("./project.ts")).FixButton, <span />);
const FurtherButton = lazy(async () => (await import("./project.ts")).FurtherButton, <span />);
const StubButton = lazy(async () => (await import("./project.ts")).StubButton, <span />);
const SwitchButton = lazy(async () => (await import("./project.ts")).SwitchButton, <span />);
const Tally = lazy(async () => (await import("./project.ts")).Tally, <span />);

const ENDINGS = { ok: "Error", error: "Error", aborted: "Aborted", limit: "Limit reached" };

/** Errors first. A click goes to the step that raised one, and puts the editor's cursor on it. */
export function Diagnostics(): JSX.Element | null {
  const session = useSession();
  const { trace } = session;
  // Every game's loop is stopped, and the bar under its filmstrip says so.
  const all = session.program.diagnostics.value.filter(({ code }) => code !== "frames-stopped" || !session.showsScreen);
  if (!all.length) return null;
  const sorted = all.toSorted((a, b) => a.severity.localeCompare(b.severity));
  const errors = all.filter(({ severity }) => severity === "error").length;
  const offersFix = (each: Diagnostic): each is Fixable => !!each.fix && !session.options.value.readonly;

  const draw = (row: number): JSX.Element => {
    const diagnostic = sorted[row] as Diagnostic;
    const { severity, file, line, column, message, hint, raiseLimits } = diagnostic;
    const meant = buildMeantBy(diagnostic);
    const show = (): void => {
      const index = trace.diagnostics.indexOf(diagnostic);
      const step =
        outlinedStepOfDiagnostic(trace, index) ??
        findStep(trace, (each) => "diagnostic" in each && each.diagnostic === index);
      if (step !== undefined) session.go(step);
      session.source.showFile(file);
      session.source.moveCursor?.(line, column);
    };
    const title = severity === "warning" ? "Warning" : ENDINGS[session.program.refusal.value ? "error" : trace.status];
    return (
      <div class={severity}>
        <button type="button" class={severity} tabIndex={-1} data-i={row} data-test="diagnostic" onClick={show}>
          <b>
            {title} at {lineOf(diagnostic)}, column {column}:
          </b>{" "}
          <Prose text={message} />
          {hint && (
            <span class="hint">
              {" "}
              <Prose text={hint} />
            </span>
          )}
        </button>
        {diagnostic.stub && !session.options.value.readonly && <StubButton pattern={diagnostic.stub} />}
        {(raiseLimits || diagnostic.code === "interrupted") && <FurtherButton raiseLimits={raiseLimits} />}
        {offersFix(diagnostic) && <FixButton diagnostic={diagnostic} />}
        {meant && diagnostic === sorted.find(buildMeantBy) && <SwitchButton build={meant} />}
      </div>
    );
  };

  return (
    <div class="diagnostics" aria-live="polite">
      {(errors > 1 || all.some(offersFix)) && <Tally />}
      <VirtualList label="Diagnostics" count={sorted.length} rowHeight={30}>
        {eachRow(draw)}
      </VirtualList>
    </div>
  );
}
