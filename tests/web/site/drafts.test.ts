import { expect, test } from "vitest";
import { Drafts } from "../../../web/playground/drafts.ts";

function setUp(entries = []) {
  const items = new Map(entries);
  const storage = {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
  return { items, drafts: new Drafts(() => storage) };
}
const program = (source) => ({ name: "a.cpp", origin: "", source, build: "pre-fix", step: 3 });
const sources = (drafts) => drafts.list().map(({ source }) => source);

// As version 1 wrote it. Never change this text: readers' browsers hold drafts like it.
const VERSION_1 =
  '{"version":1,"source":"int b;","build":"pre-fix","step":7,"compare":true,"reverse":false,"name":"mine.cpp","origin":"int a;","savedAt":1798188000000}';

test("a version 1 draft is still read", () => {
  expect(setUp([["flecs-debugger:playground:x1", VERSION_1]]).drafts.list()).toEqual([
    {
      id: "x1",
      name: "mine.cpp",
      source: "int b;",
      origin: "int a;",
      build: "pre-fix",
      step: 7,
      compare: true,
      savedAt: 1798188000000,
    },
  ]);
});

test("saving again replaces a draft, and saving afresh does not", () => {
  const { drafts } = setUp();
  drafts.save(program("two"), drafts.save(program("one")));
  drafts.save(program("other"));
  expect(sources(drafts).sort()).toEqual(["other", "two"]);
});

test("two tabs that edit one draft both keep their text", () => {
  const { drafts } = setUp();
  const opened = drafts.save(program("one"));
  drafts.save(program("first tab"), opened);
  drafts.save(program("second tab"), opened);
  expect(sources(drafts).sort()).toEqual(["first tab", "second tab"]);
});

test("damaged and newer drafts are passed over and left alone", () => {
  const strangers = [
    ["flecs-debugger:playground:a", "{"],
    ["flecs-debugger:playground:b", "null"],
    ["flecs-debugger:playground:c", VERSION_1.replace('"version":1', '"version": 4')],
    ["someone else's", VERSION_1],
  ];
  const { drafts, items } = setUp(strangers);
  const saved = drafts.save(program("mine"), { ...program("int b;"), id: "c" });
  expect(sources(drafts)).toEqual(["mine"]);
  drafts.remove(saved.id);
  expect([...items]).toEqual(strangers);
});

test("blocked storage has no drafts, and says so on saving", () => {
  const drafts = new Drafts(() => {
    throw new Error("blocked");
  });
  expect(drafts.list()).toEqual([]);
  expect(() => drafts.save(program("one"))).toThrow("blocked");
});
