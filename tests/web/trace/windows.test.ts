// A window's steps and state against the same part of a full record.
import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020";
import { describe, expect, test } from "vitest";
import { outputAt } from "../../../web/trace/record/output.ts";
import { firstStep, lastStep, stepAt } from "../../../web/trace/record/steps.ts";
import { entitiesOf } from "../../../web/trace/record/subject.ts";
import { parentOf } from "../../../web/trace/record/tree.ts";
import { queueAt, queuedValueAt } from "../../../web/trace/state/commands.ts";
import { stackAt } from "../../../web/trace/state/stack.ts";
import { worldAt } from "../../../web/trace/state/world.ts";
import { BUILDS } from "../../support/programs.mjs";
import { randomGame, seeded } from "./random-game.ts";
import { engine, lessonSource, traceOf } from "./support.ts";

/** Ids and tables are numbered and labelled afresh in each trace, and variables are listed as they change. */
function portable(trace, { locals, step, id, table, from, changes, terms, removals, ...rest }) {
  const tableOf = (ref) =>
    ref !== undefined && trace.tables[ref].ids.map((each) => [trace.ids[each].first, trace.ids[each].second]);
  return {
    ...rest,
    id: trace.ids[id]?.first,
    table: tableOf(table),
    from: rest.kind === "move" ? tableOf(from) : from,
    changes: changes?.map((change) => portable(trace, change)),
    removals: removals?.map(([lost, command]) => [trace.ids[lost].first, command]),
    terms: terms?.map(({ text }) => text),
  };
}

function worldText(trace, step) {
  const world = worldAt(trace, step);
  const idOf = (id) => `${trace.ids[id].first},${trace.ids[id].second ?? ""}`;
  const { tables, names, values, sparse, free } = world.snapshot();
  const own = world.entities().filter(({ alive }) => alive);
  const sorted = (items) => items.map(String).sort();
  return {
    tables: sorted(tables.map(({ table, rows }) => [trace.tables[table].ids.map(idOf), rows])),
    names: sorted(names),
    values: sorted(values.map(([entity, id, value]) => [entity, idOf(id), value])),
    sparse: sorted(sparse.map(([entity, id]) => [entity, idOf(id)])),
    off: sorted(
      own.flatMap(({ entity }) =>
        world.idsOf(entity).flatMap((id) => (world.enabled(entity, id) ? [] : [entity, idOf(id)])),
      ),
    ),
    free,
  };
}

const queueText = (trace, step) =>
  queueAt(trace, step).map((each) => [
    each.command,
    each.queued,
    each.left <= step && each.fate,
    queuedValueAt(trace, each, step),
  ]);
const stackText = (trace, step) =>
  stackAt(trace, step).map(({ step, kind, line, locals }) => [step, kind, line, locals]);

function expectSamePart(whole, part, first, last, random, { withStack = true } = {}) {
  expect([firstStep(part), lastStep(part)]).toEqual([first, last]);
  expect(part.steps.map((step) => portable(part, step))).toEqual(
    whole.steps.slice(first, last + 1).map((step) => portable(whole, step)),
  );
  for (const step of [first, first + random(last - first + 1), last]) {
    expect(worldText(part, step), `at step ${step}`).toEqual(worldText(whole, step));
    expect(queueText(part, step)).toEqual(queueText(whole, step));
    expect(parentOf(part, step)).toBe(parentOf(whole, step));
    if (withStack) expect(stackText(part, step)).toEqual(stackText(whole, step));
    expect(outputAt({ ...part, output: whole.output, outline: { steps: whole.steps.length } }, step)).toBe(
      outputAt(whole, step),
    );
  }
}

function expectSameWindows(source, options, size, random, tries) {
  const whole = engine.trace(source, options);
  const opening = engine.trace(source, { ...options, outline: size });
  const { steps, windows } = opening.outline;
  expect([steps, opening.output, opening.diagnostics]).toEqual([whole.steps.length, whole.output, whole.diagnostics]);
  expect(windows.map(({ first }) => first)).toEqual([0, ...windows.slice(0, -1).map(({ last }) => last + 1)]);
  expectSamePart(whole, opening, 0, windows[0].last, random);
  for (const window of [windows.at(-1), ...Array.from({ length: tries }, () => windows[random(windows.length)])])
    expectSamePart(whole, engine.trace(source, { ...options, window }), window.first, window.last, random);
  return { whole, outline: opening.outline };
}

test.each(Array.from({ length: Number(process.env.SEEDS ?? 16) }, (_, seed) => seed))(
  "a random game, seed %i",
  (seed) => {
    const random = seeded(seed);
    const source = randomGame(random);
    const options = { build: BUILDS[seed % 2], stopAfterFrames: 12 };
    const { whole, outline } = expectSameWindows(source, options, 5 + random(60), random, 4);
    expect(whole.status).toBe("ok");
    expect(outline.windows.length).toBeGreaterThan(3);
    expect(outline.frames.map(([first]) => whole.steps[first].frame)).toEqual(
      Array.from({ length: 12 }, (_, i) => i + 1),
    );

    const from = 1 + random(12);
    const to = from + random(13 - from);
    const frames = traceOf(source, { ...options, frames: [from, to] });
    expect(frames).toMatchObject({ output: whole.output, truncated: false });
    expectSamePart(whole, frames, outline.frames[from - 1][0], outline.frames[to - 1][1], random, { withStack: false });

    const created = whole.steps.filter(({ kind }) => kind === "create");
    const { entity } = created[random(created.length)];
    const story = traceOf(source, { ...options, only: { entity } });
    const about = (step) => entitiesOf(step).includes(entity);
    expect(story.steps.filter(about).map(({ step, text }) => [step, text])).toEqual(
      whole.steps.flatMap((step, index) => (about(step) ? [[index, step.text]] : [])),
    );
    for (const { step, kind } of story.steps)
      expect([kind, parentOf(story, step)]).toEqual([stepAt(whole, step).kind, parentOf(whole, step)]);
  },
);

test.each(["lesson10-batching", "lesson11-order", "lesson11-write-what-they-observe"])("%s", (name) => {
  expectSameWindows(lessonSource(name), {}, 4, seeded(1), 8);
});

test.each(["async-stage-loads-level-across-frames.c", "single-threaded-system-between-threaded-ones.cpp"])(
  "%s",
  (name) => {
    const source = readFileSync(`tests/conformance/stages/${name}`, "utf8");
    expectSameWindows(source, { language: name.split(".")[1] }, 6, seeded(1), 8);
  },
);

test("parts of a run fit the schema", () => {
  const fits = new Ajv({ strict: false }).compile(JSON.parse(readFileSync("docs/trace.schema.json", "utf8")));
  const source = randomGame(seeded(1));
  for (const options of [{ outline: 50 }, { frames: [2, 3] }, { only: { kinds: ["move"] } }])
    expect(fits(traceOf(source, { stopAfterFrames: 4, ...options })), JSON.stringify(fits.errors)).toBe(true);
});

describe("a frame loop", () => {
  const game = (loop, system = "n++;") =>
    `int main() { flecs::world w; int n = 0; w.system().run([&](flecs::iter &) { ${system} });\n${loop}\nprintf("%d", n); }`;
  const HEAVY = "n++; for (int i = 0; i < 40000; i++) {}";
  const run = (source, options) => engine.trace(source, { maxSteps: 0, ...options });
  const said = ({ diagnostics }) =>
    diagnostics.map(({ message }) => message).filter((text) => !/^recording/.test(text));

  test.each([
    ["while (w.progress()) {}", "3"],
    ["while (!w.should_quit()) w.progress(1);", "3"],
    ["for (;;) if (!ecs_progress(w, 1)) break;", "3"],
    ['for (int i = 0; i < 50; i++) { w.progress(); printf("%d,", n); }', "1,2,3,"],
    ["for (int i = 0;; i++) { w.progress(); if (i == 50) break; }", ""],
    ["while (true) w.progress();", ""],
    ["for (;;) { w.frame_begin(); w.frame_end(); }", ""],
  ])("stopAfterFrames ends %s", (loop, output) => {
    const trace = run(game(loop), { stopAfterFrames: 3 });
    expect(trace).toMatchObject({ status: "ok", output, stoppedAfterFrames: 3 });
    expect(said(trace)).toEqual(["the run is stopped after 3 frames"]);
  });

  test.each(["while (true) n += w.progress();", "while (w.progress()) {} w.progress();"])("%s ends the run", (loop) => {
    for (const option of ["stopAfterFrames", "stopEndlessAfter"]) {
      const trace = run(game(loop), { [option]: 3 });
      expect(trace).toMatchObject({ status: "ok", output: "", stoppedAfterFrames: 3 });
      expect(said(trace)[1]).toContain("the run ends here");
    }
  });

  test("one that ends in time is left alone", () => {
    const trace = run(game("for (int i = 0; i < 3; i++) w.progress();"), { stopAfterFrames: 3 });
    expect([trace.output, said(trace), trace.stoppedAfterFrames]).toEqual(["3", [], undefined]);
  });

  test("stopEndlessAfter stops only what does not end", () => {
    const ending = (...parts) => run(game(...parts), { stopEndlessAfter: 600 });
    expect(ending("while (w.progress()) {}")).toMatchObject({ status: "ok", output: "600", stoppedAfterFrames: 600 });
    expect(ending("while (w.progress()) {}", "if (++n == 5000) w.quit();").output).toBe("5000");
    expect(ending("while (w.progress()) if (n == 900) break;").output).toBe("900");
    expect(ending("while (w.progress()) if (n < 0) break;")).toMatchObject({ output: "600", stoppedAfterFrames: 600 });
    expect(ending("for (int i = 0; i < 700; i++) w.progress();", HEAVY).output).toBe("700");
  }, 30_000);

  describe("what a program does decides whether its loop is endless, and not its words", () => {
    // Only a loop that is given the chance to end reaches the abort.
    const ending = (after) =>
      run(game(`while (w.progress()) {}\n${after}`, "if (++n == 5) abort();"), { stopEndlessAfter: 3 }).status;

    test.each(["", "// quite", 'puts("exit, catch");', "int quit = 0, exits = 0;", "w.should_quit();"])(
      "%j is no way out",
      (code) => expect(ending(code)).toBe("ok"),
    );

    test.each(["w.quit();", "ecs_quit(w);", "auto f = &ecs_quit;", "std::exit(0);", "try {} catch (...) {}"])(
      "%j is one",
      (code) => expect(ending(code)).toBe("aborted"),
    );
  });

  test("the instruction limit applies to each frame", () => {
    expect(run(game("int i = 0; while (i++ < 700) w.progress();", HEAVY)).status).toBe("limit");
    const stuck = run(game("while (w.progress()) {}", "if (++n == 2) for (;;) {}"), { stopAfterFrames: 600 });
    expect([stuck.status, said(stuck)]).toEqual(["limit", [expect.stringContaining("instruction limit")]]);
  }, 30_000);

  test("frames that never come have no steps, and wrong ones are refused", () => {
    const source = game("w.progress();");
    expect(engine.trace(source, { frames: [2, 3] })).toMatchObject({ status: "ok", output: "1", steps: [] });
    for (const frames of [[0, 1], [3, 2], [1], [1.5, 2], "1,2"])
      expect(() => engine.trace(source, { frames })).toThrow(RangeError);
    expect(() => engine.trace(source, { stopAfterFrames: -1 })).toThrow(RangeError);
  });
});
