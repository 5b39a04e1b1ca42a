// A run that starts from checkpoints against the same run made whole: the traces must be the same, byte for byte.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createInstance } from "../../../web/engine/module.ts";
import { why } from "../../../web/trace/why/ask.ts";
import { randomGame, seeded } from "../trace/random-game.ts";

const module = await WebAssembly.compile(readFileSync("build/engine.wasm"));
const findPart = (name) => ({ text: readFileSync(`build/library-${name}.txt`) });
const AT_EVERY_FRAME = { spacing: () => 0, slice: () => 0 };
const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 12) }, (_, seed) => seed);

/** An engine that counts the frames which its last run has really gone through. */
function engineWith(pace) {
  const engine = {
    frames: 0,
    pictures: [],
    instance: createInstance(
      module,
      (_, picture) => (picture ? engine.pictures.push(picture) : engine.frames++),
      findPart,
      pace,
    ),
    text(source, options, slice?) {
      engine.frames = 0;
      engine.pictures = [];
      return new TextDecoder().decode(engine.instance.traceBytes(source, options, slice));
    },
    trace: (source, options, slice?) => JSON.parse(engine.text(source, options, slice)),
  };
  return engine;
}
let offers = 0;
const NOW_AND_THEN = { ...AT_EVERY_FRAME, spacing: () => (offers++ % 3 ? Number.POSITIVE_INFINITY : 0) };
const [plain, kept] = [engineWith(null), engineWith(NOW_AND_THEN)];

/** Gives how many frames the checkpoints have saved. */
function expectSame(source, options) {
  expect(kept.text(source, options), JSON.stringify(options)).toBe(plain.text(source, options));
  return plain.frames - kept.frames;
}

/** Ways to reach 24 frames or more. `step()` runs one, and is a macro so that it adds no call. */
const LOOPS = {
  "one loop": "for (int f = 0; f < 24; f++) step();",
  "a loop on progress": "int f = 0; while (w.progress()) if (++f == 24) break;",
  "a loop in a function":
    "int runs = 1; auto play = [&](int n) { runs++; while (n--) step(); }; play(24); tick += runs;",
  "two loops": "for (int f = 0; f < 9; f++) step(); tick = 0; int left = 15; do { step(); } while (--left);",
  levels: "auto play = [&](int n) { for (int f = 0; f < n; f++) step(); }; for (int n = 5; n < 9; n++) play(n);",
  "two calls": `auto a = [&] { step(); }; auto b = [&](int n) { std::string s(n, 'x'); step(); tick += s.size(); };
    for (int f = 0; f < 24; f++) if (f % 3) a(); else b(f);`,
  "a try block":
    "for (int f = 0; f < 4; f++) try { for (int i = 0;; i++) { step(); if (i == 5) throw f; } } catch (int) {}",
  "two worlds": `flecs::world v; v.entity().set<B>({0}); v.system<B>().each([](B &b) { b.n++; });
    for (int f = 0; f < 24; f++) { step(); if (f % 2) v.progress(); }`,
  "a world for each turn":
    "for (int f = 0; f < 12; f++) { flecs::world v; v.entity().add<Tag>(); v.progress(); step(); }",
  "a stage that is merged late": `flecs::world late = w.async_stage();
    for (int f = 0; f < 24; f++) { step(); late.entity(base).set<B>({f}); if (f % 4 == 3) late.merge(); }`,
  workers: `w.set_threads(2); w.system<Lamp>().multi_threaded().each([](flecs::entity e, Lamp &l) { l.n++; e.add<Tag>(); });
    for (int f = 0; f < 24; f++) step();`,
  "an app": "ecs_app_desc_t app = {}; app.frames = 24; ecs_app_run(w, &app);",
};

function game(seed) {
  const random = seeded(seed);
  const loop = Object.values(LOOPS)[seed % Object.keys(LOOPS).length];
  const source = randomGame(random).replace(/^for \(int frame.*/m, `#define step() w.progress()\n${loop}`);
  const compile = ["hot", "all"][random(2)];
  return { random, source, options: { compile, build: ["pre-fix", "post-fix"][random(2)], stopAfterFrames: 99 } };
}

function expectSameWindows(source, options, random) {
  const { outline, diagnostics } = plain.trace(source, { ...options, outline: 30 + random(60) });
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  expectSame(source, { ...options, outline: true, outlineOnly: true });
  const { windows } = outline;
  const late = windows.findLast(({ first }) => first <= outline.frames.at(-1)[0]);
  expect(expectSame(source, { ...options, window: late })).toBeGreaterThan(outline.frames.length / 3);
  for (let i = 0; i < 4; i++) expectSame(source, { ...options, window: windows[random(windows.length)] });
  return outline;
}

test.each(SEEDS)("windows of a random game, seed %i", (seed) => {
  const { random, source, options } = game(seed);
  const { frames } = expectSameWindows(source, options, random);
  const last = frames.length;
  expectSame(source, { ...options, frames: [8, 9] });
  expect(expectSame(source, { ...options, frames: [last, last] })).toBeGreaterThan(0);
  expectSame(source, { ...options, frames: [1 + random(last), last] });
});

test.each(SEEDS)("findings about a random game, seed %i", (seed) => {
  const { random, source, options } = game(seed);
  const whole = plain.trace(source, options);
  const writes = whole.steps.flatMap((step, at) => (step.kind === "mutate" || step.kind === "write" ? [at] : []));
  const { entity, id, world } = whole.steps[writes.at(-1)];
  const cell = { entity, world, component: whole.ids[id].first };
  const stepsOfCell = writes.filter((at) => whole.steps[at].entity === entity && whole.steps[at].id === id);
  const anyStep = () => random(whole.steps.length);
  const questions = [
    () => ({ frame: 1 + random(24), entity, world, brief: true }),
    () => ({ frame: 1 + random(24), pitfalls: true }),
    () => ({ step: anyStep(), entity, world, brief: true }),
    () => ({ topic: "value", frame: 1 + random(24), ...cell }),
    () => ({ topic: "entities", query: "A, !Tag", step: anyStep(), brief: true }),
    () => ({ topic: "reads", step: anyStep(), brief: true }),
    () => ({ topic: "search", line: whole.steps[writes.at(-1)].line, where: [], step: anyStep(), brief: true }),
    (step = stepsOfCell[random(stepsOfCell.length)]) => ({ topic: "origin", step, followFrom: step >> 1, ...cell }),
  ];
  let saved = 0;
  for (const at of [seed, seed + 3])
    for (let i = 0; i < 3; i++) saved += expectSame(source, { ...options, inquiry: questions[at % 8]() });
  expect(saved).toBeGreaterThan(0);
});

const COUNTER = `typedef struct { int n; } Count;
ECS_COMPONENT_DECLARE(Count);
void Add(ecs_iter_t *it) { Count *c = ecs_field(it, Count, 0); for (int i = 0; i < it->count; i++) c[i].n += 1 + i; }
void play(ecs_world_t *w, int frames) { for (int f = 0; f < frames; f++) { ecs_progress(w, 1); printf("%d\\n", f); } }
int main(void) {
    ecs_world_t *w = ecs_init();
    ECS_COMPONENT_DEFINE(w, Count);
    ECS_SYSTEM(w, Add, EcsOnUpdate, Count);
    for (int i = 0; i < 60; i++) ecs_set(w, ecs_entity(w, {.name = i ? NULL : "First"}), Count, {i});
    play(w, 24);
    return ecs_fini(w);
}`;
const IN_C = { language: "c", stopAfterFrames: 99 };

test("a program in C, whose loop over the rows is compiled halfway", () => {
  expectSameWindows(COUNTER, IN_C, seeded(1));
});

test("a game that draws inside a system", () => {
  const source = `#include <flecs.h>
#include "raylib.h"
struct At { int x; };
int main() {
    flecs::world w;
    w.progress();
    InitWindow(80, 60, "");
    w.entity("Ball").set<At>({0});
    w.system().run([](flecs::iter &) { BeginDrawing(); });
    w.system<At>().each([](At &at) { DrawPixel(at.x += IsKeyDown(KEY_SPACE) + GetRandomValue(0, 3), 1, RED); });
    w.system().run([](flecs::iter &) { EndDrawing(); });
    while (!WindowShouldClose()) w.progress();
}`;
  const options = { input: "c 2\ne 5 2 32 0 0 0\ne 23 1 32 0 0 0\n", stopEndlessAfter: 10 };
  expectSameWindows(source, options, seeded(1));
  for (const [pictures, skips] of [
    [[20, 22], true],
    [[1, 3], false],
    [true, false],
  ]) {
    const saved = expectSame(source, {
      ...options,
      pictures,
      ...(pictures === true && { outline: true, outlineOnly: true }),
    });
    expect([kept.pictures, saved > 0]).toEqual([plain.pictures, skips]);
  }
  expectSame(source, { ...options, inquiry: { frame: 22, brief: true } });
  expect(expectSame(source, { ...options, inquiry: { frame: 20, brief: true } })).toBeGreaterThan(9);
});

test("a checkpoint serves another input, up to the first frame that sees a difference", () => {
  const source = `#include "raylib.h"
int main() {
    InitWindow(9, 9, "");
    for (int held = 0; !WindowShouldClose(); EndDrawing()) printf("%d\\n", held += IsKeyDown(KEY_SPACE));
}`;
  const every = engineWith(AT_EVERY_FRAME);
  function framesRun(input, knownPictures = 99) {
    const options = { input, outline: true, outlineOnly: true, stopEndlessAfter: 30, pictures: true, knownPictures };
    expect(every.text(source, options), input).toBe(plain.text(source, options));
    return every.frames;
  }
  expect(framesRun("e 5 2 32\ne 50 1 32")).toBe(51);
  // Each also goes through its first frame. The input of the first made it last longer than the second may.
  expect(framesRun("e 5 2 32")).toBe(1);
  expect(framesRun("e 5 2 32\ne 20 1 32")).toBe(12);
  expect(framesRun("e 5 2 32\ne 20 1 32", 10)).toBe(21);
  expect(framesRun("e 0 2 32")).toBe(30);
  expect(
    every.trace(source, { input: "e 5 2 9999", outline: true, outlineOnly: true, stopEndlessAfter: 30 }).status,
  ).toBe("error");
});

test("the origins of different values share their checkpoints", () => {
  const { steps, ids } = plain.trace(COUNTER, IN_C);
  const last = steps.findLastIndex(({ kind }) => kind === "mutate");
  for (const step of [last, steps.findLastIndex(({ kind }, at) => kind === "mutate" && at < last)]) {
    const { entity, id } = steps[step];
    const inquiry = { topic: "origin", step, followFrom: step - 50, entity, component: ids[id].first };
    expect(expectSame(COUNTER, { ...IN_C, inquiry }) > 0).toBe(step < last);
  }
});

test("a number that a write leaves as it was has no origin there, however late following begins", () => {
  const source = `struct At { int x, y; }; int main() { flecs::world w; auto e = w.entity().set<At>({1, 2});
    for (int f = 0; f < 9; f++) w.progress();
    e.get_mut<At>().y = 5; }`;
  const { steps, ids } = plain.trace(source, {});
  const step = steps.findLastIndex(({ kind }) => kind === "mutate");
  const { entity, id } = steps[step];
  for (const followFrom of [0, step - 4]) {
    const { findings } = kept.trace(source, {
      inquiry: { topic: "origin", step, followFrom, entity, component: ids[id].first },
    });
    expect(findings.find(({ kind }) => kind === "derivation").fields).toMatchObject([{ path: ".y", value: "5" }]);
  }
});

test("an answer about a frame", async () => {
  const ask = (engine, frame) =>
    why(async (all) => engine.trace(COUNTER, all), { ask: "value", entity: "First", component: "Count", frame }, IN_C);
  for (const frame of [20, 8, 23]) expect(await ask(kept, frame)).toEqual(await ask(plain, frame));
});

describe("a checkpoint is not used", () => {
  const window = plain.trace(COUNTER, { ...IN_C, outline: 200 }).outline.windows.at(-2);
  const inMain = (loop) =>
    `int main() { flecs::world w; int n = 0; w.system().run([&](flecs::iter &) { n++; });\n${loop}\nprintf("%d", n); }`;

  test.each([
    { build: "pre-fix" },
    { observerOrder: "reverse" },
    { defines: { X: "1" } },
    { data: { "a.txt": new Uint8Array([2]) } },
    { raiseLimits: 2 },
    { compile: "nothing" },
  ])("with other options: %j", (other) => {
    const options = { ...IN_C, data: { "a.txt": new Uint8Array([1]) }, window };
    expectSame(COUNTER, options);
    expect(expectSame(COUNTER, options)).toBeGreaterThan(0);
    expect(expectSame(COUNTER, { ...options, ...other })).toBe(0);
  });

  test("once the program has been edited, or the bytes of its data have", () => {
    const options = { ...IN_C, data: { "b.txt": new Uint8Array([1]) }, window };
    expectSame(COUNTER, options);
    expect(expectSame(COUNTER.replace("1 + i", "2 + i"), options)).toBe(0);
    options.data["b.txt"][0]++;
    expect(expectSame(COUNTER, options)).toBe(0);
  });

  test.each([
    "again: w.progress(); if (n < 30) goto again;",
    "std::function<void()> more = [&] { w.progress(); if (n < 30) more(); }; more();",
  ])("where no loop leads to the frames: %s", (loop) => {
    for (let i = 0; i < 2; i++) expect(expectSame(inMain(loop), { frames: [25, 25] })).toBe(0);
  });

  test.each(["while (w.progress()) {}", "for (int i = 0; i < 30; i++) w.progress();", "while (n < 30) w.progress();"])(
    "past another limit on frames: %s",
    (loop) => {
      for (const count of [40, 10, 20, 0])
        for (const limit of ["stopAfterFrames", "stopEndlessAfter"])
          expectSame(inMain(loop), { outline: true, outlineOnly: true, [limit]: count });
    },
  );
});

describe("a run that is paused", () => {
  test.each([
    { outline: true, outlineOnly: true },
    { outline: 2000, preview: true },
    { only: { kinds: ["output"] } },
    { inquiry: { pitfalls: true } },
  ])("ends as if it had not been: %j", (wanted) => {
    const [engine, options] = [engineWith(AT_EVERY_FRAME), { ...IN_C, ...wanted }];
    let [slice, text, slices]: [{ from: number; pausedAt?: number }, string, number] = [
      { from: 0, pausedAt: 0 },
      "",
      0,
    ];
    for (; slice.pausedAt !== undefined; slices++) {
      slice = { from: slice.pausedAt };
      text = engine.text(COUNTER, options, slice);
      expect(engine.frames).toBeLessThan(4);
    }
    expect(slices).toBeGreaterThan(5);
    expect(text).toBe(plain.text(COUNTER, options));
  });

  test("says so, and can be had again by its last step", () => {
    const options = { ...IN_C, outline: true, outlineOnly: true };
    const paused = engineWith(AT_EVERY_FRAME).trace(COUNTER, options, { from: 1000 });
    const frames = paused.outline.frames.length;
    expect(paused).toMatchObject({ status: "ok", interruptedAfterFrames: frames });
    expect(paused.diagnostics).toMatchObject([
      { code: "interrupted", message: `the run was cut short after ${frames} frames` },
    ]);
    const again = plain.trace(COUNTER, { ...options, stopAtStep: paused.outline.steps });
    expect([again.outline, again.output]).toEqual([paused.outline, paused.output]);
  });
});

test("a preview and an outline together are an outlined run", () => {
  const options = { ...IN_C, outline: 500 };
  const [both, preview, only] = [{}, { preview: true }, { outlineOnly: true }].map((part) =>
    plain.trace(COUNTER, { ...options, ...part }),
  );
  for (const field of ["steps", "ids", "tables", "worlds"]) expect(preview[field]).toEqual(both[field]);
  for (const field of ["outline", "output", "diagnostics"]) expect(only[field]).toEqual(both[field]);
  expect([preview.outline.windows, only.steps]).toEqual([both.outline.windows.slice(0, 1), []]);
});

test("checkpoints of a large heap stay within their bound", () => {
  const source = `int main() { flecs::world w; std::vector<char> big(4 << 20);
    for (int f = 0; f < 13; f++) { memset(big.data(), f, big.size()); for (int i = 0; i < 256; i++) big[i << 14] = i, big[(i << 14) + 1] = i >> 8;
      w.progress(); printf("%d\\n", big[f]); } }`;
  const [engine, options] = [engineWith(AT_EVERY_FRAME), { stopAfterFrames: 99, frames: [13, 13] }];
  const first = engine.text(source, options);
  const { checkpoints } = engine.instance.memoryUse();
  expect(checkpoints).toBeGreaterThan(40 << 20);
  expect(checkpoints).toBeLessThanOrEqual(48 << 20);
  expect(engine.text(source, options)).toBe(first);
  expect(engine.frames).toBeLessThan(7);
});
