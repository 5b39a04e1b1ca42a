import { readFileSync } from "node:fs";
import { createEngine } from "flecs-debugger";
import { expect } from "vitest";
import { findMoment } from "../../../web/trace/navigation/moments.ts";
import { worldAt } from "../../../web/trace/state/world.ts";

export const engine = await createEngine();

export const lessonSource = (name) => readFileSync(`tests/conformance/lessons/${name}.cpp`, "utf8");

export function traceOf(source, options = {}) {
  const trace = engine.trace(source, options);
  expect(trace.diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  return trace;
}

export const lesson = (name, options) => traceOf(lessonSource(name), options);

/** A program whose first line sets up a `world` and some components, so that `body` starts on line 2. */
export const programOf = (body) =>
  `struct Foo { int value = 0; }; struct Bar { int value = 0; }; struct Tag {}; struct Likes {}; int main() { flecs::world world;\n${body.trim()}\n}`;

export const run = (body, options) => traceOf(programOf(body), options);

export function at(trace, moment) {
  const { step, error } = findMoment(trace, moment);
  if (error) throw new Error(error);
  return step;
}

export const entityNamed = (trace, name) =>
  trace.steps.find((step) => step.kind === "name" && step.name === name).entity;
export const idNamed = (trace, label) => trace.ids.findIndex((id) => id.label === label);
export const cellOf = (trace, name, label) => ({ entity: entityNamed(trace, name), id: idNamed(trace, label) });

/** The tables with rows at a step, as `[Foo] A, B`. A row about to go is in brackets. */
export function tablesAt(trace, step) {
  const world = worldAt(trace, step);
  const rowText = ({ entity, leaving }) => (leaving ? `(${world.label(entity)})` : world.label(entity));
  return world.tables().flatMap(({ label, rows }) => (rows.length ? `${label} ${rows.map(rowText).join(", ")}` : []));
}
