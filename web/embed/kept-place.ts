// The reader's place in a debugger, over a reload of the tab, and over its author's next save.
import type { Project } from "../engine/project.ts";
import type { Trace } from "../engine/trace.ts";
import { bookmarkOf, returnTo } from "../ui/state/bookmark.ts";
import type { Session } from "../ui/state/session.ts";
import type { Bookmark } from "../ui/state/vocabulary.ts";
import { readItem, writeItem } from "./storage.ts";
import { hashOf } from "./storage-keys.ts";

interface Item {
  /** `of` names the project and engine that the bookmark holds for. In any other, the step is found by its `moment`. */
  place: { of: string; bookmark: Bookmark; moment?: string | undefined };
}

const runName = (project: Project): string => `${import.meta.env.ENGINE_ID}:${hashOf(JSON.stringify(project))}`;

let moments: typeof import("../trace/navigation/moments.ts") | undefined;

/** A page that is closing cannot wait for the code that names a step, so it is loaded once the reader has moved. */
export async function prepareToKeepPlace(): Promise<void> {
  moments ??= await import("../trace/navigation/moments.ts").catch(() => undefined);
}

export function keepPlace(key: string, project: Project, session: Session): void {
  const bookmark = bookmarkOf(session);
  const { place } = bookmark;
  const moment = typeof place === "number" ? moments?.nameMoment(session.trace, place) : place;
  writeItem("sessionStorage", key, { place: { of: runName(project), bookmark, moment } });
}

/** Loads what `returnToKeptPlace` may need. */
export async function prepareToReturn(key: string): Promise<void> {
  if (readItem<Item>("sessionStorage", key).place?.moment) await prepareToKeepPlace();
}

export function returnToKeptPlace(key: string, project: Project, session: Session): void {
  const { place } = readItem<Item>("sessionStorage", key);
  if (!place) return;
  const { of, bookmark, moment } = place;
  const isSameRun = of === runName(project);
  // A question and a watched value name entities and commands by their numbers in one run.
  returnTo(session, isSameRun ? bookmark : { ...bookmark, question: undefined, watch: undefined });
  if (isSameRun || typeof bookmark.place !== "number") return;
  const find = (trace: Trace): number | undefined => (moment ? moments?.findMoment(trace, moment).step : undefined);
  session.program.goal.value = { near: bookmark.place, find };
}
