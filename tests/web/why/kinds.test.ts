// Each kind of term, of reason not to run, and of cleanup.
import { describe, expect, test } from "vitest";
import { engine, programOf } from "../trace/support.ts";
import { deleted, expectAnswer, match, observe, order, runs, sourceOf, sync } from "./support.ts";

const EACH = ".each([](flecs::entity) {});";

describe("terms", () => {
  test.each([
    ["Foo", "e.add<Foo>();\ne.remove<Foo>();", false, "it has no Foo; it had Foo, which was removed on line 4"],
    ["Foo", 'e.add<Foo>();\ne.clear(); e.set_name("E");', false, "which went with E.clear()"],
    ["Foo || Bar", "e.add<Tag>();", false, "it has neither Foo nor Bar"],
    ["Foo || Bar", "e.add<Bar>();", true, "it has Bar"],
    ["Foo(up)", "e.add<Foo>();", false, "it has no parent to take Foo from"],
    ["Foo(up)", "e.child_of(other);", false, "its parent Other has no Foo"],
    ["Foo(up)", 'e.child_of(other.child_of(world.entity("Top").add<Foo>()));', true, "its ancestor Top has Foo"],
    [
      "Tag, !Foo(up)",
      "e.add<Tag>().child_of(other.add<Foo>());",
      false,
      "its parent Other has Foo, which was added on line 3",
    ],
    ["Bar", 'e.is_a(world.prefab("P").add<Bar>());', true, "its prefab P has Bar"],
    ["Bar(self)", 'e.is_a(world.prefab("P").add<Bar>());', false, "its prefab P has it, but the term does not look"],
    ["(Likes, Other)", 'e.add<Likes>(world.entity("Third"));', false, "it has (Likes,Third) instead"],
    ["(Likes, $x), Foo($x)", "e.add<Likes>(other);", false, "no choice of $x satisfies Foo on $x: Other has no Foo"],
    ["(Likes, $x), Foo($x)", "e.add<Likes>(other.add<Foo>());", true, "$x is Other"],
    ["(Likes, $x), Foo($x)", "", false, "it has no (Likes,*)."],
    ["Tag, Foo(Other)", "e.add<Tag>();", false, "Other has no Foo"],
    ["Tag, !{ Foo, Bar }", "e.add<Tag>().add<Foo>().add<Bar>();", false, "does not satisfy"],
    ["Tag, $this != Other", "e.add<Tag>();", true, "satisfies"],
    [
      "Likes",
      "e.add<Likes>();\ne.disable<Likes>();",
      false,
      "its Likes is toggled off, by E.disable<Likes>(), which was called on line 4",
    ],
  ])("%s, after %s", async (terms, changes, holds, part) => {
    const source = programOf(`
      world.component<Foo>(); world.component<Tag>(); world.component<Bar>().add(flecs::OnInstantiate, flecs::Inherit); world.component<Likes>()${terms === "Likes" ? ".add(flecs::CanToggle)" : ""}; auto e = world.entity("E"), other = world.entity("Other");
      ${changes}
      auto q = world.query_builder("Q").expr("${terms}").build();`);
    await expectAnswer(source, match("Q", "E"), holds, part);
  });

  test("a transitive relationship, and a component that inherits from another", async () => {
    const source = programOf(`world.component<Likes>().add(flecs::Transitive); world.component<Bar>().is_a<Foo>();
      auto a = world.entity("A"), b = world.entity("B").add<Likes>(a), c = world.entity("C");
      world.entity("E").add<Likes>(b).add<Bar>(); world.entity("F").add<Likes>(c);
      world.query_builder("Fans").with<Likes>(a).build(); world.query_builder("Foos").with<Foo>().build();`);
    await expectAnswer(source, match("Fans", "E"), true, [
      "leads from it to A: E, then B, then A",
      "(Likes,B), which was added on line 4",
    ]);
    await expectAnswer(source, match("Fans", "B"), true, "it has (Likes,A)");
    await expectAnswer(source, match("Fans", "F"), false, "does not lead from it to A: F, then C");
    await expectAnswer(source, match("Foos", "E"), true, "it has Bar (a kind of Foo)");
  });

  test("a missing singleton", async () => {
    const source = programOf(`world.component<Bar>().add(flecs::Singleton); world.entity("E").add<Foo>();
      world.system("S").with<Foo>().with<Bar>()${EACH} world.progress();
      world.add<Bar>(); world.progress();`);
    await expectAnswer(source, match("S", "E", 1), false, "the singleton Bar is not set");
    await expectAnswer(source, runs("S", 1), false, "the singleton Bar is not set");
    await expectAnswer(source, match("S", "E", 2), true, "Bar, which was added on line 4 after frame 1");
  });

  test("a change by an observer is followed back to what called that", async () => {
    const source =
      programOf(`world.observer("Mark").with<Bar>().event(flecs::OnAdd).each([](flecs::entity e) { e.add<Tag>(); });
      world.system("Arm").with<Foo>().each([](flecs::entity e) { e.add<Bar>(); });
      world.system("S").with<Foo>().without<Tag>()${EACH}
      world.entity("E").add<Foo>(); world.progress(); world.progress();`);
    await expectAnswer(source, match("S", "E", 2), false, [
      "the observer Mark queued on line 2 in frame 1",
      "E.add<Bar>() by Arm on line 3",
    ]);
  });
});

describe("a system that does not run", () => {
  test.each([
    [".interval(1)", "", "its timer, which has an interval of 1 s"],
    [".rate(3)", "", "a rate of 3"],
    [".kind(0)", "", "it is in no phase"],
    [".kind(flecs::OnStart)", "", "OnStart"],
    ["", "s.disable();", "it is disabled, by the tag Disabled, which was added on line 4"],
    ["", "world.entity(flecs::OnUpdate).disable();", "its phase OnUpdate is disabled"],
    ["", 's.child_of(world.entity("Module").disable());', "Module is disabled"],
    ["", "s.destruct();", "it has been deleted"],
    ["", "e.remove<Foo>();", "its callback is not called: no entity has Foo"],
    [
      "",
      "world.set_pipeline(world.pipeline().with(flecs::System).with<Tag>().build());",
      "not in the pipeline of line 4: it has no Tag",
    ],
  ])("%s %s", async (setting, change, part) => {
    const source = programOf(`auto e = world.entity("E").add<Foo>();
      auto s = world.system("S").with<Foo>()${setting}${EACH} world.progress(0.1f);
      ${change} world.progress(0.1f);`);
    await expectAnswer(source, runs("S", 2), false, part);
  });

  test("a run callback is called with nothing to match", async () => {
    const source = programOf(`world.entity().add<Foo>().remove<Foo>();
      world.system("S").with<Foo>().run([](flecs::iter& it) { while (it.next()) {} }); world.progress();`);
    await expectAnswer(source, runs("S", 1), true, "whatever it matches");
    await expectAnswer(source, { ask: "pitfalls" }, true, "A system never matches anything");
  });
});

describe("the pipeline", () => {
  const source = programOf(`world.entity().add<Foo>();
    auto physics = world.entity("Physics").add(flecs::Phase).depends_on(flecs::OnUpdate);
    world.system("Step").kind(physics).immediate().with<Foo>()${EACH}
    world.system("Mark").with<Foo>()${EACH}
    world.system("Last").kind(flecs::OnStore).with<Foo>().each([](flecs::entity e) { e.add<Bar>(); });
    world.system("Woken").kind(flecs::OnStore).with<Bar>()${EACH}
    world.system("Setup").kind(flecs::OnStart).with<Foo>()${EACH}
    world.progress(); world.progress();`);

  test.each([
    [order("Mark", "Step"), true, "Physics, which depends on OnUpdate"],
    [order("Setup", "Mark"), true, "OnStart"],
    [sync("Step", 2), true, "Step is immediate"],
    [sync("Last", 2), true, "Step is immediate"],
    [sync("Woken", 1), true, "Last is the last active system"],
    [sync("Woken", 2), false, "declares that it writes Bar"],
    [sync("Mark", 2), false, "the first system"],
  ])("%o", async (question, holds, part) => {
    await expectAnswer(source, question, holds, part);
  });

  test("a merge that activates a system does not end the frame", () => {
    const merges = engine.trace(source).steps.filter(({ kind }) => kind === "merge");
    expect(merges.map(({ cause }) => cause)).toEqual(["sync-point", "frame-end"]);
  });
});

describe("deletion", () => {
  test.each([
    ["e.add<Tag>(); world.delete_with<Tag>();", true, ["it has Tag", "delete_with<Tag>()"]],
    ["other.add(flecs::OnDelete, flecs::Delete); e.add(other); other.destruct();", true, "(OnDelete, Delete)"],
    [
      "e.child_of(other.add<Tag>()); world.defer([&] { world.delete_with<Tag>(); });",
      true,
      ["parent Other", "queued on line 3"],
    ],
    ["e.set(flecs::Parent{other}); other.destruct();", true, "its parent Other"],
    ["world.defer([&] { other.destruct(); e.child_of(other); });", true, "has been deleted by then"],
    ["e.add<Likes>(other); other.destruct();", false, "Likes does not have (OnDeleteTarget, Delete)"],
  ])("%s", async (change, holds, parts) => {
    await expectAnswer(
      programOf(`auto e = world.entity("E"), other = world.entity("Other");\n${change}`),
      deleted("E"),
      holds,
      parts,
    );
  });
});

test("a run that is too long to record is answered all the same", async () => {
  const source = sourceOf("300-enemies").replace("== 13", "== 113").replace("f < 20", "f < 120");
  expect(engine.trace(source).truncated).toBe(true);
  await expectAnswer(source, match("Move", "Enemy184", 114), false, "Freeze queued on line 16 in frame 113");
  await expectAnswer(source, deleted("Enemy100"), true, "Reap queued on line 25 in frame 110");
  await expectAnswer(source, { ask: "pitfalls" }, true, ["Move sees Freeze's Frozen a frame late", "The run is long"]);
});

test("an endless game loop, and a line that runs late in it", async () => {
  const source = sourceOf("300-enemies")
    .replace("== 13", "== 113")
    .replace("for (int f = 0; f < 20; f++) world.progress(0.016f);", "while (world.progress()) {}")
    .replace(
      "flecs::world world;",
      'flecs::world world; world.observer("Ice").with<Frozen>().with<Burning>().event(flecs::OnAdd).each([](flecs::entity) {});',
    );
  await expectAnswer(source, runs("Move", 3), true, "300 entities");
  await expectAnswer(source, observe("Ice", 16), false, "Enemy87 has no Burning", { stopAfterFrames: 120 });
  await expectAnswer(source, deleted("Enemy1"), false, "stopped after 20 frames", { stopAfterFrames: 20 });
});

test("a C program of several files", async () => {
  const files = {
    "freeze.c": `#include "game.h"
void Freeze(ecs_iter_t *it) {
  for (int i = 0; i < it->count; i++) ecs_add(it->world, it->entities[i], Frozen);
}`,
    "game.h": `#include <flecs.h>
extern ECS_DECLARE(Frozen);
void Freeze(ecs_iter_t *it);`,
  };
  const source = `#include "game.h"
typedef struct { float x; } Position; ECS_DECLARE(Frozen);
void Move(ecs_iter_t *it) {}
void Chill(ecs_iter_t *it) {}
int main(void) {
  ecs_world_t *world = ecs_init();
  ECS_COMPONENT(world, Position);
  ECS_TAG_DEFINE(world, Frozen);
  ECS_OBSERVER(world, Chill, EcsOnAdd, Frozen);
  ECS_SYSTEM(world, Freeze, EcsOnUpdate, Position, [out] Frozen());
  ECS_SYSTEM(world, Move, EcsOnUpdate, Position, !Frozen);
  ecs_entity_t e = ecs_entity(world, {.name = "Bob"});
  ecs_set(world, e, Position, {1});
  ecs_progress(world, 1);
  ecs_delete(world, e);
  return ecs_fini(world);
}`;
  const options = { language: "c", files };
  await expectAnswer(source, match("Move", "Bob", 1), false, "Freeze queued on line 3 of freeze.c in frame 1", options);
  await expectAnswer(source, runs("Freeze", 1), true, "1 entity", options);
  await expectAnswer(source, runs("Move", 1), false, "Position without Frozen", options);
  await expectAnswer(source, sync("Move", 1), true, "Freeze declares that it writes Frozen", options);
  await expectAnswer(source, observe("Chill", 3, "freeze.c"), true, "line 3 of freeze.c", options);
  await expectAnswer(source, observe("Chill", 13), false, "it watches Frozen", options);
  await expectAnswer(source, deleted("Bob"), true, "line 15", options);
});

test.each([
  [match("Mvoe", "Player"), RangeError, "did you mean Move"],
  [match("Move", "Playr"), RangeError, "did you mean Player"],
  [match("Move", "Sword"), RangeError, "Orc0::Sword"],
  [runs("Move", 0), RangeError, "counted from 1"],
  [{ ask: "when" }, RangeError, "match, run"],
  [{ ask: "deleted" }, TypeError, "needs entity"],
])("%o is refused", async (question, type, part) => {
  const error = await engine.why(sourceOf("small-game"), question).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(type);
  expect(error.message).toContain(part);
});

test("a program that is refused has no answers", async () => {
  await expect(engine.why("int main() { x; }", deleted("E"))).rejects.toThrow("the program does not run: line 1");
});

test("a name that starts a sentence keeps its spelling", async () => {
  const source = programOf('world.entity("E").add<Foo>(); auto q = world.query_builder("one").with<Foo>().build();');
  await expectAnswer(source, match("one", "E"), true, "one matches E");
});
