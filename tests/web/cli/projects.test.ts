import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FILES, HEALTH_CPP, IN_C, MAIN, PRINTED, REAL_PROJECT, under } from "../../support/projects.ts";
import { workspace } from "./support.ts";

const GAME = under("game", { "main.cpp": MAIN, ...FILES });
const RAN = { status: 0, stdout: PRINTED, stderr: "" };

test("a program is named by its folder, or by its files in any order", () => {
  const { cli } = workspace(GAME);
  expect(cli(["run", "game"])).toEqual(RAN);
  expect(cli(["run", "game/units/health.cpp", "game/main.cpp"])).toEqual(RAN);
  expect(cli(["compare", "game/"]).status).toBe(0);
  expect(cli(["why", "game/main.cpp", "game/units", "deleted", "Orc"])).toMatchObject({ status: 1, stderr: "" });
  expect(JSON.parse(cli(["trace", "game"]).stdout).steps.map(({ file }) => file)).toContain("units/health.cpp");
  expect(JSON.parse(cli(["record", "game", "-o", "-"]).stdout).files).toEqual(FILES);
});

test("the main file alone is told what it lacks", () => {
  const { status, stderr } = workspace(GAME).cli(["run", "game/main.cpp"]);
  expect(status).toBe(1);
  expect(stderr).toContain("note: game/units/health.cpp did not run.");
});

test("a real project runs without its build, its tools and its copy of flecs, and says what it left out", () => {
  expect(workspace(REAL_PROJECT).cli(["run", "."])).toEqual({
    ...RAN,
    stderr: "note: main.cpp runs without 2 files of other programs: tests/health_test.cpp and tools/pack.cpp.\n",
  });
});

test("a source folder is read whatever its name begins with, and one that is left out is named", () => {
  const gameIn = (folder) => ({
    "main.cpp": MAIN,
    "units/health.h": FILES["units/health.h"],
    [`${folder}/health.cpp`]: HEALTH_CPP,
  });
  for (const folder of ["build_mode", "build-menu"]) expect(workspace(gameIn(folder)).cli(["run", "."])).toEqual(RAN);
  const { cli } = workspace(gameIn("obj"));
  expect(cli(["run", "."]).stderr).toContain(
    "note: The source files in obj/ are left out (named like a build's output).",
  );
  expect(cli(["run", ".", "obj"])).toEqual(RAN);
  expect(workspace(gameIn(".hidden")).cli(["run", "."]).stderr).toContain("in .hidden/ are left out (hidden)");
  expect(workspace({ "bin/main.cpp": MAIN }).cli(["run", "."]).stderr).toContain("in bin/ are left out");
}, 60_000);

test("an unpacked download runs as it did in the playground, with the files that were added since", () => {
  const { cli } = workspace({
    "flecs-debugger.json": '{ "version": 1, "main": "ship.cpp", "files": ["build/one.cpp", "tests/two.cpp"] }',
    "ship.cpp": "int one(), two(), three();\nstd::cout << one() + two() + three();",
    "build/one.cpp": "int one() { return 1; }",
    "tests/two.cpp": "int two() { return 2; }",
    "three.cpp": "int three() { return 3; }",
  });
  expect(cli(["run", "."])).toEqual({ ...RAN, stdout: "6" });
});

test("an error is shown in its own file", () => {
  const { cli } = workspace({ ...GAME, "game/units/health.cpp": HEALTH_CPP.replace("{7}", "{oops}") });
  expect(cli(["run", "game"]).stderr).toMatch(/^game\/units\/health.cpp:5:20: error: .*\n +5 \| +e.set<Health>/);
});

test("a .c name, a fence or --language chooses C", () => {
  const { cli } = workspace({ "orc.c": IN_C, "orc.md": `\`\`\`c\n${IN_C}\`\`\`\n`, "orc.cpp": IN_C });
  for (const args of [["orc.c"], ["orc.md"], ["-", "--language", "c"]])
    expect(cli(["run", ...args], IN_C)).toEqual({ ...RAN, stdout: "7\n" });
  expect(cli(["run", "orc.cpp"]).status).toBe(1);
});

test("an include reads only within the folders that are named", () => {
  const using = (header) => `#include "${header}"\nint main() { std::cout << SECRET; }`;
  const { cli, folder } = workspace({
    "private/secret.h": "#define SECRET 1234",
    "up/main.cpp": using("../private/secret.h"),
    "link/main.cpp": using("secret.h"),
    "through/main.cpp": using("door/secret.h"),
    "privateer/main.cpp": using("secret.h"),
  });
  symlinkSync(join(folder, "private/secret.h"), join(folder, "link/secret.h"));
  symlinkSync(join(folder, "private"), join(folder, "through/door"));
  for (const name of ["up", "link", "through"]) {
    for (const operand of [name, `${name}/main.cpp`]) {
      const { status, stdout, stderr } = cli(["run", operand]);
      expect([status, stdout]).toEqual([1, ""]);
      expect(stderr).toMatch(/secret.h is not read, since it leads outside the folders that you named/);
    }
    expect(cli(["run", name, "-I", "private"]).stdout).toBe("1234");
  }
  expect(cli(["run", "-"], using(join(folder, "private/secret.h"))).stdout).toBe("");
  expect(cli(["run", "privateer", "-Iup", "-Iprivate"]).stdout).toBe("1234");
}, 60_000);

const many = (count, text) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`f${at}.cpp`, text]));

test.each([
  [many(1001, ""), "there are 1001 source files, more than the limit of 1000"],
  [many(5, " ".repeat(1_000_000)), "larger than the limit of 4 MB"],
  [many(2, "int main() {}"), "f0.cpp and f1.cpp each have a main function"],
  [many(2, "// int main() {}"), "none of f0.cpp and f1.cpp has a main function"],
  [{ "notes.txt": "" }, "there is no .c or .cpp file"],
])("a folder that is no program is refused: %#", (files, message) => {
  expect(workspace(files).cli(["run", "."])).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("check takes a folder with a main file for one program, beside lone ones", () => {
  const { cli, folder } = workspace({
    ...GAME,
    "game/demo.cpp": 'std::cout << "demo\\n";',
    "game/demo.out": "demo\n",
    "orc.c": IN_C,
    "helper.c": "int helper(void) { return 1; }",
  });
  expect(cli(["check", ".", "--update"]).stdout).toContain("3 programs: 3 up to date");
  expect(readFileSync(join(folder, "game/main.out"), "utf8")).toBe(PRINTED);
  expect(cli(["check", "game"]).stdout).toBe("2 programs: 2 passed, 0 failed\n");
});

test("--against is given every source file, and export overwrites none", () => {
  const { cli } = workspace({ ...GAME, "mine.sh": 'test $# = 2 && test -f "$2" && printf "hurt\\n7\\n"' });
  expect(cli(["compare", "game", "--against", "sh mine.sh"]).status).toBe(0);
  expect(cli(["export", "game", "-o", "game/units/health.h"]).stderr).toContain("would overwrite a program");
});
