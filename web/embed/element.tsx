import { render } from "preact";
import { BUILDS, type Build, DEFAULT_BUILD, isBuild } from "../engine/builds.ts";
import { type GivenProject, type Project, readProject, sameProject, trimmed } from "../engine/project.ts";
import type { Diagnostic, Language, ObserverOrder, Trace } from "../engine/trace.ts";
import { OBSERVED_ATTRIBUTES } from "../page/attributes.ts";
import { type Kept, ProjectStore } from "../project/store.ts";
import { indexedByNumber } from "../trace/record/steps.ts";
import { Debugger } from "../ui/debugger.tsx";
import { bookmarkOf, returnTo } from "../ui/state/bookmark.ts";
import { Runs } from "../ui/state/runs.ts";
import { Session } from "../ui/state/session.ts";
import type { Bookmark } from "../ui/state/vocabulary.ts";
import { sheets } from "../ui/styles/sheets.ts";
import { announceChanges } from "./announce.ts";
import { emit } from "./events.ts";
import { isInView } from "./find-debugger.ts";
import { keptEdits } from "./kept-edits.ts";
import { keepPlace, prepareToKeepPlace, prepareToReturn, returnToKeptPlace } from "./kept-place.ts";
import { isDark, onSchemeChange } from "./scheme.ts";
import {
  childrensSource,
  fetchSource,
  inlineSource,
  onChildrenChange,
  projectAround,
  withFetchedFiles,
} from "./source.ts";
import { type StorageKeys, storageKeys } from "./storage-keys.ts";

const NEAR_PIXELS = 600;
const PROPERTIES = [
  "project",
  "source",
  "language",
  "files",
  "build",
  "compare",
  "compareWith",
  "observerOrder",
  "step",
  "bookmark",
] as const;
type Property = (typeof PROPERTIES)[number];
/** What a framework sets a property to when it has no value for it. */
type Unset = undefined | null;

const placeFrom = (value: number | string): number | string => (Number.isNaN(Number(value)) ? value : Number(value));

function checked(project: GivenProject): Project {
  const sound = readProject(project);
  if (!sound) throw new TypeError('a project has a source, a language of "cpp" or "c", and files that are texts');
  return structuredClone(sound);
}

function checkedBuild(property: string, name: string): Build {
  if (isBuild(name)) return name;
  throw new RangeError(`${property} must be "${BUILDS.join('" or "')}", not "${name}"`);
}

export class FlecsDebuggerElement extends HTMLElement {
  static readonly observedAttributes: string[] = OBSERVED_ATTRIBUTES;

  /** Where "Open in playground" leads unless the attribute says otherwise. */
  static playground: string | undefined;

  /** @internal The playground and a lesson's changes use it too. */
  readonly store: ProjectStore = new ProjectStore();
  readonly #session = new Session(this.store);
  readonly #frame = document.createElement("div");
  /** Undefined if nothing is kept of this program. */
  #keys: StorageKeys | undefined;
  /** The name that `update` last gave the program. */
  #program: string | undefined;
  /** The host has given a source, by `src` or by the property, so the children are only a stand-in. */
  #hasSource = false;
  /** Gives the main file, as long as that is the page's and not a script's. */
  #read: (() => Promise<string>) | undefined;
  /** What a script has said of the program around such a main file. */
  #given: { -readonly [Field in keyof Project]?: Project[Field] } = {};
  /** A script or link has asked for a place, which goes before the one that is remembered. */
  #placed = false;
  /** The properties that hold a script's value, which `undefined` takes back. */
  readonly #assigned = new Set<Property>();
  /** The page's last word on `build` was "compare", so that its next also leaves Compare. */
  #choseCompare = false;
  #stops: (() => void)[] = [];

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = sheets;
    root.append(this.#frame);
    this.store.onEdit = (): void => emit(this, "flecs-edit", this.project);
    announceChanges(this, this.#session);
    this.addEventListener("flecs-step", () => this.hasAttribute("remember") && prepareToKeepPlace());
  }

  /** The whole program: the main file's text, the language and the other files. */
  get project(): Project {
    const project = this.store.project.peek();
    if (project) return structuredClone(project);
    return trimmed({ ...projectAround(this, this.#hasSource ? "" : (inlineSource(this) ?? "")), ...this.#given });
  }
  set project(project: Project | Unset) {
    if (this.#assign("project", project, () => this.#backToPage())) this.#take(project);
  }

  get source(): string {
    return this.project.source;
  }
  set source(source: string | Unset) {
    if (this.#assign("source", source, () => this.#backToPage()))
      this.#take({ ...this.#pageProject(), source: String(source) });
  }

  get language(): Language {
    return this.project.language ?? this.#session.language;
  }
  set language(given: Language | "" | Unset) {
    const language = given || undefined;
    if (this.#assign("language", language, () => this.#withdraw("language"))) this.#amend({ language });
  }

  /** The files beside the main one, by their paths from it. A text names the files to fetch, as in the attribute. */
  get files(): Record<string, string> {
    return this.project.files ?? {};
  }
  set files(files: Record<string, string> | string | Unset) {
    const withdraw = (): void => {
      this.removeAttribute("files");
      this.#withdraw("files");
    };
    if (!this.#assign("files", files, withdraw)) return;
    if (typeof files !== "string") this.#amend({ files });
    else {
      delete this.#given.files;
      this.setAttribute("files", files);
    }
  }

  /** Sets another program, so that no run of the last one stands in for it. */
  open(program: string | GivenProject): void {
    this.#session.program.supersede();
    this.project = typeof program === "object" ? checked(program) : projectAround(this, String(program));
  }

  /** @internal As `open`, for a page that keeps the history itself. */
  openKept(original: Project, kept: Kept): void {
    this.#session.program.supersede();
    this.#take(original, undefined, kept);
  }

  /** @internal Switches to the build that the program is written for, if the current one refuses it. */
  async adoptBuild(): Promise<void> {
    await (await import("../ui/state/adopt-build.ts")).adoptBuild(this.#session);
  }

  /** Sets the latest save of the program of that name. The reader's edits stay in the files that it leaves alone. */
  update(project: Project, name = ""): void {
    if (name === this.#program) this.store.update(checked(project));
    else this.#take(project, name);
  }

  /** The main file as the page gave it, which Reset goes back to. */
  get original(): string {
    return this.store.original.peek()?.source ?? "";
  }

  /** Changes the main file, or the whole program, as the reader's typing would: it is kept, and Reset takes it back. */
  edit(program: string | GivenProject): void {
    this.#session.edit(checked(typeof program === "object" ? program : { ...this.project, source: program }), {
      kind: "script",
    });
  }

  /** Where the reader is and what they have open, as JSON data that holds for the same source. */
  get bookmark(): Bookmark {
    return bookmarkOf(this.#session);
  }
  set bookmark(bookmark: Bookmark | Unset) {
    if (!bookmark) return;
    this.#placed = true;
    returnTo(this.#session, bookmark);
    this.#session.program.refresh();
  }

  get build(): Build {
    return this.#session.program.build.peek();
  }
  set build(given: Build | "compare" | "" | Unset) {
    const build = given || undefined;
    if (!this.#assign("build", build, () => this.#reread("build"))) return;
    if (build !== "compare") this.#session.switcher.setBuild(checkedBuild("build", build));
    if (build === "compare" || this.#choseCompare) this.compare = build === "compare";
    this.#choseCompare = build === "compare";
  }

  /** Whether two builds are shown side by side. `build` is then the one that is being stepped through. */
  get compare(): boolean {
    return this.#session.switcher.compare.peek();
  }
  set compare(given: boolean | Unset) {
    const { compare } = this.#session.switcher;
    const withdraw = (): void => {
      compare.value = this.#choseCompare;
    };
    if (this.#assign("compare", given, withdraw)) compare.value = Boolean(given);
  }

  /** The build that Compare puts beside `build`. */
  get compareWith(): Build {
    return this.#session.switcher.counterpartOf(this.build);
  }
  set compareWith(given: Build | "" | Unset) {
    const build = given || undefined;
    if (this.#assign("compareWith", build, () => this.#reread("compare-with")))
      this.#session.switcher.chosenCounterpart.value = checkedBuild("compareWith", build);
  }

  get observerOrder(): ObserverOrder {
    return this.#session.program.order.peek();
  }
  set observerOrder(order: ObserverOrder | Unset) {
    if (this.#assign("observerOrder", order, () => this.#reread("observer-order"))) this.#setOrder(order);
  }

  get step(): number {
    const { place, step } = this.#session.program;
    return typeof place === "number" ? place : step.peek();
  }
  set step(step: number | string | Unset) {
    if (this.#assign("step", step, () => this.#reread("step"))) this.#moveTo(step);
  }

  /** The trace on screen. While the source has an error, the last good one, if any. */
  get trace(): Trace | null {
    const shown = this.#session.program.shown.peek()?.trace;
    const trace = (shown?.status === "error" ? this.#session.program.lastGood : undefined) ?? shown;
    return trace ? indexedByNumber(trace) : null;
  }

  /** Those of the current source, even while `trace` is stale. */
  get diagnostics(): Diagnostic[] {
    return this.#session.program.diagnostics.peek();
  }

  /** Starts the debugger if it has not started, and resolves once it shows all that has been asked of it. */
  async settled(): Promise<void> {
    this.#start();
    await this.#session.program.settled();
    await new Promise((resolve) => setTimeout(resolve));
  }

  /** Goes to a step or a moment, such as "B's first OnRemove". Rejects if the trace has no such moment. */
  async goTo(place?: number | string, build?: Build | "compare", view?: string): Promise<void> {
    this.#placed = true;
    if (build) this.#session.switcher.choose(build === "compare" ? build : checkedBuild("build", build));
    // First, so that its pane has its full size when the step scrolls it.
    if (view) this.#session.panels.open(view);
    if (place !== undefined) this.#moveTo(place);
    await this.settled();
    // Compare takes the place of the panes.
    if (view && !build && !this.#session.panels.question.peek()) this.compare = false;
    const notice = this.#session.program.notice.peek();
    if (notice) throw new Error(notice.detail ?? notice.text);
  }

  /** The trace of the current source under a build, whichever is on screen. */
  async traceFor(build: Build): Promise<Trace> {
    await this.settled();
    const shown = this.#session.program.shown.peek();
    const { project } = this;
    const runs = shown && sameProject(shown.runs.project, project) ? shown.runs : new Runs(project);
    return runs.trace(build, this.observerOrder);
  }

  /** What a game drew in a frame, counted from 1, as a PNG of its window's size. */
  async screenshot(frame: number): Promise<Blob> {
    await this.settled();
    const error = this.diagnostics.find(({ severity }) => severity === "error");
    const shown = this.#session.program.shown.peek();
    if (!shown?.trace.screen || !sameProject(shown.runs.project, this.project))
      throw new Error(`there is no picture: ${error?.message ?? "the program opens no window"}`);
    return (await import("../ui/screen/more.ts")).screenshotOf(shown, frame);
  }

  /** Shows the reader a passing remark, until they move. With `afterReset`, it offers to take their edits away. */
  remark(text: string, afterReset?: () => void): void {
    this.#session.program.notice.value = text ? { text, afterReset } : undefined;
  }

  override focus(options?: FocusOptions): void {
    this.#frame.querySelector<HTMLElement>(".debugger")?.focus(options);
  }

  connectedCallback(): void {
    // A script may have set properties before this class was defined, and they would hide its accessors.
    for (const name of PROPERTIES) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    const session = this.#session;
    const approach = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && this.#start(),
      { rootMargin: `${NEAR_PIXELS}px` },
    );
    approach.observe(this);
    const onPrint = ({ type }: Event): void => {
      this.#start();
      session.printing.value = type === "beforeprint";
    };
    const listening = new AbortController();
    for (const type of ["beforeprint", "afterprint"]) addEventListener(type, onPrint, { signal: listening.signal });
    for (const type of ["pagehide", "visibilitychange"])
      addEventListener(type, () => this.#keepPlace(), { signal: listening.signal });
    addEventListener("storage", () => this.store.refresh(), { signal: listening.signal });
    const stopWatching = onChildrenChange(this, () => this.#reloadChildren());
    this.#stops = [
      stopWatching,
      () => approach.disconnect(),
      () => listening.abort(),
      onSchemeChange(() => this.#applyScheme()),
    ];
    this.#applyScheme();
    this.#readOptions();
    this.setAttribute("state", session.program.status.peek());
    render(<Debugger session={session} />, this.#frame);
    // The observer would take a frame to say that the element is in view already.
    queueMicrotask(() => (this.hasAttribute("eager") || isInView(this)) && this.#start());
  }

  disconnectedCallback(): void {
    this.#keepPlace();
    for (const stop of this.#stops) stop();
    this.#session.player.pause();
    render(null, this.#frame);
  }

  attributeChangedCallback(name: string, _before: string | null, value: string | null): void {
    const session = this.#session;
    if (name === "src") {
      if (value !== null) this.#load(() => fetchSource(value));
    } else if (name === "language" && this.#hasSource && !this.#read) this.language = value === "c" ? value : "cpp";
    else if (["language", "files", "include-folders", "input", "data", "attached"].includes(name)) {
      if (this.#read) this.#load(this.#read);
    } else if (name === "traces") session.program.recordingUrl = value || undefined;
    else if (name === "build") {
      this.#choseCompare = value === "compare";
      session.switcher.choose(value ?? DEFAULT_BUILD);
    } else if (name === "compare-with") session.switcher.chosenCounterpart.value = isBuild(value) ? value : undefined;
    else if (name === "step") this.#moveTo(value ?? 0);
    else if (name === "view") session.panels.open(value ?? "tables");
    else if (name === "observer-order") this.#setOrder(value);
    else if (name === "theme") this.#applyScheme();
    else if (name === "builds") {
      const [first] = value?.trim().split(/[\s,]+/) ?? [];
      const isChosen = this.hasAttribute("build") || this.#assigned.has("build");
      if (first && !value?.includes(this.build) && !isChosen) session.switcher.choose(first);
    }
    this.#readOptions();
  }

  /** Says whether a property is being given a value. If it is losing the one that it had, `withdraw` is called. */
  #assign<Value>(name: Property, value: Value | Unset, withdraw: () => void): value is Value {
    if (value !== undefined && value !== null) return Boolean(this.#assigned.add(name));
    if (this.#assigned.delete(name)) withdraw();
    return false;
  }

  #reread(attribute: string): void {
    this.attributeChangedCallback(attribute, null, this.getAttribute(attribute));
  }

  #setOrder(order: string | null): void {
    this.#session.program.setOrder(order === "reverse" ? order : "registration");
  }

  #moveTo(step: number | string): void {
    this.#session.player.pause();
    this.#session.program.goTo(placeFrom(step));
  }

  #readOptions(): void {
    const list = (name: string): string[] | undefined => this.getAttribute(name)?.match(/[\w.-]+/g) ?? undefined;
    const playground = this.getAttribute("playground") ?? FlecsDebuggerElement.playground;
    this.#session.options.value = {
      label: this.getAttribute("label") ?? this.getAttribute("src")?.match(/([^/?#]+\.\w+)(?:[?#]|$)/)?.[1],
      views: list("views"),
      builds: list("builds"),
      readonly: this.hasAttribute("readonly"),
      alwaysEditing: this.hasAttribute("editing"),
      // Only an address of a page will do, so that the attribute can never be a script.
      playground: /^(?!https?:)[^/]*:/i.test(playground ?? "") ? undefined : playground?.replace(/#.*/, ""),
    };
  }

  /** The program without the reader's edits. */
  #pageProject(): Project {
    const original = this.store.original.peek();
    return original ? { ...original, ...this.#given } : this.project;
  }

  #amend(fields: Partial<Project>): void {
    checked({ source: "", ...fields });
    this.#given = { ...this.#given, ...fields };
    if (this.#read) this.#load(this.#read);
    else if (this.#hasSource) this.#take(this.#pageProject());
  }

  /** Goes back to what the attributes and children say of the language or the files. */
  #withdraw(field: "language" | "files"): void {
    delete this.#given[field];
    this.#amend(this.#hasSource && !this.#read ? { [field]: projectAround(this, "")[field] } : {});
  }

  /** Goes back to the program of `src` or the children, unless the script has given one in the other way. */
  #backToPage(): void {
    if (this.#assigned.has("source") || this.#assigned.has("project")) return;
    const src = this.getAttribute("src");
    this.#load(() => (src === null ? childrensSource(this) : fetchSource(src)));
  }

  /** Takes the source from the page, unless the reader has left an edit of it. */
  #load(read: () => Promise<string>): void {
    const session = this.#session;
    this.#hasSource = true;
    this.#read = read;
    session.program.load(async (signal) => {
      const original = { ...(await withFetchedFiles(this, read())), ...this.#given };
      const remembers = this.hasAttribute("remember");
      if (remembers) await prepareToReturn(storageKeys(this, original).bookmark);
      signal.throwIfAborted();
      this.#adopt(trimmed(original), true);
      if (remembers && this.#keys && !this.#placed) returnToKeptPlace(this.#keys.bookmark, this.project, session);
    });
  }

  /** A framework's hot reload may rewrite the children and keep the element. */
  #reloadChildren(): void {
    if (!this.#read || this.hasAttribute("src")) return;
    this.#keepPlace();
    this.#placed = false;
    this.#load(this.#read);
  }

  /** Takes the program from a script. */
  #take(project: Project, name?: string, kept?: Kept): void {
    const original = checked(project);
    this.#hasSource = true;
    this.#read = undefined;
    this.#given = {};
    this.#adopt(original, this.hasAttribute("keep-edits"), name, kept);
  }

  /** Makes a project the original, and shows it or the reader's edit of it. */
  #adopt(original: Project, keepEdits: boolean, name?: string, kept?: Kept): void {
    const { readonly, alwaysEditing } = this.#session.options.peek();
    this.#program = name;
    this.#keys = keepEdits && !alwaysEditing ? storageKeys(this, original, name) : undefined;
    this.store.open(original, this.#keys && !readonly ? keptEdits(this.#keys, original) : kept);
  }

  #keepPlace(): void {
    if (this.#keys && this.hasAttribute("remember") && this.#session.program.shown.peek())
      keepPlace(this.#keys.bookmark, this.project, this.#session);
  }

  #start(): void {
    if (!this.#hasSource) this.#load(() => childrensSource(this));
    this.#session.program.start();
    if (!this.#frame.className) this.#applyScheme();
  }

  /** Finding the scheme makes the browser work out styles, so it waits for the start. */
  #applyScheme(): void {
    if (!this.#session.program.started) return;
    this.#frame.className = this.isConnected && isDark(this) ? "scheme dark" : "scheme";
  }
}
