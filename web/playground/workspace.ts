// Keeps the history of the element's store as a draft. A program becomes a draft at its first edit, and whatever is
// opened next starts afresh, so no draft is ever replaced. The tab remembers which program it had, for a reload.

import { questionFor, readShared, type Selection, type Shared, selectionOf } from "../editor/link.ts";
import type { FlecsDebuggerElement } from "../embed/element.tsx";
import { counterpartOf } from "../engine/builds.ts";
import { isLoneCpp, mainName, type Project, sameProject, trimmed } from "../engine/project.ts";
import { DEFAULT_BUILD } from "../engine/trace.ts";
import { find } from "../page/dom.ts";
import type { History } from "../project/history.ts";
import type { Keeper } from "../project/store.ts";
import { type Draft, type Drafts, historyIn, isUnchanged, originOf, type Program } from "./drafts.ts";
import { dismissNotice, notice, toast } from "./messages.ts";

/** Browsers limit how often history may be written, and stepping is faster than that. */
const REMEMBER_AFTER_MILLISECONDS = 400;

const KEPT = "Your earlier edits are kept under Drafts.";
const NOT_SAVED = "This browser's storage is full or blocked, so your edits are not saved. Download them.";
const taken = (how: string): string =>
  `Another tab has ${how} this draft. Your next edit here saves this version as a new one.`;

const asOrigin = (project: Project): Program["origin"] => (isLoneCpp(project) ? project.source : trimmed(project));

export const freshProgram = (name: string, project: Project): Program => ({
  ...trimmed(project),
  name,
  origin: asOrigin(project),
  build: DEFAULT_BUILD,
  step: 0,
});

/** A file name's ending follows the language. */
export const nameFor = (name: string, { language }: Project): string =>
  language === "c" ? name.replace(/\.(cpp|cc|cxx)$/, ".c") : name.replace(/\.c$/, ".cpp");

interface Opening {
  draft?: Draft | undefined;
  /** The link that the program came from. It stays in the address until the first edit. */
  fragment?: string;
  /** It has edits that storage refused. */
  unsaved?: boolean;
}

export class Workspace implements Keeper {
  name = "";
  draft?: Draft;
  /** The draft that Reset has left behind. */
  private left?: Draft;
  /** What the main file was last called, if the program has had several files. */
  private main?: string;
  /** What is to be selected once the program that is being opened has run. */
  private selecting: Selection | undefined;
  private timer?: number;

  constructor(
    private readonly element: FlecsDebuggerElement,
    private readonly drafts: Drafts,
  ) {
    for (const event of ["flecs-step", "flecs-build", "flecs-ready"]) {
      element.addEventListener(event, () => {
        window.clearTimeout(this.timer);
        this.timer = window.setTimeout(() => this.rememberPlace(), REMEMBER_AFTER_MILLISECONDS);
      });
    }
    for (const event of ["storage", "pageshow"]) addEventListener(event, () => this.followStorage());
    addEventListener("beforeunload", (event) => {
      this.rememberPlace();
      if (this.unsaved) event.preventDefault();
    });
  }

  get shared(): Shared {
    const { project, build, step, compare, compareWith, observerOrder, bookmark } = this.element;
    const selection = this.selecting ?? selectionOf(bookmark.question);
    return { ...project, build, step, compare, compareWith, reverse: observerOrder === "reverse", selection };
  }

  private get program(): Program {
    const { original, history } = this.element.store;
    const origin = asOrigin(original.peek() ?? { source: "" });
    return { ...this.shared, name: this.name, origin, history: history.peek().entries };
  }

  private get unsaved(): boolean {
    return this.element.store.unsaved.peek();
  }

  open(program: Program, { draft, fragment = "", unsaved = false }: Opening = {}): void {
    if (this.unsaved && !confirm("Your edits could not be saved in this browser. Discard them?")) return;
    const left = this.draft;
    this.draft = draft;
    if (left && left.id !== this.draft?.id) toast(KEPT);
    this.name = program.name;
    this.left = undefined;
    this.main = program.main && mainName(program);
    dismissNotice();
    this.element.openKept(originOf(program), { keeper: this, history: historyIn(program), unsaved });
    if (unsaved) notice(NOT_SAVED);
    Object.assign(this.element, {
      build: program.build,
      compare: program.compare ?? false,
      compareWith: program.compareWith ?? counterpartOf(program.build),
      observerOrder: program.reverse ? "reverse" : "registration",
      step: program.step,
    });
    void this.select(program.selection);
    this.record(program, fragment);
  }

  /** Not before the run is shown, since an answer that is open until then is taken to be about the last program. */
  private async select(selection: Selection | undefined): Promise<void> {
    this.selecting = selection;
    if (!selection) return;
    const hasRun = await this.element.settled().then(
      () => true,
      () => false,
    );
    if (this.selecting !== selection) return;
    this.selecting = undefined;
    if (hasRun) this.element.bookmark = { ...this.element.bookmark, question: questionFor(selection) };
  }

  /** Opens what this history entry had before a reload. False if it had nothing. */
  restore(): boolean {
    const { draftId, program, unsaved } = history.state ?? {};
    const draft = this.drafts.read(draftId);
    const remembered = draft ?? (readShared(program) && program);
    if (remembered) this.open(remembered, { draft, fragment: location.hash, unsaved });
    return Boolean(remembered);
  }

  reset(): void {
    if (!this.unsaved || confirm("Your edits could not be saved in this browser. Reset all the same?"))
      this.element.store.reset();
  }

  /** The store calls this at every change. */
  write({ latest, entries }: History): boolean {
    const [before, name] = [this.draft?.id, this.name];
    // The tab's own record must forget a history that has been cleared, too.
    const isCleared = this.draft !== undefined && entries.length < historyIn(this.draft).entries.length;
    this.followName(latest);
    // The draft goes on holding the edits, and a later one makes a new draft.
    const isReset = entries.at(-1)?.kind === "reset";
    if (isReset) [this.left, this.draft] = [this.draft, undefined];
    else if (!this.draft && sameProject(this.left, latest)) this.draft = this.left;
    if (isReset && this.left) toast(KEPT);
    // With no draft, edits that storage refused are still only in this tab.
    const saved = isReset ? !this.unsaved : this.save();
    if (this.draft?.id !== before || this.name !== name || location.hash || !this.draft || isCleared)
      this.record(this.program, "", !saved);
    return saved;
  }

  /** The program stays open, and its next edit makes a new draft. */
  deleteDraft(id: string): void {
    this.drafts.remove(id);
    if (this.draft?.id !== id) return;
    this.draft = undefined;
    this.record(this.program, location.hash);
  }

  renameDraft(id: string, name: string): void {
    try {
      this.drafts.rename(id, name);
    } catch {
      notice("This browser's storage is full or blocked, so the draft keeps its name.");
    }
    this.followStorage();
  }

  /** What is open counts as saved only while storage holds just that. */
  private followStorage(): void {
    if (!this.draft) return;
    const stored = this.drafts.read(this.draft.id);
    const how = stored ? "changed" : "deleted";
    if (isUnchanged(stored, this.draft)) this.name = stored.name;
    else {
      this.draft = undefined;
      notice(taken(how));
    }
    this.record(this.program, location.hash);
  }

  /** A program that is named after its main file keeps up with that file's name and language. */
  private followName(project: Project): void {
    const main = project.main && mainName(project);
    if (main && this.name === this.main) this.name = main;
    this.name = nameFor(this.name, project);
    this.main = main;
  }

  private save(): boolean {
    try {
      this.draft = this.drafts.save(this.program, this.draft);
      for (const message of [NOT_SAVED, taken("changed"), taken("deleted")]) dismissNotice(message);
      return true;
    } catch {
      if (!this.unsaved) notice(NOT_SAVED);
      this.draft = undefined;
      return false;
    }
  }

  private keepPlace(): void {
    try {
      this.draft = this.drafts.save(this.program, this.draft);
    } catch {
      // The draft still holds every edit.
    }
  }

  private rememberPlace(): void {
    if (!this.name) return;
    // Merely stepping is no reason to fork a draft that another tab has edited.
    if (this.draft && isUnchanged(this.drafts.read(this.draft.id), this.draft)) this.keepPlace();
    this.record(this.program, location.hash);
  }

  private record(program: Program, fragment: string, unsaved = this.unsaved): void {
    history.replaceState({ draftId: this.draft?.id, program, unsaved }, "", location.pathname + fragment);
    this.element.setAttribute("label", this.name);
    find("#saved").textContent = unsaved ? "Not saved" : this.draft ? "Draft saved" : "";
  }
}
