// What Download writes, Open file reads back as the same program with the same name.
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { downloadOf } from "../../../web/playground/download.ts";
import { readPicked } from "../../../web/playground/picked.ts";
import { FILES, IN_C, MAIN } from "../../support/projects.ts";

const opened = (file) => readPicked([Object.assign(file, { webkitRelativePath: "" })]);
const zipped = (name, files) =>
  new File([zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])))], name);

test.each([
  ["game.v2", "game.v2.zip", { source: MAIN, files: FILES, main: "ship.cc" }],
  [
    "asides",
    "asides.zip",
    { source: MAIN, files: { "tests/a.cpp": "", "build/b.cpp": "", ".c/d.h": "" }, main: "main.cpp" },
  ],
  ["snippet", "snippet.zip", { source: "puts(name());", files: { "a.cpp": "é\r\n" }, main: "ship.cpp" }],
  ["two mains", "two mains.zip", { source: MAIN, files: { "main.cpp": MAIN }, main: "other.cpp" }],
  [
    "c",
    "c.zip",
    { source: IN_C, language: "c", files: { "../inc/a.h": "" }, includeFolders: ["../inc"], main: "src/a.c" },
    { source: IN_C, language: "c", data: { "../art/a.png": { base64: "yAA=" }, "map.txt": "#" }, main: "src/a.c" },
    { source: "puts(NAME);", defines: { NAME: '"a"' }, stubs: ["SDL_*"], input: "c 0\n" },
  ],
  ["forced", "forced.zip", { source: IN_C, language: "c", files: { "z.h": "", "table.txt": "1" }, main: "a.cpp" }],
  ["ship.cc", "ship.cc", { source: MAIN }],
  ["orc.c", "orc.c", { source: IN_C, language: "c" }],
  ["notes.md", "notes.md", { source: `\`\`\`cpp\n${MAIN}\`\`\`` }],
])("%s downloads as %s, and opens as it was", async (name, fileName, project) => {
  const file = await downloadOf(name, project);
  expect(file.name).toBe(fileName);
  const back = await opened(file);
  expect(back).toMatchObject({ name, project, notes: [] });
  expect(Object.keys(back.project.files ?? {})).toEqual(Object.keys(project.files ?? {}));
});

test("a lone file whose name would not tell its language gets an ending", async () => {
  expect((await downloadOf("game.v2", { source: MAIN })).name).toBe("game.v2.cpp");
  expect((await downloadOf("paste.txt", { source: "int x;", language: "c" })).name).toBe("paste.txt.c");
});

test("anyone's .zip opens as its folder would, and what is left out is named", async () => {
  const files = { "g/main.cpp": MAIN, "g/build_mode/a.cpp": "", "g/out/b.cpp": "", "__MACOSX/g/._main.cpp": "\0" };
  const { project, notes } = await opened(zipped("g.zip", files));
  expect(Object.keys(project.files)).toEqual(["build_mode/a.cpp"]);
  expect(notes).toEqual(["The source files in g/out/ are left out (named like a build's output)"]);
});

test("a damaged .zip or manifest is refused by name", async () => {
  await expect(opened(new File(["PK not really"], "a.zip"))).rejects.toThrow("a.zip cannot be unpacked");
  await expect(opened(zipped("a.zip", { "main.cpp": "", "flecs-debugger.json": "{" }))).rejects.toThrow(
    "flecs-debugger.json is damaged",
  );
});

test("a game's folder opens without its copy of raylib, and with its images", async () => {
  const main = '#include "raylib.h"\nint main() { LoadTexture("art/hero.png"); }';
  const copy = { "raylib/src/raylib.h": "", "raylib/src/rcore.c": "", "raylib/examples/window.c": "int main() {}" };
  const { project, notes } = await opened(zipped("game.zip", { "main.cpp": main, "art/hero.png": "png", ...copy }));
  expect([project.files, Object.keys(project.data)]).toEqual([undefined, ["art/hero.png"]]);
  expect(notes.join()).toContain("a copy of raylib");
});
