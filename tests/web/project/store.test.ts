// Whatever a reader does, in however many tabs, every text that they have typed can be brought back.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { keptEdits } from "../../../web/embed/kept-edits.ts";
import { sameProject, textOf, withLanguage, withText } from "../../../web/engine/project.ts";
import { Drafts, historyIn } from "../../../web/playground/drafts.ts";
import { freshProgram, Workspace } from "../../../web/playground/workspace.ts";
import { addFile, removeFile, renameFile } from "../../../web/project/files.ts";
import { NO_HISTORY } from "../../../web/project/history.ts";
import { ProjectStore } from "../../../web/project/store.ts";
import { discardedBy, otherEdit, projectsAt, withoutThePast } from "../../../web/project/versions.ts";

vi.mock("../../../web/playground/messages.ts", () => ({ notice() {}, dismissNotice() {}, toast() {} }));
vi.mock("../../../web/page/dom.ts", () => ({ find: () => ({}) }));

const KEYS = { history: "history", place: "place", former: undefined };
const ORIGINAL = { source: "int main() {}\n", files: { "a.h": "// a\n", "b.h": "// b\n" }, main: "main.cpp" };

class FakeStorage {
  items = new Map();
  isFull = false;
  get length() {
    return this.items.size;
  }
  key = (index) => [...this.items.keys()][index];
  getItem = (key) => this.items.get(key) ?? null;
  removeItem = (key) => this.items.delete(key);
  setItem(key, value) {
    if (this.isFull) throw new Error("full");
    this.items.set(key, value);
  }
}

/** A tab has a store, a sessionStorage and a history entry of its own. `enter` makes them the page's. */
class Tab {
  session = new FakeStorage();
  entry = { state: undefined, replaceState: (state) => Object.assign(this.entry, { state: structuredClone(state) }) };
  constructor(local) {
    this.local = local;
  }
  enter() {
    const page = { localStorage: this.local, sessionStorage: this.session };
    const stubs = {
      window: page,
      history: this.entry,
      location: { hash: "" },
      addEventListener() {},
      confirm: () => true,
    };
    for (const [name, value] of Object.entries(stubs)) vi.stubGlobal(name, value);
    return this;
  }
}

class EmbedTab extends Tab {
  load(original = ORIGINAL) {
    this.enter();
    this.store = new ProjectStore();
    this.store.open(original, keptEdits(KEYS, original));
    return this;
  }
  histories() {
    this.enter().store.refresh();
    return [this.store.history.value];
  }
}

class PlaygroundTab extends Tab {
  load() {
    this.enter();
    const store = new ProjectStore();
    const element = {
      store,
      openKept: (...given) => store.open(...given),
      addEventListener() {},
      setAttribute() {},
      bookmark: {},
    };
    Object.defineProperty(element, "project", { get: () => store.project.value });
    this.store = store;
    this.drafts = new Drafts(() => this.local);
    const workspace = new Workspace(element, this.drafts);
    const [draft] = this.drafts.list();
    if (!workspace.restore()) workspace.open(draft ?? freshProgram("game", ORIGINAL), { draft });
    return this;
  }
  histories() {
    return [this.store.history.value, ...this.drafts.list().map(historyIn)];
  }
}

const projectsOf = (history) => [
  ...projectsAt(
    history,
    history.entries.map(({ time }) => time),
  ).values(),
];
const textsOf = ({ source, files = {} }) => [source, ...Object.values(files)];

function type(store, file, text) {
  for (const key of text) {
    const before = textOf(store.project.value, file);
    const after = key === "\b" ? before.slice(0, -1) : before + key;
    store.change(withText(store.project.value, file, after), { kind: "typing" });
    vi.advanceTimersByTime(50);
  }
}

/** Plays one seeded sequence, and gives the tabs with the words typed and the projects that were on screen. */
function play(Kind, seed, storage) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (state >>> 8) % limit;
  };
  // Every page that is loaded draws a different number.
  let draws = 0;
  vi.spyOn(Math, "random").mockImplementation(() => (++draws * 0.618) % 1);
  const pick = (items) => items[below(items.length)];
  const local = storage === "missing" ? undefined : new FakeStorage();
  const tabs = [new Kind(local).load()];
  const [words, shown] = [[], []];
  let disk = ORIGINAL;
  for (let turn = 0; turn < 50; turn++) {
    const tab = pick(tabs).enter();
    const { store } = tab;
    const project = store.project.value;
    const file = pick([undefined, ...Object.keys(project.files ?? {})]);
    const word = `<${turn}>`;
    const change = (next, kind) => {
      if (!sameProject(next, project)) shown.push(next);
      store.change(next, { kind });
    };
    const typed = (keys) => {
      words.push(word);
      type(store, file, keys);
    };
    const actions = [
      () => typed(word),
      () => typed(word + "\b".repeat(1 + below(12))),
      () => typed(word + "\b".repeat(word.length)),
      () => type(store, file, "\b".repeat(below(12))),
      () => change(withText(project, file, `${word} pasted over all that was there ${word}`), "typing"),
      () => change(withText(project, file, word + textOf(project, file)), pick(["fix", "lesson", "script"])),
      () => change(addFile(project, `new${turn}.h`).project, "add"),
      () => file && change(renameFile(project, file, `renamed${turn}.h`).project, "rename"),
      () => file && change(removeFile(project, file), "remove"),
      () => change(withLanguage(project, pick(["c", "cpp"])), "language"),
      () => store.reset(),
      () => store.restore(pick(store.history.value.entries)?.time),
      () => store.restore(discardedBy(store.history.value, store.version.value)),
      () => store.switchTo(otherEdit(store.history.value, store.version.value, store.original.value)),
      () => tabs.length < 3 && tabs.push(new Kind(local).load(disk)),
      () => {
        const wasEdited = store.history.value.entries.length > 0 && tab.session.length + (tab.entry.state ? 1 : 0) > 0;
        const isAlone = tabs.length === 1;
        tab.load(disk);
        if (wasEdited && isAlone) expect(sameProject(tab.store.project.value, project), `seed ${seed}`).toBe(true);
      },
      () => {
        if (storage === "filling") local.isFull = !local.isFull;
      },
      () => {
        if (Kind !== EmbedTab) return;
        disk = withText(disk, pick([undefined, "a.h", "b.h"]), `// saved ${below(3)}\n`);
        for (const each of tabs) each.enter().store.update(disk);
      },
    ];
    pick(actions)();
    vi.advanceTimersByTime(pick([1, 100, 10_000]));
    // The storage event, which may also come late.
    if (below(2)) pick(tabs).enter().store.refresh();
  }
  return { tabs, words, shown, local, disk };
}

function expectKept(tabs, { words, shown }, seed) {
  const kept = tabs.flatMap((tab) => tab.histories()).flatMap(projectsOf);
  const text = kept.flatMap(textsOf).join("\0");
  expect(
    words.filter((word) => !text.includes(word)),
    `seed ${seed}`,
  ).toEqual([]);
  expect(
    shown.filter((project) => !kept.some((each) => sameProject(each, project))),
    `seed ${seed}`,
  ).toEqual([]);
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

for (const [host, Kind] of Object.entries({ "an embed": EmbedTab, "the playground": PlaygroundTab })) {
  test(`in ${host}, a new tab can bring back all that any tab has typed`, () => {
    for (let seed = 1; seed <= 40; seed++) {
      const played = play(Kind, seed, "working");
      expectKept([new Kind(played.local).load(played.disk)], played, seed);
    }
  });

  test.each(["filling", "missing"])(`in ${host} with %s storage, each tab keeps its own over a reload`, (storage) => {
    for (let seed = 1; seed <= 40; seed++) {
      const played = play(Kind, seed, storage);
      for (const tab of played.tabs) tab.load(played.disk);
      expectKept(played.tabs, played, seed);
    }
  });
}

const embed = (local = new FakeStorage()) => new EmbedTab(local).load();

test("a run of keys is one version, and what is deleted again makes another", () => {
  const { store } = embed();
  type(store, "a.h", "one two\b\b\bthree");
  expect(projectsOf(store.history.value).map(({ files }) => files["a.h"].slice(5))).toEqual([
    "one three",
    "one two",
    "",
  ]);
});

test("a history takes little more room than the program and what was typed", () => {
  const { store, local } = embed();
  store.change(withText(ORIGINAL, "b.h", "x".repeat(50_000)), { kind: "typing" });
  for (let word = 0; word < 100; word++) type(store, "a.h", "wort\bd ");
  expect(local.getItem(KEYS.history).length).toBeLessThan(65_000);
});

test("a save on disk replaces only its own file's edits, and putting it back revives none", () => {
  const tab = embed();
  const { store } = tab;
  for (const file of ["a.h", "b.h"]) type(store, file, "mine");
  store.update(withText(ORIGINAL, "a.h", "saved"));
  expect(store.project.value.files).toEqual({ "a.h": "saved", "b.h": "// b\nmine" });
  expect(store.remark.value).toContain("replaced your edits to `a.h`");
  // This save comes while the page is closed.
  expect(tab.load(ORIGINAL).store.project.value.files).toEqual({ "a.h": "// a\n", "b.h": "// b\nmine" });
});

test("clearing the history keeps what each tab has open", () => {
  const first = embed();
  const second = embed(first.local);
  type(second.store, "a.h", "second");
  type(first.enter().store, "a.h", "secret\b\b\b\b\b\bfirst");
  first.store.replaceHistory(withoutThePast(first.store.history.value, first.store.version.value));
  expect(first.local.getItem(KEYS.history)).not.toContain("secret");
  expect([first, second].map((tab) => tab.load().store.project.value.files["a.h"])).toEqual([
    "// a\nfirst",
    "// a\nsecond",
  ]);
});

test.each(["{", "null", '{"entries":[null]}', '{"latest":7,"entries":"x"}'])(
  "a damaged item, %s, is no history",
  (item) => {
    const local = new FakeStorage();
    local.setItem(KEYS.history, item);
    expect(embed(local).store.history.value).toEqual(NO_HISTORY);
  },
);

test("where only the entries are damaged, the latest edit is kept", () => {
  const local = new FakeStorage();
  local.setItem(KEYS.history, '{"latest":{"source":"mine"},"entries":[{"time":1}]}');
  expect(embed(local).store.project.value).toEqual({ source: "mine" });
});
