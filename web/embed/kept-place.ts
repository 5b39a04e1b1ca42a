// The reader's place in a debugger, over a reload of the tab.
import type { Project } from "../engine/project.ts";
import type { Bookmark } from "../ui/state/vocabulary.ts";
import { readItem, writeItem } from "./storage.ts";
import { hashOf } from "./storage-keys.ts";

interface Item {
  /** `of` names the project and engine that the bookmark holds for. */
  place: { of: string; bookmark: Bookmark };
}

const runName = (project: Project): string => `${import.meta.env.ENGINE_ID}:${hashOf(JSON.stringify(project))}`;

export function keptPlace(key: string, project: Project): Bookmark | undefined {
  const { place } = readItem<Item>("sessionStorage", key);
  return place?.of === runName(project) ? place.bookmark : undefined;
}

export function keepPlace(key: string, project: Project, bookmark: Bookmark): void {
  writeItem("sessionStorage", key, { place: { of: runName(project), bookmark } });
}
