import { describe, expect, test } from "vitest";
import { outputAt, outputLines } from "../../../web/trace/record/output.ts";
import { commandsOf, queueAt, queuedValueAt } from "../../../web/trace/state/commands.ts";
import { highlightAt } from "../../../web/trace/state/highlight.ts";
import { idText, roleOf, shortValue } from "../../../web/trace/state/labels.ts";
import { nicknameOf } from "../../../web/trace/state/nickname.ts";
import { stackAt } from "../../../web/trace/state/stack.ts";
import { viewsUsed } from "../../../web/trace/state/views.ts";
import { worldAt } from "../../../web/trace/state/world.ts";
import { at, cellOf, engine, entityNamed, idNamed, lesson, run, tablesAt } from "./support.ts";

describe("labels", () => {
  test("an id shows its version once it has one", () => {
    expect([483, 483 + 2 ** 32].map(idText)).toEqual(["#483", "#483 v1"]);
  });

  test("an entity without a name goes by its prefab, or else by its rarest component", () => {
    const trace = run(`
      auto orc = world.prefab("Orc").set<Foo>({1});
      world.entity().is_a(orc);
      world.entity().set<Foo>({2}).set<Bar>({3}).add<Tag>().destruct();
      world.entity().set<Foo>({4}).add<Likes>();
      world.entity().set<Foo>({5});
      world.entity("Named").is_a(orc);`);
    const made = trace.steps.filter(({ kind, line }) => kind === "create" && line > 2);
    expect(made.map(({ entity }) => nicknameOf(trace, entity))).toEqual(["Orc", "Bar", "Likes", undefined, undefined]);
  });

  test.each([
    ["{value: 40}", "40"],
    ["{x: 1, y: 2}", "{x: 1, y: 2}"],
    ["{at: {x: 1, y: 2}}", "{x: 1, y: 2}"],
    ['{text: "a, \\"b\\", {"}', '"a, \\"b\\", {"'],
    ["{a: {x: 1}, b: {x: 2}}", "{a: {x: 1}, b: {x: 2}}"],
    ["7", "7"],
  ])("%s is shown as %s", (value, short) => expect(shortValue(value)).toBe(short));
});

describe("tables and the entity index", () => {
  const trace = lesson("lesson01-id-reuse");
  const [a, c, d] = ["A", "C", "D"].map((name) => entityNamed(trace, name));

  test("an entity goes from the root table through its name to its component", () => {
    expect(tablesAt(trace, at(trace, "A's create"))).toEqual(["[ ] A"]);
    expect(tablesAt(trace, at(trace, "A's first move"))).toEqual(["[ ] (A)", "[name only] A"]);
    expect(tablesAt(trace, at(trace, "A's second row-delete"))).toEqual(["[Position] A"]);
  });

  test("the last row fills the gap, and keeps its value", () => {
    const step = at(trace, "A's last row-delete");
    expect(tablesAt(trace, step - 1)).toEqual(["[Position] A, B, C"]);
    expect(tablesAt(trace, step)).toEqual(["[Position] C, B"]);
    expect(highlightAt(trace, step).filled).toMatchObject({ entity: c, row: 0 });
    const position = idNamed(trace, "Position");
    expect([a, c].map((entity) => worldAt(trace, step).value(entity, position))).toEqual([undefined, "{x: 5, y: 6}"]);
  });

  test("a stretch of rows, and an entity's position, agree with the whole table at every step", () => {
    for (const step of trace.steps.keys()) {
      for (const table of [false, true].flatMap((all) => worldAt(trace, step).tables(all))) {
        const { rows } = table;
        expect([table.count, table.rowsBetween(1, 3)]).toEqual([rows.length, rows.slice(1, 3)]);
        for (const entity of [a, c, d])
          expect(table.positionOf(entity)).toBe(rows.findIndex((row) => row.entity === entity));
      }
    }
  });

  test("a freed index comes back with a higher version", () => {
    const freed = worldAt(trace, at(trace, "A's delete"));
    expect(freed.freeList()).toEqual([d]);
    expect(freed.entities()[0]).toMatchObject({ index: a, version: 1, alive: false });
    const end = worldAt(trace, at(trace, "end"));
    expect([end.freeList(), end.isAlive(a), end.isAlive(d)]).toEqual([[], false, true]);
  });

  test("built-in entities and components are hidden until asked for", () => {
    const world = worldAt(trace, at(trace, "end"));
    const roles = (all) => new Set(world.entities(all).map(({ entity }) => roleOf(trace, entity)));
    expect(roles(false)).toEqual(new Set(["entity"]));
    expect([...roles(true)]).toEqual(expect.arrayContaining(["entity", "component", "built-in"]));
  });
});

test("a component that only gets a trait is shown while it gets it", () => {
  const trace = run('world.component<Foo>().add(flecs::Sparse);\nworld.entity("E").add<Foo>();');
  expect(tablesAt(trace, at(trace, "Foo's move")).map((table) => table.split("] ")[1])).toEqual(["(Foo)", "Foo"]);
  expect(tablesAt(trace, at(trace, "end"))).toEqual(["[Foo] E"]);
});

test("a component that gets a tag of the program's is shown, and so is sparse storage", () => {
  const trace = lesson("lesson01-components-are-entities");
  const world = worldAt(trace, at(trace, "end"));
  expect(world.entities().map(({ entity }) => world.label(entity))).toEqual(["Position", "Ship"]);
  expect(world.sparse()).toMatchObject([{ label: "Position", entities: [entityNamed(trace, "Ship")] }]);
  expect(
    world
      .tables()
      .find(({ label }) => label === "[Position]")
      .columns.map(({ kind }) => kind),
  ).toEqual(["sparse", "name"]);
  expect(viewsUsed(trace)).toMatchObject({ sparse: true, queue: false, hierarchy: false });
});

test("the hierarchy lists parents before children, with prefabs", () => {
  const trace = run(`
    auto base = world.prefab("Base");
    auto moon = world.entity("Moon");
    auto sun = world.entity("Sun");
    auto earth = world.entity("Earth").child_of(sun).is_a(base);
    moon.child_of(earth);
    world.entity("Loner");`);
  const world = worldAt(trace, at(trace, "end"));
  const lines = world
    .hierarchy()
    .map(({ entity, depth, prefabs }) => [depth, ...[entity, ...prefabs].map((e) => world.label(e))].join(" "));
  expect(lines).toEqual(["0 Base", "0 Sun", "1 Earth Base", "2 Moon"]);
  expect(viewsUsed(trace).hierarchy).toBe(true);
});

test("each world has its own entities", () => {
  const trace = run(
    'world.entity("A").set<Foo>({1});\nflecs::world other;\nother.entity("B").set<Bar>({2});\nworld.entity("C");',
  );
  expect(tablesAt(trace, at(trace, "B's write"))).toEqual(["[Bar] B"]);
  expect(tablesAt(trace, at(trace, "C's name"))).toContain("[Foo] A");
});

test("the queue holds a command from queuing to the end of its merge", () => {
  const trace = lesson("lesson10-batching");
  const labels = (moment) => queueAt(trace, at(trace, moment)).map(({ label }) => label);
  expect(labels("B's queued set")).toEqual(["B.remove<Foo>()", "B.set<Foo>(50)"]);
  expect(labels("B's merged set")).toHaveLength(3);
  expect(labels("line 27")).toEqual([]);

  const step = at(trace, "B's queued set");
  const { entity, id } = cellOf(trace, "B", "Foo");
  const set = commandsOf(trace)[trace.steps[step].command];
  expect([queuedValueAt(trace, set, step), worldAt(trace, step).value(entity, id)]).toEqual([
    "{value: 50}",
    "{value: 40}",
  ]);
});

test("the call stack runs from the statement to the nested operation, with locals", () => {
  const trace = lesson("lesson11-write-what-they-observe");
  const stack = stackAt(trace, at(trace, "B's second set"));
  expect(stack.map(({ kind }) => kind).join(" ")).toMatch(/^statement operation observer (statement )+enqueue$/);
  expect(stack[1].label).toBe("B.set<Shield>(50)");
  expect(stack[0].locals.map(({ name }) => name)).toEqual(["world", "a", "b"]);
  expect(stack.at(-2).locals.find(({ name }) => name === "shield").value).toBe("{value: 50}");
});

test("output grows with the steps, and is whole at the end of a cut-off trace", () => {
  const body = 'printf("é");\nprintf("😀\\n\\n");\nputs("last");';
  const trace = run(body);
  expect(outputAt(trace, at(trace, "line 3"))).toBe("é");
  expect(outputLines(trace).map(({ text, step }) => [text, trace.steps[step].line])).toEqual([
    ["é😀", 3],
    ["", 3],
    ["last", 4],
  ]);
  expect(outputAt(run(body, { maxSteps: 2 }), 1)).toBe("é😀\n\nlast\n");
});

test("a trace without steps is an empty world", () => {
  const trace = engine.trace("int main() { int x = ; }");
  const world = worldAt(trace, 0);
  expect([world.tables(true), world.entities(), world.hierarchy(), queueAt(trace, 0), stackAt(trace, 0)]).toEqual([
    [],
    [],
    [],
    [],
    [],
  ]);
  expect(Object.values(viewsUsed(trace))).not.toContain(true);
});

test("main is no part of the last global's initialiser", () => {
  const { steps } = engine.trace("int two() { return 2; }\nint global = two();\nint main() { int local = 1; }");
  expect(steps.map((step) => [step.depth, step.frame, step.function])).toEqual([
    [0, 0, "global scope"],
    [1, 1, "two"],
    [0, 0, "main"],
  ]);
});
