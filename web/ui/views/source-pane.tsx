import type { JSX } from "preact";
import { Icon } from "../parts/icon.tsx";
import { lazy } from "../parts/lazy.tsx";
import { useSession } from "../state/session.ts";
import { Diagnostics } from "./diagnostics.tsx";
import { Source } from "./source.tsx";

const Editor = lazy(async () => (await import("./editor.tsx")).Editor);
const PlaygroundLink = lazy(async () => (await import("./playground-link.tsx")).PlaygroundLink);

export function SourcePane(): JSX.Element {
  const session = useSession();
  const { label, readonly, alwaysEditing, playground } = session.options.value;
  const editing = session.editorOpen;
  const edited = !alwaysEditing && session.source.value !== session.original.value;
  return (
    <div class="pane program">
      <div class="pane-head">
        <b class="title">{label ?? "Source"}</b>
        <span class="note">{edited && "edited"}</span>
        {edited && (
          <button type="button" class="link" onClick={() => session.edit(session.original.value)}>
            Reset
          </button>
        )}
        {!alwaysEditing && playground && (editing || edited) && <PlaygroundLink />}
        {!alwaysEditing && !readonly && (
          <button
            type="button"
            class="tool small"
            onClick={() => {
              session.editing.value = !editing;
            }}
          >
            <Icon name={editing ? "check" : "edit"} />
            {editing ? "Done" : "Edit"}
          </button>
        )}
      </div>
      <div class="fill">{editing && !session.printing.value ? <Editor /> : <Source />}</div>
      <Diagnostics />
    </div>
  );
}
