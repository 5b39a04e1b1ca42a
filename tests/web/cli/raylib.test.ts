import { expect, test } from "vitest";
import { under } from "../../support/projects.ts";
import { workspace } from "./support.ts";

const BROKEN = "#error raylib's own files are never read\n";
const SOURCES = {
  "raylib.h": BROKEN,
  "raymath.h": BROKEN,
  "rcore.c": BROKEN,
  "utils.c": BROKEN,
  "external/glfw/init.c": BROKEN,
};
const reading = (path) => `#include "raylib.h"\n#include <stdio.h>\nint main(void) { puts(LoadFileText(${path})); }\n`;
const GAME = { "src/main.c": reading('"assets/a.txt"'), "assets/a.txt": "ran" };
const RAN = { status: 0, stdout: "ran\n", stderr: "" };

test.each([
  ["a checkout", under("vendor/rl", { "raylib.pc.in": "", "examples/core/main.c": BROKEN, ...under("src", SOURCES) })],
  ["its sources alone", under("lib/graphics", SOURCES)],
  ["a release", under("raylib-5.5_linux_amd64", { "include/raylib.h": BROKEN, "lib/libraylib.a": "" })],
  ["its files among the game's", under("src", { "raylib.h": BROKEN, "rcore.c": BROKEN, "rshapes.c": BROKEN })],
])("a copy of raylib is passed over: %s", (_, copy) => {
  expect(workspace({ ...GAME, ...copy }).cli(["run", "."])).toEqual(RAN);
});

test("a game in a folder called raylib is no copy", () => {
  expect(workspace(under("raylib", GAME)).cli(["run", "."])).toEqual(RAN);
});

test("assets are found behind the program's folder, and behind a macro of its build", () => {
  const formatted = reading('TextFormat("%s/assets/%c.txt", GetWorkingDirectory(), 97)');
  expect(workspace({ ...GAME, "src/main.c": formatted }).cli(["run", "."])).toEqual(RAN);
  const commands = [{ directory: "/old/game", file: "src/main.c", arguments: ["cc", '-DASSETS="/old/game/assets/"'] }];
  const built = { "src/main.c": reading('ASSETS "a.txt"'), "compile_commands.json": JSON.stringify(commands) };
  expect(workspace({ ...GAME, ...built }).cli(["run", "."]).stdout).toBe("ran\n");
});

test("sounds go along only if the program can read them", () => {
  const dataOf = (call) => {
    const main = `#include "raylib.h"\nint main(void) { DirectoryExists("assets"); ${call}("assets/hit.wav"); }`;
    const { cli } = workspace({ "main.c": main, "assets/hit.wav": "", "assets/a.txt": "" });
    return Object.keys(JSON.parse(cli(["record", ".", "-o", "-"]).stdout).data).sort();
  };
  expect(dataOf("LoadSound")).toEqual(["assets/a.txt"]);
  expect(dataOf("LoadWave")).toEqual(["assets/a.txt", "assets/hit.wav"]);
});
