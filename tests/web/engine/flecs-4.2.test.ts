// Programs in one version's words under the other, and the migration from 4.1 to 4.2.
import { readFileSync } from "node:fs";
import { createEngine } from "flecs-debugger";
import { describe, expect, test } from "vitest";
import { problemsOf } from "../../../web/engine/trace.ts";
import { betterBuild, fitsBuild, ownRuns } from "../../../web/engine/versions.ts";
import { copyOfFlecs } from "../../../web/project/flecs-copy.ts";
import { migrated } from "../../../web/project/migration.ts";
import { align } from "../../../web/trace/compare/align.ts";
import { compareTraces } from "../../../web/trace/compare/compare.ts";
import { findPrograms, optionsOf } from "../../support/programs.mjs";

const engine = await createEngine();
const run = (project, build, options = { maxSteps: 0 }) =>
  engine.trace(project.source, { ...project, build, ...options });
const migrate = (project) => migrated(project, problemsOf(run(project, "v4.2"))) ?? project;
const read = (file) => ({ source: readFileSync(file, "utf8"), ...optionsOf(file) });
const throughEnd = (output) => output.replace(/(?<=^END\n).*/ms, "");

const cpp = (body) => ({
  source: `#include <flecs.h>\n#include <stdio.h>\nstruct A {};\nstruct N { int n; };\n${body}`,
});
const c = (body) => ({ source: `#include <flecs.h>\n#include <stdio.h>\nECS_TAG_DECLARE(A);\n${body}`, language: "c" });
const inMain = (body) => cpp(`int main() {\nflecs::world world;\nauto e = world.entity();\n${body}\n}`);
const inMainC = (before, body) =>
  c(
    `${before}\nint main(void) {\necs_world_t *world = ecs_init();\nECS_TAG_DEFINE(world, A);\n${body}\nreturn ecs_fini(world);\n}`,
  );

describe("an error names the version", () => {
  test.each([
    [inMain("world.system().run([](flecs::iter &it) { it.stage(); });"), "newer-api"],
    [inMain("e.stage(world);"), "newer-api"],
    [inMain("e.add(flecs::OnInstantiate, flecs::Copy);"), "newer-api"],
    [inMainC("void f(ecs_iter_t *it) { ecs_new(it->stage); }", "ECS_SYSTEM(world, f, 0, A);"), "newer-api"],
    [inMainC("", "ecs_is_stage(world);"), "newer-api"],
    [inMainC("", "ecs_merge(ecs_get_stage(world, 0));"), "wrong-mode"],
  ])("4.2 under post-fix: %#", (project, code) => {
    const trace = run(project, "post-fix");
    expect(trace.diagnostics.find(({ severity }) => severity === "error")).toMatchObject({ code, version: "4.2" });
    expect(betterBuild(trace)).toBe("v4.2");
    expect(run(project, "v4.2").status).toBe("ok");
  });

  test.each([
    inMain("e.slot_of(world.entity());"),
    inMain("world.with<A>([] {});"),
    inMain("world.scope(e).entity();"),
    inMain("if (world.defer_begin()) world.defer_end();"),
    inMainC("", 'ecs_entity(world, {.add_expr = "A"});'),
    inMainC("", "ecs_set_with(world, 0);"),
  ])("4.1 under v4.2, where only the user can rewrite it: %#", (project) => {
    const trace = run(project, "v4.2");
    expect(trace.diagnostics).toMatchObject([{ code: "outdated-api", version: "4.1" }]);
    expect(trace.diagnostics[0].fix).toBeUndefined();
    expect(betterBuild(trace)).toBe("post-fix");
  });

  test("a program that runs under both, but no longer queues, is warned and offered the fix", () => {
    const project = inMain(`auto other = world.entity();
      world.observer<N>().event(flecs::OnSet).each([&](N &) { other.add<A>(); });
      e.set<N>({1});`);
    const trace = run(project, "v4.2", {});
    expect(trace).toMatchObject({ status: "ok", diagnostics: [{ severity: "warning", version: "4.1", fix: {} }] });
    expect(fitsBuild(trace)).toBe(false);
    expect(migrate(project).source).toContain("[&](flecs::iter &it, size_t, N &) { other.stage(it).add<A>(); }");
  });
});

const HAS = 'printf("%d", e.has<A>());';
test.each([
  [inMain(`world.defer([&] { e.add<A>(); ${HAS} }); ${HAS}`), "e.stage(stage).add<A>()"],
  [inMain(`world.defer([&] { e.add<A>(); ${HAS} if (e) return; e.remove<A>(); }); ${HAS}`), "}(); stage.merge();"],
  [inMain(`int stage = 0; world.defer_begin(); e.add<A>(); ${HAS} world.defer_end(); ${HAS}`), "stage2.merge()"],
  [
    inMain(`world.defer_begin(); e = world.entity().set<N>({1}); world.defer_end(); e.add<A>(); ${HAS}`),
    ".stage(world);",
  ],
  [
    inMain(
      `e.set<N>({1}); world.defer_begin(); world.each([](flecs::entity x, N &) { x.add<A>(); }); ${HAS} world.defer_end(); ${HAS}`,
    ),
    "[&stage](flecs::entity x",
  ],
  [
    inMain(`world.system().run([&](flecs::iter &it) { e.mut(it).add<A>(); ${HAS} }); world.progress(); ${HAS}`),
    "e.stage(it).",
  ],
  [
    inMain(
      `world.system().run([&](flecs::iter &) { world.set<N>({4}); }); world.progress(); printf("%d", world.get<N>().n);`,
    ),
    "(flecs::iter & it) { it.stage().set<N>",
  ],
  [
    inMain(
      `auto mark = [&] { e.add<A>(); ${HAS} }; world.system().run([&](flecs::iter &it) { mark(); }); world.progress(); ${HAS}`,
    ),
    "get_stage(0)).add<A>()",
  ],
  [
    cpp(`void spawn(flecs::world &world) { world.defer([&] { world.entity().add<A>(); }); printf("%d", world.count<A>()); }
      int main() { flecs::world world; spawn(world); world.system().run([&](flecs::iter &it) { spawn(world); }); world.progress(); spawn(world); }`),
    "if (!world.is_stage()) stage.merge();",
  ],
  [
    inMain(
      `world.system().immediate().run([&](flecs::iter &it) { it.world().defer_suspend(); e.add<A>(); it.world().defer_resume(); ${HAS} }); world.progress();`,
    ),
    "e.stage(it.world()).add<A>()",
  ],
  [inMain(`world.component<N>().add(flecs::OnInstantiate, flecs::Override); ${HAS}`), "flecs::Copy"],
  [
    inMainC(
      'void f(ecs_iter_t *it) { ecs_defer_suspend(it->world); ecs_new_w_id(it->world, A); ecs_defer_resume(it->world); printf("%d", ecs_count_id(it->world, A)); }',
      "ecs_system(world, {.phase = EcsOnUpdate, .run = f, .immediate = true}); ecs_progress(world, 0);",
    ),
    "ecs_get_world(it->stage)",
  ],
  [
    inMainC(
      'void f(ecs_iter_t *it) { ecs_new_w_id(it->world, A); printf("%d", ecs_count_id(it->real_world, A)); }',
      'ecs_system(world, {.entity = ecs_entity(world, {.name = "f", .add = ecs_ids(ecs_dependson(EcsOnUpdate))}), .run = f}); ecs_progress(world, 0);',
    ),
    '{.name = "f"}), .phase = EcsOnUpdate',
  ],
  [
    inMainC(
      "",
      'ECS_PREFAB(world, Base, A); ECS_ENTITY(world, One, (IsA, Base)); printf("%d", ecs_has(world, One, A));',
    ),
    "ECS_TAG(world, One); ecs_add_id(world, One, ecs_pair(EcsIsA, Base));",
  ],
])("one fix migrates the program, which then prints the same: %#", (project, written) => {
  const after = migrate(project);
  expect(after.source).toContain(written);
  const trace = run(after, "v4.2", {});
  expect(trace.diagnostics).toEqual([]);
  expect(trace.output).toBe(run(project, "post-fix").output);
});

// docs/fidelity.md explains each reason.
const DIFFERENT = {
  "nested queues": [
    ..."02 04 05 06 08 11 16 18 19 21 28".split(" ").map((number) => `generated/reentrant-${number}.cpp`),
    "generated/relations-11.cpp",
    "survive/reentrant-34.cpp",
    "written/commands-observer-queues-a-chain.cpp",
  ],
  slots: ["written/prefabs-children-and-slots.cpp", "written/prefabs-named-by-types.cpp"],
  "by hand": [
    "misuse/defer-end-without-begin.cpp",
    "questions/delete-and-recreate-same-name-in-system.cpp",
    "written/commands-nesting-and-suspend.cpp",
  ],
};

test("every conformance program, migrated, prints what it does under post-fix, or differs for a listed reason", () => {
  const differing = findPrograms("tests/conformance").filter((file) => {
    const [before, after] = [run(read(file), "post-fix"), run(migrate(read(file)), "v4.2")];
    return (
      before.status !== after.status || throughEnd(before.output) !== throughEnd(after.output) || !fitsBuild(after)
    );
  });
  expect(differing.map((file) => file.slice("tests/conformance/".length))).toEqual(
    Object.values(DIFFERENT).flat().sort(),
  );
}, 120_000);

describe.each(["cpp", "c"])("lesson 14 in %s", (ending) => {
  const [before, after] = ["before", "after"].map((name) => read(`scenarios/lesson14-${name}.${ending}`));
  const code = ({ source }) => source.slice(source.indexOf("#include"));

  test("its last program is the one before, as the fix leaves it", () => {
    expect(code(migrate(before))).toBe(code(after));
  });

  test("Compare names the rule that the migrated program meets", () => {
    const [old, migration] = [run(before, "post-fix", {}), run(after, "v4.2", {})];
    expect(compareTraces(old, migration).changes).toEqual([expect.stringContaining("before the next command")]);
  });
});

test("a migration that changes nothing but words and lines has no differences", () => {
  const observer = "world.observer<N>().event(flecs::OnSet).each([](N &) {});";
  const project = inMain(
    `world.defer([&] {\ne.add<A>();\ne.set<N>({1});\n});\n${observer}\n${observer}\ne.set<N>({2});`,
  );
  const [before, after] = [run(project, "post-fix", {}), run(migrate(project), "v4.2", {})];
  expect(compareTraces(before, after).same).toBe(true);
  expect(align(before, after).first).toBeUndefined();
});

test("a program has another version's build only if it prints the same there", () => {
  const buildsOf = (project) =>
    ownRuns(["pre-fix", "post-fix", "v4.2"].map((build) => run(project, build))).map(({ build }) => build);
  expect(buildsOf(inMain(HAS))).toEqual(["pre-fix", "post-fix", "v4.2"]);
  expect(buildsOf(inMain('printf("%d", FLECS_VERSION_MINOR);'))).toEqual(["pre-fix", "post-fix"]);
  expect(buildsOf(inMain("e.stage(world);"))).toEqual(["v4.2"]);
});

test("a copy of flecs.h chooses the build of its version", () => {
  const header = (minor, patch) =>
    `#define FLECS_VERSION_MAJOR 4  /**< Major. */\r\n#define FLECS_VERSION_MINOR ${minor}\r\n#define FLECS_VERSION_PATCH ${patch}\r\n`;
  expect(copyOfFlecs("flecs.h", header(2, 0))).toEqual({
    build: "v4.2",
    note: "flecs.h is flecs 4.2.0, so the program runs under v4.2",
  });
  expect(copyOfFlecs("flecs.h", header(1, 6)).build).toBe("pre-fix");
  expect(copyOfFlecs("flecs.h", header(0, 5)).defines).toEqual({ FLECS_WRITTEN_FOR: "4.0" });
  expect(copyOfFlecs("flecs.h", "typedef struct ecs_filter_t ecs_filter_t;").defines).toEqual({
    FLECS_WRITTEN_FOR: "3",
  });
  expect(copyOfFlecs("flecs.h", header(3, 0))).toBeUndefined();
  expect(copyOfFlecs("flecs.h", "")).toBeUndefined();
});
