import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Diagnostic } from "../../engine/trace.ts";
import type { Fixable } from "../../project/fixes.ts";
import { lineOf } from "../../trace/base/words.ts";
import { findStep } from "../../trace/record/steps.ts";
import { Prose } from "../parts/text.tsx";
import { eachRow, VirtualList } from "../parts/virtual-list.tsx";
import { messageOf } from "../state/runs.ts";
import { useSession } from "../state/session.ts";

const ENDINGS = { ok: "Error", error: "Error", aborted: "Aborted", limit: "Limit reached" };

/** Errors first. A click goes to the step that raised one, and puts the editor's cursor on it. */
export function Diagnostics(): JSX.Element | null {
  const session = useSession();
  const { trace } = session;
  const [fixing, setFixing] = useState(false);
  const all = session.diagnostics.value;
  if (!all.length) return null;
  const sorted = all.toSorted((a, b) => a.severity.localeCompare(b.severity));
  const errors = all.filter(({ severity }) => severity === "error").length;
  const { readonly } = session.options.value;
  // A fix's offsets hold only for the text that was run.
  const busy = fixing || session.status.value !== "ready";

  async function fix(one?: Fixable): Promise<void> {
    if (busy) return;
    const project = session.project.peek();
    setFixing(true);
    try {
      const { acceptAllFixes, acceptFix } = await import("../state/fixing.ts");
      await (one ? acceptFix(session, project, one) : acceptAllFixes(session, project));
    } catch (error) {
      session.notice.value = messageOf(error);
    }
    setFixing(false);
  }

  const draw = (row: number): JSX.Element => {
    const diagnostic = sorted[row] as Diagnostic;
    const { severity, file, line, column, message, hint } = diagnostic;
    const show = (): void => {
      const index = trace.diagnostics.indexOf(diagnostic);
      const step =
        trace.outline?.diagnostics.find(([each]) => each === index)?.[1] ??
        findStep(trace, (each) => "diagnostic" in each && each.diagnostic === index);
      if (step !== undefined) session.go(step);
      session.showFile(file);
      session.moveCursor?.(line, column);
    };
    const title = severity === "warning" ? "Warning" : ENDINGS[session.refusal.value ? "error" : trace.status];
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
        {diagnostic.fix && !readonly && (
          <button
            type="button"
            class="tool small outlined"
            title={diagnostic.fix.text}
            aria-disabled={busy}
            data-test="fix"
            onClick={() => fix(diagnostic as Fixable)}
          >
            <span>
              Fix: <Prose text={diagnostic.fix.title} />
            </span>
          </button>
        )}
      </div>
    );
  };

  const fixable = !readonly && all.some((each) => each.fix);
  return (
    <div class={errors > 1 || fixable ? "diagnostics many" : "diagnostics"} aria-live="polite">
      {(errors > 1 || fixable) && (
        <div class="summary">
          <b>{errors > 1 ? `${errors} errors` : errors ? "1 error" : "Warnings"}</b>
          {fixable && (
            <button type="button" class="tool small primary" aria-disabled={busy} onClick={() => fix()}>
              {fixing ? "Fixing…" : "Fix all"}
            </button>
          )}
        </div>
      )}
      <VirtualList label="Diagnostics" count={sorted.length} rowHeight={30}>
        {eachRow(draw)}
      </VirtualList>
    </div>
  );
}
