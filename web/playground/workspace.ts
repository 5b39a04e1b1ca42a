// The program that is open. It becomes a draft at its first edit, and whatever is opened next starts afresh, so no
// draft is ever replaced. The tab's history entry remembers which program it had, for a reload.

import { readShared, type Shared } from "../editor/link.ts";
import type { FlecsDebuggerElement } from "../embed/element.ts";
import { counterpartOf } from "../engine/builds.ts";
import { isLoneCpp, type Project, trimmed } from "../engine/project.ts";
import { DEFAULT_BUILD } from "../engine/trace.ts";
import { find } from "../page/dom.ts";
import { type Draft, type Drafts, isSame, originOf, type Program } from "./drafts.ts";
import { dismissNotice, notice, toast } from "./messages.ts";

/** Browsers limit how often history may be written, and stepping is faster than that. */
const REMEMBER_AFTER_MILLISECONDS = 400;

const NOT_SAVED = "This browser's storage is full or blocked, so your edits are not saved. Download them.";
const taken = (how: string): string =>
  `Another tab has ${how} this draft. Your next edit here saves this version as a new one.`;

export const freshProgram = (name: string, project: Project): Program => ({
  ...trimmed(project),
  name,
  origin: isLoneCpp(project) ? project.source : trimmed(project),
  build: DEFAULT_BUILD,
  step: 0,
});

/** A file name's ending follows the language. */
export const nameFor = (name: string, { language }: Project): string =>
  language === "c" ? name.replace(/\.(cpp|cc|cxx)$/, ".c") : name.replace(/\.c$/, ".cpp");

export class Workspace {
  name = "";
  draft?: Draft;
  private origin: Program["origin"] = "";
  /** There are edits that storage refused. */
  private unsaved = false;
  private timer?: number;

  constructor(
    private readonly element: FlecsDebuggerElement,
    private readonly drafts: Drafts,
  ) {
    element.addEventListener("flecs-edit", () => this.edited());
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
    const { project, build, step, compare, compareWith, observerOrder } = this.element;
    return { ...project, build, step, compare, compareWith, reverse: observerOrder === "reverse" };
  }

  private get program(): Program {
    return { ...this.shared, name: this.name, origin: this.origin };
  }

  /** `fragment` is the link that the program came from. It stays in the address until the first edit. */
  open(program: Program, { draft, fragment = "" }: { draft?: Draft; fragment?: string } = {}): void {
    if (this.unsaved && !confirm("Your edits could not be saved in this browser. Discard them?")) return;
    const left = this.draft;
    this.draft = draft;
    if (left && left.id !== this.draft?.id) toast("Your earlier edits are kept under Drafts.");
    this.name = program.name;
    this.origin = program.origin;
    this.unsaved = false;
    dismissNotice();
    this.element.open(program);
    Object.assign(this.element, {
      build: program.build,
      compare: program.compare ?? false,
      compareWith: program.compareWith ?? counterpartOf(program.build),
      observerOrder: program.reverse ? "reverse" : "registration",
      step: program.step,
    });
    this.record(program, fragment);
  }

  /** Opens what this history entry had before a reload. False if it had nothing. */
  restore(): boolean {
    const { draftId, program } = history.state ?? {};
    const draft = this.drafts.read(draftId);
    const remembered = draft ?? (readShared(program) && program);
    if (remembered) this.open(remembered, { draft, fragment: location.hash });
    return Boolean(remembered);
  }

  reset(): void {
    const { build, compare, reverse } = this.shared;
    this.open({ ...freshProgram(this.name, originOf(this.program)), build, compare, reverse });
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
    if (stored && isSame(stored, this.draft)) this.name = stored.name;
    else {
      this.draft = undefined;
      notice(taken(stored ? "changed" : "deleted"));
    }
    this.record(this.program, location.hash);
  }

  private edited(): void {
    const [before, name] = [this.draft?.id, this.name];
    this.name = nameFor(name, this.element.project);
    this.save();
    if (this.draft?.id !== before || this.name !== name || location.hash || this.unsaved) this.record(this.program, "");
  }

  private save(): void {
    try {
      this.draft = this.drafts.save(this.program, this.draft);
      this.unsaved = false;
      for (const message of [NOT_SAVED, taken("changed"), taken("deleted")]) dismissNotice(message);
    } catch {
      if (!this.unsaved) notice(NOT_SAVED);
      this.draft = undefined;
      this.unsaved = true;
    }
  }

  private rememberPlace(): void {
    if (!this.name) return;
    // Merely stepping is no reason to fork a draft that another tab has edited.
    if (this.draft && isSame(this.drafts.read(this.draft.id), this.element.project)) this.save();
    this.record(this.program, location.hash);
  }

  private record(program: Program, fragment: string): void {
    history.replaceState({ draftId: this.draft?.id, program }, "", location.pathname + fragment);
    this.element.setAttribute("label", this.name);
    find("#saved").textContent = this.unsaved ? "Not saved" : this.draft ? "Draft saved" : "";
  }
}
