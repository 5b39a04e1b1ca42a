import { createEngine } from "flecs-debugger";
import { expect, test } from "vitest";
import { batchText, splitBatch } from "../../fidelity/batch.mjs";
import { FAMILIES, generate, LANGUAGES, PRELUDES } from "../../fidelity/generate/families.mjs";
import * as ofLanguage from "../../fidelity/language/families.mjs";

const engine = await createEngine();
const kinds = Object.keys(FAMILIES).flatMap((family) => LANGUAGES.map((language) => [family, language]));

test.each(kinds)("the family %s gives %s that is seeded, and that the engine runs", (family, language) => {
  const texts = [1, 2, 3].map((seed) => generate(family, language, seed).text());
  expect(generate(family, language, 1).text()).toBe(texts[0]);
  expect(new Set(texts).size).toBe(texts.length);
  const traces = texts.map((text) => engine.trace(PRELUDES[language] + text, { language, maxSteps: 0 }));
  expect(traces.filter(({ status }) => status === "error" || status === "limit")).toEqual([]);
  expect(traces.some(({ output }) => output.includes("END\n"))).toBe(true);
});

const languageKinds = Object.entries(ofLanguage.FAMILIES).flatMap(([family, { languages }]) =>
  languages.map((language) => [family, language]),
);

test.each(languageKinds)(
  "the language family %s gives %s that is seeded, and that the engine runs",
  (family, language) => {
    const text = (seed) => ofLanguage.generate(family, language, seed).text();
    expect(text(1)).toBe(text(1));
    expect(text(1)).not.toBe(text(2));
    const trace = engine.trace(ofLanguage.PRELUDES[language] + text(1), { language, maxSteps: 0 });
    expect(trace.status).toBe("ok");
    expect(trace.output).not.toBe("");
  },
);

test("a batch has each program's output and status", () => {
  expect(batchText([generate("events", "c", 1), generate("events", "c", 2)], PRELUDES.c)).toContain("{main0,main1}");
  expect(splitBatch("a\n\n@@ ended 0\nb\n@@ ended 134\n")).toEqual([
    { printed: "a\n", status: 0 },
    { printed: "b", status: 134 },
  ]);
});
