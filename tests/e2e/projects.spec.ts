// Programs of several files, and programs in C, in the element and in the pages that the command line makes.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { expect } from "@playwright/test";
import { findDebugger } from "flecs-debugger/playwright";
import { CLI, folderWith, writeFiles } from "../package/support.ts";
import { FILES, GAME, HEALTH_CPP, IN_C, MAIN, PRINTED, REAL_PROJECT, under } from "../support/projects.ts";
import { axeViolations } from "./axe.ts";
import { button, goTo, pageOf, part, test } from "./debugger-host.ts";

const openTab = (within) => within.getByRole("tablist", { name: "Files" }).getByRole("tab", { selected: true });

test("the source follows the step from file to file, and lines name their file", async ({ open, host, page }) => {
  Object.assign(host.files, under("", FILES));
  const element = await open(MAIN, 'files="units/health.h units/health.cpp"');
  await expect(openTab(element)).toHaveText("program.cpp");
  await goTo(element, "Orc's write of Health");
  await expect(openTab(element)).toHaveText("units/health.cpp");
  await expect(part(element, "source").locator("[aria-current]")).toContainText("e.set<Health>");
  await expect(element.getByText("line 5 of units/health.cpp").first()).toBeVisible();
  expect(await axeViolations(page)).toEqual([]);

  await element.getByRole("tab", { name: "program.cpp" }).click();
  await expect(part(element, "source").locator("[aria-current]")).toHaveCount(0);
  await part(element, "source").locator('[data-line="5"]').click();
  await expect(part(element, "source").locator("[aria-current]")).toContainText("flecs::world world");
  await goTo(element, "line 6 of units/health.cpp");
  await expect(part(element, "source").locator("[aria-current]")).toContainText('"hurt');
  await (await findDebugger(page)).expectWhy({ ask: "deleted", entity: "Orc" }, false);
});

test("the attributes input and data name files to fetch", async ({ open, host }) => {
  const input = "c 1\ne 2 2 32 0 0 0\n";
  Object.assign(host.files, { "/input.rae": input, "/assets/bytes.bin": Buffer.from([255, 0, 1]) });
  const source = 'int main() { printf("%d\\n", fgetc(fopen("assets/bytes.bin", "rb"))); }';
  const element = await open(source, 'input="input.rae" data="assets/bytes.bin"');
  expect(await element.evaluate(({ project, trace }) => [project.input, trace.output])).toEqual([input, "255\n"]);
  await element.evaluate((each) => each.setAttribute("attached", "{"));
  await expect(part(element, "failure")).toContainText("attached must be JSON");
});

test("an edit to another file is kept over a reload, and Reset takes it back", async ({ page, host }) => {
  const held = Object.entries({ "": MAIN, ...FILES }).map(
    ([file, text]) => `<script type="text/plain" ${file && `data-file="${file}"`}>${text}</script>`,
  );
  host.files["/"] = pageOf(`<flecs-debugger>${held.toReversed().join("")}</flecs-debugger>`);
  await page.goto(host.url);
  const debug = await findDebugger(page);
  await debug.expectOutput(PRINTED);
  await button(debug.locator, "Edit").click();
  await page.getByRole("tab", { name: "units/health.cpp" }).click();
  await page.getByRole("textbox").press("ControlOrMeta+a");
  await page.keyboard.insertText(HEALTH_CPP.replace("{7}", "{8}"));
  await debug.expectOutput("hurt\n8\n");
  await expect(openTab(page)).toHaveText("units/health.cpp");
  await page.reload();
  await (await findDebugger(page)).expectOutput("hurt\n8\n");
  await button(debug.locator, "Reset").click();
  await debug.expectOutput(PRINTED);
});

test("a .c address, the attribute and the properties choose the language and the files", async ({ page, host }) => {
  host.files["/orc.c"] = host.files["/orc.txt"] = IN_C;
  host.files["/"] = pageOf(
    '<flecs-debugger src="orc.c"></flecs-debugger><flecs-debugger src="orc.txt" language="c"></flecs-debugger>',
  );
  await page.goto(host.url);
  for (const which of [0, 1]) await (await findDebugger(page, which)).expectOutput("7\n");
  const debug = await findDebugger(page);
  await debug.goTo("Orc's set of Health");
  await expect(part(debug.locator, "sentence")).toContainText("ecs_set(Orc, Health) is called");
  await debug.locator.evaluate((each, game) => Object.assign(each, { language: "cpp", ...game }), GAME);
  await debug.expectOutput(PRINTED);
  await debug.open({ source: IN_C, language: "c" });
  await debug.expectOutput("7\n");
});

test("export holds every file, and open follows a save to any, and a new one", async ({ page }) => {
  const cwd = folderWith(REAL_PROJECT);
  execFileSync(process.execPath, [CLI, "export", ".", "-o", "page.html"], { cwd, stdio: "ignore" });
  await page.goto(`file://${resolve(cwd, "page.html")}`);
  await (await findDebugger(page)).expectOutput(PRINTED);

  const server = spawn(process.execPath, [CLI, "open", "."], { cwd });
  try {
    await page.goto(/http:\S+/.exec((await once(server.stdout, "data"))[0])[0]);
    const debug = await findDebugger(page);
    writeFiles(cwd, { "src/health.cpp": REAL_PROJECT["src/health.cpp"].replace("{7}", "{9}") });
    await expect.poll(() => debug.output()).toBe("hurt\n9\n");
    writeFiles(cwd, { "src/early.cpp": 'static int early = printf("early\\n");' });
    await expect.poll(() => debug.output()).toBe("early\nhurt\n9\n");
  } finally {
    server.kill();
    rmSync(cwd, { recursive: true });
  }
});

test("in a long run, a line of another file is found outside the window", async ({ open, host }) => {
  host.files["/late.h"] = "inline void late() {\n    std::cout << 1;\n}\n";
  const source = `#include "late.h"
int main() {
    flecs::world world;
    int sum = 0;
    for (int frame = 0; frame < 300; frame++) {
        world.progress();
        for (int i = 0; i < 400; i++) sum += i;
    }
    late();
}`;
  const element = await open(source, 'files="late.h"');
  await element.getByRole("tab", { name: "late.h" }).click();
  await part(element, "source").locator('[data-line="2"]').click();
  await expect(part(element, "source").locator("[aria-current]")).toContainText("std::cout << 1");
  expect(await element.evaluate(({ trace }) => trace.window.first)).toBeGreaterThan(0);
});
