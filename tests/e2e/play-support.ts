import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test as base, pageOf, part, settled } from "./debugger-host.ts";

export const WALKER = readFileSync("tests/e2e/games/walker.cpp", "utf8");

/** Plays the game in a debugger. */
export function playerOf(page, element) {
  const stage = part(element, "stage");
  const frame = async () => Number(await stage.getAttribute("data-frame"));
  async function frames(count) {
    const from = await frame();
    await expect.poll(frame, { intervals: [20] }).toBeGreaterThanOrEqual(from + count);
  }
  async function landed() {
    await expect(stage).not.toHaveClass(/live/);
    await settled(element);
  }
  return {
    element,
    stage,
    frame,
    frames,
    landed,
    async play() {
      await part(element, "play").click();
      await expect(part(element, "screen-remark")).toContainText("Esc pauses");
      await stage.evaluate(() => new Promise((resolve) => setTimeout(resolve, 50)));
      await expect(part(element, "screen-remark")).toContainText("Esc pauses");
      await frames(2);
    },
    async pause() {
      await page.keyboard.press("Escape");
      await landed();
    },
    input: () => element.evaluate((each) => each.project.input),
    /** What the replay prints. */
    output: () => element.evaluate((each) => each.trace.output),
  };
}

export const test = base.extend({
  openGame: async ({ page, host }, use) => {
    await use(async (setting = {}, after = "") => {
      host.files["/"] = pageOf(`<flecs-debugger eager></flecs-debugger>${after}`);
      await page.goto(host.url);
      const element = page.locator("flecs-debugger");
      await element.evaluate((each, project) => Object.assign(each, { project }), { source: WALKER, ...setting });
      await settled(element);
      return playerOf(page, element);
    });
  },
});
