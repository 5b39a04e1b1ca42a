import { readFileSync } from "node:fs";
import { createEngine } from "flecs-debugger";
import { describe, expect, test } from "vitest";
import { entityLabel } from "../../../web/trace/state/labels.ts";

const engine = await createEngine();

/** For each line that ends in a comment after a draw call, that comment. */
const marksOf = (source: string) =>
  Object.fromEntries(
    source.split("\n").flatMap((text, index) => {
      const mark = /Draw.*; \/\/ (.*)/.exec(text)?.[1];
      return mark ? [[index + 1, mark]] : [];
    }),
  );

describe.each([
  ["rows.c", "c"],
  ["callbacks.cpp", "cpp"],
  ["scenery.c", "c"],
  ["lists.cpp", "cpp"],
] as const)("the draw calls of %s", (name, language) => {
  const source = readFileSync(`tests/programs/raylib/drawers/${name}`, "utf8");

  test.each(["nothing", "all"] as const)("know their lines and entities, with %s compiled", async (compile) => {
    const { trace, pictures } = await engine.draw(source, { language, compile });
    expect(trace.status).toBe("ok");
    for (const frame of [1, 2]) {
      const shown: Record<number, string> = {};
      for (const { name, line, entity } of pictures.at(frame)?.calls ?? []) {
        const label = entity ? entityLabel(trace, entity).split("::").at(-1) : "-";
        if (name.startsWith("Draw")) shown[line] = shown[line] ? `${shown[line]} ${label}` : `${label}`;
      }
      expect(shown).toEqual(marksOf(source));
    }
  });

  test("agree with their steps", async () => {
    const { trace, pictures } = await engine.draw(source, { language });
    const calls = [1, 2].flatMap((frame) => pictures.at(frame)?.calls ?? []);
    const told = ({ name, line, entity, system }: Partial<(typeof calls)[number]>) => [name, line, entity, system];
    expect(calls.map(({ step }) => told(trace.steps[step] as object))).toEqual(calls.map(told));
    expect(calls).toHaveLength(trace.steps.filter(({ kind }) => kind === "draw").length);
    expect(calls.some(({ system }) => system)).toBe(true);
  });
});
