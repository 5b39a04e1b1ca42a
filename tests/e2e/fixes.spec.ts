// Fixes in one click.
import { spawnSync } from "node:child_process";
import { expect } from "@playwright/test";
import { findDebugger } from "flecs-debugger/playwright";
import { axeViolations } from "./axe.ts";
import { button, part, test } from "./debugger-host.ts";

const SNIPPET = `e.set<Position>({10, 20});
e.add<Enemy>();
std::cout << e.get<Position>().x << "\\n";
`;

test("Fix all makes a snippet run, shows what it wrote, and is one step to undo", async ({ open, page }) => {
  const element = await open(SNIPPET);
  await expect(part(element, "fix").first()).toBeVisible();
  expect(await axeViolations(page)).toEqual([]);
  await button(element, "Fix all").click();
  await expect(part(element, "undoable")).toContainText("Position");
  await (await findDebugger(page)).expectOutput("10\n");
  await expect(element.locator(".cm-changedLine", { hasText: "struct Position" })).toBeVisible();
  await element.getByRole("textbox").press("ControlOrMeta+z");
  await expect(element).toHaveJSProperty("source", SNIPPET);
});

test("each of several errors has its own fix, in its own file, and Undo takes one back", async ({ open, host }) => {
  const header = "inline void old(flecs::entity e) {\r\n    /* 😀 */ e.set_override<Foo>({1});\r\n}\r\n";
  host.files["/old.h"] = header;
  const source = `struct Foo { int value; };
#include "old.h"
int main() {
    flecs::world world;
    world.entity().add<Undeclared>();
    old(world.entity());
}`;
  const element = await open(source, 'files="old.h"');
  await expect(part(element, "diagnostic")).toHaveText([/line 2 of old.h/, /line 5,/]);
  await part(element, "fix").first().click();
  await expect(part(element, "diagnostic")).toHaveText([/line 5,/]);
  await expect(element).toHaveJSProperty("files", { "old.h": header.replace("set_override", "set_auto_override") });
  await button(element, "Undo").click();
  await expect(element).toHaveJSProperty("files", { "old.h": header });
});

test("a read-only debugger offers no fix, and the command line names each", async ({ open }) => {
  const element = await open(SNIPPET, "readonly");
  await expect(part(element, "diagnostic").first()).toBeVisible();
  await expect(element.getByRole("button", { name: /^Fix/ })).toHaveCount(0);
  const titles = await element.evaluate(({ diagnostics }) => diagnostics.map(({ fix }) => `fix: ${fix.title}`));
  const { stderr } = spawnSync(process.execPath, ["dist/lib/cli.js", "run", "-"], { input: SNIPPET, encoding: "utf8" });
  expect(stderr.match(/^fix: .*/gm)).toEqual(titles);
});
