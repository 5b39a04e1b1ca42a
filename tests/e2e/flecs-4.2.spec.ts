// Switching between versions of flecs, migrating, and comparing the old program with the migrated one.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { findDebugger } from "flecs-debugger/playwright";
import { part, test } from "./debugger-host.ts";

const scenario = (name) => readFileSync(`scenarios/lesson14-${name}`, "utf8");
const cli = (...args) => spawnSync(process.execPath, ["dist/lib/cli.js", ...args], { encoding: "utf8" });
const choose = (element, name) => element.getByRole("radio", { name }).click();

test("a program for 4.2 is one click from its build", async ({ open, page }) => {
  const element = await open(scenario("after.cpp"));
  await expect(part(element, "diagnostic").first()).toContainText("from a newer version of flecs, 4.2");
  await part(element, "switch-build").click();
  await expect(element).toHaveJSProperty("build", "v4.2");
  await (await findDebugger(page)).expectOutput(scenario("after.v4.2.out"));
});

test("a paste that only 4.2 accepts chooses that build, and says so", async ({ open, page }) => {
  const element = await open("int main() {}");
  await element.getByRole("button", { name: "Edit" }).click();
  await element.getByRole("textbox").press("ControlOrMeta+a");
  await page.keyboard.insertText(scenario("after.cpp"));
  await expect(element).toHaveJSProperty("build", "v4.2");
  await expect(element.getByText("so it runs under v4.2")).toBeVisible();
});

test("Compare has the old program and the migrated one, before the fix and after", async ({ open, page }) => {
  const element = await open(scenario("before.cpp"), 'build="v4.2"');
  const verdict = part(element, "compare-verdict");
  await choose(element, /Compare/);
  await expect(verdict).toContainText("v4.2 runs the program as its fix would migrate it.");
  await expect(verdict).toContainText("before the next command");

  await choose(element, /^v4\.2/);
  await part(element, "fix").click();
  await (await findDebugger(page)).expectOutput(scenario("after.v4.2.out"));
  await choose(element, /Compare/);
  await expect(verdict).toContainText("post-fix runs the program as it was before its migration.");
  await expect(verdict).toContainText("differs from line 2");
  await element.getByRole("button", { name: "First difference" }).click();
  await expect(element).toHaveJSProperty("build", "v4.2");
});

test("the command line compares them too, and follows a project's flecs.h", () => {
  const compared = cli("compare", "scenarios/lesson14-before.c", "--builds", "post-fix,v4.2");
  expect(compared.status).toBe(1);
  expect(compared.stderr).toContain("ecs_merge(stage);");
  expect(compared.stdout).toMatch(/post-fix +Dong is struck\n +v4\.2 +Ding rings/);

  const folder = test.info().outputPath("game");
  mkdirSync(join(folder, "deps/flecs"), { recursive: true });
  writeFileSync(join(folder, "main.c"), scenario("after.c"));
  writeFileSync(join(folder, "deps/flecs/flecs.c"), "");
  writeFileSync(join(folder, "deps/flecs/flecs.h"), "#define FLECS_VERSION_MAJOR 4\n#define FLECS_VERSION_MINOR 2\n");
  const run = cli("run", folder);
  expect(run.stdout).toBe(scenario("after.v4.2.out"));
  expect(run.stderr).toContain("is flecs 4.2.0, so the program runs under v4.2");
  expect(cli("run", folder, "--build", "post-fix").stderr).toContain("hint: Run it with --build v4.2.");
});
