// The session's only way to the reader's project. Whoever hosts the debugger owns the project and its history.
import type { ReadonlySignal } from "@preact/signals";
import type { Project } from "../../engine/project.ts";

/** What the reader did to the project. */
export interface Change {
  kind: "typing" | "fix" | "reset" | "restore" | "add" | "rename" | "remove" | "language" | "script";
  /** Tells the reader what happened, where they may want to take it back. */
  text?: string | undefined;
}

export interface ProjectOwner {
  /** Undefined until the host has given one. The session runs whatever this holds. */
  readonly project: ReadonlySignal<Project | undefined>;
  /** The project as the host gave it, which Reset goes back to. */
  readonly original: ReadonlySignal<Project | undefined>;
  /** Counts the projects that the host has given, as opposed to changes of one. */
  readonly opened: ReadonlySignal<number>;
  /** What a click has just done to the project, and the project before it. */
  readonly undoable: ReadonlySignal<{ text: string; before: Project } | undefined>;
  /** The edit that Reset has just taken away. */
  readonly discarded: ReadonlySignal<Project | undefined>;
  /** An edit of the same program that another tab has left. */
  readonly otherEdit: ReadonlySignal<Project | undefined>;
  /** Storage has refused the last change. */
  readonly unsaved: ReadonlySignal<boolean>;
  change(project: Project, change: Change): void;
}
