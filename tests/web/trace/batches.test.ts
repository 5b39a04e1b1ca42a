import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { changesMet } from "../../../web/trace/compare/changes.ts";
import { compareTraces } from "../../../web/trace/compare/compare.ts";
import { explainBatch } from "../../../web/trace/explain/batch.ts";
import { explainSharedValue } from "../../../web/trace/explain/fate.ts";
import { timelineOf } from "../../../web/trace/navigation/timeline.ts";
import { outputLines, printedInTeardown } from "../../../web/trace/record/output.ts";
import { sentenceAt } from "../../../web/trace/record/sentence.ts";
import { at, engine, lesson, programOf, run, traceOf } from "./support.ts";

const underBoth = (trace) => ["pre-fix", "post-fix"].map((build) => trace({ build }));
const [before, after] = underBoth((options) => lesson("lesson10-batching", options));
const TWO_ENSURES =
  'auto e = world.entity("E");\nworld.defer([&] { e.ensure<Foo>().value++; e.ensure<Foo>().value++; });';

test("a batch says which command ended it, and what follows", () => {
  const explained = (trace, moment) => explainBatch(trace, at(trace, moment));
  expect(explained(after, "B's first batch")).toMatch(
    /^B's batch holds B.remove<Foo>\(\)\. Then B.set<Foo>\(50\) on line 26 ends B's batch.*9062901.*begins a new batch/,
  );
  expect(explained(after, "B's second batch")).toContain("this is a new one");
  expect(explained(after, "C's batch")).toContain("runs alone");
  expect(explained(before, "B's batch")).not.toContain("ends");
});

test("the timeline marks only the batches that end early", () => {
  const marked = (trace) =>
    timelineOf(trace).lanes.flatMap(({ label, marks }) =>
      marks.filter((mark) => trace.steps[mark].kind === "batch").map(() => label),
    );
  expect([marked(before), marked(after)]).toEqual([[], ["A", "B", "C"]]);
});

test("Compare names the command before which each batch ended", () => {
  const splits = compareTraces(before, after).entities.map(({ left, right }) => [left.splits, right.splits]);
  expect(splits).toEqual([
    [[], ["add"]],
    [[], ["set 50"]],
    [[], ["set 50"]],
    [[], []],
  ]);
});

test("Compare keeps the set-up's hooks apart from the queue's result", () => {
  const source = readFileSync("scenarios/lesson10-hooks.cpp", "utf8");
  const [a] = compareTraces(...underBoth((options) => traceOf(source, options))).entities;
  expect(a).toMatchObject({
    earlier: ["on_add(0)", "on_set(40)"],
    left: { events: [] },
    right: { events: ["on_remove(40)", "on_add(0)"] },
  });
});

test.each([
  [
    "a batch that ends early",
    "auto e = world.entity().add<Foo>();\nworld.defer([&] { e.remove<Foo>().add<Foo>(); });",
    ["9062901"],
  ],
  [
    "a value that waits behind a remove",
    "world.component<Foo>().add(flecs::DontFragment);\nauto e = world.entity().add<Foo>();\nworld.defer([&] { e.remove<Foo>().set<Foo>({5}); });",
    ["9062901"],
  ],
  [
    "the remove of an override",
    "auto e = world.entity().is_a(world.prefab().set<Foo>({1})).set<Foo>({2});\nworld.defer([&] { e.remove<Foo>(); });",
    ["9062901"],
  ],
  ["a shared ensure", TWO_ENSURES, ["23f2bc75c"]],
  ["a plain remove", "auto e = world.entity().add<Foo>();\nworld.defer([&] { e.set<Foo>({5}).remove<Foo>(); });", []],
])("%s is put down to its own commit", (_, body, commits) => {
  const met = changesMet(...underBoth((options) => run(body, options)));
  expect(met).toEqual(commits.map((commit) => expect.stringContaining(commit)));
});

test("a shared ensure is explained by its own commit", () => {
  const trace = run(TWO_ENSURES);
  expect(explainSharedValue(trace, trace.steps[at(trace, "shared-value")])).toMatch(
    /given the 1 .*on line 3.*23f2bc75c/,
  );
});

test("the moment `cancelled set` is a set that a later remove undoes", () => {
  for (const trace of [before, after]) expect(at(trace, "cancelled set")).toBe(at(trace, "B's merged set"));
});

test("a build that refuses the program is not compared entity by entity", () => {
  const refused = engine.trace(programOf("nothing();"), { build: "post-fix" });
  expect(compareTraces(before, refused)).toMatchObject({
    same: false,
    entities: [],
    sentence: "The program runs to its end under pre-fix, and is refused on line 2 under post-fix.",
  });
});

test("a step that prints a piece of a line quotes the whole line", () => {
  const trace = run('printf("a");\nprintf("b");\nprintf("c\\n");\nprintf("d\\n");');
  expect(trace.steps.flatMap(({ kind }, index) => (kind === "output" ? sentenceAt(trace, index) : []))).toEqual([
    'The program starts printing "abc".',
    'The program goes on printing "abc".',
    'The program finishes printing "abc".',
    'The program prints "d".',
  ]);
});

test("the lines after END are the teardown's", () => {
  const lines = outputLines(after);
  expect(lines.filter((line) => printedInTeardown(after, line))).toEqual(
    lines.slice(lines.findIndex(({ text }) => text === "END") + 1),
  );
  expect(lines.at(-1).text).not.toBe("END");
});
