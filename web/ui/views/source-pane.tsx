import type { JSX } from "preact";
import { Icon } from "../parts/icon.tsx";
import { lazy } from "../parts/lazy.tsx";
import { Prose } from "../parts/text.tsx";
import { useSession } from "../state/session.ts";
import { Diagnostics } from "./diagnostics.tsx";
import { FileTabs } from "./file-tabs.tsx";
import { Source } from "./source.tsx";

const Editor = lazy(async () => (await import("./editor.tsx")).Editor);
const FileTools = lazy(async () => (await import("./editor.tsx")).FileTools, <span />);
const PlaygroundLink = lazy(async () => (await import("./playground-link.tsx")).PlaygroundLink);

/** Whether the source is the page's own, and the ways back to other versions of it. */
function EditState(): JSX.Element {
  const session = useSession();
  const { edited, discarded, otherEdit, unsaved } = session;
  const restore = (text: string, title: string, source: string | undefined): JSX.Element | false =>
    source !== undefined && (
      <button type="button" class="link" title={title} onClick={() => session.edit(source, 0)}>
        {text}
      </button>
    );
  return (
    <>
      <span class={edited && unsaved.value ? "note unsaved" : "note"}>
        {edited && (unsaved.value ? "edited, not saved" : "edited")}
      </span>
      {edited && (
        <button type="button" class="link" onClick={() => session.reset()}>
          Reset
        </button>
      )}
      {restore("Undo reset", "Bring your edits back", discarded.value)}
      {restore("Other edit", "Show the edit that was made in another tab. Both are kept.", otherEdit.value)}
    </>
  );
}

function Undoable(): JSX.Element | null {
  const session = useSession();
  const done = session.undoable.value;
  if (!done) return null;
  return (
    <div class="undoable" role="status" data-test="undoable">
      <span>
        <Prose text={done.text} />
      </span>
      <button type="button" class="link" onClick={() => session.edit(done.before, 0)}>
        Undo
      </button>
    </div>
  );
}

export function SourcePane(): JSX.Element {
  const session = useSession();
  const { label, readonly, alwaysEditing, playground } = session.options.value;
  const editing = session.editorOpen;
  const { edited } = session;
  return (
    <div class="pane program">
      <div class="pane-head">
        <b class="title">{label ?? "Source"}</b>
        <EditState />
        {!alwaysEditing && playground && (editing || edited) && <PlaygroundLink />}
        {editing && <FileTools />}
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
      {session.project.value.files && <FileTabs />}
      <div class="fill">{editing && !session.printing.value ? <Editor /> : <Source />}</div>
      <Undoable />
      <Diagnostics />
    </div>
  );
}
