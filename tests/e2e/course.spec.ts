import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { findDebugger } from "flecs-debugger/playwright";
import { expectAccessible, lessons, test, textsOnScreen } from "./course-support.ts";

for (const [index, { number, title, page: path }] of lessons.entries()) {
  test(`lesson ${number}: its change stops where the debugger shows the answer`, async ({ page }) => {
    await page.goto(path);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    const answer = page.locator(".answer pre").last();
    await expect(answer).toBeHidden();
    await page.getByText("Show the answer").click();
    const excerpt = await answer.textContent();
    const captions = await page.locator(".answer figcaption").allTextContents();
    await page.getByRole("button", { name: "Run this change" }).click();
    const element = page.locator("flecs-debugger").last();
    await element.evaluate((each) => each.settled().then(() => each.settled()));
    if (captions.length > 1) await expect(element.locator("[data-test=compare-summary]")).toContainText("OnAdd(0)");
    else {
      const current = () => textsOnScreen(element, ".printed[aria-current] [data-test=printed]");
      await expect.poll(current).toContain(excerpt.split("\n").at(-1));
      const lessonBuild = title.includes("4.2") ? "v4.2" : "post-fix";
      await expect(element).toHaveJSProperty("build", captions[0].includes("pre-fix") ? "pre-fix" : lessonBuild);
    }
    const [output, kind] = await element.evaluate(({ trace, step }) => [trace.output, trace.steps[step].kind]);
    expect(kind).toBe("output");
    for (const lines of excerpt.split("\n…\n")) expect(output).toContain(lines);

    await expect(page.locator("[rel=next]")).toHaveAttribute("href", lessons[index + 1]?.page ?? "playground.html");
  });
}

test("the explorer shows both builds' events for the reader's queue", async ({ page }) => {
  await page.goto("10-batching.html");
  const explorer = page.getByRole("group", { name: "Queue explorer" });
  const events = (build) => explorer.locator(`[data-build=${build}] samp`);
  await explorer.getByRole("button", { name: "Queue remove" }).click();
  await expect(explorer.getByRole("list", { name: "The queue" }).getByRole("listitem")).toHaveText([
    "remove",
    "set 50",
    "remove",
  ]);
  await expect(events("pre-fix")).toHaveText(["OnRemove(50)", "OnRemove(50)", "on_remove(50)", "ends without Foo"]);
  await expect(events("post-fix")).toHaveText(["OnRemove(40)", "on_remove(40)", "ends without Foo"]);
  await expect(explorer.getByRole("status")).toHaveText("The builds differ.");

  await explorer.getByRole("button", { name: "Take out command 1" }).click();
  await expect(explorer.getByRole("status")).toHaveText("The builds agree.");
  await explorer.getByRole("checkbox").uncheck();
  await explorer.getByRole("button", { name: "Empty" }).click();
  await explorer.getByRole("button", { name: "Queue add" }).click();
  await expect(events("pre-fix")).toHaveText(["on_add(0)", "OnAdd(0)", "ends with 0"]);
  const debug = await findDebugger(page, `#${await explorer.getAttribute("data-debugger")}`);
  await debug.expectObserverCalls(["E OnAdd(0)"]);
});

test("the home page says what this is, and lists the lessons", async ({ page }) => {
  await page.goto("./");
  await findDebugger(page);
  await expect(page.locator("[data-test=sentence]")).toContainText("fills the gap");
  await expect(page.locator(".about")).toContainText("independent engine");
  await expect(page.locator(".about")).toContainText("no flecs from after the fix was run");
  await expect(page.locator(".about")).toContainText("release v4.1.6");
  await expect(page.locator(".contents h3")).toHaveText(lessons.map(({ title }) => title));
  await expectAccessible(page);
});

for (const path of ["01-entities.html", "10-batching.html", "11-observers.html"]) {
  test(`${path} is accessible, and fits a phone`, async ({ page }) => {
    await page.goto(path);
    await page.getByText("Show the answer").click();
    for (const element of await page.locator("flecs-debugger").all()) await findDebugger(page, element);
    await expectAccessible(page);
  });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a lesson still shows its program and results", async ({ page }) => {
    await page.goto("10-batching.html");
    await expect(page.locator("flecs-debugger > pre").first()).toContainText("b.remove<Foo>().set<Foo>({50})");
    await expect(page.getByRole("row", { name: /^B/ }).first()).toContainText("OnRemove(50)OnRemove(50)");
  });
});

test("the server behind npm start prints an address that serves the site", async ({ request }) => {
  const server = spawn(process.execPath, ["dist/lib/serve-site.js"], { env: { ...process.env, PORT: "0" } });
  try {
    const [printed] = await once(server.stdout, "data");
    const response = await request.get(/http:\/\/127\.0\.0\.1:\d+\//.exec(printed)[0]);
    expect(await response.text()).toContain("What the command queue merges away");
  } finally {
    server.kill();
  }
});

for (const [path, link, answer] of [
  ["03-queries.html", "tries each term on Rock", "does not match Rock at this step: it has no Velocity"],
  [
    "03-queries.html",
    "fails the second",
    "does not match Comet at this step: it has Frozen, which was added on line 22",
  ],
  ["07-systems.html", "the writer and the reader", "Aim declares that it writes Target, and Fire reads it"],
  ["07-systems.html", "how Raider came to match", "Fire matches Raider in frame 1: it has Target, which Aim queued"],
  ["08-deleting.html", "the policy on CarriedBy", "CarriedBy has (OnDeleteTarget, Delete)"],
])
  test(`the link "${link}" opens its answer`, async ({ page }) => {
    await page.goto(path);
    await page.getByRole("link", { name: link }).click();
    await expect(page.locator("[data-test=answer]")).toContainText(answer);
  });
