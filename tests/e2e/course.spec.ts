import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { findDebugger } from "flecs-debugger/playwright";
import { loadLessons } from "../../web/site/generate/lesson.ts";
import { loadScenarios } from "../../web/site/generate/scenarios.ts";
import { findMoment } from "../../web/trace/navigation/moments.ts";
import { expectAccessible, test } from "./course-support.ts";

const lessons = loadLessons(loadScenarios());

async function follow(page, link) {
  const debug = await findDebugger(page, await link.getAttribute("href"));
  const build = await link.getAttribute("data-flecs-build");
  await link.click();
  if (build && build !== "compare") await expect(debug.locator).toHaveJSProperty("build", build);
  const { step } = findMoment(await debug.trace(), await link.getAttribute("data-flecs-moment"));
  await expect(debug.locator).toHaveJSProperty("step", step);
  await expect(debug.locator).toBeInViewport();
  return debug;
}

for (const [index, { number, title, page: path, claims }] of lessons.entries()) {
  test(`lesson ${number}: its debuggers run, its links move them, and its change gives the answer`, async ({
    page,
  }) => {
    await page.goto(path);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    for (const stage of await page.locator(".stage").all()) {
      const debug = await findDebugger(page, stage.locator("flecs-debugger"));
      expect((await debug.trace()).status).toBe("ok");
      // The unit tests resolve every link. Here one of each stage is enough.
      if (await stage.locator(".moment").count()) await follow(page, stage.locator(".moment").last());
    }

    const { source, excerpt, builds } = claims.at(-1);
    const answer = page.locator(".answer pre").last();
    await expect(answer).toBeHidden();
    await page.getByText("Show the answer").click();
    await expect(answer).toHaveText(excerpt);
    await page.getByRole("button", { name: "Run this change" }).click();
    const debug = await findDebugger(page, page.locator("flecs-debugger").last());
    await expect(debug.locator).toHaveJSProperty("source", source);
    await debug.setBuild(builds[0]);
    for (const lines of excerpt.split("\n…\n")) expect(await debug.output()).toContain(lines);

    await expect(page.locator("[rel=next]")).toHaveAttribute("href", lessons[index + 1]?.page ?? "playground.html");
  });
}

test("the explorer shows both builds' events for the reader's queue", async ({ page }) => {
  await page.goto("10-batching.html");
  const explorer = page.getByRole("group", { name: "Queue explorer" });
  const events = (build) => explorer.locator(`[data-build=${build}] samp`);
  await explorer.getByRole("button", { name: "Queue remove" }).click();
  await expect(explorer.getByRole("listitem")).toHaveText(["remove", "set 50", "remove"]);
  await expect(events("pre-fix")).toHaveText(["OnRemove(50)", "OnRemove(50)", "ends without Foo"]);
  await expect(events("post-fix")).toHaveText(["OnRemove(40)", "ends without Foo"]);
  await expect(explorer.getByRole("status")).toHaveText("The builds differ.");

  await explorer.getByRole("button", { name: "Take out command 1" }).click();
  await expect(explorer.getByRole("status")).toHaveText("The builds agree.");
  await explorer.getByRole("checkbox").uncheck();
  await explorer.getByRole("button", { name: "Empty" }).click();
  await explorer.getByRole("button", { name: "Queue add" }).click();
  await expect(events("pre-fix")).toHaveText(["OnAdd(0)", "ends with 0"]);
  const debug = await findDebugger(page, `#${await explorer.getAttribute("data-debugger")}`);
  await debug.expectObserverCalls(["E OnAdd(0)"]);
});

test("on a phone, a link brings its debugger into view, and a button leads back", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto("10-batching.html");
  const link = page.getByRole("link", { name: "comes back with a new Foo" });
  await follow(page, link);
  await page.getByRole("button", { name: "Back to the text" }).click();
  await expect(link).toBeInViewport();
  await expect(link).toBeFocused();
});

test("the home page says what this is, and lists the lessons", async ({ page }) => {
  await page.goto("./");
  await findDebugger(page);
  await expect(page.locator("[data-test=sentence]")).toContainText("fills the gap");
  await expect(page.locator(".about")).toContainText("independent engine");
  await expect(page.locator(".about")).toContainText("post-fix is a model");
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
    await expect(page.getByRole("row", { name: /^B/ })).toContainText("OnRemove(50)OnRemove(50)");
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
