// Every version that a project has had. Only the latest is held whole: each entry holds what turns its version into
// that of the entry before it. So a history is small, and is stored just as it is.
import { type Project, sameProject } from "../engine/project.ts";
import { isPatch, type Patch, patchBetween, patched } from "./patch.ts";

export type ChangeKind =
  /** The page gave the program, a newer save of it, or another in its place. Reset goes back to such a version. */
  | ("open" | "disk" | "page")
  /** The reader's edits, carried over to a newer save. */
  | "merge"
  /** An edit from before histories were kept. */
  | "kept"
  /** A lesson's change was made, or taken back. */
  | "lesson"
  /** A fix took the program to a newer version of flecs. */
  | "migration"
  /** A game was played, or its input was opened or cleared. */
  | ("play" | "input")
  | ("typing" | "script" | "fix" | "add" | "rename" | "remove" | "language" | "setting" | "reset" | "restore");

export interface Change {
  kind: ChangeKind;
  /** What happened, where the reader may not have expected it. It is shown to them, with an offer to undo it. */
  text?: string | undefined;
}

export interface Entry extends Change {
  /** Milliseconds since 1970, with a fraction. No two entries share one, so it also names the entry. */
  time: number;
  /** The `time` of the version that this one was made from. With several tabs, that need not be the entry before. */
  from?: number | undefined;
  /** It was typed key by key: not pasted, and not typed over a selection. */
  isKeys?: true | undefined;
}

export interface Version extends Entry {
  project: Project;
}

export interface History {
  readonly latest: Project;
  /** The oldest first. */
  readonly entries: readonly (Entry & { back: Patch })[];
}

export const NO_HISTORY: History = { latest: { source: "" }, entries: [] };

export const withVersion = ({ latest, entries }: History, { project, ...entry }: Version): History => ({
  latest: project,
  entries: [...entries, { ...entry, back: entries.length ? patchBetween(project, latest) : {} }],
});

/** The history as it was when it had so many entries. */
export const rewound = ({ latest, entries }: History, length: number): History => ({
  latest: entries.slice(length).reduceRight((project, { back }) => patched(project, back), latest),
  entries: entries.slice(0, length),
});

export const entryAt = ({ entries }: History, time: number | undefined): Entry | undefined =>
  entries.findLast((entry) => entry.time === time);

export function versionAt(history: History, time: number | undefined): Version | undefined {
  const index = history.entries.findLastIndex((entry) => entry.time === time);
  const entry = history.entries[index];
  return entry && { ...entry, project: rewound(history, index + 1).latest };
}

/** The nearest of an entry and those that it came from, for which `test` holds. */
export function ancestorOf({ entries }: History, entry: Entry, test: (each: Entry) => boolean): Entry | undefined {
  let wanted = entry.from;
  if (test(entry)) return entry;
  return entries.findLast((each) => {
    if (each.time !== wanted) return false;
    wanted = each.from;
    return test(each);
  });
}

/** `ours`, followed by what only `theirs` has. */
export const joinedHistories = (ours: History, theirs: History): History =>
  theirs.entries.reduce(
    (all, { time }) => (entryAt(all, time) ? all : withVersion(all, versionAt(theirs, time) as Version)),
    ours,
  );

export const isGiven = ({ kind }: Entry): boolean => kind === "open" || kind === "disk" || kind === "page";

/** A history for edits whose making is not known. The last has `time`, and the others come just before it. */
export function historyOf(original: Project, edits: Project[], time: number): History {
  const from = time - edits.length;
  return edits.reduce(
    (history, project, index) => withVersion(history, { kind: "kept", time: from + index + 1, from, project }),
    withVersion(NO_HISTORY, { kind: "open", time: from, project: original }),
  );
}

/** The history in a stored item. If its entries are missing or damaged, the latest project is still kept. */
export function readHistory(original: Project, latest: Project, entries: unknown): History {
  const isSound = (entry: History["entries"][number] | undefined): boolean =>
    Number.isFinite(entry?.time) && isPatch(entry?.back);
  if (Array.isArray(entries) && entries.length && entries.every(isSound)) return { latest, entries };
  return sameProject(latest, original) ? NO_HISTORY : historyOf(original, [latest], 2);
}
