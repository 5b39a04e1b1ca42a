// The ways in which a reader once could lose work, and the history that brings it back.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { expect } from "@playwright/test";
import { unzipSync } from "fflate";
import { findDebugger } from "flecs-debugger/playwright";
import { encodeLink } from "../../web/editor/link.ts";
import { CLI, folderWith, writeFiles } from "../package/support.ts";
import { FILES, GAME, HEALTH_CPP, HEALTH_H, IN_C, MAIN, PRINTED, under } from "../support/projects.ts";
import { expectAccessible, test } from "./course-support.ts";
import { editorOf, open, press, write } from "./playground-support.ts";

const openProject = async (page, project) => open(page, await encodeLink({ ...project, build: "post-fix", step: 0 }));
const projectOf = (page) =>
  page
    .locator("flecs-debugger")
    .last()
    .evaluate(({ project }) => project);
const showFile = (page, name) => page.getByRole("tab", { name, exact: true }).click();
const versions = (page) => page.getByRole("list", { name: "Versions" }).locator(".version");

async function typeAtEnd(page, text) {
  await editorOf(page).press("ControlOrMeta+End");
  await page.keyboard.type(text);
}

async function name(page, text) {
  await page.getByLabel("File name").fill(text);
  await page.keyboard.press("Enter");
}

async function download(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  return { name: file.suggestedFilename(), mimeType: "", buffer: readFileSync(await file.path()) };
}

test("a removed file comes back after more typing and a reload, and the typing stays", async ({ page }) => {
  await openProject(page, GAME);
  await showFile(page, "units/health.h");
  await typeAtEnd(page, "// mine");
  await press(page, "Remove units/health.h");
  await typeAtEnd(page, "// later");
  await page.reload();
  await press(page, "History");
  await expect(versions(page).locator("b")).toHaveText([
    "Typed in main.cpp",
    "Removed units/health.h",
    "Typed in units/health.h",
    "As it was opened",
  ]);
  await page.keyboard.press("ArrowDown");
  await expect(page.getByRole("region", { name: "The chosen version" })).toContainText("// mine");
  await expectAccessible(page);
  await press(page, "Restore only this file, units/health.h");
  expect(await projectOf(page)).toEqual({
    source: `${MAIN}// later`,
    files: { ...FILES, "units/health.h": `${HEALTH_H}// mine` },
  });
});

test("a renamed file keeps its undo and the reader's step, and its includes follow if they wish", async ({ page }) => {
  const debug = await openProject(page, GAME);
  await showFile(page, "units/health.cpp");
  await typeAtEnd(page, "// mine");
  const step = await debug.goTo("Orc's write of Health");
  await press(page, "Rename units/health.cpp");
  await name(page, "units/hurt.cpp");
  await debug.locator.evaluate((element) => element.settled());
  expect(await debug.step()).toBe(step);
  await editorOf(page).press("ControlOrMeta+z");
  expect((await projectOf(page)).files["units/hurt.cpp"]).toBe(HEALTH_CPP);

  await showFile(page, "units/health.h");
  await press(page, "Rename units/health.h");
  await page.getByLabel("File name").fill("units/hp.h");
  await expect(page.getByLabel("Update 2 #include lines")).toBeChecked();
  await page.keyboard.press("Enter");
  await debug.expectOutput(PRINTED);
  expect(await debug.step()).toBe(step);
  const { source } = await projectOf(page);
  expect(source).toContain('#include "units/hp.h"');

  await press(page, "Rename units/hp.h");
  await page.getByLabel("File name").fill("units/other.h");
  await page.getByLabel("Update 2 #include lines").uncheck();
  await press(page, "Rename");
  expect(await projectOf(page)).toMatchObject({ source, files: { "units/other.h": HEALTH_H } });
});

test("edits outlive Reset and Run this change, and a double click makes the change once", async ({ page }) => {
  await page.goto("09-commands.html");
  const element = page.locator("flecs-debugger").last();
  await element.evaluate((each) => each.settled());
  await element.getByRole("button", { name: "Edit", exact: true }).click();
  await typeAtEnd(page, "// mine");
  const mine = await projectOf(page);
  await element.getByRole("button", { name: "Reset", exact: true }).dblclick({ delay: 50 });
  await page.getByRole("button", { name: "Run this change" }).dblclick({ delay: 50 });
  await element.evaluate((each) => each.settled());
  await expect(page.getByRole("button", { name: "Undo the change" })).toBeVisible();
  const [add, done] = await Promise.all(
    ["Add a file", "Done"].map((name) => element.getByRole("button", { name }).boundingBox()),
  );
  expect(add.x + add.width <= done.x || add.y + add.height <= done.y, "the buttons do not overlap").toBe(true);
  await press(page, "Undo reset");
  expect(await projectOf(page)).toEqual(mine);

  await press(page, "Reset");
  await typeAtEnd(page, "// other");
  await page.reload();
  await element.evaluate((each) => each.settled());
  await press(page, "History");
  await versions(page).filter({ hasText: "Typed" }).filter({ hasText: "// mine" }).click();
  await press(page, "Restore");
  expect(await projectOf(page)).toEqual(mine);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("under open, a save keeps the page's edits to other files, and says which it replaced", async ({ browser }) => {
  const cwd = folderWith({ "main.cpp": MAIN, ...FILES });
  const server = spawn(process.execPath, [CLI, "open", "."], { cwd });
  const page = await browser.newPage();
  const expectFiles = (files) =>
    expect(page.locator("flecs-debugger")).toHaveJSProperty("files", { ...FILES, ...files });
  try {
    await page.goto(/http:\S+/.exec((await once(server.stdout, "data"))[0])[0]);
    await findDebugger(page);
    await press(page, "Edit");
    for (const file of Object.keys(FILES)) {
      await showFile(page, file);
      await typeAtEnd(page, "// mine");
    }
    const mine = { "units/health.h": `${HEALTH_H}// mine` };
    const saved = { "units/health.cpp": HEALTH_CPP.replace("{7}", "{9}") };
    writeFiles(cwd, saved);
    await expectFiles({ ...mine, ...saved });
    await expect(page.locator("[data-test=undoable]")).toContainText("replaced your edits to units/health.cpp");

    writeFiles(cwd, FILES);
    await expectFiles(mine);
    await page.reload();
    await expectFiles(mine);
    await press(page, "History");
    await versions(page).filter({ hasText: "Typed in units/health.cpp" }).click();
    await press(page, "Restore");
    await expectFiles({ ...mine, "units/health.cpp": `${HEALTH_CPP}// mine` });
  } finally {
    await page.close();
    server.kill();
    rmSync(cwd, { recursive: true });
  }
});

test("a download opens as the same program with the same names, zipped or unzipped", async ({ page }) => {
  await open(page);
  await page
    .locator("#file")
    .setInputFiles({ name: "ship.cc", mimeType: "", buffer: Buffer.from("int one();\nstd::cout << one();") });
  await expect(page.locator(".program .title")).toHaveText("ship.cc");
  expect((await download(page)).name).toBe("ship.cc");
  for (const file of ["tests/two.cpp", "build/one.cpp"]) {
    await press(page, "Add a file");
    await name(page, file);
  }
  await page.keyboard.insertText("int one() { return 1; }");
  const project = await projectOf(page);
  expect(project.main).toBe("ship.cc");
  const zip = await download(page);
  const folder = folderWith(under("game.v2", unzipSync(zip.buffer)));

  for (const [input, files, title] of [
    ["#file", zip, "ship"],
    ["#folder", `${folder}/game.v2`, "game.v2"],
  ]) {
    await page.locator(input).setInputFiles(files);
    await expect(page.locator(".program .title")).toHaveText(title);
    expect(JSON.stringify(await projectOf(page))).toBe(JSON.stringify(project));
    await (await findDebugger(page)).expectOutput("1");
    await expect(page.locator("#notice")).toBeHidden();
  }
  expect((await download(page)).name).toBe("game.v2.zip");
  rmSync(folder, { recursive: true });
});

test("a folder's build_mode is read, and its folders that are left out are named", async ({ page }) => {
  const files = {
    "main.cpp": MAIN,
    "units/health.h": HEALTH_H,
    "build_mode/health.cpp": HEALTH_CPP,
    "out/old.cpp": "",
  };
  const folder = folderWith(under("game", files));
  const debug = await open(page);
  await page.locator("#folder").setInputFiles(`${folder}/game`);
  await expect(page.locator("#notice")).toContainText("The source files in out/ are left out");
  await debug.expectOutput(PRINTED);
  rmSync(folder, { recursive: true });
});

test("many files get a tree, which on a phone gives way to the file that is chosen", async ({ page }) => {
  const files = Object.fromEntries(Array.from({ length: 14 }, (_, at) => [`part${at % 3}/f${at}.h`, `// file ${at}`]));
  await openProject(page, { source: "int main() {}", files });
  const tree = page.getByRole("group", { name: "File tree" });
  await expect(tree.getByRole("button")).toHaveCount(15);
  await tree.getByRole("button", { name: "f11.h" }).click();
  await expect(editorOf(page)).toContainText("file 11");
  await expectAccessible(page);
  await tree.getByRole("button", { name: "f13.h" }).click();
  await expect(tree).toHaveCount(0);
  await expect(editorOf(page)).toContainText("file 13");
  await press(page, "All 15 files");
  await expect(tree).toBeVisible();
});

test("C++ that is pasted over a C program runs as C++, and after one it is offered", async ({ page }) => {
  const snippet = 'world.entity("Bob").add(Likes, Apples);';
  await openProject(page, { source: IN_C, language: "c" });
  await editorOf(page).press("ControlOrMeta+End");
  await page.keyboard.insertText(snippet);
  await expect(page.locator("[data-test=language-hint]")).toContainText("the language menu above is set to C");
  await press(page, "Run as C++");
  expect((await projectOf(page)).language).toBeUndefined();
  await page.getByLabel("Language").selectOption("C");
  await write(page, snippet);
  await expect(page.getByText("This looks like C++, so it runs as C++.")).toBeVisible();
});

test("the history can be cleared, which leaves what is open", async ({ page }) => {
  await open(page);
  await write(page, "// a secret of some length");
  await write(page, "// what is to stay");
  await press(page, "History");
  await press(page, "Clear history…");
  await press(page, "Forget them");
  await expect(versions(page)).toHaveCount(2);
  expect(await page.evaluate(() => JSON.stringify([localStorage, history.state]))).not.toContain("secret");
  await page.reload();
  await expect(editorOf(page)).toHaveText("// what is to stay");
});
