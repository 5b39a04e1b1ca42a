import { signal } from "@preact/signals";
import type { Cell } from "../../trace/record/subject.ts";
import { type Question, TABS, type Tab } from "./vocabulary.ts";

/** What the reader has open around the run. None of it decides which run that is. */
export class Panels {
  readonly tab = signal<Tab>("tables");
  /** The view that was last opened by name. Where the panes stack, its pane comes first. */
  readonly lead = signal("");
  readonly builtIns = signal(false);
  readonly logOpen = signal(false);
  readonly question = signal<Question | undefined>(undefined);
  readonly watch = signal<Cell | undefined>(undefined);
  /** In a long run, the steps that change the watched value, once they have been found. */
  readonly watchedChanges = signal<number[] | undefined>(undefined);
  /** The lanes that stay in view, by `laneKey`. */
  readonly pinned = signal<string[]>([]);

  /** Opens a view by its name. One that is always on screen needs nothing. */
  open(view: string): void {
    const tab = TABS.find((each) => each === view);
    if (tab) this.tab.value = tab;
    this.lead.value = tab ? "state" : view;
    if (view === "log") this.logOpen.value = true;
    const kind = (["observers", "systems", "pipeline", "pitfalls", "commands"] as const).find((each) => each === view);
    const [, entity] = /^systems:(.+)/.exec(view) ?? [];
    this.question.value = entity ? { kind: "systems", entity } : view === "why" ? { kind: "step" } : kind && { kind };
  }

  ask(question: Question | undefined): void {
    this.question.value = question;
  }

  toggleQuestion(kind: "find" | "frame" | "step" | "observers" | "systems" | "pitfalls" | "keys"): void {
    this.ask(this.question.peek()?.kind === kind ? undefined : { kind });
  }
}
