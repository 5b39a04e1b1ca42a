import { computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { DEFAULT_BUILD } from "../../engine/builds.ts";
import { type Project, sameProject } from "../../engine/project.ts";
import type { Language, Trace } from "../../engine/trace.ts";
import type { Change } from "../../project/history.ts";
import type { ProjectStore } from "../../project/store.ts";
import type { Destination } from "../../trace/navigation/beyond.ts";
import type { Pitfall } from "../../trace/pitfalls/pitfalls.ts";
import { mayReachLine } from "../../trace/record/outline.ts";
import { lastStep } from "../../trace/record/steps.ts";
import { type Highlight, highlightAt } from "../../trace/state/highlight.ts";
import { type ViewName, viewsUsed } from "../../trace/state/views.ts";
import { type World, worldAt } from "../../trace/state/world.ts";
import { Panels } from "./panels.ts";
import type { Arrival } from "./place.ts";
import { Player } from "./player.ts";
import { Program } from "./program.ts";
import { SourceView } from "./source-view.ts";
import { Switcher } from "./switcher.ts";
import type { Options } from "./vocabulary.ts";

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

const NO_PROJECT: Project = { source: "" };
const TYPING_PAUSE_MS = 250;

/** One debugger: its pieces of state, and the actions that concern more than one of them. */
export class Session {
  readonly options = signal<Options>({});
  readonly owner: ProjectStore;
  readonly program: Program;
  readonly panels = new Panels();
  readonly switcher: Switcher;
  readonly source: SourceView;
  readonly player: Player;
  /** Undefined until they have been looked for. `scope` says what the search has left out of a long run. */
  readonly pitfalls = signal<{ found: Pitfall[]; scope?: string } | undefined>(undefined);
  /** Lists draw all of their rows for the printer. */
  readonly printing = signal(false);

  readonly project = computed(() => this.owner.project.value ?? NO_PROJECT);
  /** Those that the reader has not dismissed. */
  readonly openPitfalls = computed(
    () => this.pitfalls.value?.found.filter(({ key }) => !this.panels.dismissed.value.includes(key)) ?? [],
  );
  readonly now = computed((): Now => {
    const { trace } = this;
    const step = this.program.step.value;
    return { trace, step, world: worldAt(trace, step), highlight: highlightAt(trace, step) };
  });

  constructor(owner: ProjectStore) {
    this.owner = owner;
    this.program = new Program(owner, (arrival) => this.prepareFor(arrival));
    this.source = new SourceView(owner, this.program, this.options);
    this.switcher = new Switcher(this.program, this.options);
    this.player = new Player(this.program);
  }

  get trace(): Trace {
    return this.program.shown.value?.trace ?? NOT_RUN;
  }

  get language(): Language {
    const project = this.project.value;
    const isShown = sameProject(this.program.shown.value?.runs.project, project);
    return project.language ?? (isShown && this.trace.language ? "c" : "cpp");
  }

  get edited(): boolean {
    return !this.options.value.alwaysEditing && !sameProject(this.owner.project.value, this.owner.original.value);
  }

  offers(view: string): boolean {
    return this.options.value.views?.includes(view) ?? true;
  }

  /** On offer, and with something to show. */
  uses(view: ViewName): boolean {
    return this.offers(view) && viewsUsed(this.trace)[view];
  }

  /** The program opens a window. Compare has no room for it. */
  get showsScreen(): boolean {
    return !!this.trace.screen && this.offers("screen") && !this.switcher.compare.value;
  }

  /** A move by the reader. It ends playing, and does nothing if there is nowhere to go. */
  go(step: Destination | undefined): void {
    this.player.pause();
    if (step === undefined) return;
    this.program.seek(step);
    this.source.followStep();
  }

  /** Goes to the next time that the program reaches a line. `found` is the best that the trace on screen has. */
  goToLine(found: number | undefined, line: number, file?: string): void {
    const { shown, step } = this.program;
    const [before, from] = [shown.peek(), step.peek()];
    const isNext = found !== undefined && found > from && found <= lastStep(this.trace);
    if (!before?.long || !mayReachLine(before.trace, line, file) || isNext) this.go(found);
    else
      before.long.nextVisit(line, from, file).then(
        (visit) => shown.peek() === before && step.peek() === from && this.go(visit),
        () => {},
      );
  }

  /** Every change by the reader goes to the owner through here. The run of a typed one waits for a pause. */
  edit(project: Project, change: Change): void {
    this.owner.change(project, change);
    if (change.kind === "typing") this.program.refresh(TYPING_PAUSE_MS);
  }

  reset(): void {
    this.owner.reset();
  }

  private prepareFor(arrival: Arrival | undefined): void {
    const { panels } = this;
    if (arrival) arrival.carry?.(panels);
    else {
      panels.ask(undefined);
      panels.watches.value = [];
      panels.breakpoints.value = [];
      panels.dismissed.value = [];
    }
    // Another window of a long run has the same pitfalls.
    const long = arrival?.shown.long;
    if (!long || long !== this.program.shown.peek()?.long) this.pitfalls.value = undefined;
  }
}

export const SessionContext = createContext<Session | undefined>(undefined);
export const useSession = (): Session => useContext(SessionContext) as Session;
