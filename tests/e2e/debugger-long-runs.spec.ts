// Runs that are shown a window at a time, and the ways to get around in them.
import { expect } from "@playwright/test";
import { button, currentStep, goTo, part, settled, stepOf, test } from "./debugger-host.ts";

const game = (loop) => `struct Position { double x, y; }; struct Fuel { int left; }; struct Dry {};
int main() {
  flecs::world w;
  w.system<Position>("Move").each([](Position &p) { p.x += 1.0 / 3; p.y -= 2; });
  w.system<Fuel>("Burn").each([](flecs::entity e, Fuel &f) { if (--f.left == 0) e.add<Dry>(); });
  w.system("Scrap").with<Dry>().each([](flecs::entity e) { printf("scrapped\\n"); e.destruct(); });
  w.observer<Fuel>("Lost").event(flecs::OnRemove).each([](Fuel &) {});
  w.entity("Scout").set<Position>({0, 0}).set<Fuel>({450});
  for (int i = 0; i < 150; i++) w.entity().set<Position>({0, 0});
  ${loop}
  printf("over\\n");
}`;
const ENDLESS = game("while (w.progress()) {}");
const frameBox = (element) => element.getByRole("textbox", { name: "Frame", exact: true });

test("an endless loop stops after 600 frames, any of which can be reached, and offers more", async ({ open, page }) => {
  const element = await open(ENDLESS);
  await expect(part(element, "stopped")).toContainText("Stopped after 600 frames");
  await expect(part(element, "diagnostic")).toHaveText(/the run is stopped after 600 frames/);

  await goTo(element, "frame 1");
  await expect(button(element, /empty tables/)).toHaveAttribute("aria-expanded", "false");
  await frameBox(element).fill("599");
  await page.keyboard.press("Enter");
  await expect(part(element, "sentence")).toContainText("Frame 599 begins");
  expect(await currentStep(element)).toMatchObject({ kind: "frame", frame: 599 });
  await expect(part(element, "value").first()).toHaveText("x: 199.3, y: -1196");
  await expect(part(element, "value").first()).toHaveAttribute("title", /x: 199\.33333/);

  const first = await element.evaluate((each) => each.trace.window.first);
  await goTo(element, first);
  await button(element, "Step back").click();
  await expect.poll(() => stepOf(element)).toBe(first - 1);
  await button(element, "Step over").click();
  await expect.poll(() => stepOf(element)).toBeGreaterThanOrEqual(first);

  await button(element, "Run 6,000").click();
  await expect(part(element, "stopped")).toContainText("Stopped after 6,000 frames", { timeout: 30_000 });
});

test("search, stories, summaries and answers speak for the whole run", async ({ open, page }) => {
  const element = await open(game("for (int i = 0; i < 700; i++) w.progress();"));
  await expect(element.locator(".frame-bar")).toContainText("of 700");
  await expect(part(element, "stopped")).toHaveCount(0);

  await button(element, "Find or go to").click();
  await element.getByRole("textbox", { name: /A frame, step/ }).fill("scrapped");
  await page.keyboard.press("Enter");
  await expect(part(element, "sentence")).toHaveText('The program prints "scrapped".');
  await expect(frameBox(element)).toHaveValue("450");

  await element.getByRole("textbox", { name: /A frame, step/ }).fill("scout");
  await page.keyboard.press("Enter");
  await expect(part(element, "life").filter({ hasText: "frame 450 · Burn" })).toContainText("Dry");
  await expect(part(element, "life").last()).toContainText("frame 450 · Scrap");

  await button(element, "Watch").first().click();
  await expect(part(element, "plot")).toContainText("y -900 to 0");
  await part(element, "answer").locator("button.value").first().click();
  await expect(part(element, "answer")).toContainText("903 changes in the whole run");

  await button(element, "Summary").click();
  await expect(part(element, "frame-summary").locator("tbody tr")).toHaveText([
    /Move.*–––151/,
    /Burn.*––11/,
    /Scrap–1––/,
  ]);

  await goTo(element, "start");
  await button(element, "Next observer call").click();
  await expect(part(element, "sentence")).toContainText("Lost is called");
  await goTo(element, "last Lost");
  await expect(frameBox(element)).toHaveValue("450");

  await element.evaluate((each) => each.goTo("frame 300", "pre-fix"));
  await element.evaluate((each) => Object.assign(each, { build: "post-fix", compare: true }) && undefined);
  await settled(element);
  await expect(part(element, "sentence")).toContainText("Frame 300 begins");
  await expect(part(element, "compare-verdict")).toContainText("Over the whole run, the output is the same.");
  await expect(part(element, "difference")).toHaveCount(0);
});

test("lanes can be pinned, and panes resized", async ({ open, page }) => {
  const element = await open(game("w.progress();"));
  await button(element, "Pin Scout").click();
  await goTo(element, "last mutate of Position");
  await expect(part(element, "pinned")).toHaveText("Scout");

  const right = element.locator(".column").last();
  const before = (await right.boundingBox()).width;
  await element.getByRole("separator", { name: "Width of the right column" }).focus();
  await page.keyboard.press("ArrowLeft");
  expect((await right.boundingBox()).width).toBeGreaterThan(before + 10);
});

test("a link past the stop of an endless loop runs on to its step", async ({ open }) => {
  const element = await open("int main() { flecs::world w; while (w.progress()) {} }", 'step="5001"');
  expect([await stepOf(element), await currentStep(element)]).toMatchObject([5001, { kind: "frame", frame: 2500 }]);
});

test("what has run can be stepped before the end, and is kept by Stop", async ({ open, page }) => {
  const element = await open();
  await element.evaluate((each, source) => {
    each.source = source;
  }, game('for (int i = 1; i <= 900000; i++) { w.progress(); printf("%d\\n", i); }'));
  await expect(element.locator(".frame-bar")).toContainText(/of [\d,]{3,} so far/);
  await frameBox(element).fill("90");
  await page.keyboard.press("Enter");
  await expect(part(element, "sentence")).toContainText("Frame 90 begins");
  await button(element, "Step into").click();
  await expect(part(element, "progress")).toContainText("at frame");
  const step = await stepOf(element);

  await button(element, "Stop").click();
  await settled(element);
  const { frames, output } = await element.evaluate(({ trace }) => ({
    frames: trace.outline.frames.length,
    output: trace.output,
  }));
  await expect(part(element, "diagnostic")).toContainText(`the run was cut short after ${frames} frames`);
  expect([await stepOf(element), output.endsWith(`\n${frames}\n`)]).toEqual([step, true]);
  await goTo(element, "end");
  await expect(frameBox(element)).toHaveValue(`${frames}`);

  await button(element, "Run on").click();
  await expect(element.locator(".frame-bar")).toContainText("so far");
});
