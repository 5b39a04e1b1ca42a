import { batch, signal } from "@preact/signals";
import { type Project, pack, sameProject, trimmed, unpack } from "../engine/project.ts";
import type { Change, ProjectOwner } from "../ui/state/owner.ts";
import type { Draft } from "./draft.ts";

const stored = (packed: string | undefined): Project | undefined => (packed === undefined ? packed : unpack(packed));

/** Holds an element's project, and keeps the reader's changes to it in a draft. */
export class Owner implements ProjectOwner {
  readonly project = signal<Project | undefined>(undefined);
  readonly original = signal<Project | undefined>(undefined);
  readonly opened = signal(0);
  readonly undoable = signal<{ text: string; before: Project } | undefined>(undefined);
  readonly discarded = signal<Project | undefined>(undefined);
  readonly otherEdit = signal<Project | undefined>(undefined);
  readonly unsaved = signal(false);
  private readonly onChange: (project: Project) => void;
  private draft: Draft | undefined;

  constructor(onChange: (project: Project) => void) {
    this.onChange = onChange;
  }

  /** Takes a project from the host, and shows the draft's edit of it if there is one. */
  open(original: Project, draft: Draft | undefined): void {
    this.draft = draft;
    batch(() => {
      this.original.value = trimmed(original);
      this.discarded.value = stored(draft?.discarded);
      this.otherEdit.value = stored(draft?.other);
      this.unsaved.value = false;
      this.opened.value++;
      this.set(stored(draft?.source) ?? original);
    });
  }

  change(project: Project, { kind, text }: Change): void {
    const before = this.project.peek();
    const discarded = kind === "reset" ? before : undefined;
    batch(() => {
      this.set(project);
      this.discarded.value = discarded;
      if (text && before) this.undoable.value = { text, before };
      this.unsaved.value = this.draft?.save(pack(project), discarded && pack(discarded)) === false;
      this.otherEdit.value = stored(this.draft?.other);
    });
    this.onChange(trimmed(project));
  }

  private set(project: Project): void {
    if (sameProject(project, this.project.peek())) return;
    this.undoable.value = undefined;
    this.project.value = trimmed(project);
  }
}
