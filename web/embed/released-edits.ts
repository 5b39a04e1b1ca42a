// The edits that were stored before there were histories. Each was one text, under a key with a hash of such a text.
import { isLoneCpp, type Project, readProject, trimmed } from "../engine/project.ts";
import { type History, historyOf, NO_HISTORY, withVersion } from "../project/history.ts";
import { readItem, writeItem } from "./storage.ts";

export interface ReleasedKeys {
  /** The second release kept edits here. */
  place: string;
  /** The first release kept edits here, if it kept any for this element. */
  former: string | undefined;
}

interface Item {
  source: string;
  /** The edits of other tabs. */
  others: string[];
  /** The edit that Reset took away. */
  discarded: string;
}

const MARK = "\0";

/** A lone C++ file was its own text. Any other project was a mark and its JSON. */
export const releasedText = (project: Project): string =>
  isLoneCpp(project) ? project.source : MARK + JSON.stringify(trimmed(project));

function projectIn(text: string): Project {
  try {
    return (text.startsWith(MARK) && readProject(JSON.parse(text.slice(1)))) || { source: text };
  } catch {
    return { source: text };
  }
}

/** `stored` has the latest first, and whatever storage held in place of a text. */
const editsAmong = (stored: unknown[]): Project[] =>
  [...new Set(stored.flat().filter((text) => typeof text === "string"))].reverse().map(projectIn);

/** For edits whose own original is no longer known. */
export function releasedEditsUnder(keys: string[], original: Project): History {
  const items = keys.map((key) => readItem<Item>("localStorage", key));
  const edits = editsAmong(items.flatMap(({ source, others }) => [source, others]));
  return edits.length ? historyOf(original, edits, Date.now()) : NO_HISTORY;
}

/** The version that was open comes last. */
export function releasedEdits({ place, former = place }: ReleasedKeys, original: Project): History | undefined {
  const { source, others } = readItem<Item>("localStorage", place);
  const tab = readItem<Item>("sessionStorage", place);
  const all = [tab.discarded ?? tab.source, source, others, readItem<Item>("localStorage", former).source];
  const edits = editsAmong(all);
  if (!edits.length) return undefined;
  const time = Date.now();
  const history = historyOf(original, edits, time - 1);
  return tab.discarded ? withVersion(history, { kind: "reset", time, from: time - 1, project: original }) : history;
}

export function removeReleasedEdits({ place, former = place }: ReleasedKeys): void {
  for (const key of [place, former]) writeItem("localStorage", key);
  writeItem("sessionStorage", place);
}
