// A game's screen: its pictures, its filmstrip, and the way from a pixel to its cause.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { axeViolations } from "./axe.ts";
import { button, currentStep, EMBED, goTo, part, settled, stepOf } from "./debugger-host.ts";
import { test } from "./play-support.ts";

const ENDLESS = readFileSync("tests/e2e/games/lander.cpp", "utf8");
/** Fewer frames make a quicker test. */
const source = ENDLESS.replace("while (!WindowShouldClose())", "for (int frame = 0; frame < 50; frame++)");
/** The right arrow is down in frames 11 to 30, which takes the ship over the rock. */
const LANDER = { source, input: "c 2\ne 10 2 262 0 0 0\ne 30 1 262 0 0 0\n" };
const lineWith = (text) => source.split("\n").findIndex((line) => line.includes(text)) + 1;
const [RED, BLUE, BLACK] = ["230,41,55", "0,121,241", "0,0,0"];

const colourAt = (element, x, y) =>
  part(element, "stage")
    .locator("canvas")
    .first()
    .evaluate(
      (canvas, at) =>
        canvas
          .getContext("2d")
          .getImageData(...at, 1, 1)
          .data.slice(0, 3)
          .join(),
      [x, y],
    );

async function clickAt(element, x, y) {
  const scale = (await part(element, "stage").boundingBox()).width / 200;
  await part(element, "stage").click({ position: { x: (x + 0.5) * scale, y: (y + 0.5) * scale } });
}

test("a click lists what is drawn there, and leads to the line that moved it", async ({ openGame }) => {
  const { element, stage } = await openGame(LANDER);
  await expect(part(element, "screen-progress")).toHaveText("Preview of frame 1");
  await goTo(element, "frame 40");
  await expect(stage).toHaveAttribute("data-frame", "40");
  expect(await currentStep(element)).toMatchObject({ name: "EndDrawing", frame: 40 });
  await clickAt(element, 95, 45);
  await expect(part(element, "answer")).toHaveAccessibleName("Drawn at 95, 45 in frame 40");
  await expect(part(element, "call")).toHaveText([
    `LanderDrawTexture by DrawShips on line ${lineWith("DrawTexture")}`,
    new RegExp(`^Rock #\\d+DrawRectangle by DrawRocks on line ${lineWith("DrawRectangle(p.x")}$`),
    `ClearBackground on line ${lineWith("ClearBackground")}`,
  ]);
  await expect(element.locator(".screen-label.selected")).toHaveText("Lander");
  // The camera follows the ship, so its trail shows only if earlier frames are seen by this frame's camera.
  await expect(part(element, "trail").locator("path").first()).toHaveAttribute("d", /^M100,50.*L60,50$/);

  await button(element, `by Steer on line ${lineWith("p.x += 2")} in frame 30`).click();
  expect(await currentStep(element)).toMatchObject({ line: lineWith("p.x += 2") });
  await expect(stage).toHaveAttribute("data-frame", "30");
  await expect(part(element, "held")).toHaveText("→");
});

test("the picture builds up call by call, and each part of a call's row is a link", async ({ openGame }) => {
  const { element } = await openGame(LANDER);
  await element.evaluate((each) => each.goTo("frame 40", undefined, "screen:95,45"));
  const [ship, rock] = [0, 1].map((row) => part(element, "call").nth(row));

  await button(rock, "DrawRectangle").click();
  await expect(part(element, "screen-progress")).toHaveText("Frame 40, call 4 of 8");
  expect(await colourAt(element, 95, 45)).toBe(BLUE);
  await element.evaluate((each) => each.step--);
  await expect.poll(() => colourAt(element, 95, 45)).toBe(BLACK);
  await button(ship, "DrawTexture").click();
  await expect.poll(() => colourAt(element, 95, 45)).toBe(RED);

  await button(rock, /^line/).click();
  expect(await currentStep(element)).toMatchObject({ kind: "statement", line: lineWith("DrawRectangle(p.x") });
  await button(rock, /^Choose/).press("Enter");
  await expect(element.locator(".screen-label.selected")).toHaveText(/^Rock #/);
  await expect(part(element, "origin")).toContainText(`Position.x = 40on line ${lineWith("set<Rock>")}`);
  await button(rock, "DrawRocks").click();
  await expect(part(element, "answer")).toContainText("DrawRocks");
});

test("an entity that is chosen elsewhere is outlined, and a hole in a sprite still hits it", async ({ openGame }) => {
  const { element } = await openGame({ ...LANDER, defines: { WITH_MODEL: "1" } });
  await goTo(element, "frame 5");
  await expect(part(element, "screen-remark")).toHaveText("Not drawn: the model of DrawModel.");
  await button(part(element, "row"), /^Rock #/).click();
  await expect(element.locator(".screen-label.selected")).toHaveText(/^Rock #/);
  await button(element, "Why it is drawn there").click();
  await expect(part(element, "placing")).toContainText("posX = Position.x = 40");

  expect(await colourAt(element, 98, 48)).toBe(BLACK);
  await clickAt(element, 98, 48);
  await expect(element.locator(".screen-label.selected")).toHaveText("Lander");
});

test("the keys scrub and pick, and nothing is out of a screen reader's reach", async ({ page, openGame }) => {
  const { element, stage } = await openGame(LANDER);
  await expect(part(element, "hold")).toHaveAttribute("title", "→, frames 11 to 30");
  const film = element.getByRole("slider", { name: "Filmstrip" });
  await film.press("Shift+ArrowRight");
  await film.press("ArrowLeft");
  await expect(part(element, "screen-progress")).toHaveText("Frame 9");
  expect(await currentStep(element)).toMatchObject({ kind: "draw", frame: 9 });

  await stage.focus();
  await expect(stage.getByRole("status")).toHaveText("100, 50: Lander");
  for (let i = 0; i < 5; i++) await page.keyboard.press("ArrowRight");
  await expect(stage.getByRole("status")).toHaveText(/^140, 50: Rock #/);
  await page.keyboard.press("Enter");
  await expect(part(element, "source-of-value").first()).toBeVisible();
  expect(await axeViolations(page)).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(stage).toBeFocused();
  await expect(part(element, "selected")).toHaveCount(0);
});

test("in a long run, dragging shows pictures before any steps are recorded", async ({ page, openGame }) => {
  const busy = ENDLESS.replace("EndMode2D();", "$& for (int i = 0; i < 300; i++) at.y++;");
  const { element, stage } = await openGame({ ...LANDER, source: busy });
  const film = element.getByRole("slider", { name: "Filmstrip" });
  await film.hover({ position: { x: 2, y: 10 } });
  // With the clock stopped, the drag never rests.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.mouse.down();
  await page.mouse.move(2000, 0);
  await expect(stage).toHaveAttribute("data-frame", "600");
  expect(await stepOf(element)).toBe(0);

  await page.clock.resume();
  await page.mouse.up();
  await settled(element);
  expect(await element.evaluate(({ trace }) => trace.window.first)).toBeGreaterThan(0);
  expect(await currentStep(element)).toMatchObject({ kind: "draw", frame: 600 });
});

test("Watch keeps the game's own rate, and a large window is averaged down", async ({ page, openGame }) => {
  const striped = `#include <raylib.h>
int main() {
  InitWindow(1920, 30, ""); SetTargetFPS(5);
  for (int frame = 0; frame < 20; frame++) {
    BeginDrawing(); ClearBackground(BLACK);
    for (int x = 0; x < 1920; x += 4) DrawRectangle(x, 0, 1, 30, WHITE);
    EndDrawing();
  }
}`;
  const { element, stage } = await openGame({ source: striped });
  // A quarter is white, so no stripe may vanish and none stay whole.
  for (const x of [10, 11, 12, 13]) await expect.poll(() => colourAt(element, x, 3)).toMatch(/^[4-8]\d,/);

  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(element, "Watch").click();
  await page.clock.runFor(1100);
  await expect(stage).toHaveAttribute("data-frame", "6");
});

test("Compare shows what each build draws", async ({ openGame }) => {
  // Only before the fix does a queued remove and add keep the old value.
  const differing = `#include <flecs.h>
#include <raylib.h>
struct Size { int width = 2; };
int main() {
  InitWindow(20, 10, "");
  flecs::world world;
  auto bar = world.entity().set<Size>({9});
  for (int frame = 1; frame <= 2; frame++) {
    if (frame == 2) world.defer([&] { bar.remove<Size>().add<Size>(); });
    BeginDrawing(); ClearBackground(BLACK); DrawRectangle(0, 0, bar.get<Size>().width, 1, RED); EndDrawing();
  }
}`;
  const { element } = await openGame({ source: differing });
  await element.getByRole("radio", { name: "Compare" }).click();
  await expect(part(element, "compared-screens")).toHaveText("Frame 1 is the same in both.pre-fixpost-fix");
  await goTo(element, "frame 2");
  await expect(part(element, "compared-screens")).toContainText("Frame 2 differs in 7 pixels.");
});

test("a program without a window loads nothing of the screen", async ({ open, host }) => {
  await open();
  const scripts = host.requests.filter((path) => path.endsWith(".js"));
  const texts = scripts.map((path) => readFileSync(`dist/embed/${path.slice(EMBED.length)}`, "utf8"));
  expect(texts.filter((text) => /Filmstrip|ClearBackground/.test(text))).toEqual([]);
});

test("what is drawn under a matrix is there because of its translation", async ({ openGame }) => {
  const moved = `#include <flecs.h>
#include <raylib.h>
#include <rlgl.h>
struct Position { float x, y; };
int main() {
  InitWindow(200, 100, "");
  flecs::world world;
  world.entity("Crate").set<Position>({50, 20});
  BeginDrawing();
  world.each([](const Position &p) {
    rlPushMatrix(); rlTranslatef(p.x, p.y, 0); DrawRectangle(0, 0, 20, 20, RED); rlPopMatrix();
  });
  EndDrawing();
}`;
  const { element } = await openGame({ source: moved });
  await clickAt(element, 60, 30);
  await expect(part(element, "placing")).toContainText("x = Position.x = 50");
});
