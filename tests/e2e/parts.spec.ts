// The parts of the libraries that load on demand, by each way that the engine can run.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { button, EMBED, goTo, pageOf, part, settled, startHost, test } from "./debugger-host.ts";

const EVERY_PART = `#include "raylib.h"
int main() {
  flecs::world world;
  Image image = GenImageColor(1, 1, RED);
  ImageResize(&image, 2, 2);
  std::cout << std::format("{} is {}", world.entity().set_doc_name("Red").doc_name(), (int)GetImageColor(image, 1, 1).r);
}`;
const ONE = '<flecs-debugger src="program.cpp"></flecs-debugger>';
const partsAskedOf = (host) => host.requests.flatMap((path) => /library-(\w+)-/.exec(path)?.[1] ?? []).sort();

async function expectOutput(page) {
  const element = page.locator("flecs-debugger");
  await settled(element);
  await goTo(element, "end");
  await expect(part(element, "output")).toContainText("Red is 230");
}

test("each part is fetched once, and only when a program needs it", async ({ open, page, host }) => {
  const element = await open();
  expect(host.requests.filter((path) => /library|raylib|media/.test(path))).toEqual([]);
  await element.evaluate((each, source) => each.open(source), EVERY_PART);
  await expectOutput(page);
  await element.evaluate((each) => each.traceFor("pre-fix"));
  expect(partsAskedOf(host)).toEqual(["flecs", "raylib", "std"]);
});

for (const [where, workers] of [
  ["in a worker made from a blob", "; worker-src blob:"],
  ["on the main thread", ""],
]) {
  test(`parts load from another origin, ${where}`, async ({ page, host, errors }) => {
    const other = await startHost();
    const origin = other.url.slice(0, -1);
    host.policy = `default-src 'self' ${origin}; script-src ${origin} 'wasm-unsafe-eval'${workers}`;
    host.files["/program.cpp"] = EVERY_PART;
    host.files["/"] = pageOf(ONE, `${origin}${EMBED}flecs-debugger.js`);
    await page.goto(host.url);
    await expectOutput(page);
    expect(page.workers().length > 0).toBe(!!workers);
    if (!workers) expect(errors.splice(0)).toEqual([expect.stringContaining("worker")]);
    await other.close();
  });
}

test("a part that fails to load gives the cause, and a retry", async ({ page, host, errors }) => {
  host.refuse = /library-raylib/;
  host.files["/program.cpp"] = EVERY_PART;
  host.files["/"] = pageOf(ONE);
  await page.goto(host.url);
  const element = page.locator("flecs-debugger");
  await expect(element.getByRole("alert")).toContainText(/could not be loaded.*library-raylib.*503/);
  host.refuse = undefined;
  await button(element, "Retry").click();
  await expectOutput(page);
  expect([...new Set(errors.splice(0))]).toEqual([expect.stringContaining("503")]);
});

test("an exported page holds every part", async ({ page }) => {
  const [program, exported] = [test.info().outputPath("parts.cpp"), test.info().outputPath("parts.html")];
  writeFileSync(program, EVERY_PART);
  execFileSync("node", ["dist/lib/cli.js", "export", program, "--output", exported]);
  await page.context().setOffline(true);
  await page.goto(pathToFileURL(exported).href);
  await expectOutput(page);
});
