// Questions about a game with a window: its frames are the window's, and its draw calls lead to their causes.
import { describe, expect, test } from "vitest";
import { argumentsOf, computationOf, followed, writerText } from "../../../web/trace/why/derivation.ts";
import { inquirer } from "../../../web/trace/why/inquire.ts";
import { engine } from "../trace/support.ts";
import { entities, expectAnswer, first, runs, sourceOf, value } from "./support.ts";

const source = sourceOf("walker");
const options = { input: "e 3 2 68 0 0 0\ne 6 1 68 0 0 0\n", stopAfterFrames: 10 };
const { pictures } = await engine.draw(source, options);

test.each([
  [first("Position.x > 12 && Position.x < 99"), true, "Walk", { frame: 5, entity: "Hero", line: 14 }],
  [value("Hero", "Position", 4), true, "x: 12", { frame: 4, line: 14 }],
  [value("Hero", "Position"), true, "x: 16", { frame: 6, line: 14 }],
  [value("Hero", "Position", 11), false, "only 10 frames", {}],
  [entities("Position, !Walks", 2), true, "Rock", {}],
  [runs("Walk", 10), true, "Walk", {}],
])("%j counts the window's frames", async (question, holds, part, rest) => {
  expect(await expectAnswer(source, question, holds, part, options)).toMatchObject(rest);
});

describe("a draw call's arguments", () => {
  const inquireOf = (text: string) => inquirer(async (more) => engine.trace(text, { ...options, ...more }));
  const inquire = inquireOf(source);
  const stepOf = (name: string, x: number) =>
    pictures.at(8)?.calls.find((call) => call.name === name && call.numbers[0] === x)?.step as number;
  const named = async (step: number, ask = inquire) =>
    Object.fromEntries((await argumentsOf(ask, step)).map((each) => [each.label.within, each]));

  test("lead from a struct to the write that moved its entity", async () => {
    const numbers = await named(stepOf("DrawCircleV", 16));
    expect(Object.keys(numbers).join(" ")).toBe("center.x center.y radius color.r color.g color.b color.a");
    const [position] = computationOf(numbers["center.x"])?.inputs ?? [];
    expect(position.label.within).toBe("Hero's Position.x");
    expect(writerText(position)).toBe("by Walk on line 14 in frame 6");
    expect(computationOf(position)?.expression).toBe("Position.x + Walks.speed * GetFrameTime()");
  });

  test("give the expression of a number, also when it is asked for again", async () => {
    const { posX, posY } = await named(stepOf("DrawPixel", 14));
    expect(computationOf(posX)?.expression).toBe("Hero's Position.x - 2");
    expect(computationOf(posY)?.expression).toBe("GetRandomValue(0, 9)");
    const again = await followed(inquire, posX, true);
    expect(again.report).not.toBe(posX.report);
    expect(computationOf(again)?.expression).toBe("Hero's Position.x - 2");
  });

  test("include the points of a list", async () => {
    const numbers = await named(stepOf("DrawLineStrip", 16));
    expect(computationOf(numbers["points[0].x"])?.expression).toBe("Hero's Position.x");
  });

  test("name a value that was written before the part that is followed", async () => {
    const step = stepOf("DrawCircleV", 100);
    const numbers = await named(step, (inquiry) => inquire({ ...inquiry, followFrom: step - 5 }));
    const [position] = computationOf(numbers["center.x"])?.inputs ?? [];
    expect([position.label.within, position.write]).toEqual(["Rock's Position.x", undefined]);
  });

  test("lead through a function of vectors to their numbers", async () => {
    const measured = `#include <raylib.h>
      #include <raymath.h>
      int main() { InitWindow(9, 9, ""); Vector2 speed = {3, 4};
        BeginDrawing(); DrawPixelV({Vector2Length(speed), 0}, RED); EndDrawing(); }`;
    const drawn = await engine.draw(measured, options);
    const numbers = await named(drawn.pictures.at(1)?.calls[1].step as number, inquireOf(measured));
    expect(computationOf(numbers["position.x"])?.expression).toBe("sqrtf(speed.x * speed.x + speed.y * speed.y)");
  });

  test("are explained in a game without flecs", async () => {
    const plain = `#include <raylib.h>
      int main() { InitWindow(9, 9, ""); int x = 0;
        while (!WindowShouldClose()) { x += 2;
          BeginDrawing(); DrawPixel(x, 0, RED); EndDrawing(); } }`;
    const drawn = await engine.draw(plain, options);
    const { posX } = await named(drawn.pictures.at(3)?.calls[1].step as number, inquireOf(plain));
    const [x] = computationOf(posX)?.inputs ?? [];
    expect([x.label.within, x.value, writerText(x)]).toEqual(["x", "6", "on line 3 in frame 3"]);
  });
});
