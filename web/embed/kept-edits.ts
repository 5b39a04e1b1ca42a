// Keeps an element's history in the browser. All tabs share one item of localStorage, and each notes in sessionStorage
// which version it has open. docs/embedding.md has the format.
import { type Project, readProject } from "../engine/project.ts";
import { type History, joinedHistories, readHistory } from "../project/history.ts";
import type { Keeper, Kept } from "../project/store.ts";
import { releasedEdits, removeReleasedEdits } from "./released-edits.ts";
import { readItem, writeItem } from "./storage.ts";
import type { StorageKeys } from "./storage-keys.ts";

const VERSION = 1;

interface Item {
  latest: unknown;
  entries: unknown;
  open: number;
}

export function keptEdits(keys: StorageKeys, original: Project): Kept {
  const historyIn = ({ latest, entries }: Partial<Item>): History =>
    readHistory(original, readProject(latest) ?? original, entries);
  const keeper = {
    read: (): History => historyIn(readItem("localStorage", keys.history)),
    write({ latest, entries }: History, open: number): boolean {
      const item = { version: VERSION, latest, entries };
      const saved = writeItem("localStorage", keys.history, item);
      // The tab's own storage has room of its own, so a reload loses nothing even then.
      writeItem("sessionStorage", keys.history, saved ? { open } : { open, ...item });
      return saved;
    },
  } satisfies Keeper;

  const tab = readItem<Item>("sessionStorage", keys.history);
  const old = tab.entries ? undefined : releasedEdits(keys, original);
  const history = joinedHistories(keeper.read(), old ?? historyIn(tab));
  const open = (old ? undefined : tab.open) ?? history.entries.at(-1)?.time ?? 0;
  const unsaved = Boolean(old ?? tab.entries) && !keeper.write(history, open);
  if (old && !unsaved) removeReleasedEdits(keys);
  return { keeper, history, open, unsaved };
}
