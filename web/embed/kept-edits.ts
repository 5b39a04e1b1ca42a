// Keeps an element's history in the browser. All tabs share one item of localStorage, and each notes in sessionStorage
// which version it has open. docs/playground.md has the format.
import { type Project, readProject } from "../engine/project.ts";
import { type History, joinedHistories, readHistory, withVersion } from "../project/history.ts";
import type { Keeper, Kept } from "../project/store.ts";
import { releasedEdits, releasedEditsUnder, removeReleasedEdits } from "./released-edits.ts";
import { keysIn, readItem, writeItem } from "./storage.ts";
import type { StorageKeys } from "./storage-keys.ts";

const VERSION = 1;

interface Item {
  latest: unknown;
  entries: unknown;
  open: number;
}

const historyIn = ({ latest, entries }: Partial<Item>, original: Project): History =>
  readHistory(original, readProject(latest) ?? original, entries);

/** When an author changes a page's program, the reader starts on the new one, with their edits of the old in History. */
function inheritedHistory({ family }: StorageKeys, original: Project): History | undefined {
  const keys = family ? keysIn("localStorage").filter((key) => key.startsWith(family)) : [];
  const items = keys.map((key) => readItem<Item>("localStorage", key)).filter(({ entries }) => entries);
  const histories = items.length
    ? items.map((item) => historyIn(item, original))
    : [releasedEditsUnder(keys, original)];
  const history = histories.reduce(joinedHistories);
  const from = history.entries.at(-1)?.time;
  if (from === undefined) return undefined;
  return withVersion(history, { kind: "page", time: Math.max(Date.now(), from + 1), from, project: original });
}

export function keptEdits(keys: StorageKeys, original: Project): Kept {
  const keeper = {
    read: (): History => historyIn(readItem("localStorage", keys.history), original),
    write({ latest, entries }: History, open: number): boolean {
      const item = { version: VERSION, latest, entries };
      const saved = writeItem("localStorage", keys.history, item);
      // The tab's own storage has room of its own, so a reload loses nothing even then.
      writeItem("sessionStorage", keys.history, saved ? { open } : { open, ...item });
      return saved;
    },
  } satisfies Keeper;

  const tab = readItem<Item>("sessionStorage", keys.history);
  const shared = keeper.read();
  const old = tab.entries
    ? undefined
    : (releasedEdits(keys, original) ?? (shared.entries.length ? undefined : inheritedHistory(keys, original)));
  const history = joinedHistories(shared, old ?? historyIn(tab, original));
  const open = (old ? undefined : tab.open) ?? history.entries.at(-1)?.time ?? 0;
  const unsaved = Boolean(old ?? tab.entries) && !keeper.write(history, open);
  if (old && !unsaved) removeReleasedEdits(keys);
  return { keeper, history, open, unsaved };
}
