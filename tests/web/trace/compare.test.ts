import { describe, expect, test } from "vitest";
import { align, mapStep, nextDifference } from "../../../web/trace/compare/align.ts";
import { compareTraces } from "../../../web/trace/compare/compare.ts";
import { mapLines, mapStepAcrossEdit } from "../../../web/trace/compare/edit.ts";
import { matchSequences } from "../../../web/trace/compare/sequence.ts";
import { BUILDS } from "../../support/programs.mjs";
import { at, engine, lesson, lessonSource, programOf, run, traceOf } from "./support.ts";

const [before, after] = BUILDS.map((build) => lesson("lesson10-batching", { build }));

test("sequences are matched in order, and resume after a difference", () => {
  expect(matchSequences("abXcdYe", "aZbcWWdVe")).toEqual([0, 2, -1, 3, 6, -1, 8]);
  let seed = 1;
  const random = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  for (let round = 0; round < 500; round++) {
    const [a, b] = [0, 1].map(() => Array.from({ length: random(30) }, () => random(5)));
    const pairs = [...matchSequences(a, b).entries()].filter(([, partner]) => partner >= 0);
    expect(pairs.every(([i, j], n) => a[i] === b[j] && j > (pairs[n - 1]?.[1] ?? -1))).toBe(true);
  }
});

describe("alignment", () => {
  const alignment = align(before, after);

  test("holds every step of both traces once, in order", () => {
    expect([...alignment.left].filter((step) => step >= 0)).toEqual([...before.steps.keys()]);
    expect([...alignment.right].filter((step) => step >= 0)).toEqual([...after.steps.keys()]);
  });

  test("first differs in A's merge, and pairs B's OnRemove(50) with its OnRemove(40)", () => {
    expect(alignment.first).toBeGreaterThan(alignment.rowOfLeft[at(before, "merge")]);
    expect(alignment.first).toBeLessThanOrEqual(alignment.rowOfRight[at(after, "A's OnRemove")]);
    expect(nextDifference(alignment, 0)).toBe(alignment.first);
    expect(nextDifference(alignment, alignment.first, -1)).toBeUndefined();
    const row = alignment.rowOfRight[at(after, "B's OnRemove")];
    expect([before.steps[alignment.left[row]].value, alignment.differs[row]]).toEqual(["{value: 50}", 1]);
  });

  test("finds nothing where the builds agree, nor where a recording merely stops", () => {
    const [a, b] = BUILDS.map((build) => lesson("lesson11-order", { build }));
    expect(align(a, b).first).toBeUndefined();
    expect(align(a, lesson("lesson11-order", { maxSteps: 40 })).first).toBeUndefined();
  });
});

describe("the reader's place", () => {
  test.each([
    ["B's first OnRemove", "B's OnRemove"],
    ["B's second OnRemove", "B's OnRemove"],
    ["C's OnAdd", "C's OnAdd"],
    ["C's OnSet", "C's OnSet"],
    ["D's queued set", "D's queued set"],
    ["end", "end"],
  ])("%s is kept across builds", (from, to) => expect(mapStep(before, after, at(before, from))).toBe(at(after, to)));

  test("a step that the other build lacks leads to the same merge", () => {
    const step = mapStep(after, before, at(after, "A's OnRemove"));
    expect(step).toBeGreaterThanOrEqual(at(before, "merge"));
    expect(step).toBeLessThan(at(before, "B's remove"));
  });

  test("lines follow insertions, changes and deletions", () => {
    expect([...mapLines("a\nb\nc\nd\ne", "new\n\n  a\nB\nc\ne")]).toEqual([
      [1, 3],
      [2, 4],
      [3, 5],
      [5, 6],
    ]);
  });

  test("is kept across an edit that adds, changes and renames", () => {
    const source = lessonSource("lesson10-batching");
    const edited = source
      .replace("flecs::world world;", '$&\nworld.entity("Extra").set<Foo>({1});\n')
      .replaceAll("{50}", "{51}")
      .replace('"C"', '"Sea"');
    const trace = traceOf(edited);
    expect(
      mapStepAcrossEdit(
        { trace: after, project: { source } },
        { trace, project: { source: edited } },
        at(after, "C's OnSet"),
      ),
    ).toBe(at(trace, "Sea's OnSet"));
  });
});

describe("the summary", () => {
  test("is the table of what the fix changed", () => {
    const { same, entities, output } = compareTraces(before, after);
    expect(same).toBe(false);
    expect(
      entities.map(({ label, queued, left, right, differs }) => [
        label,
        `${queued}`,
        `${left.events}`,
        `${right.events}`,
        differs,
      ]),
    ).toEqual([
      ["A", "remove,add", "OnAdd(40)", "OnRemove(40),OnAdd(0)", true],
      ["B", "remove,set 50,remove", "OnRemove(50),OnRemove(50)", "OnRemove(40)", true],
      ["C", "remove,set 50", "OnAdd(50),OnSet(50)", "OnRemove(40),OnAdd(0),OnSet(50)", true],
      ["D", "set 50,remove", "OnRemove(50)", "OnRemove(50)", false],
    ]);
    expect(entities[0]).toMatchObject({
      left: { moves: 0, ends: "with Foo 40" },
      right: { moves: 2, ends: "with Foo 0" },
    });
    expect(output).toMatchObject({ line: 1, left: "A OnAdd(40)", right: "A OnRemove(40)" });
  });

  test("says so when the builds agree, and names observers that share an event", () => {
    const comparison = compareTraces(...BUILDS.map((build) => lesson("lesson11-write-what-they-observe", { build })));
    expect(comparison).toMatchObject({ same: true, sentence: expect.stringContaining("The builds agree") });
    expect(comparison.entities[1].left.events[0]).toBe("WatchShield: OnSet<Shield>(50)");
  });

  const REMOVE_AND_ADD =
    'auto e = world.entity("E").set<Foo>({40});\nworld.defer([&] { e.remove<Foo>().add<Foo>(); });';

  test("sees a difference that the program does not print", () => {
    expect(compareTraces(...BUILDS.map((build) => run(REMOVE_AND_ADD, { build }))).sentence).toBe(
      "The builds differ for E. E's Foo ends as 40 under pre-fix, and as 0 under post-fix. The output is the same.",
    );
  });

  test("does not take a string's own ellipsis for a value that was cut short", () => {
    const source = `#include <flecs.h>
#include <string>
struct Line { const char *start; std::string rest; };
int main() { flecs::world world; world.entity("E").set<Line>({"Wait…", "for it…"}); }`;
    const traces = BUILDS.map((build) => engine.trace(source, { build }));
    expect(JSON.stringify(traces[0].steps)).toContain("for it\\\\u2026");
    expect(compareTraces(...traces).sentence).toContain("The builds agree: the output");
  });

  test("sees that only one build aborts", () => {
    const source = programOf(`${REMOVE_AND_ADD}\nint ratio = 80 / e.get<Foo>().value;`);
    expect(compareTraces(...BUILDS.map((build) => engine.trace(source, { build }))).sentence).toContain(
      "runs to its end under pre-fix, and aborts on line 4 under post-fix",
    );
  });
});
