import { createEngine } from "flecs-debugger";
import { describe, expect, test } from "vitest";
import { problemsOf } from "../../../web/engine/trace.ts";
import { fixAll } from "../../../web/project/fixes.ts";
import { findFetchedFlecs } from "../../../web/project/flecs-copy.ts";

const engine = await createEngine();
const run = (project) => engine.trace(project.source, project);
const diagnose = async (project) => problemsOf(run(project));

async function migrated(old) {
  const { project, applied } = await fixAll(old, await diagnose(old), diagnose);
  const { status, output, diagnostics } = run(project);
  return { ...project, titles: applied.map(({ fix }) => fix.title), status, output, diagnostics };
}

const inC = (body, before = "") => ({
  language: "c",
  source: `typedef struct { int x; } P, V;
${before}
int main(void) {
  ecs_world_t *w = ecs_init();
  ECS_COMPONENT(w, P);
  ECS_COMPONENT(w, V);
  ecs_entity_t e = ecs_set_name(w, 0, "e");
  ecs_set(w, e, P, {1});
  ecs_set(w, e, V, {2});
  ${body}
}`,
});
const inCpp = (body, before = "") => ({
  source: `struct P { int x; };
struct V { int x; };
${before}
int main() {
  flecs::world w;
  flecs::entity e = w.entity("e").set<P>({1}).set<V>({2});
  ${body}
}`,
});
const PRINT_P = 'printf("%d", ecs_field(it, P, 1)->x);';
const printAll = (kind) =>
  `ecs_iter_t i = ecs_${kind}_iter(w, q), *it = &i; while (ecs_${kind}_next(it)) { ${PRINT_P} }`;
const SHOW = `void Show(ecs_iter_t *it) { ${PRINT_P} }`;

describe("a program for flecs 3 does what it did, after one fix", () => {
  test.each([
    [inC(`ecs_filter_t *q = ecs_filter(w, {.terms = {{ecs_id(P)}, {ecs_id(V)}}}); ${printAll("filter")}`), "1"],
    [
      inC(`ecs_query_t *q = ecs_query(w, {.filter = {.terms = {{ecs_id(P)}, {ecs_id(V)}},}}); ${printAll("query")}`),
      "1",
    ],
    [
      inC(
        `ecs_set(w, ecs_new_w_pair(w, EcsChildOf, e), V, {5}); ecs_rule_t *q = ecs_rule_new(w, "P(parent), V"); ${printAll("rule")}`,
      ),
      "1",
    ],
    [
      inC(`ecs_set(w, ecs_new_w_pair(w, EcsChildOf, e), V, {5});
        ecs_query_t *q = ecs_query(w, {.filter.terms = {{ecs_id(P), .src = {.flags = EcsUp, .trav = EcsChildOf}}, {ecs_id(V)}}});
        ${printAll("query")}`),
      "1",
    ],
    [
      inC(
        `ecs_system(w, {.entity = ecs_entity(w, {.add = {ecs_dependson(EcsOnUpdate)}}), .query.filter.expr = "P, V", .callback = Show});
        ecs_progress(w, 1);`,
        SHOW,
      ),
      "1",
    ],
    [
      inC(
        "ecs_observer(w, {.filter.terms = {{ecs_id(P)}}, .events = {EcsUnSet}, .callback = Show}); ecs_delete(w, e);",
        SHOW,
      ),
      "1",
    ],
    [inC('e = ecs_new(w, V); ecs_get_mut(w, e, P)->x = 7; printf("%d", ecs_get(w, e, P)->x);'), "7"],
    [
      inC(`ecs_entity_t base = ecs_new_prefab(w, "Base"); ecs_set(w, base, P, {3});
        e = ecs_new_w_pair(w, EcsIsA, base); ecs_set(w, base, P, {4}); printf("%d", ecs_get(w, e, P)->x);`),
      "4",
    ],
    [
      inCpp(`w.entity().set<P>({8});
        w.system<P, const V *>().iter([](flecs::iter &it, P *p, const V *v) { if (!v) return; printf("%d%d", p[0].x, v->x); });
        w.progress();`),
      "12",
    ],
    [inCpp("w.filter<P, V>().iter(show);", 'void show(flecs::iter &, P *, V *v) { printf("%d", v[0].x); }'), "2"],
    [
      inCpp(`w.set<V>({9}); auto r = w.rule_builder<V, P>().term_at(1).singleton().build();
        r.each([](V &v, P &p) { printf("%d%d", v.x, p.x); }); r.destruct();`),
      "91",
    ],
    [
      inCpp(
        'w.query_builder().term<P>().term<V>().build().iter([](flecs::iter &it) { printf("%d", it.field<V>(2)[0].x); });',
      ),
      "2",
    ],
    [inCpp('w.filter<P>(); e = w.entity(); e.get_mut<P>()->x = 5; P *p = e.get_mut<P>(); printf("%d", p->x);'), "5"],
    [inCpp('w.filter<P>(); e.disable<V>(); printf("%d", e.enabled<V>());'), "0"],
    [
      inCpp(`auto base = w.prefab().set<P>({3}).set_override<V>({3}); e = w.entity().is_a(base);
        printf("%d%d", e.owns<P>(), e.owns<V>());`),
      "01",
    ],
  ])("%#", async (old, output) => {
    expect(await migrated(old)).toMatchObject({
      titles: ["Migrate the program from flecs 3 to 4.1"],
      status: "ok",
      output,
    });
  });
});

describe("a program for flecs 4.0 keeps its indexes", () => {
  test.each([
    [inCpp('auto p = e.get<P>(); const V *v = w.entity().get<V>(); if (p && !v) printf("%d", (*e.get<V>()).x);'), "2"],
    [
      inCpp(
        'w.set<V>({9}); w.query_builder<P, V>().term_at(1).singleton().build().each([](P &, V &v) { printf("%d", v.x); });',
      ),
      "9",
    ],
    [
      inCpp('auto r = w.entity().add(flecs::Union); e.add(r, w.entity()).add(r, e); printf("%d", e.target(r) == e);'),
      "1",
    ],
    [inC("ecs_singleton_set(w, P, {6}); ECS_SYSTEM(w, Show, EcsOnUpdate, V, P($)); ecs_progress(w, 1);", SHOW), "6"],
  ])("%#", async (old, output) => {
    expect(await migrated(old)).toMatchObject({
      titles: ["Migrate the program from flecs 4.0 to 4.1"],
      status: "ok",
      output,
    });
  });
});

test("one fix changes every file, and macros too", async () => {
  const old = inC(
    `ecs_filter_t *q = ecs_filter(w, {.expr = "P, V"});
    ecs_iter_t it = ecs_filter_iter(w, q); while (ecs_filter_next(&it)) printf("%d", FIELD(&it, 1)->x);`,
    '#include "field.h"',
  );
  const files = { "field.h": "#define FIELD(it, n) ecs_field(it, P, n)\n" };
  expect(await migrated({ ...old, files })).toMatchObject({ titles: [expect.any(String)], output: "1" });
});

test("an error names the version, and nothing that exists is called unsupported", () => {
  const problems = problemsOf(run(inC('ecs_query_t *q = ecs_filter(w, {.expr = "P"});')));
  expect(problems.map(({ code, message }) => [code, message])).toEqual([
    ["outdated-api", "`ecs_filter` is from an older version of flecs, 3"],
  ]);
});

test("indexes that already count from 0 stay", async () => {
  const half = inCpp(
    'w.filter<P, V>().run([](flecs::iter &it) { while (it.next()) printf("%d%d", it.field<P>(0)[0].x, it.field<V>(1)[0].x); });',
  );
  expect((await migrated(half)).output).toBe("12");
});

test("what is left for the user does not make the indexes count down again", async () => {
  const { titles, source, diagnostics } = await migrated(
    inCpp("w.filter_builder<P, V, V>().term_at(3).in().build(); w.snapshot();"),
  );
  expect([titles.length, source.includes("term_at(2)"), diagnostics[0].code]).toEqual([1, true, "outdated-api"]);
});

test("a program's own names are left alone", async () => {
  const own = "struct Bag { P p{4}; template <class T> T *get() { return &p; } int field(int i) { return i; } };";
  const { output } = await migrated(
    inCpp('w.filter<P>(); Bag bag; printf("%d%d%d", bag.get<P>()->x, bag.field(1), e.get<P>()->x);', own),
  );
  expect(output).toBe("411");
});

test("a table's `get` still gives a pointer", async () => {
  const { output } = await migrated(inCpp('auto t = e.table(); printf("%d%d", t.get<P>()->x, e.get<V>()->x);'));
  expect(output).toBe("12");
});

test("a run that fails only for its indexes is offered just those", async () => {
  const { titles, output } = await migrated(inC("ECS_SYSTEM(w, Show, EcsOnUpdate, P); ecs_progress(w, 1);", SHOW));
  expect([titles, output]).toEqual([["Count fields from 0, as flecs does since version 4"], "1"]);
});

describe("a program whose calls flecs 3 and 4.0 both have", () => {
  const sharing = (read) =>
    inCpp(`auto base = w.prefab().set<P>({1}), ship = w.entity().is_a(base);
      base.set<P>({7});
      ${read};`);
  const withPointer = sharing('printf("%d", ship.get<P>()->x)');
  const writtenFor = (version, project) => ({ ...project, defines: { FLECS_WRITTEN_FOR: version } });

  test.each([
    ["3", "7"],
    ["4.0", "1"],
  ])("is migrated from flecs %s if it is said to be for that", async (version, output) => {
    expect(await migrated(writtenFor(version, withPointer))).toMatchObject({
      titles: [`Migrate the program from flecs ${version} to 4.1`],
      output,
      diagnostics: [],
    });
  });

  test("keeps a warning in its text if nothing tells which it is for", async () => {
    const { output, diagnostics } = await migrated(withPointer);
    expect(output).toBe("1");
    expect(diagnostics.map(({ message }) => message)).toEqual([expect.stringMatching(/line 7.*FLECS_WRITTEN_FOR=3/)]);
  });

  test("is taken for 4.0 without a warning if it has a name that came with that", async () => {
    const newer = sharing('w.query_builder<V>().cached().build(); printf("%d", ship.get<P>()->x)');
    expect(await migrated(newer)).toMatchObject({ output: "1", diagnostics: [] });
  });

  test("is migrated once if it is said to be for flecs 3, even though it runs as it is", async () => {
    const valid = writtenFor("3", sharing('printf("%d", ship.owns<P>())'));
    expect(run(valid)).toMatchObject({ output: "1", diagnostics: [{ code: "outdated-api", severity: "warning" }] });
    expect(await migrated(valid)).toMatchObject({ output: "0", diagnostics: [] });
  });

  test.each([
    ["FetchContent_Declare(flecs\n GIT_REPOSITORY https://example.com/flecs.git\n GIT_TAG v3.2.11)", "3"],
    ['CPMAddPackage("gh:owner/flecs@4.0.2")', "4.0"],
    [
      "FetchContent_Declare(flecs GIT_REPOSITORY a/flecs GIT_TAG master)\nFetchContent_Declare(b GIT_TAG v3.1.0)",
      undefined,
    ],
    ["FetchContent_Declare(flecs GIT_REPOSITORY a/flecs # GIT_TAG v3.2.0\n GIT_TAG v4.1.0)", undefined],
  ])("is dated by what CMake fetches: %s", async (text, version) => {
    const found = await findFetchedFlecs([""], async () => new TextEncoder().encode(text));
    expect(found?.defines.FLECS_WRITTEN_FOR).toBe(version);
  });
});
