import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { explainCommand, explainMerge } from "../../../web/trace/explain/fate.ts";
import { earlierHolders, explainEntity } from "../../../web/trace/explain/identity.ts";
import { provenance } from "../../../web/trace/explain/provenance.ts";
import {
  explainCall,
  explainObserver,
  observersOf,
  operationAt,
  operationsOf,
} from "../../../web/trace/explain/why.ts";
import { stepsOfKind } from "../../../web/trace/record/tree.ts";
import { commandsOf } from "../../../web/trace/state/commands.ts";
import { inTeardown } from "../../../web/trace/state/storage.ts";
import { BUILDS, findPrograms } from "../../support/programs.mjs";
import { at, cellOf, engine, entityNamed, lesson, run } from "./support.ts";

const [before, after] = BUILDS.map((build) => lesson("lesson10-batching", { build }));
const defaults = lesson("lesson11-write-what-they-observe");

const fateOf = (trace, moment) => explainCommand(trace, commandsOf(trace)[trace.steps[at(trace, moment)].command]);
const why = (trace, name, moment) =>
  explainObserver(
    trace,
    observersOf(trace).find((observer) => observer.name === name),
    at(trace, moment),
  );

describe("the fate of a command", () => {
  test("B's set reaches storage before the fix, and not after", () => {
    const undone = "B.remove<Foo>() on line 26 takes Foo away again, so no OnSet fires.";
    expect(fateOf(before, "B's queued set").text).toBe(
      `B.set<Foo>(50) is folded into B's batch of 3 commands. ${undone} Its value 50 went to storage as it was queued, since B had Foo then. Observers see it in OnRemove(50) twice.`,
    );
    expect(fateOf(after, "B's queued set").text).toBe(
      `B.set<Foo>(50) ends B's batch, since it brings back the Foo that B.remove<Foo>() on line 26 takes away. It is folded into B's next batch of 2 commands. ${undone} Its value 50 lived only in the queue, so nobody sees it.`,
    );
  });

  test("A's remove is undone within the batch before the fix, and its add ends the batch after", () => {
    expect(fateOf(before, "A's queued remove").text).toContain(
      "A.add<Foo>() on line 25 puts Foo back, so A never loses it.",
    );
    expect(fateOf(after, "A's queued remove").text).toContain("The batch takes Foo away.");
    expect(fateOf(after, "A's queued add")).toMatchObject({
      fate: "applied",
      text: expect.stringContaining("ends A's batch"),
    });
  });

  test("a command is dropped with its entity, or with its pair's target", () => {
    const trace = run(
      `auto e = world.entity("E"), f = world.entity("F");\nworld.defer_begin();\ne.destruct();\ne.set<Foo>({1});\nf.add<Likes>(e);\nworld.defer_end();`,
    );
    expect(fateOf(trace, "queued set").text).toContain(
      "E.set<Foo>(1) is dropped: E was deleted on line 4, before its turn.",
    );
    expect(fateOf(trace, "F's queued add").text).toContain("is dropped: E was deleted on line 4");
  });

  test("a command may still wait when recording stops", () => {
    const cut = lesson("lesson10-batching", { maxSteps: at(after, "merge") });
    expect(fateOf(cut, "queued add")).toMatchObject({
      fate: "waiting",
      text: expect.stringContaining("when recording stops"),
    });
  });
});

test("each merge says what caused it", () => {
  const trace = run(`
    auto e = world.entity("E").add<Bar>();
    world.observer<Foo>().event(flecs::OnAdd).each([](flecs::entity e, Foo&) { e.add<Tag>(); });
    world.defer([&] { e.add<Foo>(); });
    world.system("Writer").write<Bar>().run([&](flecs::iter&) { e.set<Bar>({1}); });
    world.system<const Bar>("Reader").each([](flecs::entity e, const Bar&) { e.remove<Tag>(); });
    world.progress();`);
  expect(trace.steps.flatMap((step, index) => (step.kind === "merge" ? explainMerge(trace, index).text : []))).toEqual([
    "The queue is merged because the outermost deferred block has ended, on line 4. Its one command is applied.",
    expect.stringContaining("queued more commands during the merge before it"),
    expect.stringContaining("a sync point after system Writer"),
    expect.stringContaining("system Reader is the last of the frame"),
  ]);
  expect(explainMerge(after, at(after, "second merge")).text).toMatch(
    /the system on line 26 has finished.* Its 3 commands are all batched/,
  );
  expect(explainMerge(defaults, at(defaults, "merge")).text).toContain("the observers and hooks of A.set<Health>(50)");
});

describe("why an observer fired", () => {
  test("WatchHealth sees the default, and then the caller's value", () => {
    const { fired, text, calls } = why(defaults, "WatchHealth", "A's set");
    expect([fired, text]).toEqual([
      true,
      expect.stringContaining("WatchHealth is called twice for A.set<Health>(50)."),
    ]);
    expect(calls.map((call) => call.text)).toEqual([
      "WatchHealth gets OnSet(100) for A because the merge has reached A.set<Health>(100), queued by observer DefaultHealth on line 12. This is in the middle of A.set<Health>(50) in main on line 26, which writes 50 only afterwards.",
      "WatchHealth gets OnSet(50) for A because of A.set<Health>(50) in main on line 26.",
    ]);
  });

  test("a batch's events that match nothing are called so", () => {
    expect(explainCall(before, at(before, "A's OnAdd")).text).toContain("A keeps Foo throughout");
    expect(explainCall(before, at(before, "B's OnRemove")).text).toMatch(
      /B loses Foo only once.* 50 was written by B.set<Foo>\(50\)/,
    );
    expect(explainCall(after, at(after, "B's OnRemove")).text).toMatch(
      /line 26, and ends before B.set<Foo>\(50\)\. 40 was written by B.set<Foo>\(40\) in main on line 11\.$/,
    );
  });

  test("a new observer is told of what exists", () => {
    const trace = run(
      'world.entity("E").add<Foo>();\nworld.observer<Foo>().event(flecs::OnAdd).yield_existing().each([](Foo&) {});',
    );
    expect(explainCall(trace, at(trace, "OnAdd")).text).toContain(
      "The observer on line 3 gets OnAdd(0) for E because it is new, and yield_existing",
    );
  });

  test("a call in a merge is traced to the operation that queued it", () => {
    expect(operationAt(before, at(before, "C's OnAdd"))).toBe(at(before, "C's queued set"));
    expect(why(before, "Added", "C's queued set").calls).toHaveLength(1);
  });
});

describe("why an observer did not fire", () => {
  const order = lesson("lesson11-order");

  test.each([
    [order, "StartsMoving", "Ship's set", "term", "its term Velocity fails, since Ship has no Velocity"],
    [order, "Added", "Ship's second set", "present", "Ship has Position already"],
    [order, "Changed", "Rock's add", "other-event", "it listens for OnSet, and add raises only OnAdd"],
    [order, "Changed", "emit", "other-event", "raises only Collided"],
    [order, "Added", "set of Velocity", "other-component", "it watches Position, and this operation concerns Velocity"],
    [before, "Removed", "A's queued remove", "merged-away", "puts Foo back"],
    [after, "Changed", "B's queued set", "merged-away", "B.remove<Foo>() on line 26 takes Foo away again"],
    [after, "Added", "A's set", "not-there", "it is made only later, on line 15"],
  ])("in the lessons, case %#", (trace, observer, moment, reason, words) => {
    expect(why(trace, observer, moment)).toMatchObject({ fired: false, reason, text: expect.stringContaining(words) });
  });

  test.each([
    ["disabled", "with<Foo>().event(flecs::OnAdd)", "o.disable(); e.add<Foo>();", "disabled"],
    ["not-there", "with<Foo>().event(flecs::OnAdd)", "o.destruct(); e.add<Foo>();", "it was deleted on line 4"],
    ["absent", "with<Foo>().event(flecs::OnRemove)", "e.remove<Foo>();", "E does not have Foo"],
    ["filter", "with<Foo>().with<Tag>().filter().event(flecs::OnAdd)", "e.add<Tag>();", "its term Tag is a filter"],
    [
      "optional",
      "with<Foo>().with<Bar>().optional().event(flecs::Monitor)",
      "e.add<Foo>().set<Bar>({1});",
      "its optional term ?Bar",
    ],
    ["term", "with<Foo>().without<Tag>().event(flecs::OnAdd)", "e.add<Tag>().add<Foo>();", "since E has Tag"],
    ["entity-hidden", "with<Foo>().event(flecs::OnAdd)", "e.disable().add<Foo>();", "E is disabled"],
    [
      "dropped",
      "with<Foo>().event(flecs::OnAdd)",
      "world.defer([&] { e.destruct(); e.add<Foo>(); });",
      "E was deleted",
    ],
    [
      "present",
      "with<Likes>(flecs::Wildcard).event(flecs::OnAdd)",
      "e.add<Likes, Tag>().add<Likes, Tag>();",
      "already",
    ],
    ["other-source", "with<Foo>().parent().event(flecs::OnSet)", "e.set<Foo>({1});", "no descendant of E"],
    [
      "other-source",
      'with<Foo>().src(world.entity("Game")).event(flecs::OnSet)',
      "e.set<Foo>({1});",
      "it watches Game, and this operation is for E",
    ],
    ["present", "with<Foo>().event(flecs::Monitor)", "e.add<Foo>().set<Foo>({1});", "E has Foo already"],
    ["other-event", "with<Foo>().event(flecs::OnSet)", "e.ensure<Foo>();", "OnSet needs set or modified"],
    ["in-place", "with<Foo>().event(flecs::OnSet)", "e.ensure<Foo>().value = 1;", "Call modified<Foo>()"],
  ])("%s: %s, %s", (reason, query, operations, words) => {
    const trace = run(
      `auto o = world.observer("O").${query}.run([](flecs::iter& it) { while (it.next()) {} });\nauto e = world.entity("E");\n${operations}`,
    );
    const verdict = explainObserver(trace, observersOf(trace)[0], operationsOf(trace).at(-1).step);
    expect(verdict).toMatchObject({ fired: false, reason, text: expect.stringContaining(words) });
  });
});

describe("where a value came from", () => {
  const story = (trace, cell, moment) =>
    provenance(trace, cell, at(trace, moment)).map(({ value, by, state, line }) => [value, by, state, line]);

  test("each write, by whom, and which were overwritten", () => {
    const health = cellOf(defaults, "A", "Health");
    expect(story(defaults, health, "end")).toEqual([
      ["{value: 0}", "the constructor", "overwritten", 26],
      ["{value: 100}", "observer DefaultHealth", "overwritten", 12],
      ["{value: 50}", "main", "current", 26],
    ]);
    expect(story(defaults, health, "WatchHealth").map(([, , state]) => state)).toEqual([
      "overwritten",
      "current",
      "future",
    ]);
  });

  test("a value that lived only in the queue", () => {
    expect(story(after, cellOf(after, "B", "Foo"), "end").at(-1)).toEqual([
      "{value: 50}",
      "the system on line 26",
      "discarded",
      26,
    ]);
  });

  test("a copy from a prefab, and a system's write through a reference", () => {
    const trace = run(`
      world.entity("E").is_a(world.prefab("Base").set<Foo>({7}));
      world.system<Foo>("Grow").each([](Foo& foo) { foo.value++; });
      world.progress();`);
    expect(provenance(trace, cellOf(trace, "E", "Foo"), 0).map(({ text }) => text)).toEqual([
      expect.stringContaining("7 is copied from Base by E.add<(IsA,Base)>()"),
      "8 is written through a reference, in system Grow on line 3.",
    ]);
  });
});

test("why a is not alive although D has its index", () => {
  const trace = lesson("lesson01-id-reuse");
  const [a, d] = ["A", "D"].map((name) => entityNamed(trace, name));
  expect(explainEntity(trace, a, at(trace, "end"))).toEqual({
    step: at(trace, "A's delete"),
    text: `A (#${a}) is not alive: it was deleted on line 21. D (#${a} v1) has index ${a} now, but with version 1, and this id has version 0. An id is alive only if both index and version match.`,
  });
  expect(explainEntity(trace, a, at(trace, "A's delete")).text).toContain("is on the free list");
  expect(explainEntity(trace, d, at(trace, "end")).text).toContain(`It reuses index ${a} of A`);
  expect(earlierHolders(trace, d)).toEqual([a]);
});

test("on random programs, every question gets a specific answer", () => {
  const programs = findPrograms("tests/conformance/generated").filter((file) => /[05]\.cpp$/.test(file));
  expect(programs.length).toBeGreaterThan(20);
  for (const [position, file] of programs.entries()) {
    const trace = engine.trace(readFileSync(file, "utf8"), { build: BUILDS[position % 2] });
    const verdicts = operationsOf(trace).flatMap(({ step }) =>
      observersOf(trace).map((observer) => explainObserver(trace, observer, step)),
    );
    const answers = [
      ...verdicts,
      ...verdicts.flatMap(({ calls }) => calls),
      ...commandsOf(trace).map((command) => explainCommand(trace, command)),
    ];
    const vague = answers.filter(({ text, reason }) => reason === "no-event" || /undefined|NaN|\s\s|\.\./.test(text));
    expect(vague.map(({ text }) => `${file}: ${text}`)).toEqual([]);

    // Asked about the operation behind a call, the answer holds that call.
    const disowned = stepsOfKind(trace, "observer").filter(({ index, observer }) => {
      if (inTeardown(trace, index) || explainCall(trace, index).text.includes("yield_existing")) return false;
      const info = observersOf(trace).find(({ entity }) => entity === observer);
      return !explainObserver(trace, info, operationAt(trace, index)).calls.some(({ step }) => step === index);
    });
    expect(disowned.map(({ text }) => `${file}: ${text}`)).toEqual([]);
  }
});
