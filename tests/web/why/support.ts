import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { engine } from "../trace/support.ts";

export const sourceOf = (name) => readFileSync(`tests/web/why/programs/${name}.cpp`, "utf8");

export const match = (query, entity, frame) => ({ ask: "match", query, entity, frame });
export const runs = (system, frame) => ({ ask: "run", system, frame });
export const sync = (system, frame) => ({ ask: "sync", system, frame });
export const order = (system, other) => ({ ask: "order", system, other });
export const deleted = (entity) => ({ ask: "deleted", entity });
export const observe = (observer, line, file) => ({ ask: "observe", observer, line, file });

export async function expectAnswer(source, question, holds, parts, options) {
  const answer = await engine.why(source, question, options);
  for (const part of [parts].flat()) expect(answer.text).toContain(part);
  expect(answer.holds, answer.text).toBe(holds);
  return answer;
}
