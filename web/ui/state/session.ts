import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { BUILDS, type Build, counterpartOf, DEFAULT_BUILD, isBuild } from "../../engine/builds.ts";
import { type Project, pack, textOf, unpack } from "../../engine/project.ts";
import type { Language, Trace } from "../../engine/trace.ts";
import type { Destination } from "../../trace/navigation/beyond.ts";
import type { Pitfall } from "../../trace/pitfalls/pitfalls.ts";
import { lastOfRun, lastStep, stepAt } from "../../trace/record/steps.ts";
import type { Cell } from "../../trace/record/subject.ts";
import { type Highlight, highlightAt } from "../../trace/state/highlight.ts";
import { type ViewName, viewsUsed } from "../../trace/state/views.ts";
import { type World, worldAt } from "../../trace/state/world.ts";
import { type PlaceModule, Program, type Shown } from "./program.ts";
import { type Question, TABS, type Tab } from "./vocabulary.ts";

/** What the host page has chosen. */
export interface Options {
  label?: string | undefined;
  views?: string[] | undefined;
  builds?: string[] | undefined;
  readonly?: boolean;
  /** The editor is always open, as in the playground. */
  alwaysEditing?: boolean;
  playground?: string | undefined;
}

export interface Now {
  trace: Trace;
  step: number;
  world: World;
  highlight: Highlight;
}

/** What the views show until the source has run. */
const NOT_RUN: Trace = {
  version: 1,
  build: DEFAULT_BUILD,
  observerOrder: "registration",
  status: "ok",
  output: "",
  diagnostics: [],
  steps: [],
  truncated: false,
  ids: [],
  tables: [],
  worlds: [],
};

const PLAY_INTERVAL_MS = 800;
const TYPING_PAUSE_MS = 250;

/** One debugger: its program, and what the reader has open. */
export class Session extends Program {
  readonly options = signal<Options>({});
  readonly compare = signal(false);
  /** The build to compare with, if one has been chosen. */
  readonly chosenCounterpart = signal<Build | undefined>(undefined);
  readonly tab = signal<Tab>("tables");
  /** The view that was last opened by name. Where the panes stack, its pane comes first. */
  readonly lead = signal("");
  readonly builtIns = signal(false);
  readonly logOpen = signal(false);
  readonly editing = signal(false);
  readonly question = signal<Question | undefined>(undefined);
  readonly watch = signal<Cell | undefined>(undefined);
  /** In a long run, the steps that change the watched value, once they have been found. */
  readonly watchedChanges = signal<number[] | undefined>(undefined);
  /** The lanes that stay in view, by `laneKey`. */
  readonly pinned = signal<string[]>([]);
  /** Undefined until they have been looked for. */
  readonly pitfalls = signal<Pitfall[] | undefined>(undefined);
  /** What the search for pitfalls has left out of a long run. */
  readonly pitfallScope = signal("");
  /** The source as the host gave it, which Reset goes back to. */
  readonly original = signal("");
  /** The edit that Reset has just taken away. */
  readonly discarded = signal<string | undefined>(undefined);
  /** An edit of the same program that another tab has left. */
  readonly otherEdit = signal<string | undefined>(undefined);
  /** What a click has just done to the program, and the program before it. */
  readonly undoable = signal<{ text: string; before: string } | undefined>(undefined);
  /** Storage has refused the last edit. */
  readonly unsaved = signal(false);
  readonly player = signal<ReturnType<typeof setInterval> | undefined>(undefined);
  /** Lists draw all of their rows for the printer. */
  readonly printing = signal(false);
  /** Set by the views that can act on them while they are open. */
  moveCursor: ((line: number, column: number) => void) | undefined;
  nextDifference: ((direction: 1 | -1) => void) | undefined;
  onEdit: ((source: string) => void) | undefined;

  readonly project = computed(() => unpack(this.source.value ?? ""));
  private readonly chosenFile = signal<string | undefined>(undefined);
  /** The file that the source view shows, if not the main one. */
  readonly file = computed(() => {
    const file = this.chosenFile.value;
    return textOf(this.project.value, file) === undefined ? undefined : file;
  });

  readonly now = computed((): Now => {
    const { trace } = this;
    const step = this.step.value;
    return { trace, step, world: worldAt(trace, step), highlight: highlightAt(trace, step) };
  });

  constructor() {
    super();
    let last: { source?: string | undefined; opened?: number } = {};
    effect(() => {
      const [shown, step] = [this.shown.value, this.step.value];
      const now = { source: shown?.source, opened: this.opened.peek() };
      const isEdit = now.opened === last.opened && now.source !== last.source && last.source !== undefined;
      last = now;
      // The run of an edit must not take the reader from the file that they are typing in.
      if (shown && !(isEdit && untracked(() => this.editorOpen))) this.followStep(shown.trace, step);
    });
  }

  get language(): Language {
    return (
      this.project.value.language ??
      (this.shown.value?.source === this.source.value && this.trace.language ? "c" : "cpp")
    );
  }

  showFile(file: string | undefined): void {
    this.chosenFile.value = file;
  }

  private followStep(trace: Trace, step: number): void {
    this.showFile((stepAt(trace, step) ?? trace.diagnostics.find(({ severity }) => severity === "error"))?.file);
  }

  get trace(): Trace {
    return this.shown.value?.trace ?? NOT_RUN;
  }

  get builds(): string[] {
    return this.options.value.builds ?? [...BUILDS, "compare"];
  }

  get offeredBuilds(): Build[] {
    return BUILDS.filter((build) => this.builds.includes(build));
  }

  /** The build that Compare puts beside this one. */
  counterpartOf(build: Build): Build {
    // While a switch is under way, the trace on screen is still of the build that was left.
    const wished = [this.chosenCounterpart.value, this.build.value];
    const offered = this.offeredBuilds;
    return wished.find((other) => other && other !== build && offered.includes(other)) ?? counterpartOf(build, offered);
  }

  override setBuild(build: Build): void {
    // Crossing to the other side of Compare keeps the pair.
    const left = this.build.peek();
    if (build === this.counterpartOf(left)) this.chosenCounterpart.value = left;
    super.setBuild(build);
  }

  get editorOpen(): boolean {
    const { alwaysEditing, readonly } = this.options.value;
    return Boolean(alwaysEditing) || (this.editing.value && !readonly);
  }

  get edited(): boolean {
    const source = this.source.value;
    return !this.options.value.alwaysEditing && source !== undefined && source !== this.original.value;
  }

  offers(view: string): boolean {
    return this.options.value.views?.includes(view) ?? true;
  }

  /** On offer, and with something to show. */
  uses(view: ViewName): boolean {
    return this.offers(view) && viewsUsed(this.trace)[view];
  }

  /** A move by the reader. It ends playing, and does nothing if there is nowhere to go. */
  go(step: Destination | undefined): void {
    this.pause();
    if (step === undefined) return;
    this.seek(step);
    this.followStep(this.trace, this.step.peek());
  }

  /** Goes to the next time that the program reaches a line. `found` is the best that the trace on screen has. */
  goToLine(found: number | undefined, line: number, file?: string): void {
    const [shown, from] = [this.shown.peek(), this.step.peek()];
    const isNext = found !== undefined && found > from && found <= lastStep(this.trace);
    const outline = shown?.trace.outline;
    if (!shown || !outline || !(file || outline.lines.includes(line)) || isNext) {
      this.go(found);
      return;
    }
    import("./long-run.ts")
      .then(({ nextVisit }) => nextVisit(shown, line, from, file))
      .then(
        (step) => this.shown.peek() === shown && this.step.peek() === from && this.go(step),
        () => {},
      );
  }

  pause(): void {
    clearInterval(this.player.peek());
    this.player.value = undefined;
  }

  togglePlay(): void {
    const atEnd = (): boolean => this.step.peek() >= lastOfRun(this.trace);
    if (this.player.peek()) this.pause();
    else {
      this.seek(atEnd() ? 0 : this.step.peek() + 1);
      this.player.value = setInterval(() => {
        this.seek(this.step.peek() + 1);
        if (atEnd()) this.pause();
      }, PLAY_INTERVAL_MS);
    }
  }

  /** One of the switcher's positions. Anything else is ignored. */
  choose(position: string): void {
    if (isBuild(position)) this.setBuild(position);
    if (isBuild(position) || position === "compare") this.compare.value = position === "compare";
  }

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

  protected override show(next: Shown | undefined, place?: PlaceModule): void {
    const before = this.shown.peek();
    if (!next) this.question.value = this.watch.value = undefined;
    else if (before) place?.carryOver(this, before.trace, next.trace);
    if (!next?.trace.outline || next.trace.outline !== before?.trace.outline) this.pitfalls.value = undefined;
    super.show(next, place);
  }

  /** A change by the reader. The run waits for a pause in their typing. */
  edit(source: string, delay = TYPING_PAUSE_MS): void {
    this.discarded.value = undefined;
    this.change(source, delay);
  }

  /** A change by a click. With `text`, the reader is told of it, and offered to undo it. */
  editProject(project: Project, text?: string): void {
    const before = this.source.peek() ?? "";
    batch(() => {
      this.edit(pack(project), 0);
      if (text) this.undoable.value = { text, before };
    });
  }

  override setSource(source: string, delay?: number): void {
    if (source !== this.source.peek()) this.undoable.value = undefined;
    super.setSource(source, delay);
  }

  reset(): void {
    this.discarded.value = this.source.peek();
    this.change(this.original.peek(), 0);
  }

  private change(source: string, delay: number): void {
    this.setSource(source, delay);
    this.onEdit?.(source);
  }
}

export const SessionContext = createContext<Session | undefined>(undefined);
export const useSession = (): Session => useContext(SessionContext) as Session;
