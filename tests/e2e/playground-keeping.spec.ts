// The playground loses no work, and says nothing false of what it has kept or what it shows.
import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { encodeLink } from "../../web/editor/link.ts";
import { test } from "./course-support.ts";
import { editorOf, expectSource, open, press, printing, write } from "./playground-support.ts";

const choose = (page, name, text) =>
  page.locator("#file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const linkTo = (source, fields = {}) => encodeLink({ source, build: "post-fix", step: 0, ...fields });
const BATCHING = await readFile("scenarios/lesson10-batching.cpp", "utf8");

test("undo never crosses from one program to another", async ({ page }) => {
  await open(page);
  await write(page, printing("mine"));
  const others = [
    () => page.getByLabel("Start from an example").selectOption({ label: "Pairs" }),
    () => choose(page, "file.cpp", printing("file")),
  ];
  for (const openOther of others) {
    await openOther();
    await expect(editorOf(page)).not.toContainText("mine");
    await editorOf(page).press("ControlOrMeta+z");
    await expect(editorOf(page)).not.toContainText("mine");
    await press(page, "Drafts");
    await page.locator(".draft").click();
    await expect(editorOf(page)).toContainText("mine");
    await editorOf(page).press("ControlOrMeta+z");
    await page.reload();
    await expectSource(page, printing("mine"));
  }
  await write(page, printing("later"));
  await editorOf(page).press("ControlOrMeta+z");
  await expectSource(page, printing("mine"));
});

test("an edited file keeps its line ends", async ({ page }) => {
  await open(page);
  await choose(page, "dos.cpp", "// one\r\n// two\r\n");
  await expect(editorOf(page)).toContainText("two");
  await editorOf(page).press("ControlOrMeta+End");
  await page.keyboard.type("// three\n");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  expect(await readFile(await download.path(), "utf8")).toBe("// one\r\n// two\r\n// three\r\n");
});

test("a draft can be renamed, and is not called saved once another tab has deleted it", async ({ page, context }) => {
  await open(page);
  await write(page, printing("mine"));
  const other = await context.newPage();
  await open(other);
  await press(other, "Drafts");
  other.once("dialog", (dialog) => dialog.accept("<b>ships.cpp"));
  await press(other, "Rename playground.cpp");
  await expect(page.locator(".program .title")).toHaveText("<b>ships.cpp");
  await expect(page.locator("#saved")).toHaveText("Draft saved");

  other.once("dialog", (dialog) => dialog.accept());
  await press(other, "Delete <b>ships.cpp");
  await expect(page.locator("#notice")).toContainText("Another tab has deleted this draft");
  await expect(page.locator("#saved")).toBeEmpty();
  await write(page, printing("still mine"));
  await expect(page.locator("#saved")).toHaveText("Draft saved");
  await expect(page.locator("#notice")).toBeHidden();
});

test("the warning that edits are not saved goes once they are", async ({ page }) => {
  await open(page);
  await page.evaluate(() => {
    window.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = undefined;
  });
  await write(page, printing("mine"));
  await expect(page.locator("#notice")).toContainText("not saved");
  await page.evaluate(() => Object.assign(Storage.prototype, { setItem: window.setItem }) && null);
  await write(page, printing("mine, again"));
  await expect(page.locator("#saved")).toHaveText("Draft saved");
  await expect(page.locator("#notice")).toBeHidden();
});

test("while the first run is slow or cancelled, the editor and the message are in view", async ({ page, context }) => {
  await context.route("**/*.wasm", () => {});
  await page.goto("playground.html");
  await expect(editorOf(page)).toContainText("Position");
  await expect(page.locator("[data-test=progress]")).toBeInViewport();
  await press(page, "Cancel");
  await expect(page.locator("[data-test=failure]")).toBeInViewport();
  await write(page, printing("mine"));
  await expect(page.locator("#saved")).toHaveText("Draft saved");
});

test("if the engine fails to load, the editor stays and a retry runs what it holds", async ({ page, context }) => {
  await context.route("**/*.wasm", (route) => route.fulfill({ body: "not a module" }));
  await page.goto("playground.html");
  await write(page, printing("mine"));
  await expect(page.locator("[data-test=failure]")).toContainText("The engine could not be loaded");
  await expect(page.locator("[data-test=failure]")).toBeInViewport();
  await context.unrouteAll();
  await press(page, "Retry");
  await expect(page.locator("[data-test=output]")).toContainText("mine");
});

test("a broken program that is pasted or opened shows nothing of the one before", async ({ page }) => {
  const link = await linkTo(BATCHING, { compare: true });
  const verdict = page.locator("[data-test=compare-verdict]");
  const expectOnlyTheError = async () => {
    await expect(page.locator("[data-test=sentence]")).toContainText("cannot run");
    await expect(page.locator("[data-test=stale], [data-test=lane], [data-test=compare-verdict]")).toHaveCount(0);
  };
  await page.goto(`playground.html${link}`);
  await expect(verdict).toBeVisible();
  await page.locator("flecs-debugger").evaluate((element) => element.edit(element.source.replace("auto a", "auot a")));
  await expect(verdict).toContainText("Last good run");
  await page.getByRole("radio", { name: /post-fix/ }).click();
  await write(page, "int main() {\n    flecs::world world;\n    world.entiy();\n}\n");
  await page.getByRole("radio", { name: /Compare/ }).click();
  await expectOnlyTheError();

  await choose(page, "good.cpp", BATCHING);
  await expect(page.locator("[data-test=output]")).toContainText("END");
  await choose(page, "alike.cpp", BATCHING.replace("auto a", "auot a"));
  await expectOnlyTheError();
});

test("a link opens though punctuation follows it", async ({ page }) => {
  for (const tail of [".", ").", "%22,"]) {
    await open(page, (await linkTo(printing(tail))) + tail);
    await expectSource(page, printing(tail));
  }
});

test("Share writes to the clipboard during the click, as WebKit demands", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.clipboard.write = async ([item]) => {
      if (window.event?.type !== "click") throw new DOMException("not in a gesture", "NotAllowedError");
      window.copied = await (await item.getType("text/plain")).text();
    };
  });
  await open(page);
  for (const [name, text] of [
    ["Share", "playground.html#v1."],
    ["Copy as report", "### Program"],
  ]) {
    await press(page, name);
    await expect.poll(() => page.evaluate("window.copied ?? ''")).toContain(text);
  }
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 720 } });

  test("no field has text so small that iOS would zoom in on it", async ({ page }) => {
    await open(page);
    await editorOf(page).press("ControlOrMeta+f");
    const fields = await page.locator(".cm-content, .cm-textfield, select, textarea").all();
    expect(fields.length).toBeGreaterThan(3);
    for (const field of fields) await expect(field).toHaveCSS("font-size", "16px");
  });
});
