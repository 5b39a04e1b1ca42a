import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { engine } from "../trace/support.ts";

/** A program in C is named with its `.c`. */
export const sourceOf = (name) =>
  readFileSync(`tests/web/why/programs/${name}${name.endsWith(".c") ? "" : ".cpp"}`, "utf8");
export const optionsFor = (name) => (name.endsWith(".c") ? { language: "c" } : {});

export const match = (query, entity, frame) => ({ ask: "match", query, entity, frame });
export const runs = (system, frame) => ({ ask: "run", system, frame });
export const sync = (system, frame) => ({ ask: "sync", system, frame });
export const order = (system, other) => ({ ask: "order", system, other });
export const deleted = (entity) => ({ ask: "deleted", entity });
export const observe = (observer, line, file) => ({ ask: "observe", observer, line, file });

export const first = (where, more) => ({ ask: "first", where, ...more });
export const value = (entity, component, frame) => ({ ask: "value", entity, component, frame });
export const entities = (query, frame) => ({ ask: "entities", query, frame });
export const read = (line, frame) => ({ ask: "read", line, frame });

export async function expectAnswer(source, question, holds, parts, options) {
  const answer = await engine.why(source, question, options);
  for (const part of [parts].flat()) expect(answer.text).toContain(part);
  expect(answer.holds, answer.text).toBe(holds);
  return answer;
}
