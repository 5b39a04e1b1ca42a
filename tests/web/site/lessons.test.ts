// Holds every lesson to what the engine does.
import { createEngine } from "flecs-debugger";
import { describe, expect, test } from "vitest";
import { editionsOf, parseLesson } from "../../../web/site/generate/lesson.ts";
import { explainCommand } from "../../../web/trace/explain/fate.ts";
import { commandsOf } from "../../../web/trace/state/commands.ts";
import { lessons, scenarios, studio } from "./support.ts";

const engine = await createEngine();

test("the course has fifteen lessons, which show every scenario under its own number", () => {
  expect(lessons.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
  const shown = lessons
    .flatMap(editionsOf)
    .flatMap((lesson) => lesson.scenarios.map(({ name }) => `${lesson.number} ${name}`));
  expect(shown.sort()).toEqual(scenarios.map(({ lesson, name }) => `${lesson} ${name}`).sort());
});

test("lessons 1, 10, 11, 13 and 14 have a page in C, which speaks no C++", () => {
  const inC = lessons.flatMap(({ inC }) => inC ?? []);
  expect(inC.map(({ page }) => page)).toEqual([
    "01-entities-c.html",
    "10-batching-c.html",
    "11-observers-c.html",
    "13-stages-c.html",
    "14-flecs-4-2-c.html",
  ]);
  for (const { body } of inC) expect(body.text).not.toMatch(/flecs::|std::|\w&#60;[A-Z]|\w&lt;[A-Z]|<code>destruct/);
});

describe.each(lessons.flatMap(editionsOf))("$page", ({ body, scenarios: shown }) => {
  test("ends with a change to predict, whose answer is checked", () => {
    expect(body.text).toMatch(/<flecs-change.*class="flecs answer".*<figcaption>Output/s);
  });

  test("links only to pages that exist", () => {
    const pages = [...body.text.matchAll(/href="([^"#]+)/g)].map(([, page]) => page);
    expect([...lessons.map(({ page }) => page), "playground.html"]).toEqual(expect.arrayContaining(pages));
  });

  // The lessons are checked against the engine, and so this ties them to flecs.
  test.each(shown)("$name prints its expected output, with no warning", ({ source, language, expected }) => {
    for (const [build, output] of Object.entries(expected)) {
      const trace = engine.trace(source, { build, language });
      expect(trace.diagnostics).toEqual([]);
      expect(trace.output.replace(/(?<=^END\n).*/ms, "")).toBe(output);
    }
  });
});

test.each([
  ["```ouput\nx\n```", 'no block called "ouput"'],
  ["```cpp\nc.add<Foo>();\n```", "the scenario lacks"],
  ["```debugger lesson04-pairs\n```", "no section may have two"],
  ["```debugger missing\n```", 'no scenario called "missing"'],
])("a lesson that does not fit its scenario fails to build: %#", (block, message) => {
  const markdown = `# Demo\n\nSummary.\n\n\`\`\`debugger lesson04-pairs\n\`\`\`\n\n${block}`;
  expect(() => parseLesson("01-demo.md", markdown, scenarios, studio)).toThrow(
    new RegExp(`^01-demo.md:8: .*${message}`),
  );
});

test("lesson 10's debuggers keep the ids under which readers' edits are stored", () => {
  const ids = [...lessons[9].body.text.matchAll(/<flecs-debugger[^>]* id="debugger-(\w+)"/g)].map(([, id]) => id);
  expect(ids).toEqual(["1", "2", "hooks", "3"]);
});

test.each(["pre-fix", "post-fix"])(
  "lesson 12: under %s, the debugger too says that the batch passes over Foo",
  (build) => {
    const { source } = scenarios.find(({ name }) => name === "lesson12-queued-dont-fragment");
    const trace = engine.trace(source, { build });
    const texts = commandsOf(trace).map((command) => explainCommand(trace, command).text);
    expect(texts).toEqual([1, 2].map(() => expect.stringContaining("the batch passes over it")));
  },
);

test("lesson 2: reading through the old pointer stops the run, and names the line of the move", () => {
  const { source } = scenarios.find(({ name }) => name === "lesson02-references");
  const moveLine = source.split("\n").findIndex((line) => line.includes("add<Enemy>")) + 1;
  const trace = engine.trace(source.replace(/}\n$/, "std::cout << pointer->x;\n}\n"));
  expect(trace.status).toBe("aborted");
  expect(`${trace.diagnostics[0].message} ${trace.diagnostics[0].hint}`).toContain(`line ${moveLine}`);
});
