// A reader who comes back to a lesson, or back from an edit, finds what the text is about.
import { expect } from "@playwright/test";
import { test, textsOnScreen } from "./course-support.ts";
import { button, currentStep, part, settled } from "./debugger-host.ts";

const PHONE = { width: 390, height: 720 };
const link = (page, name) => page.getByRole("link", { name, exact: true });
const topOf = (locator) => locator.evaluate((each) => Math.round(each.getBoundingClientRect().top));

/** Resolves once every debugger that is near enough to start has drawn its run. */
async function grown(page) {
  await page.waitForLoadState("networkidle");
  for (const element of await page.locator("flecs-debugger").all()) {
    const { y, height } = await element.boundingBox();
    if (y + height > -600 && y < PHONE.height + 600) await settled(element);
  }
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
}

for (const [name, comeBack] of [
  ["a reload", (page) => page.reload()],
  ["Back", (page) => page.goto("11-observers.html").then(() => page.goBack())],
]) {
  test(`on a phone, ${name} returns to the paragraph that was being read`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await page.goto("10-batching.html");
    for (const index of [0, 1, 2]) {
      // A reader has passed every debugger above, so each has its full height.
      for (const element of (await page.locator("flecs-debugger").all()).slice(0, index + 1)) await settled(element);
      const paragraph = page.locator(".figure + .prose").nth(index).locator("> *").first();
      await paragraph.evaluate((each) => scrollBy(0, each.getBoundingClientRect().top - 120));
      await grown(page);
      const top = await topOf(paragraph);
      await comeBack(page);
      await grown(page);
      expect(Math.abs((await topOf(paragraph)) - top), `after debugger ${index + 1}`).toBeLessThanOrEqual(1);
    }
  });

  test(`on a phone, ${name} keeps the pane that a link opened, and the way back to the link`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await page.goto("10-batching.html");
    const followed = page.locator(".moment[data-flecs-view=queue]").first();
    const element = page.locator(await followed.getAttribute("href"));
    await followed.click();
    await grown(page);
    const commands = await textsOnScreen(element, "[data-test=command]");
    expect(commands).not.toEqual([]);

    await comeBack(page);
    await grown(page);
    expect(await textsOnScreen(element, "[data-test=command]")).toEqual(commands);
    await expect(followed).toHaveAttribute("aria-current", "step");
    await expect(button(page, "Back to the text")).toBeInViewport();
    await button(page, "Back to the text").click();
    await expect(followed).toBeInViewport();
  });
}

test("a lesson that is opened afresh starts at its top", async ({ page }) => {
  await page.goto("10-batching.html");
  await page.locator(".pager").scrollIntoViewIfNeeded();
  await page.goto("11-observers.html");
  await page.goto("10-batching.html");
  await grown(page);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

for (const viewport of [{ width: 1280, height: 800 }, PHONE])
  test(`at ${viewport.width} px, a link whose step an edit has taken away says so, and offers it`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.goto("02-tables.html");
    const element = page.locator("#debugger-1");
    await settled(element);
    await element.evaluate((each) => each.edit(each.source.replace("a.set<Velocity>({1, 0});", "")));
    await link(page, "gets a Velocity").click();
    const notice = part(element, "notice");
    await expect(notice).toContainText("You have edited the program, and the step that this link leads to is gone.");
    await expect(notice).not.toContainText("row-delete");
    await button(element, "Reset").scrollIntoViewIfNeeded();
    expect(await textsOnScreen(element, ".pane-head button")).toContain("Reset");

    await button(element, "Show it without my edits").click();
    await expect(part(element, "sentence")).toHaveText("A.set<Velocity> is called.");
    await expect(notice).toBeHidden();
    await button(element, "Undo reset").click();
    expect(await element.evaluate((each) => each.source)).not.toContain("a.set<Velocity>");
  });

test("Find says that nothing matches, and lists no kinds of step", async ({ page }) => {
  await page.goto("02-tables.html");
  const element = page.locator("#debugger-1");
  await button(element, "Find or go to").click();
  await element.getByRole("textbox", { name: /A frame, step/ }).fill("zebra");
  await page.keyboard.press("Enter");
  await expect(part(element, "notice")).toHaveText('Nothing in this run matches "zebra".');
});

test("the home page opens on a row that fills a gap, with every value written", async ({ page }) => {
  await page.goto("index.html");
  const element = page.locator("#debugger");
  await settled(element);
  expect(await currentStep(element)).toMatchObject({ kind: "row-delete", filledBy: expect.any(Number) });
  await expect(element.getByText("fills the gap", { exact: true })).toBeVisible();
  await expect(element.getByText("uninitialised")).toHaveCount(0);
});
