// What raylib's software renderer cannot show, and so tests/e2e/pictures leaves out: the values follow from OpenGL's rules.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { defaultFontTexture } from "../../../web/screen/calls/default-font.ts";
import { createPainter } from "../../../web/screen/painter.ts";
import { BLACK, BLUE, CAMERA, colorAt, GREEN, play, QUARTERS, RED, shotOf, WHITE } from "./support.ts";

test.each([
  ["BLEND_ALPHA", "966432"],
  ["BLEND_ADDITIVE", "c89664"],
  ["BLEND_MULTIPLIED", "805932"],
  ["BLEND_ADD_COLORS", "ffc864"],
  ["BLEND_SUBTRACT_COLORS", "640000"],
  ["BLEND_ALPHA_PREMULTIPLY", "fa9632"],
  ["BLEND_CUSTOM", "646400"],
])("%s", async (mode, expected) => {
  const shot = await shotOf(`ClearBackground({100, 100, 100, 255});
    rlSetBlendFactors(RL_ONE, RL_ONE, RL_MIN);
    BeginBlendMode(${mode}); DrawPixel(1, 1, {200, 100, 0, 128}); EndBlendMode();`);
  expect(colorAt(shot, 1, 1)).toBe(expected);
});

test("a scissor limits shapes and clearing", async () => {
  const shot = await shotOf(`BeginScissorMode(10, 10, 10, 10);
    ClearBackground(BLUE); DrawRectangle(15, 0, 64, 48, RED); EndScissorMode();`);
  expect([9, 10, 19, 20].map((x) => colorAt(shot, x, 10))).toEqual([BLACK, BLUE, RED, BLACK]);
});

test("a clockwise triangle is drawn only with culling off", async () => {
  const triangle = "DrawTriangle({0, 0}, {20, 0}, {0, 20}, RED);";
  expect(colorAt(await shotOf(triangle), 2, 2)).toBe(BLACK);
  expect(colorAt(await shotOf(`rlDisableBackfaceCulling(); ${triangle}`), 2, 2)).toBe(RED);
});

test("a translucent polygon is even, with no seams", async () => {
  const shot = await shotOf(
    "DrawPoly({32, 24}, 7, 20, 0, {200, 0, 0, 128}); DrawRing({32, 24}, 21, 23, 0, 360, 0, {200, 0, 0, 128});",
  );
  expect(new Set(shot.pixels.filter((_, at) => at % 4 === 0))).toEqual(new Set([0, 100]));
});

test.each([
  ["REPEAT", [RED, GREEN, RED, GREEN, RED, GREEN]],
  ["CLAMP", [RED, RED, RED, GREEN, GREEN, GREEN]],
  ["MIRROR_REPEAT", [GREEN, RED, RED, GREEN, GREEN, RED]],
  ["MIRROR_CLAMP", [GREEN, RED, RED, GREEN, GREEN, GREEN]],
])("TEXTURE_WRAP_%s", async (wrap, expected) => {
  const shot = await shotOf(
    "DrawTextureRec(quarters, {-2, 0, 6, 1}, {0, 0}, WHITE);",
    `${QUARTERS} SetTextureWrap(quarters, TEXTURE_WRAP_${wrap});`,
  );
  expect(expected.map((_, x) => colorAt(shot, x, 0))).toEqual(expected);
});

test("each glyph of the default font is where raylib's font says, and as wide", async () => {
  const { trace } = await play("", {
    setUp: `Font font = GetFontDefault();
      for (int i = 0; i < font.glyphCount; i++) printf("%g %g %g\\n", font.recs[i].x, font.recs[i].y, font.recs[i].width);`,
  });
  const glyphs = [...defaultFontTexture().glyphs.values()];
  expect(glyphs.map(({ source }) => `${source.x} ${source.y} ${source.width}\n`).join("")).toBe(trace.output);
});

test("text ends where MeasureTextEx says", async () => {
  const { trace, painter } = await play('DrawTextEx(GetFontDefault(), "Wi é\\n€", {0, 0}, 20, 3, WHITE);', {
    setUp: `SetTextLineSpacing(5);
      Vector2 size = MeasureTextEx(GetFontDefault(), "Wi é\\n€", 20, 3);
      printf("%g %g", size.x, size.y);`,
  });
  const [{ points }] = await painter.outlines(1, () => true);
  expect([0, 1].map((axis) => Math.max(...points.map((point) => point[axis]))).join(" ")).toBe(trace.output);
});

test("thin lines have the pixels that raylib's software renderer gave them, also at the window's edges", async () => {
  const shot = await shotOf(
    "DrawLineV({2.4f, 20.6f}, {90, 41.2f}, RED); DrawLine(0, 0, 0, 48, GREEN); DrawLine(2, 48, 64, 48, BLUE);",
  );
  const rowAt = (x) => [...Array(48).keys()].find((y) => colorAt(shot, x, y) === RED);
  expect([5, 12, 19, 26, 33, 40, 47, 54, 61].map(rowAt)).toEqual([22, 23, 25, 27, 28, 30, 31, 33, 35]);
  expect([colorAt(shot, 0, 10), colorAt(shot, 9, 47)]).toEqual([GREEN, BLUE]);
});

test("a rounded outline has the thickness that raylib 5.0 passes", async () => {
  const outline = (thickness) => shotOf(`DrawRectangleRoundedLines({20, 20, 20, 20}, 0.5f, 4, ${thickness} RED);`);
  expect([colorAt(await outline(""), 30, 17), colorAt(await outline("5,"), 30, 17)]).toEqual([BLACK, RED]);
});

test("shapes that are huge, or not numbers, do no harm", async () => {
  const shot = await shotOf(`DrawCircleV({NAN, 0}, 5, RED); DrawLineV({0, 0}, {INFINITY, 9}, RED);
    DrawRectangleV({-1e30f, -1e30f}, {2e30f, 2e30f}, BLUE); DrawLineV({-1e12f, 5}, {1e12f, 5}, GREEN);
    DrawPoly({9, 30}, 2000000000, 4, 0, WHITE);`);
  expect([colorAt(shot, 60, 40), colorAt(shot, 60, 5), colorAt(shot, 9, 30)]).toEqual([BLUE, GREEN, WHITE]);
});

describe("what is not drawn as in the game", () => {
  const omitted = async (drawing, setUp) =>
    (await shotOf(drawing, setUp)).omissions.map(({ kind, name }) => `${kind} ${name}`);

  test("is listed once for each function", async () => {
    const drawing = `BeginShaderMode({}); DrawPixel(0, 0, RED); DrawPixel(1, 0, RED); EndShaderMode();
      DrawModel({}, {}, 1, WHITE); UnloadTexture(quarters); DrawTexture(quarters, 0, 0, WHITE); BeginVrStereoMode({});`;
    expect(await omitted(drawing, QUARTERS)).toEqual([
      "shader DrawPixel",
      "model DrawModel",
      "texture DrawTexture",
      "unknown BeginVrStereoMode",
    ]);
  });

  test("does not include a texture that is unloaded later", async () => {
    expect(await omitted("DrawTexture(quarters, 0, 0, WHITE); UnloadTexture(quarters);", QUARTERS)).toEqual([]);
  });

  test("includes no function that the library records", async () => {
    const text = ["core/drawing.h", "core/modes.h", "scene/rlgl.hpp"]
      .map((file) => readFileSync(`engine/library/raylib/${file}`, "utf8"))
      .join("");
    const names = Array.from(text.matchAll(/\[\[native\(draw\w*\)\]\] void _*(\w+)/g), ([, name]) => name);
    expect(names.length).toBeGreaterThan(130);
    const unknown = new Set();
    for (const each of names) {
      const picture = { frame: 1, width: 8, height: 8, calls: [{ name: each, numbers: Array(40).fill(0), step: 0 }] };
      const one = { frames: 1, edition: 0, load: async () => picture, lastingCallsOf: () => [] };
      for (const { kind, name } of (await createPainter(one).shoot(1)).omissions)
        if (kind === "unknown") unknown.add(name);
    }
    expect([...unknown]).toEqual(["BeginVrStereoMode", "EndVrStereoMode"]);
  });
});

describe("a frame that is jumped to", () => {
  const RENDER_TEXTURES = `${QUARTERS} RenderTexture a = LoadRenderTexture(64, 48), b = LoadRenderTexture(64, 48);`;
  test.each([
    [
      "the screen is never cleared",
      "DrawRectangle(0, 0, 64, 48, Fade(BLACK, 0.05f)); DrawCircle(frame, frame, 5, RED);",
    ],
    ["a backdrop covers it at times", "DrawRectangle(0, 0, 64, frame % 9 ? 47 : 48, BLUE); DrawPixel(frame, 47, RED);"],
    [
      "two render textures feed each other",
      `BeginTextureMode(a); ClearBackground(BLANK); DrawTexture(b.texture, 1, 0, WHITE); DrawPixel(0, frame, RED);
       EndTextureMode(); if (frame % 3) { BeginTextureMode(b); DrawTexture(a.texture, 0, 0, WHITE); EndTextureMode(); }
       ClearBackground(BLACK); DrawTexture(b.texture, 0, 0, WHITE);`,
    ],
    [
      "a texture is updated, and settings last",
      `Color color = {(unsigned char)(6 * frame), 0, 0, 255};
       if (frame % 7 == 0) UpdateTextureRec(quarters, {float(frame % 2), 0, 1, 1}, &color);
       ClearBackground(GRAY); DrawTextureEx(quarters, {0, 0}, 0, 20, WHITE);
       if (frame == 10) SetTextureFilter(quarters, TEXTURE_FILTER_BILINEAR);
       if (frame == 20) BeginBlendMode(BLEND_ADDITIVE);`,
    ],
  ])("is as when played to, if %s", async (_, drawing) => {
    const { pictures, painter } = await play(drawing, { setUp: RENDER_TEXTURES, frames: 40 });
    const played = [""];
    const pixelsOf = async (from, frame) => Buffer.from((await from.shoot(frame)).pixels).toString("base64");
    for (let frame = 1; frame <= 40; frame++) played.push(await pixelsOf(painter, frame));
    const jumping = createPainter(pictures);
    const frames = [40, 3, 36, 17, 39, 21, 1, 9, 11];
    for (const frame of frames) expect((await pixelsOf(jumping, frame)) === played[frame], `frame ${frame}`).toBe(true);
    expect(new Set(frames.map((frame) => played[frame])).size).toBeGreaterThan(4);
  });

  test("has what earlier frames left", async () => {
    const { painter } = await play("if (frame == 2) DrawPixel(1, 1, RED); DrawPixel(2, 2, BLUE);", { frames: 30 });
    expect(colorAt(await painter.shoot(30), 1, 1)).toBe(RED);
    await expect(painter.shoot(31)).rejects.toThrow("there is no picture of frame 31: the program drew frames 1 to 30");
  });
});

test("a picture builds up call by call, and shows a render texture while that is drawn into", async () => {
  const { pictures, painter } = await play(
    `ClearBackground(BLUE); DrawPixel(0, 0, RED);
     BeginTextureMode(small); ClearBackground(GREEN); DrawPixelV({0, 0}, WHITE); EndTextureMode();`,
    { setUp: "RenderTexture small = LoadRenderTexture(16, 12);" },
  );
  const indexOf = (name) => pictures.at(1).calls.findIndex((call) => call.name === name);
  const seen = async (upTo) => {
    const shot = await painter.shoot(1, upTo);
    return [colorAt(shot, 0, 0), colorAt(shot, 3, 3), shot.offScreen];
  };
  expect(await seen(0)).toEqual([BLACK, BLACK, false]);
  expect(await seen(indexOf("DrawPixel"))).toEqual([BLUE, BLUE, false]);
  expect(await seen(indexOf("DrawPixelV"))).toEqual([GREEN, GREEN, true]);
  expect(await seen(indexOf("DrawPixelV") + 1)).toEqual([WHITE, WHITE, true]);
  expect(await seen(undefined)).toEqual([RED, BLUE, false]);
});

test("in 3D the nearer shape hides the further, and one around the camera is cut", async () => {
  const shot = await shotOf(
    `BeginMode3D(camera); DrawCube({0, 0, 2}, 1, 1, 1, RED); DrawSphere({0, 0, 0}, 2, GREEN);
     DrawPlane({0, -3, 0}, {1000, 1000}, BLUE); EndMode3D();`,
    CAMERA,
  );
  expect([24, 16, 47, 2].map((y) => colorAt(shot, 32, y))).toEqual([RED, GREEN, BLUE, BLACK]);
});
