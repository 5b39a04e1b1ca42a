// A lesson keeps the reader's place, and its change is an edit like any other.
import { expect } from "@playwright/test";
import { test, textsOnScreen } from "./course-support.ts";
import { button, currentStep, part, settled, stepOf } from "./debugger-host.ts";

const link = (page, name) => page.getByRole("link", { name, exact: true });
const sourceOf = (element) => element.evaluate((each) => each.source);

test("the step, build, queue and opened answer outlast a reload, and a visit elsewhere", async ({ page }) => {
  await page.goto("10-batching.html");
  const first = page.locator("#debugger-1");
  await link(page, "twice").click();
  await expect(part(first, "sentence")).toContainText("OnRemove");
  const step = await stepOf(first);
  const explorer = page.getByRole("group", { name: "Queue explorer" });
  await explorer.getByRole("checkbox").uncheck();
  await button(explorer, "Queue add").click();
  await page.getByText("Show the answer").click();

  const leaveAndReturn = async () => {
    await page.goto("11-observers.html");
    await page.goBack();
  };
  for (const comeBack of [() => page.reload(), leaveAndReturn]) {
    await comeBack();
    await expect(page.locator(".answer")).toHaveJSProperty("open", true);
    await settled(first);
    expect(await first.evaluate((each) => [each.step, each.build])).toEqual([step, "pre-fix"]);
    await explorer.scrollIntoViewIfNeeded();
    await expect(explorer.getByRole("checkbox")).not.toBeChecked();
    await expect(explorer.getByRole("list", { name: "The queue" }).getByRole("listitem")).toHaveText([
      "remove",
      "set 50",
      "add",
    ]);
    await expect(explorer.locator("[data-build=pre-fix] samp").first()).toHaveText("on_add(0)");
  }
});

test("a change is marked, kept, made once, and taken back by Reset or by a link above it", async ({ page }) => {
  await page.goto("09-commands.html");
  const element = page.locator("flecs-debugger").last();
  const original = await sourceOf(element);
  await button(page, "Run this change").click();
  await expect(element.getByText("edited", { exact: true })).toBeVisible();
  const mine = `${await sourceOf(element)}// mine\n`;
  await element.evaluate((each, source) => each.edit(source), mine);
  await page.reload();
  await settled(element);
  expect(await sourceOf(element)).toBe(mine);
  await expect(button(page, "Undo the change")).toBeVisible();

  await link(page, "Early is deleted").click();
  await expect(part(element, "notice")).toContainText("You have edited the program");
  expect(await currentStep(element)).toMatchObject({ kind: "delete" });
  expect(await sourceOf(element)).toBe(`${original}// mine\n`);
  await button(page, "Run this change").click();
  await expect(element).toHaveJSProperty("source", mine);
  await button(element, "Reset").click();
  await expect(element).toHaveJSProperty("source", original);
  await expect(button(page, "Run this change")).toBeVisible();
});

test("on a phone, a change whose answer is about both builds shows that entity's row in Compare", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto("10-batching.html");
  await button(page, "Run this change").click();
  const row = () => textsOnScreen(page.locator("#debugger-3"), ".outcomes[data-entity=D] code");
  await expect.poll(row).toEqual(["OnAdd(50), OnSet(50)", "OnRemove(50), OnAdd(0)"]);
});

test("by keyboard, a link leads into its debugger and back, and both can be skipped", async ({ page }) => {
  await page.goto("10-batching.html");
  await page.keyboard.press("Tab");
  await expect(link(page, "Skip to the content")).toBeFocused();
  const element = page.locator("#debugger-1");
  await link(page, "twice").press("Enter");
  await expect(element).toBeFocused();
  const step = await stepOf(element);
  await page.keyboard.press("ArrowRight");
  expect(await stepOf(element)).toBe(step + 1);
  await page.keyboard.press("Escape");
  await expect(link(page, "twice")).toBeFocused();

  await link(page, "Skip the debugger").first().press("Enter");
  await page.keyboard.press("Tab");
  await expect(link(page, "leaves its table")).toBeFocused();
});

test("on a phone, the way back covers nothing, and leads to what was last pressed", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto("09-commands.html");
  const element = page.locator("flecs-debugger").last();
  const back = button(page, "Back to the text");
  for (const control of [link(page, "In this queue"), page.locator(".change button")]) {
    await link(page, "its batch").click();
    await control.click();
    await expect(back).toBeInViewport({ ratio: 1 });
    const [above, below] = [await back.boundingBox(), await element.boundingBox()];
    expect(above.y + above.height).toBeLessThanOrEqual(below.y);
    await expect.poll(() => textsOnScreen(element, "[aria-current]:is(.command, .printed)")).toHaveLength(1);
    await back.click();
    await expect(control).toBeInViewport();
    await expect(control).toBeFocused();
  }
});
