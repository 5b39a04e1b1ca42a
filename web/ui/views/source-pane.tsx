import type { JSX } from "preact";
import { hasSetting } from "../../engine/project.ts";
import { Icon } from "../parts/icon.tsx";
import { lazy } from "../parts/lazy.tsx";
import { useSession } from "../state/session.ts";
import { Diagnostics } from "./diagnostics.tsx";
import { Source } from "./source.tsx";

const Editor = lazy(async () => (await import("./editor.tsx")).Editor);
const FileTools = lazy(async () => (await import("./editor.tsx")).FileTools, <span />);
const FileTabs = lazy(async () => (await import("./project.ts")).FileTabs);
const Setting = lazy(async () => (await import("./project.ts")).Setting, <span />);
const Undoable = lazy(async () => (await import("./project.ts")).Undoable, <span />);
const WaysBack = lazy(async () => (await import("./project.ts")).WaysBack, <span />);
const LanguageHint = lazy(async () => (await import("./editor.tsx")).LanguageHint, <span />);
const Breakpoints = lazy(async () => (await import("../answers/breakpoints.tsx")).Breakpoints, <span />);
const PlaygroundLink = lazy(async () => (await import("./playground-link.tsx")).PlaygroundLink);

/** Whether the source is the page's own, and the ways back to other versions of it. */
function EditState(): JSX.Element {
  const session = useSession();
  const { edited, owner } = session;
  return (
    <>
      <span class={edited && owner.unsaved.value ? "note unsaved" : "note"}>
        {edited && (owner.unsaved.value ? "edited, not saved" : "edited")}
      </span>
      {edited && (
        <button type="button" class="link" onClick={({ detail }) => detail < 2 && session.reset()}>
          Reset
        </button>
      )}
      {owner.history.value.entries.length > 0 && !session.options.value.readonly && <WaysBack />}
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
      {session.panels.breakpoints.value.length > 0 && <Breakpoints />}
      {hasSetting(session.project.value) && <Setting />}
      {session.owner.remark.value && <Undoable />}
      {editing && <LanguageHint />}
      <Diagnostics />
    </div>
  );
}
