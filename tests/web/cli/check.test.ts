import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { lineDiff } from "../../../web/cli/lines.ts";
import { LESSON, lessonOutput } from "../../package/support.ts";
import { workspace } from "./support.ts";

const printing = (...lines) => `int main() {\n${lines.map((line) => `  puts("${line}");\n`).join("")}}\n`;
const DIVIDES = "int main() {\n  int zero = 0;\n  return 1 / zero;";

test("passes matching programs, in folders within folders", () => {
  const { cli } = workspace({
    "a.cpp": printing("one", "END", "teardown"),
    "a.out": "\ufeffone\r\nEND\r\n",
    "deep/b.cpp": readFileSync(LESSON),
    "deep/b.out": lessonOutput("post-fix"),
    "deep/b.pre-fix.out": lessonOutput("pre-fix"),
    "deep/c.cpp": `${DIVIDES} // aborts here\n}\n`,
    "node_modules/skipped.cpp": "",
  });
  expect(cli(["check", "."])).toEqual({ status: 0, stdout: "3 programs: 3 passed, 0 failed\n", stderr: "" });
});

test("reports every failure with its cause", () => {
  const { cli } = workspace({
    "differs.cpp": printing("one", "2"),
    "differs.out": "one\ntwo\n",
    "aborts.cpp": `${DIVIDES}\n}\n`,
    "aborts.out": "",
    "new.cpp": printing("one"),
    "survives.cpp": "int main() {} // aborts here\n",
  });
  const { status, stdout, stderr } = cli(["check", "."]);
  expect(status).toBe(1);
  expect(stdout).toContain("under pre-fix and post-fix, the output differs from differs.out:");
  expect(stdout).toContain("    one\n  - two\n  + 2\n");
  expect(stdout).toContain("FAIL aborts.cpp\n  under pre-fix, it aborts on line 3");
  expect(stdout).toContain("there is no new.out: write it with --update");
  expect(stdout).toContain("it runs to its end, but should abort on line 1");
  expect(stdout).toContain("4 programs: 0 passed, 4 failed");
  expect(stderr).toMatch(/^aborts\.cpp:3:/);
});

test("--update writes one file where the builds agree and two where they do not", () => {
  const { cli, folder } = workspace({
    "same.cpp": printing("one"),
    "same.pre-fix.out": "old\n",
    "split.cpp": readFileSync(LESSON),
    "split.out": "old\n",
    "wrong.cpp": "int main() { int x = ; }",
    "wrong.out": "kept\n",
  });
  expect(cli(["check", ".", "--update"]).status).toBe(1);
  const outputs = readdirSync(folder).filter((name) => name.endsWith(".out"));
  expect(Object.fromEntries(outputs.map((name) => [name, readFileSync(join(folder, name), "utf8")]))).toEqual({
    "same.out": "one\n",
    "split.post-fix.out": lessonOutput("post-fix"),
    "split.pre-fix.out": lessonOutput("pre-fix"),
    "wrong.out": "kept\n",
  });
  expect(cli(["check", "same.cpp", "split.cpp"]).status).toBe(0);
});

test("a folder without programs is an error, not a pass", () => {
  expect(workspace().cli(["check", "."])).toMatchObject({
    status: 2,
    stderr: "flecs-debugger: there is no .cpp file in ., nor a .c program\n",
  });
});

test("a diff shows trailing spaces, and stays short", () => {
  expect(lineDiff(["a"], ["a "])).toEqual(["- expected", "+ actual", "@@ line 1", "- a", "+ a·"]);
  const numbered = (prefix) => Array.from({ length: 5000 }, (_, index) => `${prefix}${index}`);
  expect(lineDiff(numbered("a"), numbered("b"))).toContain("+ b0");
  expect(lineDiff(numbered("a"), numbered("a"))).toEqual([]);
});
