// `element.screenshot`, against a picture that raylib drew.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { test } from "./debugger-host.ts";

const SCENE = "tests/e2e/pictures/scene.c";
const ENDLESS = `#include "raylib.h"
int main() {
  InitWindow(8, 6, "");
  for (int frame = 1; !WindowShouldClose(); frame++) {
    BeginDrawing();
    ClearBackground({(unsigned char)frame, 0, 0, 255});
    EndDrawing();
  }
}`;

const decoded = (element, from) =>
  element.evaluate(async (each, frameOrFile) => {
    const blob = Array.isArray(frameOrFile)
      ? new Blob([Uint8Array.from(frameOrFile)])
      : await each.screenshot(frameOrFile);
    const image = await createImageBitmap(blob);
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(image, 0, 0);
    return { type: blob.type, width, height, rgba: context.getImageData(0, 0, width, height).data.join() };
  }, from);

async function expectScene(element) {
  const [ours, raylibs] = [
    await decoded(element, 2),
    await decoded(element, [...readFileSync(SCENE.replace(/c$/, "png"))]),
  ];
  expect([ours.type, ours.width, ours.height]).toEqual(["image/png", 320, 240]);
  const theirs = raylibs.rgba.split(",");
  const differing = ours.rgba.split(",").flatMap((value, at) => (Math.abs(value - theirs[at]) > 24 ? [at >> 2] : []));
  // Fewer than the smallest shape has.
  expect(new Set(differing).size).toBeLessThan(30);
}

test("a screenshot is what raylib draws, and three.js loads only for 3D", async ({ open, host }) => {
  const loaded = (name) => host.requests.some((path) => path.includes(name));
  const element = await open("int main() {}");
  await expect(decoded(element, 1)).rejects.toThrow("there is no picture: the program opens no window");

  await element.evaluate((each, source) => each.open(source), ENDLESS);
  expect((await decoded(element, 700)).rgba).toMatch(/^188,0,0,255,/);
  await expect(decoded(element, 0)).rejects.toThrow("a frame is a whole number from 1, not 0");
  expect(loaded("solids")).toBe(false);

  await element.evaluate((each, source) => each.open({ source, language: "c" }), readFileSync(SCENE, "utf8"));
  await expectScene(element);
  expect(loaded("solids")).toBe(true);
  await expect(decoded(element, 3)).rejects.toThrow("there is no picture of frame 3: the program drew frames 1 to 2");

  await element.evaluate((each) => each.edit("int main() { oops; }"));
  await expect(decoded(element, 1)).rejects.toThrow(/there is no picture: .*oops/);
});

test("an exported page paints too", async ({ page }) => {
  const exported = test.info().outputPath("scene.html");
  execFileSync("node", ["dist/lib/cli.js", "export", SCENE, "--output", exported]);
  await page.goto(pathToFileURL(exported).href);
  await expectScene(page.locator("flecs-debugger"));
});
