// The changes that a lesson proposes to a debugger's program. Prose before one is about the program without it.
import { applyChange, hasChange, undoChange } from "../editor/change.ts";
import { sameProject } from "../engine/project.ts";
import type { FlecsDebuggerElement } from "./element.tsx";

interface Change {
  diff: string;
  /** Whether it belongs in the program. */
  wanted: boolean;
}

/** The changes of a debugger in the page's order, with those wanted that stand before `place`, or are `place`. */
function changesAt(target: FlecsDebuggerElement, place: Element, inclusive: boolean): Change[] {
  const all = (target.getRootNode() as ParentNode).querySelectorAll<HTMLElement>("flecs-change");
  return [...all]
    .filter(({ dataset }) => dataset.debugger === target.id)
    .map((each) => ({
      diff: each.dataset.diff ?? "",
      wanted:
        each === place ? inclusive : Boolean(each.compareDocumentPosition(place) & Node.DOCUMENT_POSITION_FOLLOWING),
    }));
}

/** The program as the author has it after none of the changes, after one, and so on. */
function versionsOf(original: string, changes: Change[]): string[] {
  const versions = [original];
  for (const { diff } of changes) versions.push(applyChange(versions.at(-1) as string, diff) ?? original);
  return versions;
}

/**
 * Makes and takes back changes, so that the program is the one that the prose at `place` is about. The reader's own
 * edits stay. Says whether the program is now just as the author has it.
 */
export function showVersionAt(target: FlecsDebuggerElement, place: Element, inclusive = true): boolean {
  const changes = changesAt(target, place, inclusive);
  const versions = versionsOf(target.original, changes);
  const intended = versions[changes.filter(({ wanted }) => wanted).length] as string;
  let { source } = target;
  if (versions.includes(source)) source = intended;
  else {
    for (const { diff, wanted } of changes.toReversed())
      if (!wanted && hasChange(source, diff)) source = undoChange(source, diff) ?? source;
    for (const { diff, wanted } of changes)
      if (wanted && !hasChange(source, diff)) source = applyChange(source, diff) ?? source;
  }
  if (source !== target.source) target.store.change({ ...target.project, source }, { kind: "lesson" });
  return sameProject(target.project, { ...target.store.original.peek(), source: intended });
}
