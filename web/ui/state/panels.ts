import { signal } from "@preact/signals";
import type { Cell } from "../../trace/record/subject.ts";
import { type Breakpoint, type Question, TABS, type Tab } from "./vocabulary.ts";

/** What the reader has open around the run. None of it decides which run that is. */
export class Panels {
  readonly tab = signal<Tab>("tables");
  /** The view that was last opened by name. Where the panes stack, its pane comes first. */
  readonly lead = signal("");
  readonly builtIns = signal(false);
  readonly logOpen = signal(false);
  /** Under a game's filmstrip, the timeline is folded away until the reader opens it. */
  readonly timelineOpen = signal(false);
  readonly question = signal<Question | undefined>(undefined);
  readonly watches = signal<Cell[]>([]);
  /** In a long run, the steps that change each watched value, once they have been found. */
  readonly watchedChanges = signal(new Map<Cell, number[]>());
  readonly breakpoints = signal<Breakpoint[]>([]);
  /** Set by the breakpoints' bar while there is one. */
  runToBreakpoint: ((direction: 1 | -1) => void) | undefined;
  /** The moment that the reader has chosen for Systems and Pipeline. */
  readonly moment = signal<{ kind?: "frame" | "step" | "end"; typed?: string }>({});
  /** The keys of the pitfalls that the reader has dismissed. */
  readonly dismissed = signal<string[]>([]);
  /** The lanes that stay in view, by `laneKey`. */
  readonly pinned = signal<string[]>([]);

  /** Opens a view by its name. One that is always on screen needs nothing. */
  open(view: string): void {
    const tab = TABS.find((each) => each === view);
    if (tab) this.tab.value = tab;
    this.lead.value = tab ? "state" : view;
    if (view === "log") this.logOpen.value = true;
    if (view === "timeline") this.timelineOpen.value = true;
    const kind = (["observers", "systems", "pipeline", "pitfalls", "commands"] as const).find((each) => each === view);
    const [, entity] = /^systems:(.+)/.exec(view) ?? [];
    const [, x, y] = /^screen:(\d+), ?(\d+)$/.exec(view) ?? [];
    if (x) this.question.value = { kind: "drawn", point: [Number(x), Number(y)] };
    else
      this.question.value = entity ? { kind: "systems", entity } : view === "why" ? { kind: "step" } : kind && { kind };
  }

  ask(question: Question | undefined): void {
    if (question?.kind !== "systems" && question?.kind !== "pipeline") this.moment.value = {};
    this.question.value = question;
  }

  watchOf({ entity, id, world = 0 }: Cell): Cell | undefined {
    return this.watches.value.find((each) => each.entity === entity && each.id === id && (each.world ?? 0) === world);
  }

  toggleWatch(cell: Cell): void {
    const [all, watch] = [this.watches.value, this.watchOf(cell)];
    this.watches.value = watch ? all.filter((each) => each !== watch) : [...all, cell];
  }

  toggleBreakpoint({ line, file }: Breakpoint): void {
    const all = this.breakpoints.value;
    const others = all.filter((each) => each.line !== line || each.file !== file);
    this.breakpoints.value = others.length < all.length ? others : [...all, { line, file }];
  }

  toggleQuestion(kind: "find" | "frame" | "step" | "observers" | "systems" | "pitfalls" | "keys"): void {
    this.ask(this.question.peek()?.kind === kind ? undefined : { kind });
  }
}
