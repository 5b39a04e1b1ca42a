// The one owner of the reader's project. Every change passes through `change`, which adds it to the history.
import { batch, computed, signal } from "@preact/signals";
import { type Project, sameProject, trimmed } from "../engine/project.ts";
import {
  ancestorOf,
  type Change,
  entryAt,
  type History,
  isGiven,
  joinedHistories,
  NO_HISTORY,
  rewound,
  type Version,
  versionAt,
  withVersion,
} from "./history.ts";
import { merge } from "./merge.ts";
import { patchBetween, splicesOf } from "./patch.ts";

/** Keeps a history beyond the life of the page. */
export interface Keeper {
  /** What is kept by now, if another tab may have added to it. */
  read?(): History;
  /** `open` is the `time` of this tab's version. False if storage refused. */
  write(history: History, open: number): boolean;
}

/** What a program is opened with. */
export interface Kept {
  keeper?: Keeper;
  history?: History;
  /** The `time` of the version to show, if not the latest. */
  open?: number | undefined;
  /** Storage lacks some of `history`. */
  unsaved?: boolean;
}

/** A key with its closing bracket, or a new line with its indentation, is no longer than this. */
const KEYSTROKE = 24;
/** After such a pause, typing makes a new version. */
const PAUSE_MS = 5000;

type Stroke = "insert" | "delete" | "replace";

/** What a key did, if the change is small enough to be one. */
function strokeOf(before: Project, after: Project): Stroke | undefined {
  const [splice, another] = splicesOf(patchBetween(before, after));
  if (!splice || another) return undefined;
  const [, deleted, inserted] = splice;
  if (deleted + inserted.length > KEYSTROKE) return undefined;
  if (!deleted) return "insert";
  return inserted ? "replace" : "delete";
}

export class ProjectStore {
  /** The version that this tab has open. The history has it too, unless it is as the page gave it. */
  readonly version = signal<Version | undefined>(undefined);
  readonly project = computed(() => this.version.value?.project);
  /** The program as the page gave it, which Reset goes back to. */
  readonly original = signal<Project | undefined>(undefined);
  /** Counts the programs that have been opened. */
  readonly opened = signal(0);
  readonly history = signal(NO_HISTORY);
  /** Storage has refused the history as it is now. */
  readonly unsaved = signal(false);
  /** What the reader is told of the change that has just been made. */
  readonly remark = signal<string | undefined>(undefined);
  /** Called after each change by the reader. */
  onEdit: (() => void) | undefined;
  #keeper: Keeper | undefined;
  /** Added to each `time`. A save on disk reaches all tabs in the same millisecond, and their versions need two names. */
  readonly #fraction = Math.floor(Math.random() * 1000) / 1000;
  /** What the last key did, if the open version was made by one. */
  #stroke: Stroke | undefined;

  /** Starts on a program, with what has been kept of it. */
  open(original: Project, { keeper, history = NO_HISTORY, open, unsaved = false }: Kept = {}): void {
    this.#keeper = keeper;
    batch(() => {
      this.history.value = history;
      this.unsaved.value = unsaved;
      this.original.value = trimmed(original);
      this.opened.value++;
      const kept = versionAt(history, open) ?? versionAt(history, history.entries.at(-1)?.time);
      if (kept) this.#resume(kept);
      else this.#show({ kind: "open", time: 0, project: trimmed(original) });
    });
  }

  change(project: Project, change: Change): void {
    if (sameProject(project, this.project.peek())) return;
    // A script may edit before the page has given a program.
    if (!this.version.peek()) this.open({ source: "" });
    this.#commit(() => this.#add(project, change));
    this.onEdit?.();
  }

  reset(): void {
    this.change(this.original.peek() as Project, { kind: "reset" });
  }

  /** Brings an earlier version back, as a new one. */
  restore(time: number | undefined): void {
    const version = versionAt(this.history.peek(), time);
    if (version) this.change(version.project, { kind: "restore" });
  }

  /** Goes on from the version at which another tab has left off. */
  switchTo(time: number): void {
    const version = versionAt(this.history.peek(), time);
    if (!version) return;
    this.#commit(() => this.#resume(version));
    this.onEdit?.();
  }

  /** Takes a newer save of the program as the original. Edits stay in the files that the save leaves alone. */
  update(saved: Project): void {
    const base = this.original.peek() as Project;
    if (!sameProject(base, saved)) this.#commit(() => this.#rebase(base, saved));
  }

  /** For a reader who asks to forget the past. */
  replaceHistory(history: History): void {
    this.history.value = history;
    this.#show(versionAt(history, this.version.peek()?.time) ?? (this.version.peek() as Version));
    this.#save();
  }

  /** Takes in what other tabs have done. */
  refresh(): void {
    const kept = this.#keeper?.read?.();
    if (kept) this.history.value = this.unsaved.peek() ? joinedHistories(kept, this.history.peek()) : kept;
  }

  #save(): void {
    this.unsaved.value = this.#keeper?.write(this.history.peek(), this.version.peek()?.time ?? 0) === false;
  }

  #commit(act: () => void): void {
    batch(() => {
      this.refresh();
      // No version is left before the history has it. Another tab may have typed on from it, or cleared the history.
      const version = this.version.peek() as Version;
      if (!entryAt(this.history.peek(), version.time)) this.#append({ ...version, time: version.time || this.#now() });
      act();
      this.#save();
    });
  }

  /** A run of keys is one version, as long as no text goes unrecorded: what is typed and then deleted makes two. */
  #add(project: Project, change: Change): void {
    const [last, history, time] = [this.version.peek() as Version, this.history.peek(), this.#now()];
    const stroke = change.kind === "typing" ? strokeOf(last.project, project) : undefined;
    const goesOn =
      stroke &&
      this.#stroke &&
      (stroke === "insert" || this.#stroke === "delete") &&
      time - last.time < PAUSE_MS &&
      history.entries.at(-1)?.time === last.time;
    if (goesOn) this.history.value = rewound(history, history.entries.length - 1);
    const from = goesOn ? last.from : last.time;
    this.#append({ ...change, time, from, isKeys: stroke && true, project: trimmed(project) });
    this.#stroke = stroke;
    this.remark.value = change.text;
  }

  /** Shows a kept version. The program may have been saved again since it was made. */
  #resume(version: Version): void {
    const [history, original] = [this.history.peek(), this.original.peek() as Project];
    const base = versionAt(history, ancestorOf(history, version, isGiven)?.time)?.project ?? original;
    this.#show(version);
    if (!sameProject(base, original)) this.#commit(() => this.#rebase(base, original));
  }

  #rebase(base: Project, saved: Project): void {
    const { project, replaced } = merge(base, this.project.peek() as Project, saved);
    const text = replaced.length
      ? `A save on disk has replaced your edits to \`${replaced.join("`, `")}\`.`
      : undefined;
    const keepsEdits = !sameProject(project, saved);
    this.original.value = trimmed(saved);
    this.#add(saved, { kind: "disk", text });
    if (keepsEdits) this.#add(project, { kind: "merge", text });
  }

  #append(version: Version): void {
    this.history.value = withVersion(this.history.peek(), version);
    this.#show(version);
  }

  #show(version: Version): void {
    this.version.value = version;
    this.remark.value = this.#stroke = undefined;
  }

  #now(): number {
    const { entries } = this.history.peek();
    return entries.reduce((most, { time }) => Math.max(most, Math.floor(time) + 1), Date.now()) + this.#fraction;
  }
}
