// Lesson 10, as a learner meets it.
import { expect } from "@playwright/test";
import { findDebugger } from "flecs-debugger/playwright";
import { lessons, test } from "./course-support.ts";

const explorerOf = (page) => page.getByRole("group", { name: "Queue explorer" });

test("it leads with the batches of one queue, and folds the rules away", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto("10-batching.html");
  const boxes = page.locator(".batches-by-build li");
  await expect(boxes).toHaveText(["one batch remove, set 50, remove", "batch 1 remove", "batch 2 set 50, remove"]);
  await expect(boxes.last()).toBeInViewport();
  const rule = page.getByText("Queuing a remove never touches storage");
  await expect(rule).toBeHidden();
  await page.getByText("What the fix changed").click();
  await expect(rule).toBeVisible();
});

test("Queue, Why? and Compare say where a batch ended", async ({ page }) => {
  await page.goto("10-batching.html");
  const element = page.locator("flecs-debugger").first();
  await page.getByRole("link", { name: "the batch ends" }).click();
  await expect(element.locator("[data-test=batch-end]")).toHaveText("B’s batch ends here, as Foo comes back");
  await element.getByRole("button", { name: "Why?", exact: true }).click();
  await expect(element.locator("[data-test=answer]")).toContainText(/B\.set<Foo>\(50\) on line \d+ ends B's batch/);
  await page.keyboard.press("Escape");
  await element.getByRole("radio", { name: "Compare" }).check();
  await expect(element.locator("[data-entity=B]")).toContainText("batch ends before set 50");
});

test("a tag in the explorer makes a second batch", async ({ page }) => {
  await page.goto("10-batching.html");
  const after = explorerOf(page).locator("[data-build=post-fix]");
  await explorerOf(page).scrollIntoViewIfNeeded();
  await expect(after.getByRole("listitem")).toHaveText(["batch 1 remove", "alone set 50"]);
  await expect(after).toContainText("OnAdd(0)");
  await explorerOf(page).getByRole("button", { name: "Queue tag" }).click();
  await expect(after.getByRole("listitem")).toHaveText(["batch 1 remove", "batch 2 set 50, add Tag"]);
  await expect(after).toContainText("OnAdd(50)");
});

test("the explorer shows no results while the engine loads, and the right ones after Retry", async ({
  page,
  context,
}) => {
  let fail = (_body) => {};
  const failing = new Promise((resolve) => {
    fail = resolve;
  });
  await context.route("**/*.wasm", async (route) => route.fulfill({ body: await failing }));
  await page.goto("10-batching.html");
  const explorer = explorerOf(page);
  const results = explorer.locator("[data-build=post-fix] samp");
  await explorer.scrollIntoViewIfNeeded();
  await expect(results.last()).toHaveText("ends with 50");

  await explorer.getByRole("button", { name: "Queue remove" }).click();
  await expect(explorer.getByRole("status")).toHaveText("Running…");
  await expect(results).toHaveCount(0);
  fail("not a module");
  await expect(explorer.getByRole("status")).toContainText("could not be run");
  await expect(results).toHaveCount(0);

  await context.unroute("**/*.wasm");
  await page
    .locator(`#${await explorer.getAttribute("data-debugger")}`)
    .getByRole("button", { name: "Retry" })
    .click();
  await expect(results).toHaveText(["OnRemove(40)", "on_remove(40)", "ends without Foo"]);
});

test("Compare on the hooks program lists what the lesson's table does", async ({ page }) => {
  await page.goto("10-batching.html");
  await findDebugger(page, "#debugger-hooks");
  const element = page.locator("#debugger-hooks");
  await element.getByRole("radio", { name: "Compare" }).check();
  await expect(element.locator("[data-entity=A] code")).toHaveText(["no calls", "on_remove(40), on_add(0)"]);
});

test("a step shows the whole line that it prints, and the teardown's output is marked", async ({ page }) => {
  await page.goto("10-batching.html");
  const element = page.locator("flecs-debugger").first();
  await element.evaluate((each) => each.goTo('output "A OnAdd(0)"'));
  await expect(element.locator("[data-test=sentence]")).toHaveText('The program finishes printing "A OnAdd(0)".');
  await expect(element.locator("[data-test=output]")).toContainText("ENDTeardown: the world is being destroyed");
});

test("the switch says that the builds agree in lessons 1 to 8, and not in lesson 10", async ({ page }) => {
  for (const { number, page: path } of lessons.filter(({ number }) => number <= 8 || number === 10)) {
    await page.goto(path);
    for (const element of await page.locator("flecs-debugger").all()) {
      await findDebugger(page, element);
      await expect(element.locator("[data-test=builds-agree]"), path).toHaveCount(number === 10 ? 0 : 1);
    }
  }
});
