// What a history offers the reader. None of it is needed until there is one.
import { type Project, sameProject } from "../engine/project.ts";
import {
  ancestorOf,
  type Entry,
  entryAt,
  type History,
  isGiven,
  NO_HISTORY,
  rewound,
  type Version,
  versionAt,
  withVersion,
} from "./history.ts";

/** The version that Reset took away, until the reader makes a change of their own. */
export function discardedBy(history: History, open: Entry): number | undefined {
  const last = ancestorOf(history, open, ({ kind }) => kind !== "lesson");
  return last?.kind === "reset" ? last.from : undefined;
}

/** The version before the last change. A save on disk and the edits that are carried over to it are one change. */
export const madeFrom = (history: History, open: Entry | undefined): number | undefined =>
  (open?.kind === "merge" ? entryAt(history, open.from) : open)?.from;

/** Typing with no longer pause than this is listed as one spell. */
const SPELL_PAUSE_MS = 30_000;

/** The entries from the latest back. Each is alone, except in a spell of typing. */
export function spellsOf({ entries }: History): Entry[][] {
  const spells: Entry[][] = [];
  for (const entry of entries.toReversed()) {
    const next = spells.at(-1)?.at(-1);
    const goesOn = next?.isKeys && entry.isKeys && next.from === entry.time && next.time - entry.time < SPELL_PAUSE_MS;
    if (goesOn) spells.at(-1)?.push(entry);
    else spells.push([entry]);
  }
  return spells;
}

/** The projects of several versions, in one pass through the history. */
export function projectsAt(history: History, times: (number | undefined)[]): Map<number | undefined, Project> {
  const projects = new Map<number | undefined, Project>();
  let past = history;
  for (const [index, { time }] of [...history.entries.entries()].reverse()) {
    if (!times.includes(time)) continue;
    past = rewound(past, index + 1);
    projects.set(time, past.latest);
  }
  return projects;
}

/** The versions from which no other was made: one for each tab that has gone its own way. */
function tipsOf(history: History): Version[] {
  const parents = new Set(history.entries.map(({ from }) => from));
  // What came before the page changed its program is an edit of another one.
  const start = history.entries.findLastIndex(({ kind }) => kind === "page") + 1;
  return history.entries
    .slice(start)
    .flatMap((entry) => (parents.has(entry.time) || isGiven(entry) ? [] : (versionAt(history, entry.time) ?? [])));
}

/** The next of the edits that other tabs have left, going round. */
export function otherEdit(history: History, open: Version, original: Project | undefined): number | undefined {
  const others = tipsOf(history).filter(
    ({ kind, project }) => kind !== "reset" && !sameProject(project, open.project) && !sameProject(project, original),
  );
  return (others.find(({ time }) => time > open.time) ?? others[0])?.time;
}

/** Only what some tab has open or has left off at, and the originals that those are edits of. */
export function withoutThePast(history: History, open: Version): History {
  const kept = new Map<number, Version>();
  for (const version of [...tipsOf(history).filter(({ time }) => time !== open.time), open]) {
    const base = versionAt(history, ancestorOf(history, version, isGiven)?.time);
    if (base) kept.set(base.time, { ...base, from: undefined });
    if (!isGiven(version))
      kept.set(version.time, { ...version, kind: "kept", text: undefined, isKeys: undefined, from: base?.time });
  }
  return [...kept.values()].reduce(withVersion, NO_HISTORY);
}
