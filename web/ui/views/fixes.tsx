import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Build } from "../../engine/builds.ts";
import { type Fixable, isFixable } from "../../project/fixes.ts";
import { counted } from "../../trace/base/words.ts";
import { Prose } from "../parts/text.tsx";
import { acceptAllFixes, acceptFix, acceptStub } from "../state/fixing.ts";
import { messageOf } from "../state/runs.ts";
import { useSession } from "../state/session.ts";

/** A migration's text is most of a file. */
const MAX_TITLE_LENGTH = 300;

/** A fix's offsets hold only for the text that was run, so both buttons wait for the run of the last edit. */
export function FixButton({ diagnostic }: { diagnostic: Fixable }): JSX.Element {
  const session = useSession();
  const busy = session.program.status.value !== "ready";
  return (
    <button
      type="button"
      class="tool small outlined fix"
      title={diagnostic.fix.text.length < MAX_TITLE_LENGTH ? diagnostic.fix.text : undefined}
      aria-disabled={busy}
      data-test="fix"
      onClick={() => busy || acceptFix(session, diagnostic)}
    >
      <span>
        Fix: <Prose text={diagnostic.fix.title} />
      </span>
    </button>
  );
}

/** It is no fix, since the run then goes on with made-up results. So Fix all leaves it to the reader. */
export function StubButton({ pattern }: { pattern: string }): JSX.Element {
  const session = useSession();
  const isTaken = session.project.value.stubs?.includes(pattern);
  return (
    <button
      type="button"
      class="tool small outlined fix"
      aria-disabled={isTaken}
      data-test="stub"
      onClick={() => isTaken || acceptStub(session, pattern)}
    >
      <span>
        Stub <code>{pattern}</code>
      </span>
    </button>
  );
}

/** For a program that is written for another version of flecs. */
export function SwitchButton({ build }: { build: Build }): JSX.Element {
  const { switcher } = useSession();
  return (
    <button
      type="button"
      class="tool small outlined fix"
      data-test="switch-build"
      onClick={() => switcher.choose(build)}
    >
      <span>Switch to {build}</span>
    </button>
  );
}

export function Tally(): JSX.Element {
  const session = useSession();
  const [fixing, setFixing] = useState(false);
  const all = session.program.diagnostics.value;
  const errors = all.filter(({ severity }) => severity === "error").length;
  const busy = fixing || session.program.status.value !== "ready";

  async function fixAll(): Promise<void> {
    setFixing(true);
    await acceptAllFixes(session).catch((error: unknown) => {
      session.program.notice.value = { text: messageOf(error) };
    });
    setFixing(false);
  }

  return (
    <div class="tally">
      <b>{errors ? counted(errors, "error") : counted(all.length, "warning")}</b>
      {!session.options.value.readonly && all.some(isFixable) && (
        <button type="button" class="tool small primary" aria-disabled={busy} onClick={() => busy || fixAll()}>
          {fixing ? "Fixing…" : "Fix all"}
        </button>
      )}
    </div>
  );
}

/** For a run that has met a limit, or else one that the reader has stopped. */
export function FurtherButton({ raiseLimits }: { raiseLimits: number | undefined }): JSX.Element {
  const { program } = useSession();
  const goFurther = (): void => (raiseLimits ? program.raiseLimits(raiseLimits) : program.runOn());
  return (
    <button type="button" class="tool small outlined fix" onClick={goFurther}>
      {raiseLimits ? "Raise the limits" : "Run on"}
    </button>
  );
}
