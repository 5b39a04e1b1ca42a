import { expect, test } from "vitest";
import { applyChange } from "../../../web/site/change.ts";
import { parseLesson } from "../../../web/site/generate/lesson.ts";
import { linesFor } from "../../../web/site/generate/results.ts";

const scenario = {
  name: "demo",
  title: "A <demo>",
  lesson: 1,
  source: "int main() {\n    a.add<Foo>();\n    b.add<Foo>();\n}\n",
  expected: { "pre-fix": "A one\nsame\n  x\n  y\n", "post-fix": "A two\nsame\n  x\n  y\n" },
};
const fence = (info, body = "") => `\`\`\`${info}\n${body}\n\`\`\`\n\n`;
const parse = (rest) =>
  parseLesson("01-demo.md", `# Demo\n\nSummary.\n\n## One\n\n${fence("debugger demo")}${rest}`, [scenario]);

test("the source and title of a scenario stay text", () => {
  const { text } = parse("").body;
  expect(text).not.toMatch(/<Foo>|<demo>/);
  expect(text).toContain("a.add&#60;Foo&#62;();");
});

test("a link to a moment points at the debugger of its own stage, and is claimed for its build", () => {
  const { body, claims } = parse(`## Two\n\n[here](<@B's move; pre-fix; queue>)\n\n${fence("debugger demo")}`);
  expect(body.text).toContain(
    `href="#debugger-2" data-flecs-moment="B's move" data-flecs-build="pre-fix" data-flecs-view="queue"`,
  );
  expect(claims).toMatchObject([{ kind: "moment", moment: "B's move", builds: ["pre-fix"] }]);
});

test("a table of results takes its cells from each build's output", () => {
  const { text } = parse(fence("results", "Who | pre-fix | post-fix\nfirst => A")).body;
  expect(text).toContain("<td><samp>one</samp></td><td><samp>two</samp></td>");
  expect(linesFor(scenario.expected["pre-fix"], "same")).toEqual(["x", "y"]);
});

test("output after a change is claimed of the changed program", () => {
  const { claims } = parse(`${fence("change", "- a.add<Foo>();")}### Answer\n\n${fence("output", "x")}`);
  expect(claims[0].source).toBe("int main() {\n    b.add<Foo>();\n}\n");
});

test.each([
  [fence("results", "Who | Both\nfirst => A"), "the builds differ"],
  [fence("results", "Who | Both\nfirst => Z"), 'no lines for "Z"'],
  [fence("cpp", "c.add<Foo>();"), "the scenario lacks"],
  [fence("change", "- c.add<Foo>();"), "does not fit"],
  [fence("output prefix", "x"), 'no build called "prefix"'],
  [fence("ouput", "x"), 'no block called "ouput"'],
  [fence("debugger demo"), "no section may have two"],
  [`## Two\n\n${fence("debugger missing")}`, 'no scenario called "missing"'],
])("a lesson that does not fit its scenario fails to build: %#", (markdown, message) => {
  expect(() => parse(markdown)).toThrow(new RegExp(`^01-demo.md: .*${message}`));
});

test("a change takes the source's indentation, and must fit exactly one place", () => {
  expect(applyChange("{\n    a();\n}", "  a();\n+ b();")).toBe("{\n    a();\n    b();\n}");
  expect(applyChange("a();\na();", "- a();")).toBeUndefined();
});
