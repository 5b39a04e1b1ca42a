// Holds every lesson to what the engine does.
import { createEngine } from "flecs-debugger";
import { describe, expect, test } from "vitest";
import { loadLessons } from "../../../web/site/generate/lesson.ts";
import { loadScenarios } from "../../../web/site/generate/scenarios.ts";
import { findMoment } from "../../../web/trace/navigation/moments.ts";
import { stepsInside } from "../../../web/trace/record/tree.ts";

const engine = await createEngine();
const scenarios = loadScenarios();
const lessons = loadLessons(scenarios);

function stepAt(trace, moment) {
  const { step, error } = findMoment(trace, moment);
  expect(error).toBeUndefined();
  return step;
}

const CHECKS = {
  moment: (trace, { moment }) => stepAt(trace, moment),
  output(trace, { excerpt }) {
    let rest = `\n${trace.output}`;
    for (const lines of excerpt.split("\n…\n")) {
      expect(rest).toContain(`\n${lines}\n`);
      rest = rest.slice(rest.indexOf(`\n${lines}\n`) + lines.length + 1);
    }
  },
  order(trace, { moment, steps }) {
    const inside = stepsInside(
      trace,
      stepAt(trace, moment),
      "move",
      "row-delete",
      "write",
      "hook",
      "observer",
      "delete",
    );
    expect(inside.map((step) => step.event ?? step.name ?? step.kind)).toEqual(steps);
  },
};

test("the course has twelve lessons, which show every scenario under its own number", () => {
  expect(lessons.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  const shown = lessons.flatMap((lesson) => lesson.scenarios.map(({ name }) => `${lesson.number} ${name}`));
  expect(shown.sort()).toEqual(scenarios.map(({ lesson, name }) => `${lesson} ${name}`).sort());
});

describe.each(lessons)("lesson $number", ({ body, claims, scenarios: shown }) => {
  test("ends with a change to predict, whose answer is checked", () => {
    expect(body.text).toMatch(/class="listing change".*class="answer"/s);
    expect(claims.at(-1).kind).toBe("output");
    expect(shown.map(({ source }) => source)).not.toContain(claims.at(-1).source);
  });

  test("links only to pages that exist", () => {
    const pages = [...body.text.matchAll(/href="([^"#]+)/g)].map(([, page]) => page);
    expect(lessons.map(({ page }) => page)).toEqual(expect.arrayContaining(pages));
  });

  // The tables of results are computed from these files.
  test.each(shown)("$name prints its expected output, with no warning", ({ source, expected }) => {
    for (const [build, output] of Object.entries(expected)) {
      const trace = engine.trace(source, { build });
      expect(trace.diagnostics).toEqual([]);
      expect(trace.output.replace(/(?<=^END\n).*/ms, "")).toBe(output);
    }
  });

  for (const claim of claims) {
    test(`${claim.kind}: ${claim.moment ?? claim.excerpt.split("\n")[0]}`, () => {
      for (const build of claim.builds) {
        const trace = engine.trace(claim.source, { build });
        expect(trace.status).toBe("ok");
        CHECKS[claim.kind](trace, claim);
      }
    });
  }
});

test("lesson 2: reading through the old pointer stops the run, and names the line of the move", () => {
  const { source } = scenarios.find(({ name }) => name === "lesson02-references");
  const moveLine = source.split("\n").findIndex((line) => line.includes("add<Enemy>")) + 1;
  const trace = engine.trace(source.replace(/}\n$/, "std::cout << pointer->x;\n}\n"));
  expect(trace.status).toBe("aborted");
  expect(`${trace.diagnostics[0].message} ${trace.diagnostics[0].hint}`).toContain(`line ${moveLine}`);
});
