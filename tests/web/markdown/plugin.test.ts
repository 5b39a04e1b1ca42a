// flecs-debugger/markdown-it, as another site would use it.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import lessons from "flecs-debugger/markdown-it";
import markdownIt from "markdown-it";
import { afterAll, expect, test } from "vitest";
import { applyChange, hasChange, undoChange, widenChange } from "../../../web/editor/change.ts";
import { tracesOf } from "../../../web/engine/recording.ts";
import { folderWith, writeFiles } from "../../package/support.ts";
import { FILES, IN_C, MAIN, under } from "../../support/projects.ts";

const DEMO = `struct Foo { int value = 0; };
int main() {
    flecs::world world;
    auto b = world.entity("B").set<Foo>({40});
    world.defer([&] { b.remove<Foo>().add<Foo>(); });
    std::cout << "B " << b.get<Foo>().value << "\\n";
    std::cout << "same\\n  x\\n  y\\n";
}
`;
const folder = folderWith({ "demo.cpp": DEMO, "dos.cpp": DEMO.replaceAll("\n", "\r\n"), "bad.cpp": "\nint x = y;\n" });
afterAll(() => rmSync(folder, { recursive: true }));

const fence = (info, body = "") => `\`\`\`${info}\n${body && `${body}\n`}\`\`\`\n\n`;
const FIGURE = fence("debugger demo.cpp");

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

// The front matter takes lines 1 to 3, and the first debugger lines 4 to 6.
test.each([
  ["One\nand [two](<@B's ninth move>)", 'page.md:8: The pre-fix trace has no moment "B\'s ninth move"'],
  ["[x](<@B's fourth move>)", "page.md:7: The pre-fix trace has no moment"],
  ["[x](<@B's move; tabels>)", 'page.md:7: there is no view or build called "tabels"'],
  ['See <a href="#flecs-debugger-1" data-flecs-moment="Q\'s move">x</a>', "page.md:7: The pre-fix trace has no"],
  [fence("debugger demo.cpp", "step: Q's move"), "page.md:7: The post-fix trace has no moment"],
  [fence("debugger bad.cpp"), "bad.cpp:2: "],
  [fence("cpp debugger", "int a;\nint x = y;"), "page.md:9: "],
  [fence("debugger none.cpp"), "none.cpp cannot be read"],
  ['<flecs-debugger src="./none.cpp"></flecs-debugger>', "none.cpp cannot be read"],
  [fence("output", "B 40"), "page.md:7: under post-fix the program does not print"],
  [fence("output prefix", "x"), 'no build called "prefix"'],
  [fence("results", "Who | Both\nfirst => B"), "the builds differ"],
  [fence("results", "Who | Both\nfirst => Z"), 'no lines for "Z"'],
  [fence("order", "set => B's set => write, move"), "B's set takes move, row-delete, write"],
  [fence("change", "- c.add<Foo>();"), "does not fit"],
  [fence("change", "- flecs::world world;"), "the changed program is refused"],
])("a page that is false fails to build, with its file and line: %#", (markdown, message) => {
  expect(() => render(FIGURE + markdown)).toThrow(message);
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
