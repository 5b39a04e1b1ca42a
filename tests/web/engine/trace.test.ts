import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020";
import { createEngine } from "flecs-debugger";
import { describe, expect, test } from "vitest";
import { BUILDS, findPrograms, optionsOf } from "../../support/programs.mjs";

const engine = await createEngine();
const read = (path) => readFileSync(path, "utf8");
const lesson = (name) => read(`tests/conformance/lessons/${name}.cpp`);
const lineOf = (source, words) => source.split("\n").findIndex((line) => line.includes(words)) + 1;

/** The steps that the statement holding `words` causes, as short names. */
function stepsOf(source, trace, words) {
  const start = trace.steps.findIndex((step) => step.kind === "statement" && step.line === lineOf(source, words));
  const end = trace.steps.findIndex((step, index) => index > start && step.depth <= trace.steps[start].depth);
  return trace.steps
    .slice(start, end)
    .filter((step) => ["move", "row-delete", "write", "hook", "observer", "delete"].includes(step.kind))
    .map((step) => step.event ?? step.name ?? step.kind);
}

describe.each(BUILDS)("the order of steps under %s", (build) => {
  const source = lesson("lesson11-order");
  const trace = engine.trace(source, { build });

  test.each([
    ["ship.set<Position>({10, 20})", ["move", "on_add", "row-delete", "OnAdd", "write", "on_set", "OnSet"]],
    ["ship.set<Position>({30, 40})", ["write", "on_set", "OnSet"]],
    ["rock.add<Position>()", ["move", "on_add", "row-delete", "OnAdd"]],
    ["ship.remove<Position>()", ["OnRemove", "move", "on_remove", "row-delete"]],
    ["rock.destruct()", ["OnRemove", "on_remove", "row-delete", "delete"]],
  ])("%s", (words, expected) => {
    expect(stepsOf(source, trace, words)).toEqual(expected);
  });

  test("a skipped observer names the term that failed", () => {
    expect(trace.steps.find((step) => step.kind === "observer-skipped")).toMatchObject({
      name: "StartsMoving",
      event: "OnAdd",
      term: "Velocity",
      text: expect.stringContaining("Ship has no Velocity"),
    });
  });
});

describe("lesson 10", () => {
  const source = lesson("lesson10-batching");
  const removals = (trace) =>
    trace.steps.filter((step) => step.event === "OnRemove" && / on B,/.test(step.text)).map((step) => step.value);

  test("the builds differ, and a changed value changes the trace", () => {
    expect(removals(engine.trace(source))).toEqual(["{value: 40}"]);
    expect(removals(engine.trace(source, { build: "pre-fix" }))).toEqual(["{value: 50}", "{value: 50}"]);
    const changed = engine.trace(source.replaceAll("{50}", "{51}"), { build: "pre-fix" });
    expect(removals(changed)).toEqual(["{value: 51}", "{value: 51}"]);
  });

  test.each(BUILDS)("under %s each command meets one fate, at the line that queued it", (build) => {
    const { steps } = engine.trace(source, { build });
    const lines = (kind) => steps.filter((step) => step.kind === kind).map((step) => [step.command, step.line]);
    expect(lines("enqueue").length).toBeGreaterThanOrEqual(9);
    expect(lines("command").sort(([a], [b]) => a - b)).toEqual(lines("enqueue"));
  });

  test("past maxSteps recording stops with a warning, and the program runs on", () => {
    const [whole, cut] = [engine.trace(source), engine.trace(source, { maxSteps: 25 })];
    expect(cut).toMatchObject({ status: "ok", truncated: true, output: whole.output, steps: whole.steps.slice(0, 25) });
    expect(cut.diagnostics).toMatchObject([{ severity: "warning", message: expect.stringContaining("25 steps") }]);
  });
});

test("observerOrder reverses the observers of one event", () => {
  const { output } = engine.trace(lesson("lesson11-write-what-they-observe"), { observerOrder: "reverse" });
  // ResetShield is now first, and its queued set writes to storage at once.
  expect(output).toContain("ResetShield sees 50\nWatchShield sees 100\n");
});

test("an abort keeps the steps before it, and ends with its own", () => {
  const source = read("tests/conformance/misuse/hook-set-twice.cpp");
  const { status, steps } = engine.trace(source);
  expect(status).toBe("aborted");
  expect(steps.some((step) => step.kind === "output")).toBe(true);
  expect(steps.at(-1)).toMatchObject({ kind: "abort", line: lineOf(source, "aborts here"), diagnostic: 0 });
});

test("output offsets count as JavaScript does, whatever the bytes", () => {
  const trace = engine.trace(
    String.raw`int main() { for (char c : std::string("é😀")) putchar(c); printf("\xff\"%c\n", 0); }`,
  );
  const pieces = trace.steps
    .filter((step) => step.kind === "output")
    .map((step) => trace.output.slice(step.start, step.end));
  expect(pieces).toEqual(["é", "😀", '\ufffd"\0\n']);
});

test("every conformance trace fits the schema, which names every field", () => {
  const schema = JSON.parse(read("docs/trace.schema.json"));
  schema.$defs.step.unevaluatedProperties = false;
  const validate = new Ajv({ strictTypes: false }).compile(schema);
  for (const file of findPrograms("tests/conformance")) {
    const trace = engine.trace(read(file), { snapshot: true, ...optionsOf(file) });
    expect(validate(trace) || validate.errors, file).toBe(true);
    const jump = trace.steps.find((step, index) => step.depth > (trace.steps[index - 1]?.depth ?? -1) + 1);
    expect(jump, file).toBeUndefined();
    const printed = trace.steps.filter((step) => step.kind === "output").map((s) => trace.output.slice(s.start, s.end));
    expect(printed.join(""), file).toBe(trace.output);
  }
});
