import { createEngine } from "flecs-debugger";
import { describe, expect, test } from "vitest";

const engine = await createEngine();
const errorOf = (trace) => trace.diagnostics.find(({ severity }) => severity === "error");
const apply = (source, { start, end, text }) => source.slice(0, start) + text + source.slice(end);

async function fixAll(source, options) {
  for (let round = 0; round < 30; round++) {
    const trace = await engine.trace(source, options);
    const fix = errorOf(trace)?.fix;
    if (!fix) return { source, trace };
    source = apply(source, fix);
  }
  throw new Error("the fixes never end");
}

describe("a snippet is offered its declarations", () => {
  test("in C++, with fields from their use", async () => {
    const { source, trace } = await fixAll(
      `e.set<Health>({3}).add<Npc>().add(Likes, Bob).add(Mood::Calm);
q.each([](Health &h, const Npc &) { printf("%.0f\\n", h.points) });
e.set(Velocity{1, 2})`.replace("h.points) }", "h.points); }"),
    );
    expect(trace.status).toBe("ok");
    expect(trace.output).toBe("3\n");
    for (const line of [
      "flecs::entity e = world.entity();",
      "struct Health { float points; };",
      'flecs::entity Likes = world.entity("Likes");',
      "enum class Mood { Calm };",
      "auto q = world.query<Health, Npc>();",
      "struct Velocity { float x; float y; };",
      "e.set(Velocity{1, 2});",
    ])
      expect(source.split("\n")).toContain(line);
  });

  test("in C, with a world, ids and callbacks", async () => {
    const { source, trace } = await fixAll(
      `ECS_SYSTEM(world, Move, EcsOnUpdate, Position, Frozen);
ecs_set(world, e, Position, {1, 2});
printf("%.0f\\n", ecs_get(world, e, Position)->y);`,
      { language: "c" },
    );
    expect([trace.status, trace.output]).toEqual(["ok", "2\n"]);
    expect(source).toContain("typedef struct { float x; float y; } Position;");
    expect(source).toContain("ECS_TAG(world, Frozen);");
  });

  test("but a whole program is not, and nor is a function", async () => {
    for (const source of ["int main() { flecs::world w; w.entity().add<Npc>(); }", "draw(1);"])
      expect(errorOf(await engine.trace(source))).not.toHaveProperty("fix");
  });
});

test.each([
  ["as typed", (text) => text],
  ["with CRLF and a byte order mark", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
  ["in a Markdown fence", (text) => `\`\`\`cpp\n${text}\n\`\`\`\n`],
])("a fix points into the text %s", async (_, dress) => {
  const program = (call) => dress(`puts("é😀"); world.entity().${call}();\n/* 😀 */ world.entity().${call}();`);
  expect((await fixAll(program("get_parent"))).source).toBe(program("parent"));
  const { source } = await fixAll(dress("e.add<Npc>();\n"));
  expect(source).toBe(dress("flecs::entity e = world.entity();\nstruct Npc { };\ne.add<Npc>();\n"));
});

test("a variable whose declaration failed is not taken for a name of flecs's", async () => {
  const trace = await engine.trace("int main() {\n  Game ecs_survivors = Game(1);\n  ecs_survivors.run();\n}");
  const problems = [...trace.diagnostics, ...(trace.blockers ?? [])];
  expect(new Set(problems.map(({ message }) => message))).toEqual(new Set(["unknown name `Game`"]));
});

test("everything outdated or unsupported is listed at once, and one fix migrates it", async () => {
  const source = `struct P { int x; };
int main() {
  flecs::world world;
  auto f = world.filter<P>();
  f.run([](flecs::iter &it) { while (it.next()) it.term<P>(1); });
  world.system<P>().no_readonly().each([](P &) {});
  std::jthread worker;
  worker.join();
}`;
  const trace = await engine.trace(source);
  expect(trace.diagnostics).toHaveLength(1);
  const all = [...trace.diagnostics, ...trace.blockers];
  expect(all.map(({ line, fix }) => [line, fix?.title])).toEqual([
    [4, "Migrate the program from flecs 2 to 4.1"],
    [5, undefined],
    [6, undefined],
    [7, undefined],
  ]);
});

test("a list of blockers that is cut short says so", async () => {
  const { blockers } = await engine.trace(Array.from({ length: 2100 }, (_, i) => `draw${i}();`).join("\n"));
  expect(blockers).toHaveLength(2000);
  expect(blockers.at(-1).hint).toContain("there are more");
});

test("a missing header is named, with every name to stub", async () => {
  const trace = await engine.trace(`#include "window.h"
int main() {
  InitWindow(1, 1, "game");
  while (!WindowShouldClose()) { Vector2 at = GetMousePosition(); DrawCircle(at.x, at.y, 1, RED); }
}`);
  expect(errorOf(trace).message).toContain("the header `window.h`");
  expect(errorOf(trace).hint).toContain("stubbed");
  expect(trace.blockers.map(({ message }) => message.split("`")[1])).toEqual([
    "WindowShouldClose",
    "Vector2",
    "GetMousePosition",
    "DrawCircle",
    "RED",
  ]);
});

describe("a declaration follows from how a name is used, not from how it is spelt", () => {
  async function declarationOf(name, snippet, options?) {
    const { fix } = errorOf(await engine.trace(snippet.replaceAll("NAME", name), options));
    return fix?.text.trim().replaceAll(name, "NAME");
  }
  const inC = (code) => `ecs_world_t *world = ecs_init();\nECS_TAG(world, Near);\n${code}`;
  const C = { language: "c" };

  test.each([
    ["struct P { int x; };\nNAME.each([](P &p) {});", "auto NAME = world.query<P>();"],
    ["NAME.each([](flecs::entity e) {});", "auto NAME = world.query<>();"],
    ["NAME.run([](flecs::iter &it) { while (it.next()); });", "auto NAME = world.query<>();"],
    ["NAME.each([](flecs::id id) {});", "flecs::entity NAME = world.entity();"],
    ["NAME.each(flecs::ChildOf, [](flecs::entity target) {});", "flecs::entity NAME = world.entity();"],
    ["NAME.run();", undefined],
    ["NAME.destruct();", "flecs::entity NAME = world.entity();"],
    ["puts(NAME.name());", 'flecs::entity NAME = world.entity("NAME");'],
    ["world.entity().add(NAME);", 'flecs::entity NAME = world.entity("NAME");'],
    ["NAME *p = nullptr;\nif (p) p->speed = 1;", "struct NAME { float speed; };"],
    ["auto f = [](const NAME &v) { return v.hp; };", "struct NAME { float hp; };"],
    ["int a = 1, b = 2 * (NAME & a);", undefined],
    [inC("ecs_add_id(world, NAME, Near);"), "ecs_entity_t NAME = ecs_new(world);", C],
    [inC("ecs_add_id(world, Near, NAME);"), "ECS_TAG(world, NAME);", C],
    [
      inC("ECS_COMPONENT(world, NAME);\necs_set(world, Near, NAME, {.hp = 1});"),
      "typedef struct { float hp; } NAME;",
      C,
    ],
  ])("%s", async (snippet, expected, options?) => {
    for (const name of ["quux", "movers", "fleet", "Movers"])
      expect(await declarationOf(name, snippet, options)).toBe(expected);
  });

  test("nor from comments and directives", async () => {
    const snippet = "// struct NAME { };\n#define UNUSED NAME{1, \\\n 2}\nworld.entity().add<NAME>();";
    expect(await declarationOf("Npc", snippet)).toBe("struct NAME { };");
  });
});

test("a fix of several edits is one replacement, which keeps what lies between them", async () => {
  const program = (call, index) =>
    `struct P { int x; };\r\nworld.query<P>().run([](flecs::iter &it) { it.${call}<P>( // é😀\r\n\u00a0${index}); });`;
  const source = program("term", 1);
  expect(apply(source, errorOf(await engine.trace(source)).fix)).toBe(program("field", 0));
});
