// Questions that a user would ask of whole programs.
import { expect, test } from "vitest";
import { compareTraces } from "../../../web/trace/compare/compare.ts";
import { callbackRuns, explainCall, rowAt } from "../../../web/trace/explain/call.ts";
import { provenance } from "../../../web/trace/explain/provenance.ts";
import { timelineOf } from "../../../web/trace/navigation/timeline.ts";
import { searchPitfalls } from "../../../web/trace/pitfalls/search.ts";
import { enclosing, stepsOfKind } from "../../../web/trace/record/tree.ts";
import { stackAt } from "../../../web/trace/state/stack.ts";
import { at, cellOf, engine } from "../trace/support.ts";
import { deleted, expectAnswer, match, observe, order, runs, sourceOf, sync } from "./support.ts";

test.each([
  ["small-game", match("Move", "Statue", 3), false, "it has Frozen, which was added on line 23"],
  ["small-game", match("Move", "Ghost", 3), false, ["it is disabled", "line 24"]],
  ["small-game", match("Move", "Orc", 3), false, "it is a prefab"],
  ["small-game", match("Move", "Orc3::Sword", 3), false, "it has no Velocity"],
  ["small-game", match("Move", "Orc3", 3), true, "Velocity, which came from the prefab Orc on line 28"],
  ["small-game", match("Move", "Orc0", 10), false, ["not alive", "Hurt queued on line 19 in frame 5"]],
  ["small-game", order("Input", "Move"), true, "PreUpdate comes before OnUpdate"],
  ["small-game", order("Move", "Collide"), true, ["both are in the phase OnUpdate", "Move was made first"]],
  ["small-game", order("Render", "Move"), false, "OnUpdate comes before OnStore"],
  ["small-game", runs("Hurt", 1), false, "no table has Health and Damage yet, so it is inactive"],
  ["small-game", runs("Hurt", 4), true, "1 entity with Health and Damage"],
  ["small-game", runs("Hurt", 11), false, "only 10 frames"],
  ["small-game", sync("Hurt", 6), true, "Collide declares that it writes Damage, and Hurt reads it"],
  ["small-game", sync("Move", 6), false, "Position, Velocity or Frozen"],
  ["small-game", { ask: "tables" }, true, "30 differ only in their ChildOf target: [Position, (ChildOf,*)]"],
  ["300-enemies", match("Move", "Enemy184", 14), false, "Frozen, which Freeze queued on line 16 in frame 13"],
  ["300-enemies", match("Move", "Enemy184", 13), true, "it has no Frozen"],
  ["write-in-place", observe("HealthBar", 10), false, ["Poison", "raises no OnSet", "modified<Health>()"]],
  ["write-in-place", observe("HealthBar", 12), false, ["raises no OnSet", "or use set"]],
  ["write-in-place", observe("HealthBar", 6), false, "made only later, on line 7"],
  ["delete-a-ship", observe("DropAmmo", 21), true, ["called 3 times", "RightGun (20)"]],
  ["delete-a-ship", deleted("Scope"), true, ["its parent RightGun", "its parent Ship", "line 21"]],
  ["two-guns", deleted("Drone"), true, ["ShipA, its OwnedBy target", "(OnDeleteTarget, Delete)", "Reap"]],
  ["two-guns", deleted("ShipA::Gun"), true, "ShipA::Gun is deleted with its parent ShipA"],
  ["two-guns", deleted("ShipB::Gun"), false, "ShipB::Gun is not deleted"],
  ["or-observer", observe("Armed", 17), false, "Orc has neither Sword nor Bow"],
  ["inherited-health", observe("HealthBar", 17), true, "OrcA loses its override and inherits Health from OrcP again"],
  ["inherited-health", observe("HealthBar", 18), false, "OrcB owns no Health"],
  [
    "removed-and-added-again",
    match("Move", "B", 4),
    false,
    ["First removed on line 27 in frame 3", "Second added again on line 32"],
  ],
  ["second-world", runs("Client", 2), true, "Client runs in frame 2"],
  ["run-after-progress", runs("Physics", 2), true, "through run_pipeline on line 9"],
  ["ignores-group", match("Nearby", "Far", 1), false, "iterated for the group Town only"],
  ["ignores-group", match("Nearby", "Near", 1), true, "(InZone,Town)"],
  ["kind-of-timer", match("Poison", "Orc", 1), true, "it has Health, which was added on line 9"],
  ["rate-count", runs("Think", 8), false, ["every third frame", "last ran in frame 6", "counted 2 of 3"]],
])("%s: %o", async (name, question, holds, parts) => {
  await expectAnswer(sourceOf(name), question, holds, parts);
});

const pitfallsOf = async (source) =>
  (await searchPitfalls(engine.trace(source), async (options) => engine.trace(source, options))).pitfalls;

test.each([
  ["small-game", []],
  ["sound-follow", []],
  ["sound-asteroids", []],
  ["sound-platformer", []],
  ["delete-a-ship", [["dangling-reference", "Position of Player"]]],
  ["observers-loop", [["observer-loop", "A and B trigger each other"]]],
  [
    "write-in-place",
    [
      ["unheard-write", "Poison changes Player's Health"],
      ["unheard-write", "line 12"],
    ],
  ],
  [
    "order-dependent",
    [
      ["observer-order", "Hero's Health ends as 25"],
      ["build-difference", "Hero's Armor ends uninitialised under post-fix, and as 40 under pre-fix"],
    ],
  ],
])("the pitfalls of %s", async (name, expected) => {
  expect((await pitfallsOf(sourceOf(name))).map(({ kind, text }) => [kind, text])).toEqual(
    expected.map(([kind, part]) => [kind, expect.stringContaining(part)]),
  );
});

test("without write<Damage>(), Hurt sees Collide's Damage a frame late", async () => {
  expect(await pitfallsOf(sourceOf("small-game").replace(".write<Damage>()", ""))).toMatchObject([
    { kind: "missed-write", line: 15, text: expect.stringContaining("Hurt sees Collide's Damage a frame late") },
  ]);
});

test("an answer's step is a step of the trace", async () => {
  const source = sourceOf("300-enemies");
  const { step } = await engine.why(source, match("Move", "Enemy184", 14));
  expect(engine.trace(source).steps[step]).toMatchObject({ kind: "enqueue", line: 16, operation: "add" });
});

test("a printed line is put down to the row that the callback ran for", () => {
  const trace = engine.trace(sourceOf("delete-a-ship"));
  const printed = at(trace, 'output "RightGun 20"');
  const call = enclosing(trace, printed, "observer").index;
  expect(explainCall(trace, call, rowAt(trace, call, printed)).text).toContain(
    "DropAmmo gets OnRemove(20) for RightGun",
  );
  expect(stackAt(trace, printed).map(({ label }) => label)).toContain("DropAmmo: OnRemove(20)");
  const calls = stepsOfKind(trace, "observer").filter(({ name }) => name === "DropAmmo");
  expect(calls.map(({ index }) => callbackRuns(trace, index))).toEqual([1, 2]);
});

test("entities of one name are told apart", () => {
  const trace = engine.trace(sourceOf("two-guns"));
  expect(timelineOf(trace).lanes.map(({ label }) => label)).toEqual(
    expect.arrayContaining(["ShipA::Gun", "ShipB::Gun"]),
  );
  expect(trace.steps[at(trace, "Gun's first delete")].text).toMatch(/^ShipA::Gun is deleted/);
  expect(trace.steps[at(trace, "ShipB::Gun's first mutate")].text).toMatch(/^ShipB::Gun's Ammo/);
});

const comparison = (source) =>
  compareTraces(engine.trace(source, { build: "pre-fix" }), engine.trace(source, { build: "post-fix" }));

test("Compare sees a difference at the end of a large value", () => {
  const source = sourceOf("large-component");
  expect(comparison(source)).toMatchObject({
    same: false,
    sentence: expect.stringContaining("Stats.gold ends as 500 under pre-fix, and as 0 under post-fix"),
    entities: [{ left: { ends: "with Stats {…, gold: 500}" }, right: { ends: "with Stats {…, gold: 0}" } }],
  });
  const inArray = source.replace("int gold = 0", "int gold[900] = {}").replace(".gold = 500", ".gold[800] = 500");
  expect(comparison(inArray).sentence).toContain("Stats.gold[800] ends as 500");
});

test("Compare names the frame of a late difference", () => {
  const { sentence, entities } = comparison(sourceOf("late-difference"));
  expect(sentence).toContain("in frame 12");
  expect(entities[0].right.events[entities[0].sameCalls]).toBe("OnRemove(89)");
});

test("a history has each change, and no other", () => {
  const trace = engine.trace(sourceOf("value-history"));
  const values = (label) =>
    provenance(trace, cellOf(trace, "Hero", label), trace.steps.length)
      .slice(1)
      .map(({ value }) => value);
  expect(values("Inventory")).toEqual(
    ["1, 2", "1, 2, 7", "1, 2, 7, 7", "1, 2, 7, 7, 7"].map((items) => `{items: [${items}]}`),
  );
  expect(values("Stats").map((value) => /gold: (\d+)/.exec(value)[1])).toEqual(["100", "70", "40", "10"]);
});

test("a write in place shows in Stack on its own step, and in its lane", () => {
  const trace = engine.trace(sourceOf("write-in-place"));
  const step = at(trace, "Player's first mutate");
  const { locals } = stackAt(trace, step).findLast((entry) => entry.locals);
  expect(locals).toMatchObject([{ name: "h", value: "{hp: 90}" }]);
  expect(timelineOf(trace).lanes.find(({ label }) => label === "Player").marks).toContain(step);
});
