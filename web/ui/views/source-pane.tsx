import type { JSX } from "preact";
import type { Project } from "../../engine/project.ts";
import { Icon } from "../parts/icon.tsx";
import { lazy } from "../parts/lazy.tsx";
import { useSession } from "../state/session.ts";
import { Diagnostics } from "./diagnostics.tsx";
import { Source } from "./source.tsx";

const Editor = lazy(async () => (await import("./editor.tsx")).Editor);
const FileTools = lazy(async () => (await import("./editor.tsx")).FileTools, <span />);
const FileTabs = lazy(async () => (await import("./project.ts")).FileTabs);
const Undoable = lazy(async () => (await import("./project.ts")).Undoable, <span />);
const PlaygroundLink = lazy(async () => (await import("./playground-link.tsx")).PlaygroundLink);

/** Whether the source is the page's own, and the ways back to other versions of it. */
function EditState(): JSX.Element {
  const session = useSession();
  const { edited } = session;
  const { discarded, otherEdit, unsaved } = session.owner;
  const restore = (text: string, title: string, project: Project | undefined): JSX.Element | false =>
    project !== undefined && (
      <button type="button" class="link" title={title} onClick={() => session.edit(project, { kind: "restore" })}>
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

export function SourcePane(): JSX.Element {
  const session = useSession();
  const { label, readonly, alwaysEditing, playground } = session.options.value;
  const editing = session.source.editorOpen.value;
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
              session.source.editing.value = !editing;
            }}
          >
            <Icon name={editing ? "check" : "edit"} />
            {editing ? "Done" : "Edit"}
          </button>
        )}
      </div>
      {session.project.value.files && <FileTabs />}
      <div class="fill">{editing && !session.printing.value ? <Editor /> : <Source />}</div>
      {session.owner.undoable.value && <Undoable />}
      <Diagnostics />
    </div>
  );
}
