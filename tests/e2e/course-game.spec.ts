// Follows lesson 15 as a reader would, and the ways to the games from the home page.
import { expect } from "@playwright/test";
import { test, textsOnScreen } from "./course-support.ts";

const LESSON = "15-debug-a-game.html";
const part = (element, name) => element.locator(`[data-test=${name}]`);
/** A link starts its debugger first, and only then moves it. */
const settled = (element) => element.evaluate((each) => each.settled().then(() => each.settled()));
const frameOf = async (element) => Number(await part(element, "stage").getAttribute("data-frame"));

test("the lesson leads from the floating parcel to its line, and its change keeps the parcel", async ({ page }) => {
  test.slow();
  await page.goto(`${LESSON}#click-on-what-is-wrong`);
  const element = page.locator("flecs-debugger").last();
  const answer = part(element, "answer");
  async function follow(name) {
    await page.getByRole("link", { name, exact: true }).click();
    await settled(element);
  }

  await follow("Click the floating parcel");
  await expect(answer).toContainText(/Parcel2\s*DrawRectangle by DrawParcel/);
  await expect(answer).toContainText(/Position.x = 328\s*by Move on line \d+ in frame 270/);
  await expect(answer).toContainText(/Velocity.x = 1\s*by Drop on line \d+ in frame 151/);
  await expect(answer).toContainText(/Position.y = 250\s*by Land on line \d+ in frame 193/);

  await follow("gives the answer");
  await expect(part(element, "verdict")).toContainText("Move matches Parcel2 in frame 270");
  await follow("the last write to its Velocity");
  await expect
    .poll(() => textsOnScreen(element, "[data-test=source] [aria-current]"))
    .toEqual([expect.stringContaining("v.y = 0;")]);

  await page.getByText("Show the answer").click();
  await follow("stays on the School");
  await expect(answer).toContainText(/Position.x = 251\s*by Move on line \d+ in frame 193/);
  await follow("Move skips them");
  await expect(part(element, "verdict")).toContainText("Move skips Parcel2");
});

test("Watch stops where the reader clicks, and a link tells a reader who has played", async ({ page }) => {
  await page.goto(LESSON);
  const element = page.locator("flecs-debugger").first();
  await settled(element);
  await element.getByRole("button", { name: "Watch" }).click();
  await expect.poll(() => frameOf(element)).toBeGreaterThan(10);
  await part(element, "screen-remark").click();
  await expect(element.getByRole("button", { name: "Watch" })).toBeVisible();
  const frame = element.getByRole("textbox", { name: "Frame" });
  await expect.poll(async () => Number(await frame.inputValue()) - (await frameOf(element))).toBe(0);

  await element.evaluate((each) => each.edit({ ...each.project, input: "c 1\ne 480 18 0 0 0 0\n" }));
  await page.getByRole("link", { name: "one flag is red" }).click();
  await settled(element);
  await expect(part(element, "notice")).toContainText("The game now has your own input");
  await element.getByRole("button", { name: "Show it without my edits" }).click();
  await settled(element);
  await expect(part(element, "output")).toContainText("3 of 4 roofs");
});

test("the home page shows the games without raylib, and opens one in the playground", async ({ page }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto("./");
  const card = page.getByRole("link", { name: /Comets/ });
  await card.scrollIntoViewIfNeeded();
  await expect(card.locator("img")).toHaveJSProperty("naturalWidth", 640);
  await expect(part(page, "sentence")).toContainText("fills the gap");
  expect(asked.filter((url) => /raylib|\.wasm|painter/.test(url))).toEqual([]);

  await card.click();
  const element = page.locator("flecs-debugger");
  await expect(element).toHaveAttribute("label", "comets.c");
  await settled(element);
  await expect(element).toHaveJSProperty("language", "c");
  await expect(page.getByRole("slider", { name: "Filmstrip" })).toHaveAttribute("aria-valuemax", "600");
});
