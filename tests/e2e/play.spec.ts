import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { encodeLink } from "../../web/editor/link.ts";
import { eventsIn } from "../../web/engine/raylib/input.ts";
import { button, currentStep, EMBED, goTo, pageOf, part, settled, startHost, stepOf } from "./debugger-host.ts";
import { playerOf, test, WALKER } from "./play-support.ts";

const withoutFrames = (output) =>
  output
    .replace(/^\d+: /gm, "")
    .trim()
    .split("\n");
const HOLDS_RIGHT = "c 3\ne 5 2 262 0 0 0\ne 30 1 262 0 0 0\ne 40 0 0 0 0 0\n";

test("what was played replays alike, to the frame where it was paused, past the usual limit", async ({
  page,
  openGame,
}) => {
  const game = await openGame({ defines: { FPS: "600", PRINTS_HASH: "1" } });
  await game.stage.evaluate((stage) => {
    window.seen = [];
    new MutationObserver(() => {
      const [r, g, b] = stage.querySelector("canvas").getContext("2d").getImageData(1, 1, 1, 1).data;
      if (stage.matches(".live")) seen.push(`${stage.dataset.frame}: hash ${(r << 16) | (g << 8) | b}`);
    }).observe(stage, { attributeFilter: ["data-frame"] });
  });
  await game.play();
  for (let turn = 0; turn < 3; turn++) {
    await page.keyboard.down("ArrowRight");
    await game.stage.hover({ position: { x: 30 + 40 * turn, y: 30 } });
    await game.frames(150);
    await page.keyboard.up("ArrowRight");
    await game.frames(100);
  }
  await game.pause();

  const seen = await page.evaluate(() => seen);
  const replayed = (await game.output()).trim().split("\n");
  expect(seen.length).toBeGreaterThan(10);
  expect(seen.filter((line) => !replayed.includes(line))).toEqual([]);
  const frame = await game.frame();
  expect(frame).toBeGreaterThan(750);
  expect(replayed.at(-1)).toMatch(new RegExp(`^${frame}: hash`));
  expect(await currentStep(game.element)).toMatchObject({ name: "EndDrawing", frame });
});

test("play, go back, click the sprite, reach the line that moved it, and share that moment", async ({ page, host }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(
    `${host.url}${EMBED.slice(1)}playground.html${await encodeLink({ source: WALKER, build: "post-fix", step: 0 })}`,
  );
  const game = playerOf(page, page.locator("flecs-debugger"));
  await game.play();
  await page.keyboard.down("ArrowRight");
  await game.frames(8);
  await page.keyboard.up("ArrowRight");
  await game.frames(8);
  await game.pause();
  const input = await game.input();
  const [[down], [up]] = eventsIn(input);

  const filmstrip = game.element.getByRole("slider", { name: "Filmstrip" });
  const paused = await game.frame();
  for (let back = 0; back < 2; back++) await filmstrip.press("ArrowLeft");
  await expect.poll(game.frame).toBe(paused - 2);
  const scale = (await game.stage.boundingBox()).width / 200;
  await game.stage.click({ position: { x: (30 + up - down) * scale, y: 50 * scale } });
  await button(game.element, new RegExp(`^by Walk on line \\d+ in frame ${up}$`)).click();
  await expect(game.element.locator(".cm-currentStep")).toContainText("p.x += 1");
  const step = await stepOf(game.element);
  const clicked = await part(game.element, "answer").getAttribute("aria-label");
  expect(clicked).toMatch(new RegExp(`^Drawn at \\d+, \\d+ in frame ${paused - 2}$`));

  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.getByText("Link copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(link);
  await expect(game.element.locator(".screen-label.selected")).toHaveText("Walker");
  await expect(part(game.element, "answer")).toHaveAccessibleName(clicked);
  expect([await stepOf(game.element), await game.frame(), await game.input()]).toEqual([step, up, input]);
});

test("taps, clicks and the wheel all reach the game, and keys reach nothing else until Esc", async ({
  page,
  openGame,
}) => {
  const game = await openGame();
  await page.evaluate(() => addEventListener("keydown", ({ key }) => (window.leaked = key)));
  await game.play();
  // Within one task, and so between two frames.
  await game.stage.evaluate((stage) => {
    for (const type of ["keydown", "keyup", "keydown", "keyup"])
      stage.dispatchEvent(new KeyboardEvent(type, { code: "KeyA", bubbles: true, composed: true }));
  });
  for (const key of ["Space", "Tab"]) await page.keyboard.press(key);
  await game.frames(5);
  const { x, y, width, height } = await game.stage.boundingBox();
  await page.mouse.click(x + 0.2525 * width, y + 0.505 * height);
  await page.mouse.move(x + 0.9 * width, y + 0.9 * height);
  await game.frames(5);
  await page.mouse.wheel(0, -100);
  await game.frames(5);
  expect(await stepOf(game.element)).toBe(0);
  await page.keyboard.down("ArrowRight");
  await game.frames(3);
  await game.pause();
  await page.keyboard.up("ArrowRight");

  const seen = withoutFrames(await game.output());
  expect(seen).toEqual(["press 65", "press 65", "press 32", "press 258", "click 50 50", "wheel 1", "press 262"]);
  const frame = await game.frame();
  expect(await game.input()).toContain(`e ${frame} 1 262 0 0 0\ne ${frame} 0 0 0 0 0\n`);
  expect(await page.evaluate(() => window.leaked)).toBeUndefined();
  const step = await stepOf(game.element);
  await page.keyboard.press("ArrowLeft");
  await expect.poll(() => stepOf(game.element)).toBe(step - 1);
});

test("playing on from an earlier frame lets go of its keys, and History keeps the first try", async ({
  page,
  openGame,
}) => {
  const game = await openGame({ input: "c 0\n" });
  await game.element.evaluate((each, input) => each.edit({ ...each.project, input }), HOLDS_RIGHT);
  await goTo(game.element, "frame 20");
  await game.play();
  await page.keyboard.press("b");
  await game.frames(3);
  await game.pause();
  expect(await game.output()).toMatch(/^6: press 262\n21: release right\n\d+: press 66\n$/);

  // It goes on from the pause, and going elsewhere pauses it too.
  await game.play();
  await page.keyboard.press("c");
  await game.frames(3);
  await page.getByRole("heading", { name: "Lesson" }).click();
  await game.landed();
  expect(withoutFrames(await game.output()).slice(2)).toEqual(["press 66", "press 67"]);

  await game.element.evaluate((each) =>
    each.edit({ ...each.project, source: each.source.replace("press %d", "key %d") }),
  );
  await settled(game.element);
  expect(withoutFrames(await game.output())).toEqual(["key 262", "release right", "key 66", "key 67"]);

  await button(game.element, "History").click();
  await button(game.element, /^Edited/)
    .last()
    .click();
  await button(game.element, /^Restore/).click();
  expect(await game.input()).toBe(HOLDS_RIGHT);
});

test("a game that aborts or closes while it is played lands in the debugger there", async ({ page, openGame }) => {
  const game = await openGame();
  for (const [key, status] of [
    ["x", "aborted"],
    ["q", "ok"],
  ]) {
    await game.play();
    await page.keyboard.press(key);
    await game.landed();
    const ending = await game.element.evaluate(({ trace, step }) => [trace.status, trace.steps.length - 1 - step]);
    expect(ending).toEqual([status, 0]);
    // The second starts afresh, since the first is over.
    expect(withoutFrames(await game.output())).toEqual([`press ${key.toUpperCase().charCodeAt(0)}`]);
  }
});

test("an input file can be opened, downloaded and cleared, and a damaged one changes nothing", async ({
  page,
  openGame,
}) => {
  const game = await openGame();
  const open = (text) =>
    part(game.element, "input-file").setInputFiles({
      name: "run.rae",
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    });
  await open(HOLDS_RIGHT);
  await expect.poll(game.output).toBe("6: press 262\n31: release right\n");
  for (const [text, cause] of [
    ["c 1\ne 5 2 9999 0 0 0\n", /run\.rae could not be opened: line 2 .* out of range/],
    ["# nothing\n", /holds no automation events/],
    ["e 1 0 0 0 0 0\n".repeat(600_000), /larger than 8 MB/],
  ]) {
    await open(text);
    await expect(part(game.element, "notice")).toContainText(cause);
  }

  const menu = game.element.locator(".input-menu > summary");
  await menu.click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(game.element, /^Download/).click()]);
  expect(readFileSync(await download.path(), "utf8")).toBe(HOLDS_RIGHT);
  await menu.click();
  await button(game.element, "Clear").click();
  await expect.poll(game.output).toBe("");
});

test("what is being played survives a reload", async ({ page, host }) => {
  host.files["/program.cpp"] = WALKER;
  host.files["/"] = pageOf('<flecs-debugger src="program.cpp"></flecs-debugger>');
  await page.goto(host.url);
  const game = playerOf(page, page.locator("flecs-debugger"));
  await game.play();
  await page.keyboard.press("a");
  await game.frames(3);
  await page.reload();
  await settled(game.element);
  expect(withoutFrames(await game.output())).toEqual(["press 65"]);
});

test("a game that disables the cursor gets the mouse's movement, until the browser unlocks it", async ({
  page,
  openGame,
}) => {
  // Headless Chromium all but stops under a real lock.
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "webdriver", { value: false });
    window.lockTo = (value) => {
      Object.defineProperty(ShadowRoot.prototype, "pointerLockElement", { value, configurable: true });
      document.dispatchEvent(new Event("pointerlockchange"));
    };
    Element.prototype.requestPointerLock = function () {
      lockTo(this);
    };
  });
  const game = await openGame({ source: WALKER.replace("SetTargetFPS(FPS)", "DisableCursor()") });
  await game.play();
  await game.stage.evaluate((stage) => {
    for (const movementX of [300, 200])
      stage.dispatchEvent(new PointerEvent("pointermove", { isPrimary: true, movementX, movementY: -7 }));
  });
  await game.frames(3);
  await page.evaluate(() => lockTo(null));
  await game.landed();
  expect(await game.input()).toMatch(/^c 2\ne \d+ 7 500 -14 /);
});

test("a browser that cannot play live says so, and replays", async ({ page, openGame }) => {
  await page.addInitScript(() => delete WebAssembly.Suspending);
  const game = await openGame({ input: HOLDS_RIGHT });
  await expect(part(game.element, "screen-remark")).toContainText("cannot play live");
  await part(game.element, "play").click();
  await expect(part(game.element, "notice")).toContainText("It still replays recorded input.");
  expect(await game.output()).toContain("6: press 262");
});

test("it plays where the page allows no worker", async ({ page, host, errors }) => {
  const other = await startHost();
  const origin = other.url.slice(0, -1);
  host.policy = `default-src 'self' ${origin}; script-src ${origin} 'wasm-unsafe-eval'`;
  host.files["/program.cpp"] = WALKER;
  host.files["/"] = pageOf('<flecs-debugger src="program.cpp"></flecs-debugger>', `${origin}${EMBED}flecs-debugger.js`);
  await page.goto(host.url);
  const game = playerOf(page, page.locator("flecs-debugger"));
  await game.play();
  await page.keyboard.press("a");
  await game.frames(3);
  await game.pause();
  expect([withoutFrames(await game.output()), page.workers()]).toEqual([["press 65"], []]);
  expect(errors.splice(0)).toEqual([expect.stringContaining("worker")]);
  await other.close();
});

test.describe("with a finger", () => {
  test.use({ hasTouch: true });

  test("a tap is a click", async ({ page, openGame }) => {
    const game = await openGame();
    await game.play();
    const { x, y, width, height } = await game.stage.boundingBox();
    await page.touchscreen.tap(x + 0.7525 * width, y + 0.205 * height);
    await game.frames(5);
    await part(game.element, "pause").tap();
    await game.landed();
    expect(withoutFrames(await game.output())).toEqual(["click 150 20"]);
  });
});
