import { expect, test } from "vitest";
import { decodeLink, encodeLink } from "../../../web/editor/link.ts";
import { readProject, sameProject } from "../../../web/engine/project.ts";
import { addFile, layoutOf, removeFile, renameFile } from "../../../web/project/files.ts";
import { applyFix, fixAll, MAX_FIXES } from "../../../web/project/fixes.ts";
import { followMove, includesIn } from "../../../web/project/includes.ts";
import { guessLanguage } from "../../../web/project/language.ts";
import { patchBetween, patched } from "../../../web/project/patch.ts";
import { GAME, IN_C, MAIN } from "../../support/projects.ts";
import { scenarios } from "../site/support.ts";

const PROJECTS = [GAME, { source: IN_C, language: "c" }, { source: '\0{"source":"x"}' }];

test("a stored patch turns any project into any other", () => {
  const files = JSON.parse('{ "z.h": "😀", "__proto__": "", "constructor": "😁" }');
  const all = [...PROJECTS, { source: "", files, includeFolders: ["a"], main: "a.cc" }, { ...GAME, files }];
  for (const from of all)
    for (const to of all) {
      const patch = JSON.parse(JSON.stringify(patchBetween(from, to)));
      expect(JSON.stringify(patched(from, patch))).toBe(JSON.stringify(to));
    }
});

test("a patch holds nothing of the files that lie between two changes", () => {
  const from = { source: "a", files: { "long.h": "x".repeat(1000), "z.h": "b" } };
  const to = { source: "ab", files: { ...from.files, "z.h": "" } };
  expect(patchBetween(from, to)).toEqual({ source: [1, 0, "b"], files: { "z.h": [0, 1, ""] } });
});

test("two projects are the same if only idle fields differ", () => {
  expect(sameProject(GAME, structuredClone(GAME))).toBe(true);
  expect(sameProject({ source: MAIN }, { source: MAIN, language: "cpp", files: {} })).toBe(true);
  expect(sameProject({ source: MAIN }, { source: MAIN, language: "c" })).toBe(false);
  expect(sameProject(GAME, { ...GAME, files: { ...GAME.files, "new.h": "" } })).toBe(false);
  expect(sameProject(GAME, undefined)).toBe(false);
});

test.each([{ files: [] }, { files: null }, { files: { "a.h": 1 } }, { language: "rust" }, { includeFolders: "a" }])(
  "%j is not sound",
  (fields) => expect(readProject({ source: "", ...fields })).toBeUndefined(),
);

test("a link carries the files and the language, and has a new version only then", async () => {
  const place = { build: "pre-fix", step: 3 };
  expect(await encodeLink({ source: MAIN, language: "cpp", ...place })).toMatch(/^#v1\./);
  for (const project of PROJECTS.slice(0, 2)) {
    const link = await encodeLink({ ...project, ...place });
    expect(link).toMatch(/^#v2\./);
    expect(await decodeLink(link)).toEqual({ ...project, ...place });
  }
});

test("every scenario's language is told from its text", () => {
  expect(scenarios.map(({ source }) => guessLanguage(source))).toEqual(scenarios.map(({ language }) => language));
});

test.each([
  ["ecs_add(world, e, Position); // not flecs::entity", "c"],
  ["if (a && b) ecs_delete(world, e & mask);", "c"],
  ["struct P { int x; };\nECS_COMPONENT(world, P);", "cpp"],
  ["auto e = ecs_new(world);", "cpp"],
  ['world.entity("Bob").add(Likes, Apples);', "cpp"],
  ["void move(Position& p) {}", "cpp"],
  ['/* class Foo */ puts("std::cout");', undefined],
  ["int x = 1;", undefined],
])("%s is %s", (text, language) => expect(guessLanguage(text)).toBe(language));

test("files are added, renamed and removed, and a bad name is refused", () => {
  const { project, file } = addFile(GAME, " .\\ai\\mind.h ");
  expect(file).toBe("ai/mind.h");
  expect(removeFile(renameFile(project, file, "mind.h").project, "mind.h")).toEqual(GAME);
  expect(renameFile(GAME, undefined, "game.c").project).toMatchObject({ main: "game.c", language: "c" });
  for (const name of ["", "notes.txt", "MAIN.cpp", "units/health.h", "flecs.h", "a?.h"])
    expect(() => addFile(GAME, name), name).toThrow();
});

test.each([
  ["units/hp.h", '#include "units/hp.h"', '#include "hp.h"', '#include "base.h"'],
  ["hp.h", '#include "hp.h"', '#include "../hp.h"', '#include "units/base.h"'],
])("a header that becomes %s is still included, and still finds its own", (to, inMain, inUnit, inHeader) => {
  const files = { "units/a.cpp": '#include "a.h"', "units/a.h": '#include "base.h"', "units/base.h": "", "a.h": "" };
  const before = { source: '#include "units/a.h"\n#include "a.h"\n#include <vector>', files };
  const { project } = followMove(before, renameFile(before, "units/a.h", to).project, "units/a.h", to);
  expect(project.source).toBe(`${inMain}\n#include "a.h"\n#include <vector>`);
  expect(project.files).toMatchObject({ "units/a.cpp": inUnit, [to]: inHeader });
});

test("an #include in a comment or a string is none", () => {
  const source = '/*\n#include "old.h"\n*/\nputs("#include <x.h>");\n  # include <a/b.h> // "c.h"';
  expect(includesIn(source).map(({ name }) => name)).toEqual(["a/b.h"]);
});

test("no path of a download leaves its folder", () => {
  const paths = (main, file) => layoutOf({ source: "", main, files: { [file]: "" } }).map(([path]) => path);
  expect(paths("app/game.cpp", "../include/a.h")).toEqual(["app/game.cpp", "include/a.h"]);
  expect(paths("../../main.cpp", "../../a.h")).toEqual(["src/src/main.cpp", "a.h"]);
  expect(paths(undefined, "/etc/a.h")).toEqual(["main.cpp", "etc/a.h"]);
});

const offering = (fix, file?) => ({ severity: "error", line: 1, column: 1, message: "", file, fix });

test("a fix goes to its own file, with that file's line ends", () => {
  const project = { source: "x", files: { "a.h": "😀 old\r\n" } };
  const fixed = applyFix(project, offering({ title: "", start: 3, end: 6, text: "new\nline" }, "a.h"));
  expect(fixed).toEqual({ source: "x", files: { "a.h": "😀 new\r\nline\r\n" } });
});

test("fixing all runs again after each fix, and ends even if the fixes do not", async () => {
  const run = (diagnose) => fixAll({ source: "a a" }, diagnose({ source: "a a" }), async (each) => diagnose(each));
  const replacing = (from, text) => (project) => {
    const start = project.source.indexOf(from);
    return start < 0 ? [] : [offering({ title: "", start, end: start + 1, text })];
  };
  expect(await run(replacing("a", "bb"))).toEqual({ project: { source: "bb bb" }, applied: expect.any(Array) });
  expect(await run(replacing("a", "a"))).toMatchObject({ applied: [], cutShort: true });
  expect((await run(replacing("a", "aa"))).applied).toHaveLength(MAX_FIXES);
});
