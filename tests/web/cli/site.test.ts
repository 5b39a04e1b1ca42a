import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeFiles } from "../../package/support.ts";
import { DEMO } from "../markdown/pages.ts";
import { workspace } from "./support.ts";

const pageOf = (body) => `<!doctype html>\n<html><head><title>Lesson</title></head>\n<body>\n${body}\n</body></html>`;
const TAG = '<flecs-debugger id="demo" src="../demo.cpp">Loading</flecs-debugger>';
const LESSON = pageOf(`${TAG}
<p><a href="#demo" data-flecs-moment="B's queued add">a</a> <a href="@B&#39;s%20move;%20pre-fix">b</a></p>
<pre data-flecs="change">
  flecs::world world;
+ puts("new");
</pre>
<section><h3 id="answer">Answer<a href="#answer">¶</a></h3>
<pre><code class="language-output pre-fix"><span>new</span>
B 40
</code></pre></section>`);
const PLAIN = pageOf(
  '<h3>Answer</h3><p>A debugger, <a href="@me">me</a></p><pre><code class="language-output">x</code></pre>',
);

function site(lesson = LESSON) {
  const { folder, cli } = workspace({ "out/demo.cpp": DEMO, "out/a/lesson.html": lesson, "out/plain.html": PLAIN });
  const read = (name) => readFileSync(join(folder, "out", name), "utf8");
  const shown = () => read("a/lesson.html").replace(/<!--.*?-->/g, "");
  return { folder, read, shown, run: () => cli(["site", "out"]) };
}

test("it records the traces, adds the element, and makes links and blocks work, all by relative addresses", () => {
  const { run, read, shown } = site();
  expect(run()).toMatchObject({ status: 0, stdout: expect.stringContaining("1 debugger on 1 page"), stderr: "" });
  const page = shown();
  expect(page).toContain('<script type="module" src="../flecs-debugger/flecs-debugger.js"></script></head>');
  expect(read("flecs-debugger/flecs-debugger.js")).toContain("import");
  const [, traces] = /<flecs-debugger traces="\.\.\/([^"]+)" id="demo" src="\.\.\/demo\.cpp">Loading/.exec(page);
  expect(JSON.parse(read(traces)).source).toBe(DEMO);
  expect(page).toMatch(/href="#demo"[^>]*data-flecs-moment="B's move" data-flecs-build="pre-fix"/);
  expect(page).toMatch(
    /<flecs-change data-debugger="demo".*<details.*<pre>new\nB 40<\/pre><\/figure><\/details><\/section>/s,
  );
  expect(read("plain.html")).toBe(PLAIN);
});

test("a second run changes nothing, unless a program has changed", () => {
  const { folder, run, read } = site();
  run();
  const first = read("a/lesson.html");
  expect(run().status).toBe(0);
  expect(read("a/lesson.html")).toBe(first);

  writeFiles(folder, { "out/demo.cpp": `// Edited.\n${DEMO}` });
  expect(run().status).toBe(0);
  const traces = readdirSync(join(folder, "out/flecs-debugger/traces"));
  expect(traces).toHaveLength(1);
  expect([first, read("a/lesson.html")].map((page) => page.includes(traces[0]))).toEqual([false, true]);

  writeFiles(folder, { "out/demo.cpp": DEMO.replace("40", "41") });
  expect(run()).toMatchObject({ status: 1, stderr: expect.stringContaining("the program does not print") });
});

test.each([
  [`${TAG}\n<a href="#demo" data-flecs-moment="B's ninth move">x</a>`, "out/a/lesson.html:5: The pre-fix trace has no"],
  [`${TAG}<a href="#dmeo" data-flecs-moment="end">x</a>`, 'no debugger called "dmeo": did you mean demo?'],
  ['<a href="#demo" data-flecs-moment="end">x</a>', "the page has none"],
  [`${TAG}<p>[x](@B's first move)</p>`, "needs angle brackets"],
  ['<flecs-debugger src="demo.cpp"></flecs-debugger>', "out/a/demo.cpp cannot be read"],
  ['<flecs-debugger src="../../secret.cpp"></flecs-debugger>', "secret.cpp is outside the site"],
  ["<flecs-debugger><pre>\nint a;\nint x = y;\n</pre></flecs-debugger>", "out/a/lesson.html:6: "],
])("a false page gives status 1, and nothing is written: %j", (body, message) => {
  const { folder, run, read } = site(pageOf(body));
  expect(run()).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect(read("a/lesson.html")).toBe(pageOf(body));
  expect(existsSync(join(folder, "out/flecs-debugger"))).toBe(false);
});

test("an address may have a base path, and one on another site is said to be unchecked", () => {
  const tags = ["/docs/demo.cpp?v=2", "https://example.org/x.cpp"].map(
    (src) => `<flecs-debugger src="${src}"></flecs-debugger>`,
  );
  const { run, shown } = site(tags.join("\n"));
  expect(run()).toMatchObject({ status: 0, stderr: expect.stringMatching(/lesson.html:2: .* not checked/) });
  expect(shown()).toMatch(/^<link .*<\/script><flecs-debugger traces="[^"]+" src="\/docs/);
});

test("a page in another encoding is refused rather than damaged", () => {
  const { run } = site(Buffer.from(pageOf(`${TAG}é`), "latin1"));
  expect(run()).toMatchObject({ status: 1, stderr: expect.stringContaining("not in UTF-8") });
});

test("a folder that is no built site is trouble", () => {
  const { cli } = workspace({ "docs/a.md": "" });
  expect(cli(["site", "docs"])).toMatchObject({ status: 2, stderr: expect.stringContaining("has no HTML pages") });
  expect(cli(["site", "none"])).toMatchObject({ status: 2, stderr: expect.stringContaining("no such file") });
});
