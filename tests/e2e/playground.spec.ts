import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { findDebugger } from "flecs-debugger/playwright";
import { encodeLink } from "../../web/editor/link.ts";
import { expectAccessible, test } from "./course-support.ts";
import { holdRuns } from "./debugger-host.ts";
import { editorOf, expectSource, open, press, printing, write } from "./playground-support.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function copied(page, button) {
  await press(page, button);
  await expect(page.locator("#toast")).toContainText("copied");
  return page.evaluate(() => navigator.clipboard.readText());
}

test("a lesson that is edited and shared opens elsewhere with its source, build and step", async ({
  page,
  browser,
}) => {
  await page.goto("10-batching.html");
  const lesson = await findDebugger(page);
  const source = (await lesson.locator.evaluate((element) => element.source)).replaceAll("{50}", "{51}");
  await lesson.locator.getByRole("button", { name: "Edit" }).click();
  await write(page, source);
  await lesson.setBuild("pre-fix");
  const step = await lesson.goTo("B's second OnRemove");

  const opening = page.context().waitForEvent("page");
  await lesson.locator.getByText("Open in playground").click();
  const playground = await opening;
  await expectSource(playground, source);
  await playground.getByRole("button", { name: "Step forward" }).click();
  const link = await copied(playground, "Share");

  const stranger = await browser.newPage();
  await stranger.goto(link);
  await expectSource(stranger, source);
  const shared = await findDebugger(stranger);
  expect((await shared.trace()).build).toBe("pre-fix");
  expect(await shared.step()).toBe(step + 1);
  await shared.expectObserverCalls(["B OnRemove(51)", "B OnRemove(51)"], { entity: "B" });
  await stranger.close();
});

test("a draft survives a reload, a link, an example and a reset", async ({ page }) => {
  await open(page);
  await write(page, printing("mine"));
  await page.reload();
  await expectSource(page, printing("mine"));

  const link = await encodeLink({ source: printing("theirs"), build: "pre-fix", step: 0 });
  await open(page, link);
  await expectSource(page, printing("theirs"));
  await write(page, printing("theirs, edited"));
  await page.reload();
  await expectSource(page, printing("theirs, edited"));
  await press(page, "Reset");
  await expectSource(page, printing("theirs"));
  await page.getByLabel("Start from an example").selectOption({ label: "Pairs" });
  await expect(editorOf(page)).toContainText("struct Likes");
  await page.reload();
  await expect(editorOf(page)).toContainText("struct Likes");

  await press(page, "Drafts");
  await expect(page.locator(".draft code")).toHaveText([printing("theirs, edited"), printing("mine")]);
  await page.locator(".draft").last().click();
  await (await findDebugger(page)).expectOutput(["mine"]);

  await press(page, "Drafts");
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Delete shared.cpp");
  await expect(page.locator(".draft code")).toHaveText([printing("mine")]);
});

test("Back returns to the draft that a pasted link took the place of", async ({ page }) => {
  await open(page);
  await write(page, printing("mine"));
  await open(page, await encodeLink({ source: printing("theirs"), build: "pre-fix", step: 0 }));
  await expectSource(page, printing("theirs"));
  await write(page, printing("theirs, edited"));
  await page.goBack();
  await expectSource(page, printing("mine"));
});

test("a damaged link says so, and leaves the draft alone", async ({ page }) => {
  await open(page);
  await write(page, printing("mine"));
  const link = await encodeLink({ source: printing("theirs"), build: "pre-fix", step: 0 });
  const tab = await page.context().newPage();
  await open(tab, link.slice(0, -6));
  await expect(tab.locator("#notice")).toContainText("This link is damaged");
  await expectSource(tab, printing("mine"));
});

test("when storage is full the page says so, and asks before it discards edits", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await open(page);
  await write(page, printing("mine"));
  await expect(page.locator("#notice")).toContainText("not saved");
  page.once("dialog", (dialog) => dialog.dismiss());
  await press(page, "Reset");
  await expectSource(page, printing("mine"));
});

test("a UTF-16 file is opened, and downloads as UTF-8", async ({ page }) => {
  const debug = await open(page);
  const choose = (name, buffer) => page.locator("#file").setInputFiles({ name, mimeType: "text/plain", buffer });
  await choose("café.cpp", Buffer.from(`\ufeff${printing("café")}`, "utf16le"));
  await expectSource(page, printing("café"));
  await debug.expectOutput(["café"]);

  await choose("a.out", Buffer.from([0x7f, 0x45, 0x4c, 0x46, 0, 0]));
  await expect(page.locator("#notice")).toContainText("a.out cannot be opened: it is not text");
  await choose("old.cpp", Buffer.from(printing("café"), "latin1"));
  await expect(page.locator("#notice")).toContainText(/old.cpp cannot be opened: .*Windows-1252. Save it as UTF-8/);

  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  expect(download.suggestedFilename()).toBe("café.cpp");
  expect(await readFile(await download.path(), "utf8")).toBe(printing("café"));
});

test("the report holds the program and both builds' output", async ({ page }) => {
  const source = await readFile("scenarios/lesson12-queued-dont-fragment.cpp", "utf8");
  await open(page, await encodeLink({ source, build: "post-fix", step: 0 }));
  const report = await copied(page, "Copy as report");
  expect(report).toContain(`\`\`\`cpp\n${source}\`\`\``);
  expect(report).toMatch(/pre-fix.*E ends with 0\n.*post-fix.*E ends with 50\n/s);
});

test("errors and pitfalls are underlined, and the last good trace stays", async ({ page }) => {
  const source = await readFile("scenarios/lesson09-lost-update.cpp", "utf8");
  const debug = await open(page, await encodeLink({ source, build: "pre-fix", step: 0 }));
  await expect(page.locator(".cm-line:has(.cm-lintRange)").first()).toContainText("rookie.ensure");

  await write(page, source.replace("world.entity", "world.entiy"));
  await expect(page.locator(".cm-lintRange-error")).toHaveText("entiy");
  await page.locator(".cm-lintRange-error").hover();
  await expect(page.locator(".cm-diagnostic")).toContainText("entity");
  await expect(page.locator("[data-test=stale]")).toBeVisible();
  expect((await debug.trace()).output).toContain("Rookie 1");
});

test("completion and hover come from the binding table", async ({ page }) => {
  await open(page);
  await write(page, "world.entity()");
  await page.keyboard.type(".child_o");
  await expect(page.locator(".cm-completionInfo")).toContainText("child_of(");
  await page.getByRole("option", { name: "child_of" }).click();
  await expectSource(page, "world.entity().child_of");

  await write(page, "world.progress();");
  await editorOf(page).getByText("progress").hover();
  await expect(page.locator(".cm-tooltip-hover")).toContainText("progress(");
});

test("one click lets a run go past a limit", async ({ page }) => {
  const debug = await open(page);
  await write(page, 'int main() { for (int i = 0; i < 5; i++) new char[30 << 20]; puts("all five"); }');
  await page.getByRole("button", { name: "Raise the limits" }).click();
  await expect(page.locator("[data-test=diagnostic]")).toHaveCount(0);
  await debug.expectOutput(["all five"]);
});

test("an endless loop does not freeze the page, nor spoil the next run", async ({ page }) => {
  const endless = "int main() { int n = 0; while (true) n = (n + 1) % 7; }";
  await holdRuns(page, endless);
  const debug = await open(page);
  await write(page, endless);
  // Only a page that has left the run to a worker can report that it is still running.
  await page.getByRole("button", { name: "Cancel" }).waitFor();
  await page.evaluate("releaseRuns()");
  await debug.locator.evaluate((element) => element.settled());
  await expect(page.locator("[data-test=diagnostic]").filter({ hasText: /limit/i }).first()).toBeVisible();
  await write(page, printing("alive"));
  await debug.expectOutput(["alive"]);
});

test("the playground is accessible, and fits a phone", async ({ page }) => {
  await open(page);
  await expectAccessible(page);
  await write(page, printing("mine"));
  await press(page, "Drafts");
  await expectAccessible(page);
});
