import { describe, expect, test } from "vitest";
import { findPitfalls, orderMatters } from "../../../web/trace/pitfalls/pitfalls.ts";
import { engine, lesson, programOf, run } from "./support.ts";

const found = (trace) => findPitfalls(trace).map(({ kind, line }) => `${kind} ${line}`);
const observer = (event, body, terms = "Foo") =>
  `world.observer<${terms}>().event(flecs::${event}).each([&](flecs::entity e, Foo& foo${terms === "Foo" ? "" : ", Bar&"}) { ${body} });\n`;
const DEFAULTS = `${observer("OnAdd", "e.set<Foo>({100});")}auto a = world.entity("A");\n`;

test("lesson 11 has a default that is overwritten, and an observer that sets its own component", () => {
  const trace = lesson("lesson11-write-what-they-observe");
  expect(found(trace)).toEqual(["default-overwritten 12", "sets-own-component 22"]);
  expect(findPitfalls(trace)[0].text).toBe(
    "DefaultHealth gives A's new Health the value 100, and then the set that added it writes 50 over it.",
  );
});

test.each([
  ["a lone queued set", "a.set<Foo>({50});", "is overwritten"],
  ["a batch", "a.set<Foo>({50}).add<Tag>();", "overwrites the caller's value"],
])("the winner against a default is named for %s", (_, queued, title) => {
  expect(findPitfalls(run(`${DEFAULTS}world.defer([&] { ${queued} });`))).toMatchObject([
    { title: expect.stringContaining(title) },
  ]);
});

test.each([
  [
    "a default through the reference",
    `${observer("OnAdd", "foo.value = 100;")}world.entity().set<Foo>({50});`,
    "default-overwritten 2",
  ],
  [
    "OnAdd printing the value",
    `${observer("OnAdd", 'printf("%d", foo.value);')}world.entity().set<Foo>({50});`,
    "read-before-set 2",
  ],
  [
    "OnAdd getting the value",
    `${observer("OnAdd", "int seen = e.get<Foo>().value;")}world.entity().set<Foo>({50});`,
    "read-before-set 2",
  ],
  [
    "OnAdd copying the value",
    `${observer("OnAdd", "Foo copy = foo;")}world.entity().set<Foo>({50});`,
    "read-before-set 2",
  ],
  [
    "OnSet setting another of its terms",
    `${observer("OnSet", "if (e.get<Bar>().value != 1) e.set<Bar>({1});", "Foo, Bar")}world.entity().add<Bar>().set<Foo>({5});`,
    "sets-own-component 2",
  ],
  [
    "an operation on a deleted entity",
    "auto e = world.entity();\ne.destruct();\nworld.entity();\ne.add<Foo>();",
    "stale-id 5",
  ],
])("%s is a pitfall", (_, body, expected) => {
  expect(found(engine.trace(programOf(body)))).toEqual([expected]);
});

test.each([
  ["a default that is changed later", `${DEFAULTS}a.add<Foo>();\na.set<Foo>({50});`],
  ["a default equal to the value", `${DEFAULTS}a.set<Foo>({100});`],
  ["OnAdd that ignores the value", `${observer("OnAdd", 'puts("foo.value");')}world.entity().set<Foo>({50});`],
  ["OnAdd that reads after add", `${observer("OnAdd", 'printf("%d", foo.value);')}world.entity().add<Foo>();`],
  [
    "OnAdd that reads in a batch",
    `${observer("OnAdd", 'printf("%d", foo.value);')}auto e = world.entity();\nworld.defer([&] { e.set<Foo>({5}).add<Tag>(); });`,
  ],
  [
    "OnSet that sets another component",
    `${observer("OnSet", "e.set<Bar>({foo.value});")}world.entity().set<Foo>({5});`,
  ],
  [
    "OnSet that sets another entity",
    `auto copy = world.entity();\n${observer("OnSet", "if (e != copy) copy.set<Foo>(foo);")}world.entity().set<Foo>({5});`,
  ],
  [
    "deferred ensures of a present component",
    "auto e = world.entity().add<Foo>();\nworld.defer([&] { e.ensure<Foo>().value++; e.ensure<Foo>().value++; });",
  ],
  [
    "ensures in separate merges",
    "auto e = world.entity();\nfor (int i = 0; i < 2; i++) world.defer([&] { e.ensure<Foo>().value++; });",
  ],
  [
    "an ensure after a remove",
    "auto e = world.entity();\nworld.defer([&] { e.set<Foo>({5}).remove<Foo>(); e.ensure<Foo>().value++; });",
  ],
  [
    "an ensure after a wildcard remove",
    "auto e = world.entity();\nworld.defer([&] { e.set<Foo, Tag>({5}).remove<Foo>(flecs::Wildcard); e.ensure<Foo, Tag>().value++; });",
  ],
  ["asking whether an id is alive", "auto e = world.entity();\ne.destruct();\nif (e.is_alive()) e.add<Foo>();"],
])("%s is innocent", (_, body) => expect(found(run(body))).toEqual([]));

test.each([
  ["an ensure", "e.ensure<Foo>().value += 1;"],
  ["a set", "e.set<Foo>({5});"],
])("a deferred ensure after %s is a pitfall only where the update is lost", (_, first) => {
  const body = `auto e = world.entity();\nworld.defer_begin();\n${first}\ne.ensure<Foo>().value += 1;\nworld.defer_end();`;
  expect(findPitfalls(run(body, { build: "pre-fix" }))).toMatchObject([
    { kind: "lost-ensure", line: 5, advice: expect.stringContaining("23f2bc75c") },
  ]);
  expect(found(run(body, { build: "post-fix" }))).toEqual([]);
});

test("a pitfall in a loop is reported once, with its count", () => {
  const trace = run(`${DEFAULTS}for (int i = 0; i < 3; i++) world.entity().set<Foo>({i});`);
  expect(findPitfalls(trace)).toMatchObject([{ kind: "default-overwritten", count: 3 }]);
});

describe("output that depends on something else", () => {
  const twoObservers = (second) =>
    `${observer("OnSet", 'puts("one");')}${observer("OnSet", second)}world.entity().set<Foo>({5});`;
  const againstReverse = (body) => findPitfalls(run(body), { otherOrder: run(body, { observerOrder: "reverse" }) });

  test("the order of observers", () => {
    expect(againstReverse(twoObservers('puts("two");'))).toMatchObject([
      {
        kind: "observer-order",
        text: 'Output line 1 is "one" with observers in registration order, and "two" with observers in reverse order.',
      },
    ]);
    expect(againstReverse(twoObservers(""))).toEqual([]);
    expect([run(twoObservers("")), lesson("lesson10-batching")].map(orderMatters)).toEqual([true, false]);
  });

  test("the build", () => {
    const pitfalls = findPitfalls(lesson("lesson10-batching"), {
      otherBuilds: [lesson("lesson10-batching", { build: "pre-fix" })],
    });
    expect(pitfalls.at(-1).text).toBe(
      'Output line 1 is "A OnRemove(40)" under post-fix, and "A OnAdd(40)" under pre-fix.',
    );
  });
});
