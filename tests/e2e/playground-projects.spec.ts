// Files and C in the playground and the course.
import { readFileSync, rmSync } from "node:fs";
import { expect } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { findDebugger } from "flecs-debugger/playwright";
import { folderWith } from "../package/support.ts";
import { IN_C, PRINTED, REAL_PROJECT, under } from "../support/projects.ts";
import { expectAccessible, test } from "./course-support.ts";
import { editorOf, open, press, printing, write } from "./playground-support.ts";

const tabs = (page) => page.getByRole("tablist", { name: "Files" }).getByRole("tab");
const language = (page) => page.getByLabel("Language").locator("option:checked");

async function name(page, text) {
  await page.getByLabel("File name").fill(text);
  await page.keyboard.press("Enter");
}

async function downloaded(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  return [download.suggestedFilename(), readFileSync(await download.path())];
}

async function sharedLink(page) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await press(page, "Share");
  await expect(page.locator("#toast")).toContainText("Link copied");
  return new URL(await page.evaluate(() => navigator.clipboard.readText())).hash;
}

test("files are added, renamed and removed, and each has its own undo", async ({ page }) => {
  const debug = await open(page);
  await write(page, '#include "size.h"\nint main() { std::cout << SIZE; }');
  await press(page, "Add a file");
  await name(page, "size");
  await expect(page.getByRole("alert").filter({ hasText: "End the name with" })).toBeVisible();
  await name(page, "size.h");
  await page.keyboard.type("#define SIZE 3");
  await debug.expectOutput("3");
  await expect(tabs(page)).toHaveText(["main.cpp", "size.h"]);
  await expectAccessible(page);

  await page.keyboard.insertText(" + oops");
  await tabs(page).first().click();
  await expect(editorOf(page)).toContainText("int main");
  await tabs(page).last().click();
  await editorOf(page).press("ControlOrMeta+z");
  await expect(editorOf(page)).not.toContainText("oops");
  await write(page, "#define SIZE 4\nint x = oops;");
  await tabs(page).first().click();
  await page.getByRole("button", { name: /Error at line 2 of size.h/ }).click();
  await expect(tabs(page).last()).toHaveAttribute("aria-selected", "true");
  await write(page, "#define SIZE 4");

  await press(page, "Remove size.h");
  await expect(tabs(page)).toHaveCount(0);
  await press(page, "Undo");
  await debug.expectOutput("4");
  await press(page, "Rename size.h");
  await name(page, "sizes/size.h");
  await page.reload();
  await expect(tabs(page)).toHaveText(["main.cpp", "sizes/size.h"]);
  await debug.expectOutput("4");
});

test("a folder opens, and its link and its download hold all of it", async ({ page, context }) => {
  const folder = folderWith(under("game", REAL_PROJECT));
  const debug = await open(page);
  await page.locator("#folder").setInputFiles(`${folder}/game`);
  await expect(tabs(page)).toHaveText(["main.cpp", "../include/units/health.h", "health.cpp"]);
  await debug.expectOutput(PRINTED);
  await expect(page.locator("#notice")).toContainText("runs without 2 files of other programs");
  rmSync(folder, { recursive: true });

  const [fileName, bytes] = await downloaded(page);
  const unpacked = unzipSync(bytes);
  expect([fileName, ...Object.keys(unpacked)]).toEqual([
    "game.zip",
    "src/main.cpp",
    "include/units/health.h",
    "src/health.cpp",
  ]);
  expect(strFromU8(unpacked["src/health.cpp"])).toBe(REAL_PROJECT["src/health.cpp"]);
  const link = await sharedLink(page);
  await (await open(await context.newPage(), link)).expectOutput(PRINTED);
});

test("pasted C is taken for C, and stays so in a draft, a link and a download", async ({ page, context }) => {
  const debug = await open(page);
  await write(page, IN_C);
  await expect(language(page)).toHaveText("C");
  await expect(page.getByText("This looks like C, so it runs as C.")).toBeVisible();
  await debug.expectOutput("7\n");
  await page.reload();
  await debug.expectOutput("7\n");
  expect(await downloaded(page)).toEqual(["playground.c", Buffer.from(IN_C)]);
  const link = await sharedLink(page);
  await (await open(await context.newPage(), link)).expectOutput("7\n");

  await page.getByLabel("Language").selectOption("C++");
  await expect(page.getByRole("button", { name: /Error at line 9/ })).toBeVisible();
  await page.getByLabel("Language").selectOption("C");
  await write(page, printing("back in C++"));
  await expect(language(page)).toHaveText("C++");
  expect(await sharedLink(page)).toMatch(/^#v1\./);
});

test("completion and hover know the C API", async ({ page }) => {
  await open(page);
  await write(page, "void Move(ecs_iter_t *it) {\n    ecs_progress(it->world, 0);\n    ");
  await page.keyboard.type("it->delta_t");
  await expect(page.getByRole("option", { name: "delta_time" })).toBeVisible();
  await page.keyboard.type("ime; ecs_modif");
  await expect(page.getByRole("option", { name: "ecs_modified", exact: true })).toBeVisible();
  await page.keyboard.press("Escape");
  await editorOf(page).getByText("ecs_progress").hover();
  await expect(page.locator(".cm-help")).toContainText("bool ecs_progress(");
});

test("the editor knows raylib's names once the program includes it, and loads them no sooner", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await open(page);
  await write(page, "int main() {\n    ");
  await page.keyboard.type("Vector2Add; ecs_modif");
  await expect(page.getByRole("option", { name: "ecs_modified", exact: true })).toBeVisible();
  expect(requests.filter((url) => url.includes("raylib"))).toEqual([]);
  await write(page, '#include "raylib.h"\nint main() {\n    Fade(RED, 1);\n    ');
  await page.keyboard.type("KEY_SPA");
  await expect(page.getByRole("option", { name: "KEY_SPACE" })).toBeVisible();
  await page.keyboard.press("Escape");
  await editorOf(page).getByText("Fade").hover();
  await expect(page.locator(".cm-help")).toContainText("Color Fade(Color color, float alpha)");
});

test("the course remembers C, and its changes and its explorer work there", async ({ page }) => {
  await page.goto("01-entities.html");
  await page.getByRole("link", { name: "C", exact: true }).click();
  await expect(page).toHaveURL(/01-entities-c/);
  await page.goto("10-batching.html#build-your-own-queue");
  await expect(page).toHaveURL(/10-batching-c.html#build-your-own-queue/);
  await press(page, "Queue add");
  await expect(page.locator(".explorer-verdict")).toHaveText("The builds differ.");
  expect(await page.locator("#debugger-2").evaluate(({ source }) => source)).toContain("ecs_add(it->world, e, Foo);");
  await press(page, "Run this change");
  await expect.poll(async () => (await findDebugger(page, "#debugger-3")).output()).toContain("D ends with 0");
  await expectAccessible(page);

  await page.getByRole("link", { name: "C++", exact: true }).click();
  await page.goto("11-observers.html");
  await findDebugger(page);
  await expect(page).toHaveURL(/11-observers.html/);
});

test("an old project is migrated and stubbed by its buttons, and its link holds its data", async ({
  page,
  context,
}) => {
  const folder = folderWith({
    "game/src/main.c": `#include "src/show.h"
int SDL_Init(int flags);
int main(void) {
  ecs_world_t *world = ecs_init();
  ECS_COMPONENT(world, Health);
  ecs_set(world, ecs_new_id(world), Health, {fgetc(fopen("assets/hp.txt", "r"))});
  ECS_SYSTEM(world, Show, EcsOnUpdate, Health);
  ecs_progress(world, 1 + SDL_Init(0));
}`,
    "game/src/show.h": `typedef struct { int hp; } Health;
void Show(ecs_iter_t *it) { printf("%d\\n", ecs_field(it, Health, 1)->hp); }`,
    "game/assets/hp.txt": "A",
  });
  const debug = await open(page);
  await page.locator("#folder").setInputFiles(`${folder}/game`);
  await page.getByRole("button", { name: "Fix: Migrate the program from flecs 3" }).click();
  rmSync(folder, { recursive: true });

  await page.getByRole("button", { name: "Stub SDL_*", exact: true }).click();
  await debug.expectOutput("65\n");
  await expect(page.locator("[data-test=setting]")).toContainText(/stub SDL_\*.*assets\/hp.txt/);
  await expectAccessible(page);
  await (await open(await context.newPage(), await sharedLink(page))).expectOutput("65\n");
});
