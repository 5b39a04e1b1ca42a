// The markdown-it plugin and the remark plugin, in Markdown and in MDX, must accept, refuse and write the same.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { evaluateSync } from "@mdx-js/mdx";
import forMarkdownIt from "flecs-debugger/markdown-it";
import forRemark from "flecs-debugger/remark";
import markdownIt from "markdown-it";
import { parseFragment } from "parse5";
import { afterAll, describe, expect, test } from "vitest";
import { folderWith, writeFiles } from "../../package/support.ts";
import { DEMO, FIGURE, fence } from "./pages.ts";

const folder = folderWith({ "demo.cpp": DEMO, "bad.cpp": "\nint x = y;\n" });
afterAll(() => rmSync(folder, { recursive: true }));
const path = join(folder, "page.md");

/** As a site generator does, the renderers get the page without its front matter. */
const saved = (markdown) => writeFiles(folder, { "page.md": `---\ntitle: Page\n---\n${markdown}` }) ?? markdown;

/** A tree as `{ tag, attributes, children }` and texts, without what differs only in form. */
function element(tag, attributes, children) {
  const { "v-pre": _, className, ...rest } = attributes;
  const kept = children.flat(9).filter((child) => child !== undefined && !(typeof child === "string" && !child.trim()));
  return {
    tag: tag === "span" ? "code" : tag,
    attributes: { ...(className !== undefined && { class: className }), ...rest },
    children: kept,
  };
}
const fromDom = (node) =>
  node.value ??
  element(
    node.tagName,
    Object.fromEntries((node.attrs ?? []).map(({ name, value }) => [name, value])),
    node.childNodes.map(fromDom),
  );

function viaMdx(markdown, format, components = {}) {
  const jsx = (tag, { children, ...attributes }) =>
    typeof tag === "function" ? tag({ children, ...attributes }) : element(tag, attributes, [children]);
  const runtime = { jsx, jsxs: jsx, Fragment: ({ children }) => children };
  const page = evaluateSync({ path, value: saved(markdown) }, { ...runtime, format, remarkPlugins: [forRemark] });
  return element("", {}, [page.default({ components })]).children;
}

const RENDERERS = {
  "markdown-it": (markdown) =>
    fromDom(parseFragment(markdownIt({ html: true }).use(forMarkdownIt).render(saved(markdown), { path }))).children,
  remark: (markdown) => viaMdx(markdown, "md"),
  MDX: (markdown) => viaMdx(markdown, "mdx"),
};

const LESSON = [
  fence("debugger demo.cpp", "build: pre-fix\nreadonly"),
  'It is [**queued**](<@B\'s queued add>), and [printed][end].\n\n[end]: <@output "B"; post-fix>\n\n',
  fence("results", "Who | *Before* => pre-fix | post-fix\n\n`b` => B"),
  fence("order", "set => B's set => move, row-delete, write"),
  fence("change", '  flecs::world world;\n+ puts("{new}");'),
  "### Answer\n\nIt says:\n\n",
  fence("output", "{new}"),
  "## Next\n\n",
  fence('cpp debugger label="A & B"', DEMO.trimEnd()),
  '<flecs-debugger id="tag" src="./demo.cpp">Loading</flecs-debugger>\n',
].join("");

test.each(["remark", "MDX"])("%s makes the same page as markdown-it", (name) => {
  const expected = RENDERERS["markdown-it"](LESSON);
  expect(expected.map(({ tag }) => tag).join(" ")).toBe(
    "flecs-debugger p table dl flecs-change details h2 flecs-debugger flecs-debugger",
  );
  expect(RENDERERS[name](LESSON)).toEqual(expected);
});

test("a column can have its own heading", () => {
  const [, table] = RENDERERS.MDX(FIGURE + fence("results", "Who | Before => pre-fix | After => post-fix\nb => B"));
  const textOf = (node) => node.children?.map(textOf).join(" ") ?? node;
  expect(textOf(table)).toBe("Who Before After b 40 0");
});

test("in MDX, the site's own components do not take the place of a listing or a link", () => {
  const own = () => "the site's";
  const page = viaMdx(LESSON, "mdx", { pre: own, a: own, table: own, details: own });
  expect(JSON.stringify(page)).not.toContain("the site's");
});

test("in MDX, a program can be a constant, and what is computed is passed on", () => {
  const tag = '<flecs-debugger id="x" title={"a" + "b"}>\n<pre>{`\nputs("hi");`}</pre>\n</flecs-debugger>\n\n';
  expect(RENDERERS.MDX(tag + fence("output", "hi"))[0].attributes).toEqual({ id: "x", title: "ab" });
  expect(() => RENDERERS.MDX(tag.replace("puts", "putz"))).toThrow("page.md:6: ");
  const computed = '<flecs-debugger id="x" src={"./none.cpp"} />\n\n<a href="#x" data-flecs-moment="end">x</a>';
  expect(RENDERERS.MDX(computed)[0].attributes).toEqual({ id: "x", src: "./none.cpp" });
});

test("in remark's Markdown, a blank line does not end a program that is written in the tag", () => {
  const tag = `<flecs-debugger>\n<script type="text/plain">\n${DEMO.replace("\n", "\n\n")}</script>\n</flecs-debugger>`;
  expect(RENDERERS.remark(tag)).toEqual(RENDERERS["markdown-it"](tag));
});

const withSettings = (lines) => fence("debugger demo.cpp", lines);
const link = (attributes) => `See <a ${attributes}>x</a>`;

// The front matter takes lines 1 to 3, and the first debugger lines 4 to 6.
describe.each(Object.keys(RENDERERS))("under %s, a false page fails with its file and line", (name) => {
  test.each([
    ["One\nand [two](<@B's ninth move>)", 'page.md:8: The pre-fix trace has no moment "B\'s ninth move"'],
    ["[x](<@B's fourth move>)", "page.md:7: The pre-fix trace has no moment"],
    ["[x](<@B's move; tabels>)", 'page.md:7: there is no view or build called "tabels": did you mean tables,'],
    ["[x](<@B's move; pre-fix; post-fix>)", "only one build"],
    [
      "One\n[*x*](@B's first move)",
      "page.md:8: a link to a moment needs angle brackets: write [text](<@B's first move>)",
    ],
    ['[x](@output "none")', 'write [text](<@output "none">)'],
    [link('href="#flecs-debugger-1" data-flecs-moment="Q\'s move"'), "page.md:7: The pre-fix trace has no"],
    [
      link('href="#flecs-debuger-1" data-flecs-moment="end"'),
      'called "flecs-debuger-1": did you mean flecs-debugger-1?',
    ],
    [link('href="#flecs-debugger-1" data-flecs-momnet="end"'), "did you mean data-flecs-moment,"],
    [link('href="#flecs-debugger-1" data-flecs-build="prefix"'), "did you mean pre-fix,"],
    [link('href="other.html#x" data-flecs-moment="end"'), "on its own page"],
    [withSettings("step: Q's move"), "page.md:7: The post-fix trace has no moment"],
    [withSettings("biuld: pre-fix"), 'page.md:7: there is no setting called "biuld": did you mean build,'],
    [withSettings("views: tables sorce"), 'no view called "sorce": did you mean source,'],
    [withSettings("builds: pre-fix compair"), "did you mean compare,"],
    [withSettings("theme: drak"), "did you mean dark or light?"],
    [withSettings("observer-order: reversed"), "did you mean reverse or"],
    [withSettings("readonly: false"), "readonly is on whenever it is given"],
    [withSettings('build="pre-fix"'), 'write "build: pre-fix"'],
    [withSettings("id: flecs-debugger-1"), "another debugger on this page has the id"],
    [fence("debugger demo.cpp build=pre-fix"), 'inside the fence, one a line, as "build: pre-fix"'],
    [fence("cpp debugger build: pre-fix", "int a;"), "write build=value"],
    [fence("cpp debugger biuld=pre-fix", "int a;"), "did you mean build,"],
    ['<flecs-debugger src="./demo.cpp" biuld="pre-fix"></flecs-debugger>', 'no attribute called "biuld"'],
    [fence("debuger demo.cpp"), "did you mean debugger?"],
    [fence("ouptut", "x"), "did you mean output,"],
    [fence("debugger bad.cpp"), "bad.cpp:2: "],
    [fence("cpp debugger", "int a;\nint x = y;"), "page.md:9: "],
    [fence("debugger none.cpp"), "none.cpp cannot be read"],
    ['<flecs-debugger src="./none.cpp"></flecs-debugger>', "none.cpp cannot be read"],
    [fence("output", "B 40"), "page.md:7: under post-fix the program does not print"],
    [fence("output prefix", "x"), 'no build called "prefix": did you mean pre-fix'],
    [fence("results", "Who | Before\nfirst => B"), 'post-fix prints "0". Head it "Before => pre-fix"'],
    [fence("results", "Who | Before => prefix\nfirst => B"), 'no build called "prefix"'],
    [fence("results", "Who | Both\nfirst => sam"), 'no lines for "sam": did you mean "same"'],
    [fence("results", "Who | Both\nfirst | B"), 'write each row as "Label => '],
    [fence("order", "set => B's set => write, move"), "B's set takes move, row-delete, write"],
    [fence("change", "- c.add<Foo>();"), "does not fit"],
    [fence("change", "- flecs::world world;"), "the changed program is refused"],
  ])("%j", (markdown, message) => {
    expect(() => RENDERERS[name](FIGURE + markdown)).toThrow(message);
  });
});
