import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { version } from "../../../package.json";
import { CLI, LESSON, lessonOutput, ROOT, throughEnd } from "../../package/support.ts";
import { workspace } from "./support.ts";

const HELLO = '#include <cstdio>\nint main() {\n    puts("héllo");\n}\n';
const CONTROLS = /[^\P{Cc}\n]|\u202e/u;

describe("arguments", () => {
  test("--version and --help", () => {
    const { cli } = workspace();
    expect(cli(["--version"])).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
    const help = cli(["--help"]);
    expect(help.status).toBe(0);
    for (const command of ["run", "trace", "compare", "check", "open", "export"])
      expect(help.stdout).toContain(`\n  ${command} `);
    expect(cli(["check", "--help"]).stdout).toContain("--update");
    expect(cli([])).toEqual({ status: 2, stdout: "", stderr: help.stdout });
  });

  test.each([
    ["launch a.cpp", 'there is no command "launch"'],
    ["a.cpp", 'did you mean "flecs-debugger run a.cpp"?'],
    ["run", "run needs a FILE"],
    ["run a.cpp --fast", "there is no option --fast"],
    ["run a.cpp --update", "run has no option --update"],
    ["run a.cpp --build", "--build needs a value"],
    ["run a.cpp --build next", '--build must be pre-fix, post-fix or v4.2, not "next"'],
    ["trace a.cpp --max-steps 1e9", "--max-steps must be a whole number from 0 to 1000000"],
    ["run missing.cpp", "cannot read missing.cpp: no such file or folder"],
    ["run a.bin", "cannot read a.bin: it is not text"],
    ["export a.cpp", "export needs a page to write"],
    ["export a.cpp -o ./a.cpp", "would overwrite a program"],
    ["export a.cpp -o no/page.html", "cannot write no/page.html: no such file or folder"],
    ["export a.cpp -o page.html --step OnAdd", 'has no moment "OnAdd"'],
  ])("%s is refused", (line, message) => {
    const { cli } = workspace({ "a.cpp": HELLO, "a.bin": Buffer.from([0x7f, 0x45, 0x4c, 0x46, 2, 1, 0, 0]) });
    expect(cli(line.split(" "))).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  });
});

describe("run", () => {
  test("prints the output of either build", () => {
    const { cli } = workspace();
    expect(throughEnd(cli(["run", LESSON]).stdout)).toBe(lessonOutput("post-fix"));
    expect(throughEnd(cli(["run", "--build=pre-fix", LESSON]).stdout)).toBe(lessonOutput("pre-fix"));
  });

  test.each([
    ["UTF-8", Buffer.from(HELLO)],
    ["UTF-8 with a BOM and CRLF", Buffer.from(`\ufeff${HELLO.replaceAll("\n", "\r\n")}`)],
    ["UTF-16 LE", Buffer.from(`\ufeff${HELLO}`, "utf16le")],
    ["UTF-16 BE", Buffer.from(`\ufeff${HELLO}`, "utf16le").swap16()],
  ])("reads %s from standard input", (_, bytes) => {
    expect(workspace().cli(["run", "-"], bytes)).toEqual({ status: 0, stdout: "héllo\n", stderr: "" });
  });

  test("names a file whose encoding it would have to guess", () => {
    const { cli } = workspace({ "a.cpp": '#include "b.h"', "b.h": Buffer.from(HELLO, "latin1") });
    const { status, stderr } = cli(["run", "a.cpp"]);
    expect(status).toBe(2);
    expect(stderr).toMatch(/cannot read b\.h: .*Windows-1252\. Save it as UTF-8/);
  });

  test("puts the caret under the mistake, past tabs and wide characters", () => {
    const { cli } = workspace({ "a.cpp": 'int main() {\n\tint count = 0; puts("世界"); cuont++;\n}\n' });
    const { status, stdout, stderr } = cli(["run", "a.cpp"]);
    const [heading, code, caret] = stderr.split("\n");
    expect([status, stdout]).toEqual([1, ""]);
    expect(heading).toMatch(/^a\.cpp:2:29: error: .*cuont/);
    expect(code).toBe('    2 |     int count = 0; puts("世界"); cuont++;');
    expect(caret).toBe("      |                                  ^");
    expect(stderr).toMatch(/\bcount\b.*\n$/);
  });

  test("an empty program is not passed over in silence", () => {
    expect(workspace().cli(["run", "-"])).toEqual({
      status: 0,
      stdout: "",
      stderr: "<stdin>:1:1: warning: the program is empty\n",
    });
  });

  test("an abort keeps the output so far", () => {
    const result = workspace().cli(
      ["run", "-"],
      'int main() {\n  puts("before");\n  int zero = 0;\n  return 1 / zero;\n}',
    );
    expect(result).toEqual({ status: 1, stdout: "before\n", stderr: expect.stringMatching(/^<stdin>:4:\d+: error: /) });
  });

  test("a diagnostic spells out control sequences", () => {
    const name = "a\x1b[2J.cpp";
    const source = 'int main() { flecs::world w; w.entity("\x1b]0;title\x07\u009b\u202e").get<flecs::Component>(); }';
    const { status, stderr } = workspace({ [name]: source }).cli(["run", name]);
    expect(status).toBe(1);
    expect(stderr).toContain("a\\x1b[2J.cpp:1:");
    expect(stderr).toContain("\\x1b]0;title\\x07\\x9b\\u202e");
    expect(stderr).not.toMatch(CONTROLS);
  });
});

describe("trace", () => {
  test("prints JSON, cut off where asked", () => {
    const { status, stdout, stderr } = workspace().cli(["trace", LESSON, "-b", "pre-fix", "--max-steps", "10"]);
    const trace = JSON.parse(stdout);
    expect([status, trace.version, trace.build, trace.steps.length]).toEqual([0, 1, "pre-fix", 10]);
    expect(stderr).toContain("warning: recording stopped");
  });

  test("prints a refused program's trace too", () => {
    const { status, stdout } = workspace().cli(["trace", "-"], "int main() { int x = ; }");
    expect([status, JSON.parse(stdout).status]).toEqual([1, "error"]);
  });
});

describe("compare", () => {
  test("exits 1 with a summary for each entity where the builds differ", () => {
    const { status, stdout } = workspace().cli(["compare", LESSON]);
    expect(status).toBe(1);
    expect(stdout).toContain("The builds differ for A, B and C.");
    expect(stdout).toContain(
      [
        "B: differs",
        "  queued    remove, set 50, remove",
        "  pre-fix   OnRemove(50), OnRemove(50); 1 move; ends without components",
        "  post-fix  OnRemove(40); 1 move; ends without components",
      ].join("\n"),
    );
    expect(stdout).toContain("D: same");
  });

  test("exits 0 where they agree, and 2 where the program is refused", () => {
    const { cli } = workspace();
    const agreed = cli(["compare", join(ROOT, "tests/conformance/lessons/lesson11-order.cpp")]);
    expect(agreed).toEqual({ status: 0, stdout: expect.stringContaining("The builds agree"), stderr: "" });
    expect(cli(["compare", "-"], "int main() { int x = ; }")).toMatchObject({ status: 2, stdout: "" });
  });

  test("does not call two runs that hit a limit the same", () => {
    const { status, stdout } = workspace().cli(
      ["compare", "-"],
      "int down(int n) { return down(n + 1); }\nint main() { down(0); }",
    );
    expect([status, stdout]).toEqual([2, expect.stringContaining("Under both, the program hits a limit on line 1.")]);
  });

  test("spells out control sequences in names and output", () => {
    const source = readFileSync(LESSON, "utf8").replace('"A"', '"\\033[31mA\\r"');
    const { stdout } = workspace().cli(["compare", "-"], source);
    expect(stdout).toContain("\\x1b[31mA\\x0d: differs");
    expect(stdout).not.toMatch(CONTROLS);
  });
});

test("export writes nothing for a refused program", () => {
  const { cli, folder } = workspace();
  expect(cli(["export", "-", "-o", "page.html"], "int main() { int x = ; }").status).toBe(1);
  expect(existsSync(join(folder, "page.html"))).toBe(false);
});

test("record writes traces beside the program, and refuses what is not worth recording", () => {
  const long = "int main() { flecs::world w; for (int i = 0; i < 9000; i++) w.entity(); }";
  const { folder, cli } = workspace({ "a.cpp": HELLO, "bad.cpp": "int x = y;", "long.cpp": long });
  expect(cli(["record", "a.cpp"])).toMatchObject({ status: 0, stdout: "wrote a.traces.json\n" });
  const { source, traces } = JSON.parse(readFileSync(join(folder, "a.traces.json"), "utf8"));
  expect([source, traces[0].output, traces[1]]).toEqual([HELLO, "héllo\n", { build: "post-fix" }]);
  expect(cli(["record", "bad.cpp"])).toMatchObject({ status: 1, stderr: expect.stringContaining("bad.cpp:1:") });
  expect(cli(["record", "long.cpp"]).stderr).toContain("more than 10000 steps");
  expect(cli(["record", "a.cpp", "-o", "a.cpp"]).stderr).toContain("ends in .json");
  expect(["bad", "long"].filter((name) => existsSync(join(folder, `${name}.traces.json`)))).toEqual([]);
});

test("a limit names the option that raises it", () => {
  const { cli } = workspace({ "a.cpp": "int main() { for (int i = 0; i < 5; i++) new char[30 << 20]; }" });
  expect(cli(["run", "a.cpp"])).toMatchObject({ status: 1, stderr: expect.stringContaining("--raise-limits 10") });
  expect(cli(["run", "a.cpp", "--raise-limits", "10"]).status).toBe(0);
});

test("an endless frame loop is stopped, and more frames are on offer", () => {
  const loop = 'int main() { flecs::world w; int n = 0; while (w.progress()) n++; printf("%d\\n", n); }';
  const { cli } = workspace({ "a.cpp": loop });
  expect(cli(["run", "a.cpp"])).toMatchObject({
    status: 0,
    stdout: "600\n",
    stderr: expect.stringContaining("--stop-after 6000"),
  });
  expect(cli(["run", "a.cpp", "--stop-after", "6000"]).stdout).toBe("6000\n");
  expect(JSON.parse(cli(["trace", "a.cpp", "--frames", "700"]).stdout).steps[0]).toMatchObject({
    kind: "frame",
    frame: 700,
  });
  expect(cli(["trace", "a.cpp", "--frames", "3-2"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--frames must"),
  });
});

test("a terminal shows how far a run has got, and Ctrl-C keeps what it has printed", async () => {
  const { folder } = workspace({
    "a.cpp": `int main() { flecs::world w; w.system().run([](flecs::iter &) { for (int i = 0; i < 100000; i++) {} });
      for (int i = 1; i <= 900000; i++) { printf("%d\\n", i); w.progress(); } }`,
  });
  const asTerminal = ["--import", "data:text/javascript,process.stderr.isTTY = true"];
  const child = spawn(process.execPath, [...asTerminal, CLI, "run", "a.cpp"], { cwd: folder });
  let [stdout, stderr] = ["", ""];
  child.stdout.on("data", (text) => (stdout += text));
  child.stderr.on("data", (text) => {
    stderr += text;
    if (!child.killed && /at frame/.test(stderr)) child.kill("SIGINT");
  });
  expect(await once(child, "close")).toEqual([130, null]);
  const frames = /warning: the run was cut short after (\d+) frames/.exec(stderr)[1];
  expect(stdout.split("\n").slice(-2)).toEqual([frames, ""]);
});
