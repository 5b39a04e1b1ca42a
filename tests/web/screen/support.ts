import { createEngine } from "flecs-debugger";
import { expect } from "vitest";
import { createPainter } from "../../../web/screen/painter.ts";

const engine = await createEngine();

export const [BLACK, WHITE, RED, GREEN, BLUE] = ["000000", "ffffff", "e62937", "00e430", "0079f1"];

/** A game in a window of 64 by 48, which runs `drawing` in each frame, with its number in `frame`. */
export async function play(drawing, { setUp = "", frames = 1 } = {}) {
  const source = `#include "raylib.h"
#include "rlgl.h"
int main() {
  InitWindow(64, 48, "");
  ${setUp}
  for (int frame = 1; frame <= ${frames}; frame++) {
    BeginDrawing();
    ${drawing}
    EndDrawing();
  }
}`;
  const { trace, pictures } = await engine.draw(source, { maxSteps: 0 });
  expect(trace.diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  return { trace, pictures, painter: createPainter(pictures) };
}

export const shotOf = async (drawing, setUp = "") =>
  (await play(`ClearBackground(BLACK); ${drawing}`, { setUp })).painter.shoot(1);

export const colorAt = ({ pixels, width }, x, y) =>
  Buffer.from(pixels.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)).toString("hex");

export const namesAt = async (shot, x, y) => (await shot.callsAt(x, y)).map(({ call }) => call.name);

/** A texture of 2 by 2: red and green above, blue and nothing below. */
export const QUARTERS = `Color colors[] = {RED, GREEN, BLUE, BLANK};
  Texture quarters = LoadTextureFromImage({colors, 2, 2, 1, PIXELFORMAT_UNCOMPRESSED_R8G8B8A8});`;

export const CAMERA = "Camera3D camera = {{0, 0, 10}, {0, 0, 0}, {0, 1, 0}, 45, CAMERA_PERSPECTIVE};";
