// The ways back to other versions of the program.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { discardedBy, madeFrom, otherEdit } from "../../project/versions.ts";
import { lazy } from "../parts/lazy.tsx";
import { Prose } from "../parts/text.tsx";
import { useSession } from "../state/session.ts";

const Versions = lazy(async () => (await import("./versions.tsx")).Versions);

export function WaysBack(): JSX.Element | null {
  const { owner } = useSession();
  const [isListed, setListed] = useState(false);
  const [history, version] = [owner.history.value, owner.version.value];
  if (!version) return null;
  const discarded = discardedBy(history, version);
  const other = otherEdit(history, version, owner.original.value);
  return (
    <>
      {discarded !== undefined && (
        <button
          type="button"
          class="link"
          title="Bring your edits back"
          // It appears where Reset was, under the second click of a double click.
          onClick={({ detail }) => detail < 2 && owner.restore(discarded)}
        >
          Undo reset
        </button>
      )}
      {other !== undefined && (
        <button
          type="button"
          class="link"
          title="Show the edit that was made in another tab. Both are kept."
          onClick={() => owner.switchTo(other)}
        >
          Other edit
        </button>
      )}
      <button
        type="button"
        class="link"
        title="Every earlier version of the program"
        aria-haspopup="dialog"
        onClick={() => setListed(true)}
      >
        History
      </button>
      {isListed && <Versions onClose={() => setListed(false)} />}
    </>
  );
}

export function Undoable(): JSX.Element {
  const { owner } = useSession();
  const text = owner.remark.value ?? "";
  return (
    <div class="undoable" role="status" data-test="undoable">
      <span title={text}>
        <Prose text={text} />
      </span>
      <button
        type="button"
        class="link"
        onClick={() => owner.restore(madeFrom(owner.history.peek(), owner.version.peek()))}
      >
        Undo
      </button>
    </div>
  );
}
