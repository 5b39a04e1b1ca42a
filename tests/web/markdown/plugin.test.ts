// flecs-debugger/markdown-it, as another site would use it.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import lessons from "flecs-debugger/markdown-it";
import markdownIt from "markdown-it";
import { afterAll, expect, test } from "vitest";
import { applyChange, hasChange, undoChange, widenChange } from "../../../web/editor/change.ts";
import { tracesOf } from "../../../web/engine/recording.ts";
import { OBSERVED_ATTRIBUTES, SWITCHES } from "../../../web/page/attributes.ts";
import { folderWith, writeFiles } from "../../package/support.ts";
import { FILES, IN_C, MAIN, under } from "../../support/projects.ts";
import { DEMO, FIGURE, fence } from "./pages.ts";

const folder = folderWith({ "demo.cpp": DEMO, "dos.cpp": DEMO.replaceAll("\n", "\r\n") });
afterAll(() => rmSync(folder, { recursive: true }));

/** As a site generator does, this takes the front matter off. */
function render(markdown, options?) {
  writeFiles(folder, { "page.md": `---\ntitle: Page\n---\n${markdown}` });
  return markdownIt({ html: true })
    .use(lessons, options)
    .render(markdown, { path: join(folder, "page.md") });
}

test.each([
  ["a file", FIGURE],
  ["a file with CRLF", fence("debugger dos.cpp")],
  ["a fence", fence("cpp debugger", DEMO.trimEnd())],
  ["an element", '<flecs-debugger src="./demo.cpp">Loading</flecs-debugger>'],
  [
    "a script",
    `<flecs-debugger>\n<script type="text/plain">\n${DEMO.replace(/^(?=.)/gm, "  ")}\n</script>\n</flecs-debugger>`,
  ],
])("%s becomes a debugger, with its program as text and its traces in a file", (_, markdown) => {
  const page = render(markdown, { traces: { folder: join(folder, "out"), url: "/t" } });
  expect(page).toContain("<pre><code>struct Foo { int value = 0; };\nint main");
  expect(page).toContain("b.remove&#60;Foo&#62;()");
  expect(page).not.toMatch(/<Foo>|<script|<p>/);
  const recording = JSON.parse(readFileSync(join(folder, "out", /traces="\/t\/([^"]+)"/.exec(page)[1]), "utf8"));
  expect(tracesOf(recording).map(({ build, output }) => `${build} ${output.split("\n")[0]}`)).toEqual([
    "pre-fix B 40",
    "post-fix B 0",
  ]);
});

test("a link is about the debugger under its own heading, and opens the view of its step", () => {
  const page = render(`${FIGURE}[a](<@B's queued add>)\n\n## Two\n\n[b](<@B's move; pre-fix; entities>)\n\n${FIGURE}`);
  expect(page).toMatch(/href="#flecs-debugger-1"[^>]*data-flecs-view="queue">a<\/a>/);
  expect(page).toMatch(/href="#flecs-debugger-2"[^>]*data-flecs-build="pre-fix" data-flecs-view="entities">b<\/a>/);
});

test("a table of results takes its cells from each build's output", () => {
  const page = render(FIGURE + fence("results", "Who | pre-fix | post-fix\nfirst => B\nsecond => same"));
  expect(page).toContain("<td><samp>40</samp></td><td><samp>0</samp></td>");
  expect(page).toContain("<td><samp>x</samp><samp>y</samp></td>");
});

test("a change runs the build of its answer, and stops at the answer's last line", () => {
  const change = fence("change", '  flecs::world world;\n+ puts("B 400");');
  const page = render(`${FIGURE}${change}### Answer\n\n${fence("output pre-fix", "B 400\nB 40")}## Next`);
  expect(page).toContain(
    'data-build="pre-fix" data-stops="{&#34;pre-fix&#34;:&#34;2th output \\&#34;B 40\\&#34;&#34;}"',
  );
  expect(page).toMatch(/<details.*B 400.*<\/details>\s*<h2>Next/s);
});

test("a page with no debugger, and a debugger in an example or a comment, are left alone", () => {
  const example = fence("html", '<flecs-debugger src="./none.cpp"></flecs-debugger>');
  const markdown = `${example}${fence("output", "x")}### Answer\n\n[me](@me)\n\n<!-- <flecs-debugger src="./none.cpp"></flecs-debugger> -->`;
  expect(render(markdown)).toBe(markdownIt({ html: true }).render(markdown));
});

test("a change takes the source's indentation, and must fit exactly one place", () => {
  expect(applyChange("{\n    a();\n}", "  a();\n+ b();")).toBe("{\n    a();\n    b();\n}");
  expect(applyChange("a();\na();", "- a();")).toBeUndefined();
});

test.each(["- b();", "  a();\n+ x();", "- b();\n+ c();"])("a change can be recognised and undone: %j", (diff) => {
  const source = "a();\nb();\nc();\n";
  const wide = widenChange(source, diff);
  const changed = applyChange(source, wide);
  expect([hasChange(source, wide), hasChange(changed, wide)]).toEqual([false, true]);
  expect(undoChange(changed, wide)).toBe(source);
});

test("a c fence or a .c name chooses C, and further files go into the page", () => {
  writeFiles(folder, { "orc.c": IN_C, "game/main.cpp": MAIN, ...under("game", FILES) });
  for (const figure of [fence("c debugger", IN_C), fence("debugger orc.c")])
    expect(render(figure + fence("output", "7"))).toContain('language="c"');
  const figure = fence("debugger game/main.cpp", "files: units/health.h units/health.cpp");
  const page = render(`${figure}[it](<@line 5 of units/health.cpp>)`);
  expect(page).toContain('<pre data-file="units/health.cpp">');
  writeFiles(folder, { "game/units/health.h": "\nint x = y;\n" });
  expect(() => render(figure)).toThrow(/game\/units\/health.h:2: /);
});

test("a game's input and data go into the page, and its claims are checked with them", () => {
  const game = `#include <raylib.h>
int main() {
  InitWindow(64, 64, "");
  while (!WindowShouldClose()) {
    if (IsKeyPressed(KEY_SPACE)) printf("%s, %d\\n", LoadFileText("word.txt"), GetFileLength("bytes.bin"));
    BeginDrawing();
    EndDrawing();
  }
}`;
  const input = "c 2\ne 2 2 32 0 0 0\ne 5 0 0 0 0 0\n";
  const data = { "word.txt": "<jump>", "bytes.bin": Buffer.from([255, 0]) };
  writeFiles(folder, under("keys", { "main.cpp": game, "input.rae": input, ...data }));
  const figure = fence("debugger keys/main.cpp", "input: input.rae\ndata: word.txt bytes.bin\nbuilds: post-fix");
  const traces = { folder: join(folder, "unwritten"), url: "/" };
  const page = render(`${figure}${fence("output", "<jump>, 2")}[it](<@frame 5; screen:3,4>)`, { traces });
  const attached = /attached="([^"]*)"/.exec(page)[1].replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  expect(JSON.parse(attached)).toEqual({ input, data: { ...data, "bytes.bin": { base64: "/wA=" } } });
  expect(page).not.toMatch(/ (traces|input|data)=/);
  expect(() => render(`${figure}[it](<@frame 9>)`)).toThrow("There is no frame 9");
  expect(() => render(fence("debugger keys/main.cpp", "input: lost.rae"))).toThrow("lost.rae cannot be read");
});

test("where VitePress has rewritten a page's path, the program lies beside its real file", () => {
  const env = { path: join(folder, "moved/away.md"), realPath: join(folder, "page.md"), includes: [] };
  expect(markdownIt().use(lessons).render(FIGURE, env)).toContain("struct Foo");
  expect(env.includes).toEqual([join(folder, "demo.cpp")]);
});

test("a framework's attributes stay as they are written, on a debugger that a script fills", () => {
  const page = render(
    '<flecs-debugger id="mine" :compareWith="other"></flecs-debugger>\n\n<a href="#mine" data-flecs-moment="end">x</a>',
  );
  expect(page).toContain('<flecs-debugger v-pre="" id="mine" :compareWith="other">');
  expect(page).toContain('<a target="_self" href="#mine" data-flecs-moment="end">');
});

test("the attributes that a fence accepts are those of the docs", () => {
  const [table] = /(?<=## Attributes\n\n).*?\n\n/s.exec(readFileSync("docs/embedding.md", "utf8"));
  const documented = [...table.matchAll(/^\| `([\w-]+)`/gm)].map(([, name]) => name);
  expect(new Set(documented)).toEqual(new Set([...OBSERVED_ATTRIBUTES, ...SWITCHES]));
});
