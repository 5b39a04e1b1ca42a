// From a pixel to its calls, and from a call to its place.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { moverOf, positionOf } from "../../../web/screen/position.ts";
import { CAMERA, namesAt, play, QUARTERS, shotOf } from "./support.ts";

const rounded = (point) => point.map((value) => Math.round(value * 100) / 100);

describe("the calls at a pixel", () => {
  test("come topmost first, and are true to the shape", async () => {
    const shot = await shotOf(
      "DrawRectangle(0, 0, 40, 40, BLUE); DrawCircle(20, 20, 10, RED); DrawPixel(20, 20, BLANK);",
    );
    expect(await namesAt(shot, 20, 20)).toEqual(["DrawCircle", "DrawRectangle", "ClearBackground"]);
    expect(await namesAt(shot, 11, 11)).toEqual(["DrawRectangle", "ClearBackground"]);
    expect(await namesAt(shot, 64, 0)).toEqual([]);
  });

  test("leave out a sprite where it is transparent, but not a letter", async () => {
    const shot = await shotOf(
      `BeginMode2D({{10, 10}, {0, 0}, 0, 10}); DrawTexture(quarters, 0, 0, WHITE); EndMode2D();
       DrawText("O", 40, 0, 20, WHITE);`,
      QUARTERS,
    );
    expect(await namesAt(shot, 15, 25)).toEqual(["DrawTexture", "ClearBackground"]);
    expect(await namesAt(shot, 25, 25)).toEqual(["ClearBackground"]);
    expect(await namesAt(shot, 46, 9)).toEqual(["DrawText", "ClearBackground"]);
  });

  test("are ordered by depth in 3D", async () => {
    const shot = await shotOf(
      `BeginMode3D(camera); DrawCube({0, 0, 3}, 1, 1, 1, RED); DrawSphere({0, 0, 0}, 2, GREEN); EndMode3D();
       DrawPixel(32, 24, WHITE);`,
      CAMERA,
    );
    expect(await namesAt(shot, 32, 24)).toEqual(["DrawPixel", "DrawCube", "DrawSphere", "ClearBackground"]);
  });
});

describe("through a render texture that is never cleared", () => {
  const played = play(
    `BeginTextureMode(canvas); DrawRectangle(2 * frame, 1, 2, 2, RED); EndTextureMode();
     ClearBackground(BLACK);
     DrawTexturePro(canvas.texture, {0, 0, 16, -12}, {0, 0, 64, 48}, {0, 0}, 0, WHITE);`,
    { setUp: "RenderTexture canvas = LoadRenderTexture(16, 12);", frames: 5 },
  );

  test("a pixel leads to the frame that drew it", async () => {
    const { painter } = await played;
    const hits = await (await painter.shoot(5)).callsAt(18, 6);
    expect(hits.map(({ frame, call }) => `${frame} ${call.name}`)).toEqual([
      "2 DrawRectangle",
      "5 DrawTexturePro",
      "5 ClearBackground",
    ]);
  });

  test("an outline is in the window's pixels", async () => {
    const { painter } = await played;
    const outlines = await painter.outlines(2, ({ name }) => name === "DrawRectangle");
    expect(outlines.map(({ points, centre }) => [points.map(rounded).join(" "), rounded(centre)])).toEqual([
      ["16,4 24,4 24,12 16,12", [20, 8]],
    ]);
  });
});

test("a solid's outline is around its picture", async () => {
  const { painter } = await play("BeginMode3D(camera); DrawCube({0, 0, -1}, 2, 2, 2, RED); EndMode3D();", {
    setUp: CAMERA,
  });
  const [{ points, centre }] = await painter.outlines(1, () => true);
  const half = 24 / (10 * Math.tan(Math.PI / 8));
  expect(rounded(centre)).toEqual([32, 24]);
  expect(points.map(rounded)).toContainEqual(rounded([32 + half, 24 + half]));
});

test("a position's arguments are those that the library names so", () => {
  const sizes = { Vector2: 2, Vector3: 3, Rectangle: 4, Color: 4, Texture2D: 5, Font: 8, Camera: 11, NPatchInfo: 9 };
  const text = readFileSync("engine/library/raylib/core/drawing.h", "utf8");
  const unplaced = [];
  const declarations = new Map(
    Array.from(text.matchAll(/\]\] void _*(Draw\w+)\(([^)]*)\)/g), ([, ...each]) => each).reverse(),
  );
  for (const [name, list] of declarations) {
    // Each number says which parameter it is of.
    const parameters = list.split(/,\s+/).map((each) => each.replace("const ", "").split(/ \*?/));
    const numbers = parameters.flatMap((words, index) =>
      words[0] === "char" ? [] : Array(sizes[words[0]] ?? 1).fill(index),
    );
    const position = positionOf({ name, numbers });
    if (!position.length) unplaced.push(name);
    for (const index of position)
      expect(parameters[numbers[index]].at(-1), name).toMatch(/pos|points|center|rec|dest|^[vpc]\d$/i);
  }
  expect(unplaced.filter((name) => !/Mesh|Grid|Ray|BoundingBox/.test(name))).toEqual([]);
});

test("a call is moved by its entity's last translation that has not been popped", () => {
  const calls = ["rlPushMatrix", "rlTranslatef", "rlPushMatrix", "rlTranslatef", "DrawCube", "rlPopMatrix", "DrawCube"]
    .concat("rlPopMatrix", "DrawCube")
    .map((name, step) => ({ name, step, entity: 7 }));
  expect([4, 6, 8].map((step) => moverOf(calls[step], calls)?.step)).toEqual([3, 1, undefined]);
});
