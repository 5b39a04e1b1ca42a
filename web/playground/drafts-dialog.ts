// The list of drafts.
import type { Project } from "../engine/project.ts";
import { create, find } from "../page/dom.ts";
import { type Draft, type Drafts, originOf } from "./drafts.ts";
import type { Workspace } from "./workspace.ts";

const linesOf = ({ source, files = {} }: Project): string[] => [source, ...Object.values(files)].join("\n").split("\n");

/** The first line that the reader wrote, which tells drafts of one example apart. */
function firstEdit(draft: Draft): string {
  const original = new Set(linesOf(originOf(draft)));
  const lines = linesOf(draft).filter((line) => line.trim());
  return (lines.find((line) => !original.has(line)) ?? lines[0] ?? "").trim().slice(0, 120);
}

export function showDrafts(drafts: Drafts, workspace: Workspace): void {
  const dialog = find<HTMLDialogElement>("#drafts");

  function item(draft: Draft): HTMLElement {
    const saved = new Date(draft.savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const open = create(
      "button",
      { type: "button", className: "draft" },
      create("b", {}, draft.name),
      create("span", {}, draft.id === workspace.draft?.id ? "open now" : saved),
      create("code", {}, firstEdit(draft)),
    );
    open.onclick = (): void => {
      dialog.close();
      workspace.open(draft, { draft });
    };
    const remove = create(
      "button",
      { type: "button", className: "quiet", ariaLabel: `Delete ${draft.name}` },
      "Delete",
    );
    remove.onclick = (): void => {
      if (!confirm(`Delete the draft of ${draft.name} from ${saved}?`)) return;
      workspace.deleteDraft(draft.id);
      fill();
      find("button", dialog).focus();
    };
    const rename = create(
      "button",
      { type: "button", className: "quiet", ariaLabel: `Rename ${draft.name}` },
      "Rename",
    );
    rename.onclick = (): void => {
      const name = prompt("A name for this draft:", draft.name)?.trim();
      if (!name) return;
      workspace.renameDraft(draft.id, name);
      fill();
      find("button", dialog).focus();
    };
    return create("li", {}, open, rename, remove);
  }

  function fill(): void {
    const items = drafts.list().map(item);
    find("ul", dialog).replaceChildren(...(items.length > 0 ? items : [create("li", {}, "There are no drafts yet.")]));
  }

  fill();
  dialog.showModal();
}
