import { expect } from "@playwright/test";
import { findDebugger } from "flecs-debugger/playwright";
import { loadScenarios } from "../../web/site/generate/scenarios.ts";
import { test } from "./course-support.ts";

async function pick(page, label) {
  await page.getByLabel("Scenario", { exact: true }).selectOption({ label });
  return findDebugger(page);
}
const switchTo = (page, build) => page.getByRole("radio", { name: new RegExp(build) }).check();

test("flipping the switch turns B's OnRemove(40) into OnRemove(50), twice", async ({ page }) => {
  await page.goto("./");
  const debug = await pick(page, "What the command queue merges away");
  const output = page.locator("[data-test=output]");
  await page.getByRole("button", { name: "Step forward" }).click();
  expect(await debug.step()).toBe(1);

  await debug.goTo("B's first OnRemove");
  await debug.expectObserverCalls(["B OnRemove(40)"], { entity: "B" });
  await debug.expectValue("B", "Foo", 40);
  await debug.goTo('output "B ends"');
  await expect(output).toContainText(/B OnRemove\(40\)\s*C OnRemove/);

  await switchTo(page, "pre-fix");
  await debug.expectObserverCalls(["B OnRemove(50)", "B OnRemove(50)"], { entity: "B" });
  await expect(output).toContainText(/B OnRemove\(50\)\s*B OnRemove\(50\)/);
  await expect(output).not.toContainText("B OnRemove(40)");
  expect(await debug.output({ soFar: true })).toMatch(/B ends without Foo\n$/);
  await debug.expectTables({ "[Foo]": ["A", "C"], "[name only]": ["B", "D"] });
});

test("the page shows every scenario's output, under each of its builds", async ({ page }) => {
  await page.goto("./");
  for (const { title, source, expected } of loadScenarios().filter(({ language }) => language === "cpp")) {
    await test.step(title, async () => {
      const debug = await pick(page, title);
      await expect(debug.locator).toHaveJSProperty("source", source);
      for (const [build, output] of Object.entries(expected)) {
        // A program that has one build has no switch, and opens on it.
        if (Object.keys(expected).length > 1) await switchTo(page, build);
        await debug.expectOutput(output, { through: "END" });
        const lastLine = output.trimEnd().split("\n").at(-1);
        await debug.goTo(`last output "${lastLine}"`);
        const trace = await debug.trace();
        expect(trace).toMatchObject({ build, status: "ok" });
        await expect(page.locator("[data-test=output]")).toContainText(lastLine.trim());
        await expect(page.locator("[data-test=sentence]")).toContainText(lastLine.trim());
      }
    });
  }
});

test("the chosen scenario survives a reload, and links to its lesson", async ({ page }) => {
  await page.goto("./");
  await pick(page, "An index is used again");
  await page.reload();
  const debug = await findDebugger(page);
  await debug.goTo("end");
  await debug.expectTables({ "[Position]": ["C", "B"], "[name only]": ["D"] });
  await page.getByRole("link", { name: "Read its lesson" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Entities, ids and names");
});
