// From a symptom to its cause: searching by value, where a value came from, reads, and entities by query.
import { describe, expect, test } from "vitest";
import { movedLine } from "../../../web/trace/compare/lines.ts";
import { inheritedIds } from "../../../web/trace/explain/identity.ts";
import { provenance } from "../../../web/trace/explain/provenance.ts";
import { authorsOf, lifeStory, summarizeFrame } from "../../../web/trace/explain/story.ts";
import { findInRun } from "../../../web/trace/navigation/find.ts";
import { framesOf } from "../../../web/trace/navigation/frames.ts";
import { gapsIn, gapText, seriesOf } from "../../../web/trace/navigation/series.ts";
import { idLabel, shortValue } from "../../../web/trace/state/labels.ts";
import { worldAt } from "../../../web/trace/state/world.ts";
import { cellOf, engine, entityNamed, programOf, run } from "../trace/support.ts";
import { deleted, entities, expectAnswer, first, match, optionsFor, read, runs, sourceOf, value } from "./support.ts";

const ask = (name, question, holds, parts) => expectAnswer(sourceOf(name), question, holds, parts, optionsFor(name));
const PITFALLS = { ask: "pitfalls" };
const game = (declarations, body) =>
  `#include <flecs.h>\n#include <cmath>\n#include <vector>\n${declarations}\nint main() { flecs::world w;\n${body}\n}`;

test.each([
  ["who-queued-it", value("Orc", "Frozen", 3), true, "Freeze queued on line 12 in frame 2", { frame: 2, line: 12 }],
  ["who-queued-it", value("Orc", "Poison", 3), true, "Sting queued on line 13 in frame 3", { frame: 3, line: 13 }],
  ["who-queued-it", value("Orc", "Poison", 2), false, "Orc has no Poison", {}],
  ["who-queued-it", value("Orc", "Pos", 9), false, "only 5 frames", {}],
  [
    "write-into-a-vector",
    value("C0", "Inv", 3),
    true,
    ["Trade", "Inv.items[0] = -84", "sum = 84"],
    { frame: 2, line: 15 },
  ],
  ["write-into-a-vector", value("C0", "Inv"), true, ["Gift", "Inv.items[2] = 9"], { frame: 4, line: 17 }],
  ["write-into-a-vector", first("Inv.items.size() > 2"), true, "Gift", { frame: 4, entity: "C0" }],
  [
    "boss-goes-nan",
    first("isnan(Pos.x)"),
    true,
    ["Move", "Vel.x = nan was written by Chase on line 27", "divides 0 by 0"],
    { frame: 373, entity: "Boss", line: 29 },
  ],
  ["boss-goes-nan", first("Health.hp < 0"), true, "Hit", { frame: 421, entity: "Boss", line: 33 }],
  ["boss-goes-nan", entities("Bullet, !Enemy", 2), true, "made on line 23", { entities: ["#710", "#711"] }],
  ["one-bad-mob.c", first("Health.hp < 0"), true, "(made on line 42)", { frame: 333, line: 25, entity: "#619" }],
  ["one-bad-mob.c", value("Scout", "Pos", 450), false, "Script queued on line 22 in frame 100", { frame: 100 }],
  [
    "read-before-the-merge.c",
    read(8, 2),
    true,
    ["no Damage", "Attack queued on line 7", "still waits", "before Apply"],
    { frame: 2 },
  ],
  ["read-before-the-merge.c", read(8, 3), false, "finds 3", { frame: 3 }],
  [
    "value-history",
    value("Hero", "Health", 1),
    true,
    ["ApplyDamage", "n = 12", "Damage.amount = 12 was written by Attack"],
    { line: 14 },
  ],
  ["inherited-health", value("OrcB", "Health"), true, "inherits its Health from the prefab OrcP", { line: 15 }],
  ["small-game", entities("(ChildOf, Orc3)", 2), true, "Orc3::Sword", { entities: ["Orc3::Sword"] }],
  ["small-game", entities("Health, Frozen"), false, "no entity has Health and Frozen", { entities: [] }],
])("%s: %o", async (name, question, holds, parts, fields) => {
  expect(await ask(name, question, holds, parts)).toMatchObject(fields);
});

test("the first NaN is the boss game's only pitfall", async () => {
  const { text } = await expectAnswer(
    sourceOf("boss-goes-nan").replace("{372, 0}", "{7, 0}"),
    PITFALLS,
    true,
    ["Boss's Vel.x becomes NaN on line 27", "divides 0 by 0", "Boss's Pos.x"],
    { stopAfterFrames: 30 },
  );
  expect(text.split("\n")).toHaveLength(1);
});

describe("a search", () => {
  const source = game(
    "enum class Mood { Calm, Angry }; struct Health { int hp; }; struct Mind { Mood mood; float odds[2]; }; int limit = 2;",
    `w.entity("A").set<Health>({2}).set<Mind>({Mood::Calm, {0, 0.5f}}); w.entity("B").set<Health>({3});
    w.system<Health>("Hurt").each([](Health& h) {
      int next = h.hp ? h.hp - 1 : 2;
      h.hp = next;
    });
    w.system<Mind, const Health>("Brood").each([](Mind& m, const Health& h) { m.mood = h.hp ? Mood::Calm : Mood::Angry; });
    for (int i = 0; i < 6; i++) w.progress();`,
  );

  test("goes from moment to moment, both ways, and passes over what `set` is about to overwrite", async () => {
    const moments = [];
    for (let after: number | undefined; ; ) {
      const { holds, step, frame, entity } = await engine.why(source, first("Health.hp <= 0", { after }));
      if (!holds) break;
      moments.push({ step, frame, entity });
      after = step;
    }
    expect(moments.map(({ frame, entity }) => `${entity} ${frame}`)).toEqual(["A 2", "B 3", "A 5", "B 6"]);
    expect(await engine.why(source, first("Health.hp <= 0", { before: moments[2].step }))).toMatchObject(moments[1]);
  });

  test.each([
    ["Mind.mood == Mood::Angry", {}, { frame: 2, entity: "A" }],
    ["Health.hp == 1 && Mind.odds[1] * 2 >= 1.0f", {}, { frame: 1, entity: "A" }],
    ["Health.hp > limit", {}, { entity: "B", line: 6 }],
    ["!(Health.hp % 2 || Health.hp / 2)", {}, { frame: 2, entity: "A" }],
    ["next > h.hp", { line: 9 }, { frame: 3, entity: "A", line: 9 }],
    ["Health.hp == 3", { line: 8 }, { frame: 1, entity: "B" }],
    ["", { line: 9 }, { frame: 1, entity: "B" }],
    ["Health.hp > 99", {}, { holds: false }],
  ])("%s %o", async (where, more, fields) => {
    expect(await engine.why(source, first(where, more))).toMatchObject({ holds: true, ...fields });
  });

  test.each([
    ["Helth.hp < 0", "did you mean Health"],
    ["Health.h < 0", "its fields are hp"],
    ["Health < 0", "such as hp"],
    ["Health.hp = 0", "write =="],
    ["Health.hp <", "at its end"],
    ["pow(Health.hp)", "and not pow"],
    ["limit > 1", "names no component"],
  ])("refuses %s", async (where, part) => {
    await expect(engine.why(source, first(where))).rejects.toThrow(part);
  });
});

test("a value is followed through functions, structs, the library and the queue", async () => {
  const source = game(
    "struct Vec { float x, y; }; struct Vel { Vec v; }; struct Pos { float x; }; float gain = 0;\nfloat length(Vec v) { return std::sqrt(v.x * v.x + v.y * v.y); }",
    `auto e = w.entity("E").set<Vel>({{3, 4}}); gain = 2;
    w.system<const Vel>("Copy").each([](flecs::entity e, const Vel& vel) {
      Vec copy = vel.v;
      e.set<Pos>({std::max(length(copy), 1.0f) * gain});
    });
    w.progress(); e.add<Vec>();`,
  );
  const { text } = await expectAnswer(source, value("E", "Pos"), true, [
    "`length() * gain`, which was `5 * 2`",
    "length() = 5 was written by Copy on line 5",
    "gain = 2 was written on line 7",
  ]);
  expect(text).toMatch(/(copy|v)\.x = 3 was written by Copy/);
});

test("a write that changes nothing is no change", async () => {
  const source = programOf(`world.entity("E").set<Foo>({1});
    world.system<Foo>("Raise").each([](Foo& foo) { if (foo.value < 2) foo.value++; });
    world.system<Foo>("Keep").each([](Foo& foo) { foo.value += 0; });
    for (int i = 0; i < 3; i++) world.progress();`);
  expect(await expectAnswer(source, value("E", "Foo"), true, ["Raise", "changed nothing"])).toMatchObject({
    frame: 1,
    line: 3,
  });
  const trace = engine.trace(source);
  expect(provenance(trace, cellOf(trace, "E", "Foo"), 0).map((write) => shortValue(write.value))).toEqual([
    "0",
    "1",
    "2",
  ]);
});

test("a write past the items that a value shows, or through a pointer that has outlived a move, is recorded", async () => {
  const source = game(
    "struct Bag { std::vector<int> items; }; struct Tag {};",
    `auto e = w.entity("E").set<Bag>({std::vector<int>(40)});
    int *items = e.get_mut<Bag>().items.data();
    e.add<Tag>();
    items[30] = 5;`,
  );
  expect(await expectAnswer(source, value("E", "Bag"), true, "Bag.items[30] = 5")).toMatchObject({ line: 9 });
});

describe.each(["pre-fix", "post-fix"])("under %s, a batch's effects", (build) => {
  const trace = engine.trace(sourceOf("who-queued-it"), { build });

  test("are put down to their own commands in the life story and the summary", () => {
    const told = lifeStory(trace, entityNamed(trace, "Orc"), 0, false).flatMap((step) =>
      authorsOf(trace, step).flatMap(({ system, place }) =>
        system ? `${trace.steps[step].kind} ${system.name} ${place.line}` : [],
      ),
    );
    expect(told).toEqual(["move Freeze 12", "move Sting 13", "observer Sting 13", "delete Reap 14"]);
    const movers = (frame) =>
      summarizeFrame(trace, ...framesOf(trace)[frame - 1]).flatMap(({ name, deeds }) => (deeds.moved ? name : []));
    expect([2, 3].map(movers)).toEqual([["Freeze"], ["Sting"]]);
  });

  test("say who added an id again", async () => {
    await expectAnswer(
      sourceOf("removed-and-added-again"),
      match("Move", "B", 4),
      false,
      "Second added again on line 32",
      { build },
    );
  });
});

test("the plot marks where a number is infinite", () => {
  const options = { language: "c", stopAfterFrames: 320 };
  const outlined = engine.trace(sourceOf("one-bad-mob.c"), { ...options, outline: true });
  const entity = entityNamed(outlined, "Hero");
  const story = engine.trace(sourceOf("one-bad-mob.c"), { ...options, only: { entity } });
  const [hp] = seriesOf(story, cellOf(story, "Hero", "Health"));
  expect(gapsIn(outlined, hp).map(gapText)).toEqual(["infinite in frames 300 to 309"]);
});

test("a plotted number lasts until its component goes", () => {
  const trace = engine.trace(`#include <flecs.h>
    struct Health { int hp; };
    int main() {
      flecs::world world;
      world.entity("Kept").set<Health>({1});
      world.entity("Gone").set<Health>({2}).destruct();
    }`);
  const endOf = (name: string): number | undefined => seriesOf(trace, cellOf(trace, name, "Health"))[0]?.end;
  expect(endOf("Kept")).toBeUndefined();
  expect(trace.steps[endOf("Gone") ?? -1]?.kind).toBe("row-delete");
});

describe("pitfalls are what is probably a bug", () => {
  const platformer = sourceOf("sound-platformer");

  test.each([
    ["a system whose case has not come up, with no declaration", platformer.replace(".write<Fell>()", ""), undefined],
    [
      "a system whose tag nothing could add",
      platformer.replace(".write<Fell>()", "").replace("e.add<Fell>()", "e.destruct()"),
      "Respawn has nothing to run on",
    ],
    [
      "a write to the field that an observer reads",
      platformer.replace("s.frame = (s.frame + 1) % 4", "s.tex++"),
      "LoadTexture is not called",
    ],
    [
      "a NaN that stands for no value",
      platformer
        .replace("{1, 0}).set<Sprite>", "{1, 0}).set<Goal>({NAN}).set<Sprite>")
        .replace("struct Fell", "#include <cmath>\nstruct Goal { float x; }; struct Fell"),
      undefined,
    ],
  ])("%s", async (_, source, part) => {
    await expectAnswer(source, PITFALLS, part !== undefined, part ?? "None");
  });

  test("what is no pitfall is still told to whoever asks", async () => {
    await expectAnswer(platformer, runs("Respawn", 3), false, "no table has Pos and Fell");
    await ask("sound-asteroids", { ask: "sync", system: "Move", frame: 1 }, false, "it misses");
  });
});

describe("answers that were false", () => {
  test("set_var", async () => {
    const source = programOf(`auto a = world.entity("A"), b = world.entity("B");
      world.entity("X").add<Likes>(a); world.entity("Y").add<Likes>(b);
      auto q = world.query_builder("Q").with<Likes>("$who").build();
      world.progress(); q.set_var("who", a).each([](flecs::entity) {});`);
    await expectAnswer(source, match("Q", "Y", 1), false, "iterated for $who = A only");
    await expectAnswer(source, match("Q", "X", 1), true, "(Likes,A)");
  });

  test("a system that is run by hand after progress", async () => {
    const source = programOf(`auto s = world.system("S").kind(0).run([](flecs::iter&) {});
      for (int i = 0; i < 3; i++) { world.progress(); if (i == 1) s.run(); }`);
    await expectAnswer(source, runs("S", 2), true, "by hand on line 3");
    await expectAnswer(source, runs("S", 3), false, "in no phase");
  });

  test("a query that flecs refuses", async () => {
    const source = programOf(`world.entity("E"); auto q = world.query_builder("Q").expr("Nothing").build();`);
    await expectAnswer(source, match("Q", "E"), false, "flecs refuses to make it on line 2");
  });

  test("tables with more and more pairs", async () => {
    const source = programOf(`auto e = world.entity(); for (int i = 0; i < 20; i++) e.add<Likes>(world.entity());`);
    await expectAnswer(source, { ask: "tables" }, false, "from 1 to 20");
  });

  test("an unnamed instance, and what its prefab lacks", async () => {
    const source = programOf(`auto orc = world.prefab("Orc").add<Foo>();
      world.entity().is_a(orc); world.system<Foo, Bar>("S").each([](Foo&, Bar&) {});`);
    const [name] = (await expectAnswer(source, entities("Foo"), true, "(Orc instance, made on line 3)")).entities;
    await expectAnswer(source, match("S", name), false, "neither has its prefab Orc, made on line 2");
    await expectAnswer(source, deleted(name), false, "Orc instance");
  });
});

test("a pointer reads as what it points at, and a cut array keeps its brackets", () => {
  const trace = engine.trace(
    game(
      "struct Link { int *to; }; struct Bag { int slots[90]; int gold; }; int zero;",
      'w.entity("E").set<Link>({&zero}).set<Bag>({});',
    ),
  );
  const [link, bag] = ["Link", "Bag"].map(
    (label) => trace.steps.findLast((step) => step.kind === "write" && idLabel(trace, step.id) === label).value,
  );
  expect(link).toBe("{to: → 0}");
  expect(shortValue(bag)).toMatch(/^\{slots: \[0, .*…\], gold: 0\}$/);
});

test("Find tells namesakes apart, and an entity's inherited ids are known", () => {
  const guns = engine.trace(sourceOf("two-guns"));
  expect(findInRun(guns, "gun").map(({ label }) => label)).toEqual(["ShipA::Gun", "ShipB::Gun", "drop ::ShipA::Gun 9"]);
  const trace = run(
    `world.component<Foo>().add(flecs::OnInstantiate, flecs::Inherit); world.entity("E").is_a(world.prefab("P").add<Foo>().add<Bar>());`,
  );
  const inherited = inheritedIds(trace, worldAt(trace, trace.steps.length - 1), entityNamed(trace, "E"));
  expect(inherited.map(({ id }) => idLabel(trace, id))).toEqual(["Foo"]);
});

test.each([
  ["x\na\nb\nc", 3],
  ["a\nb!\nc", 2],
  ["a\nc", undefined],
])("a breakpoint on b follows the edit to %j", (after, line) => {
  expect(movedLine("a\nb\nc", after, 2)).toBe(line);
});
