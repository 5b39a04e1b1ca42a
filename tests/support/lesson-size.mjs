import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

export const LESSON = "10-batching.html";

/** Reads lesson 10 as far as stepping and switching builds, and gives the gzipped size of each file asked for. */
export async function loadedByLesson(page, site) {
  const sizes = {};
  page.context().on("request", (request) => {
    const path = request.url().slice(site.length);
    sizes[path] = gzipSync(readFileSync(`dist/site/${path}`), { level: 9 }).length;
  });
  await page.goto(site + LESSON);
  const element = page.locator("flecs-debugger").first();
  await element.getByRole("button", { name: "Step forward" }).click();
  await element.getByRole("radio", { name: /pre-fix/ }).click();
  await element.evaluate((each) => each.settled());
  // The count of pitfalls comes last, unasked.
  await element.getByRole("button", { name: /\d pitfall/ }).waitFor();
  await page.waitForLoadState("networkidle");
  return { total: Object.values(sizes).reduce((sum, size) => sum + size), sizes };
}
