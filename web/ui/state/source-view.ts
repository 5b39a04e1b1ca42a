import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { type Project, textOf } from "../../engine/project.ts";
import { stepAt } from "../../trace/record/steps.ts";
import type { ProjectOwner } from "./owner.ts";
import type { Program } from "./program.ts";
import type { Options } from "./vocabulary.ts";

/** Which file the source pane shows, and whether in the editor. It follows the step from file to file. */
export class SourceView {
  /** The reader has pressed Edit. */
  readonly editing = signal(false);
  readonly editorOpen: ReadonlySignal<boolean>;
  /** Undefined for the main file. */
  readonly file: ReadonlySignal<string | undefined>;
  /** Set by the editor while it is open. */
  moveCursor: ((line: number, column: number) => void) | undefined;
  private readonly chosenFile = signal<string | undefined>(undefined);
  private readonly program: Program;

  constructor(owner: ProjectOwner, program: Program, options: ReadonlySignal<Options>) {
    this.program = program;
    this.editorOpen = computed(() => !!options.value.alwaysEditing || (this.editing.value && !options.value.readonly));
    this.file = computed(() => {
      const [project, file] = [owner.project.value, this.chosenFile.value];
      return project && textOf(project, file) !== undefined ? file : undefined;
    });
    let last: { project?: Project | undefined; opened?: number } = {};
    effect(() => {
      const [shown] = [program.shown.value, program.step.value];
      const now = { project: shown?.runs.project, opened: owner.opened.peek() };
      const isEdit = now.opened === last.opened && now.project !== last.project && last.project !== undefined;
      last = now;
      // The run of an edit must not take the reader from the file that they are typing in.
      untracked(() => (isEdit && this.editorOpen.value) || this.followStep());
    });
  }

  showFile(file: string | undefined): void {
    this.chosenFile.value = file;
  }

  /** Shows the file of the current step, or else of the first error. */
  followStep(): void {
    const trace = this.program.shown.peek()?.trace;
    if (!trace) return;
    const site = stepAt(trace, this.program.step.peek());
    this.showFile((site ?? trace.diagnostics.find(({ severity }) => severity === "error"))?.file);
  }
}
