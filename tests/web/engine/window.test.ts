// A game's window: its frames, its input and its pictures.
import { readFileSync } from "node:fs";
import { createEngine } from "flecs-debugger";
import { describe, expect, test } from "vitest";
import { createInstance } from "../../../web/engine/module.ts";
import { Pictures } from "../../../web/engine/pictures.ts";
import { framesOf } from "../../../web/trace/navigation/frames.ts";

const engine = await createEngine();
const game = (body: string) =>
  `#include <flecs.h>\n#include <raylib.h>\n#include <cstdio>\nint main() {\nInitWindow(64, 48, "Game");\n${body}\n}`;
const loop = (turn: string, test = "!WindowShouldClose()") =>
  game(`int frame = 0;\nwhile (${test}) { frame++; ${turn} BeginDrawing(); EndDrawing(); }\nprintf("%d", frame);`);
const inSystems = (inside: string, after: string) =>
  game(`flecs::world w; int frame = 0;
    w.system().run([&](flecs::iter &it) { frame++; ${inside} BeginDrawing(); w.entity().add(flecs::Disabled); EndDrawing(); });
    ${after} printf("%d", frame);`);
const codesOf = ({ diagnostics }) => diagnostics.map(({ code }) => code);

describe("a limit on frames", () => {
  test.each([
    ["a loop on WindowShouldClose", loop(""), "5", 5],
    ["a loop that never asks", loop("", "true"), "", 5],
    ["drawing inside a system", inSystems("", "while (!WindowShouldClose()) w.progress();"), "5", 5],
    ["a loop on progress", inSystems("", "while (w.progress()) {}"), "5", 5],
    ["an app", inSystems("", "ecs_app_desc_t app = {}; ecs_app_run(w, &app);"), "5", 5],
    ["asking in mid-frame", inSystems("if (WindowShouldClose()) w.quit();", "while (w.progress()) {}"), "6", 6],
    ["a game that will not close", loop("WindowShouldClose();", "true"), "", 6],
  ])("ends %s", (_, source, output, frames) => {
    for (const limit of [{ stopAfterFrames: 5 }, { stopEndlessAfter: 5 }]) {
      const trace = engine.trace(source, limit);
      expect(trace).toMatchObject({ status: "ok", output, stoppedAfterFrames: 5, screen: { frames } });
      expect(codesOf(trace)).toContain("frames-stopped");
    }
  });

  test("lets the world run after the window is told to close", () => {
    const source = game(`flecs::world w; w.system().run([](flecs::iter &) { printf("."); });
      while (!WindowShouldClose()) { BeginDrawing(); EndDrawing(); w.progress(); }
      w.progress(); CloseWindow(); w.progress();`);
    expect(engine.trace(source, { stopAfterFrames: 3 }).output).toBe(".....");
  });

  test("for endless loops spares one that counts, and lasts as long as the input", () => {
    const options = { stopEndlessAfter: 5 };
    expect(engine.trace(loop("", "frame < 20"), options)).toMatchObject({ output: "20", diagnostics: [] });
    expect(engine.trace(loop(""), { ...options, input: "e 11 2 65" })).toMatchObject({ stoppedAfterFrames: 12 });
    expect(engine.trace(loop(""), { ...options, input: "e 11 0" })).toMatchObject({ stoppedAfterFrames: 11 });
  });

  test("is needed by a loop that nothing ends", () => {
    expect(codesOf(engine.trace(loop(""), { maxSteps: 0 }))).toContain("work-limit");
  });
});

describe("frames end at EndDrawing", () => {
  const source = inSystems("", "while (!WindowShouldClose()) w.progress();");
  const options = { stopAfterFrames: 6 };
  const whole = engine.trace(source, options);
  const spans = framesOf(whole);

  test("in a whole trace and in an outline", () => {
    expect(spans.map(([, last]) => whole.steps[last])).toMatchObject([1, 2, 3, 4, 5, 6].map((frame) => ({ frame })));
    const { outline } = engine.trace(source, { ...options, outline: 10 });
    expect(outline?.frames.map((span) => span.slice(0, 2))).toEqual(spans);
    for (const window of outline?.windows ?? []) {
      const { steps } = engine.trace(source, { ...options, window });
      expect(steps.map(({ text }) => text)).toEqual(
        whole.steps.slice(window.first, window.last + 1).map(({ text }) => text),
      );
    }
  });

  test("in the frames option", () => {
    const part = engine.trace(source, { ...options, frames: [3, 4] });
    expect([part.window?.first, part.steps.length]).toEqual([spans[2][0], spans[3][1] - spans[2][0] + 1]);
  });

  test("unless the run stops first", async () => {
    const { trace, pictures } = await engine.draw(
      loop("DrawPixel(6 / (3 - frame), 0, RED); DrawPixel(6 / (2 - frame), 0, RED);"),
    );
    expect([trace.status, trace.screen?.frames, framesOf(trace).length]).toEqual(["aborted", 2, 2]);
    expect(pictures.at(2)).toMatchObject({ isFinished: false, calls: [{ name: "DrawPixel" }] });
  });
});

describe("input", () => {
  const seen = (input: string, expression: string, format = "%d") =>
    engine.trace(loop(`printf("${format} ", ${expression});`), { input, stopAfterFrames: 4 }).output;

  test.each([
    [
      "e 1 2 65\ne 2 2 65\ne 3 1 65",
      "IsKeyPressed(KEY_A) + 2 * IsKeyDown(KEY_A) + 4 * IsKeyReleased(KEY_A)",
      "0 3 2 4 4",
    ],
    ["e 0 2 65\ne 0 2 66\ne 1 2 65", "GetKeyPressed() + GetKeyPressed()", "131 0 0 0 4"],
    ["e 0 2 65\ne 1 2 49\ne 1 2 340\ne 2 2 257", "GetCharPressed()", "97 33 0 0 4"],
    [
      "e 1 6 1\ne 3 5 1",
      "IsMouseButtonPressed(1) + 2 * IsMouseButtonDown(1) + 4 * IsMouseButtonReleased(1)",
      "0 3 2 4 4",
    ],
    ["e 1 7 10 5\ne 3 7 7 5", "GetMouseX() * 100 + (int)GetMouseDelta().x", "0 1010 1000 697 4"],
    ["e 1 8 0 -2", "(int)GetMouseWheelMove()", "0 -2 0 0 4"],
    ["e 1 12 0 7\ne 2 10 0", "IsGamepadAvailable(0) + 2 * IsGamepadButtonPressed(0, 7)", "0 3 0 0 4"],
    ["e 1 13 0 1 -16384", "(int)(10 * GetGamepadAxisMovement(0, 1) + GetGamepadAxisMovement(0, 4))", "-1 -6 -6 -6 4"],
    ["e 1 15 1\ne 1 16 1 8 9\ne 2 14 1", "GetTouchPointCount() + (int)GetTouchPosition(1).y", "0 10 9 9 4"],
    ["e 1 21 80 60", "GetScreenWidth() + IsWindowResized()", "64 81 80 80 4"],
    ["e 2 2 256", "0", "0 0 2"],
    ["e 2 2 256", "(SetExitKey(KEY_NULL), 0)", "0 0 0 0 4"],
    ["e 1 18", "0", "0 1"],
  ])("%j is seen by %s", (input, expression, output) => expect(seen(input, expression)).toBe(output));

  test("gives the same however the file is saved", () => {
    const clean = "c 2\ne 1 2 65 0 0 0\ne 2 1 65 0 0 0\n";
    const saved = "\uFEFF#\r\n# Events\r\n\r\nc 7\r\n\te 2  1 65 0 0 0 // Event: INPUT_KEY_UP\r\ne 1 2 65 0 0 0 down";
    expect([clean, saved].map((input) => seen(input, "IsKeyDown(KEY_A)"))).toEqual(["0 1 0 0 4", "0 1 0 0 4"]);
  });

  test.each([
    ["c 1\r\n\r\ne 5 2", "line 3 of the input is cut short"],
    ["e 5 2 32\ne 6 2 9000", "line 2 of the input has a key, button or other parameter that is out of range"],
    ["e 5 99 0", "line 1 of the input has a type of event that raylib lacks"],
    ["e -1 2 32", "line 1 of the input has a frame that is not from 0 to 999,999"],
    ["e 5 7 99999999999 0", "line 1 of the input has a number that is too large"],
    ["e 5 7 1.5 2", "line 1 of the input is no event, count or comment"],
    ["# fine\n\0PNG", "line 2 of the input is no event, count or comment"],
    ["#".repeat(10 << 20), "the input is larger than the limit of 8 MB"],
  ])("is refused when damaged: %#", (input, message) => {
    expect(engine.trace(loop(""), { input })).toMatchObject({ output: "", diagnostics: [{ message }] });
  });

  test("is refused when huge by an engine that has read no program yet", async () => {
    const { diagnostics } = (await createEngine()).trace(loop(""), { input: "#".repeat(9 << 20) });
    expect(diagnostics).toMatchObject([{ code: "size-limit" }]);
  });
});

describe("pictures", () => {
  test("have the rate at which the game wants them shown", async () => {
    const { pictures } = await engine.draw(`#include <raylib.h>
      int main() { InitWindow(9, 9, ""); EndDrawing(); SetTargetFPS(12); EndDrawing(); }`);
    expect([1, 2].map((frame) => pictures.at(frame)?.rate)).toEqual([60, 12]);
  });

  const source = loop(
    `Vector2 points[] = {{1, 2}, {3, (float)frame}}; DrawLineStrip(points, 2, RED); DrawText("é", 1, 2, 10, BLUE);`,
  );

  test("hold each call's arguments", async () => {
    const { trace, pictures } = await engine.draw(source, { stopAfterFrames: 3 });
    expect(trace.screen).toMatchObject({ width: 64, height: 48, title: "Game", frames: 3 });
    expect(pictures.at(2)?.calls.map(({ name, numbers, text }) => [name, Array.from(numbers), text])).toEqual([
      ["DrawLineStrip", [1, 2, 3, 2, 2, 230, 41, 55, 255], undefined],
      ["DrawText", [1, 2, 10, 0, 121, 241, 255], "é"],
      ["BeginDrawing", [], undefined],
      ["EndDrawing", [], undefined],
    ]);
    expect(trace.steps.filter(({ kind }) => kind === "draw").map(({ text }) => text)).toEqual(
      expect.arrayContaining([
        'The program draws with DrawText("é", 1, 2, 10, {0, 121, 241, 255}).',
        "The program calls EndDrawing, which ends frame 3.",
      ]),
    );
  });

  test("are the same whichever steps are recorded", async () => {
    const drawn = async (more: object) => (await engine.draw(source, { stopAfterFrames: 9, ...more })).pictures.at(8);
    const expected = await drawn({});
    for (const more of [{ maxSteps: 3 }, { outline: 5 }, { frames: [2, 2] }])
      expect(await drawn(more)).toEqual(expected);
  });

  test("need a window", () => {
    const { diagnostics } = engine.trace(game("CloseWindow();\nDrawPixel(1, 1, RED);"));
    expect(diagnostics).toMatchObject([{ line: 7, message: "DrawPixel is called while no window is open" }]);
  });
});

test("pictures that have been dropped are drawn again, and their uploads are kept", async () => {
  const source = loop(
    "if (frame == 2) LoadTextureFromImage(GenImageColor(2, 1, RED)); for (int i = 0; i < 20; i++) DrawPixel(frame, i, RED);",
  );
  const options = { stopAfterFrames: 400 };
  let onPicture: (bytes: Uint8Array) => void;
  const module = new WebAssembly.Module(readFileSync("dist/lib/engine.wasm"));
  const findPart = (name) => ({ text: readFileSync(`build/library-${name}.txt`) });
  const { traceBytes } = createInstance(module, (_, picture) => picture && onPicture(picture), findPart);
  const asked: number[][] = [];
  const pictures = new Pictures(async (frames, add) => {
    asked.push(frames);
    onPicture = add;
    traceBytes(source, { ...options, pictures: frames });
  }, 20_000);
  onPicture = (bytes) => pictures.add(bytes);
  traceBytes(source, { ...options, pictures: true });

  expect([pictures.frames, pictures.at(400)?.frame, pictures.at(2), pictures.at(200)]).toEqual([
    400,
    400,
    undefined,
    undefined,
  ]);
  expect(pictures.lastingCallsOf(2).map(({ name, bytes }) => [name, [...(bytes ?? [])]])).toEqual([
    ["UploadTexture", [230, 41, 55, 255, 230, 41, 55, 255]],
  ]);
  expect(await pictures.load(200)).toEqual((await engine.draw(source, options)).pictures.at(200));
  expect(asked).toEqual([[80, 320]]);
});
