// A program in C is spoken of in C.
import { createEngine } from "flecs-debugger";
import { expect, test } from "vitest";
import { explainCall } from "../../../web/trace/explain/call.ts";
import { operationLabel } from "../../../web/trace/state/labels.ts";

const engine = await createEngine();
const program = (body) => `typedef struct { int value; } Foo;
void Seen(ecs_iter_t *it) {}
int main(void) {
    ecs_world_t *world = ecs_init();
    ECS_COMPONENT(world, Foo);
    ECS_TAG(world, Likes);
    ecs_add_id(world, ecs_id(Foo), EcsCanToggle);
    ecs_entity_t a = ecs_entity(world, {.name = "A"}), b = ecs_entity(world, {.name = "B"});
    ${body}
}`;
const inC = (body) => engine.trace(program(body), { language: "c" });

test.each([
  ["ecs_add(world, a, Foo);", "ecs_add(A, Foo)"],
  [
    "ECS_OBSERVER(world, Seen, EcsOnSet, Foo); ecs_add(world, a, Foo); ecs_modified(world, a, Foo);",
    "ecs_modified(A, Foo)",
  ],
  ["ecs_add_pair(world, a, Likes, b);", "ecs_add_pair(A, Likes, B)"],
  ["ecs_enable_component(world, a, Foo, false);", "ecs_enable_component(A, Foo, false)"],
  ["ecs_remove_all(world, Likes);", "ecs_remove_all(Likes)"],
  ["ecs_delete(world, a);", "ecs_delete(A)"],
])("the engine and the page both say %s as %s", (body, call) => {
  const trace = inC(body);
  const index = trace.steps.findLastIndex(({ kind, depth }) => kind === "operation" && depth === 1);
  expect(trace.steps[index].text).toBe(`${call} is called.`);
  expect(operationLabel(trace, trace.steps[index], index)).toBe(call);
});

test("a component's id is a local called ecs_id(Foo)", () => {
  const names = inC("").steps.flatMap(({ locals = [] }) => locals.map(({ name }) => name));
  expect(names).toContain("ecs_id(Foo)");
  expect(names.join()).not.toContain("FLECS_ID");
});

/** The latest value of each local, and whether it is known to hold an entity. */
const localsOf = ({ steps }) =>
  Object.fromEntries(
    steps.flatMap(({ locals = [] }) => locals.map(({ name, value, entity }) => [name, [value, entity !== undefined]])),
  );

test("an ecs_entity_t is shown as an entity, and any other number as a number", () => {
  const source = `#include <flecs.h>
void look(ecs_world_t *world, const ecs_entity_t given) { ecs_is_alive(world, given); }
int main(void) {
  ecs_world_t *world = ecs_init();
  ecs_entity_t dead = ecs_entity(world, {.name = "A"}), none = 0, *pointer = &dead;
  ecs_delete(world, dead);
  ecs_entity_t reused = ecs_new(world), named = ecs_entity(world, {.name = "B"});
  uint64_t number = named;
  look(world, named);
}`;
  expect(localsOf(engine.trace(source, { language: "c" }))).toMatchObject({
    dead: [expect.stringMatching(/^#\d+$/), true],
    reused: [expect.stringMatching(/^#\d+ v1$/), true],
    named: ["B", true],
    given: ["B", true],
    none: ["0", false],
    pointer: [expect.any(String), false],
    number: [expect.stringMatching(/^\d+$/), false],
  });
});

test("with two worlds, an ecs_entity_t is not named after the wrong one", () => {
  const body = "ecs_world_t *other = ecs_init(); ecs_entity_t stranger = ecs_new(other); ecs_fini(other);";
  expect(localsOf(inC(body)).stranger).toEqual([expect.stringMatching(/^\d+$/), false]);
});

test.each([
  ["ecs_delete(world, a); ecs_set(world, a, Foo, {1});", /^ecs_set was called on .* Check ecs_is_alive\(\) before/],
  ["ecs_defer_begin(world); ecs_fini(world);", /each ecs_defer_begin\b/],
  ["ecs_defer_end(world);", /Call ecs_defer_end\(\) once for each ecs_defer_begin\(\)/],
  ["ecs_enable_id(world, a, Likes, false);", /Add EcsCanToggle to/],
])("misuse is explained in C: %s", (body, words) => {
  const [{ message, hint }] = inC(body).diagnostics;
  expect(`${message} ${hint}`).toMatch(words);
});

test("the program's own words are left alone", () => {
  const { diagnostics } = engine.trace("int next(void) { return 0; }\nint main(void) { assert(next()); }", {
    language: "c",
  });
  expect(diagnostics[0].message).toMatch(/\Wnext\(\)/);
});

test("an answer names the calls of C", async () => {
  const source = program("ecs_add_pair(world, a, EcsChildOf, b); ecs_delete(world, b);");
  expect((await engine.why(source, { ask: "deleted", entity: "A" }, { language: "c" })).text).toContain(
    "ecs_delete(B)",
  );
});

test.each(["frame_end", "progress", "destruct"])("an entity named %s keeps its name", (name) => {
  const trace = inC(
    `ecs_set_name(world, a, "${name}"); ecs_add(world, a, Foo); ecs_add_pair(world, a, EcsChildOf, a);`,
  );
  const said = [...trace.steps.map(({ text }) => text), trace.diagnostics[0].message];
  expect(trace.diagnostics[0]).toMatchObject({ code: "invalid-hierarchy", message: expect.stringContaining(name) });
  expect(said.join("\n")).toContain(`ecs_add(${name}, Foo)`);
  expect(said.join("\n")).not.toContain(`ecs_${name}`);
});

test.each([
  ['"one"', "one's Foo becomes 1"],
  ["", "The Foo of #"],
])("only our own words take a capital: entity(%s)", async (name, start) => {
  const source = `struct Foo { int value; };\nworld.entity(${name}).set<Foo>({1});`;
  expect((await engine.why(source, { ask: "first", where: "Foo.value == 1" })).text).toContain(start);
});

test.each([
  ['"observer on line 9"', "observer on line 9 gets OnSet"],
  ["", "The observer on line 2 gets OnSet"],
])("a name is not taken for a description: observer(%s)", (name, start) => {
  const trace = engine.trace(`struct Foo { int value; };
world.observer<Foo>(${name}).event(flecs::OnSet).each([](Foo &) {});
world.entity("A").set<Foo>({1});`);
  const call = trace.steps.findIndex(({ kind }) => kind === "observer");
  expect(explainCall(trace, call).text.slice(0, start.length)).toBe(start);
});
