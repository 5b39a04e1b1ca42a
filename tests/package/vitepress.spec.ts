// A VitePress site made of the packed package and the files that docs/embedding.md prints, word for word.
import { spawn } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { expect, test } from "@playwright/test";
import { findDebugger } from "flecs-debugger/playwright";
import { folderHandler, serve } from "../../web/cli/server.ts";
import { expectWorkingLesson, filesUnder, followClientSideLink, LESSON_PAGE, PROGRAM } from "./recipes.ts";
import { folderWith, pack, projectWith, sh, watch, writeFiles } from "./support.ts";

const RECIPE = filesUnder("VitePress");
const VITEPRESS = "node_modules/vitepress/bin/vitepress.js";
const BASE = "/guide/";

test.describe.configure({ timeout: 180_000 });

let packed: string;
let site: string;

test.beforeAll(() => {
  test.setTimeout(300_000);
  packed = folderWith();
  site = projectWith(pack(packed), "vitepress@1.6.4");
  writeFiles(site, {
    ".vitepress/recipe.js": RECIPE[".vitepress/config.js"],
    ".vitepress/theme/index.js": RECIPE[".vitepress/theme/index.js"],
    // The site's own settings: a search that opens on "/", and a page that is served from another folder.
    ".vitepress/config.js": `import recipe from "./recipe.js";
      export default { ...recipe, themeConfig: { search: { provider: "local" } }, rewrites: { "drafts/page.md": "saved/page.md" } };`,
    "lesson.md": LESSON_PAGE,
    "drafts/page.md": LESSON_PAGE,
    "drafts/batching.cpp": PROGRAM,
    "public/favicon.ico": "",
    "batching.cpp": PROGRAM,
    "index.md": "[The lesson](./lesson.md) [HTML](./html.md)",
    "html.md": `# Batching

<flecs-debugger id="batching" src="./batching.cpp">Loading…</flecs-debugger>

<a href="#batching" data-flecs-build="pre-fix" data-flecs-moment="B's second OnRemove">twice</a>

<flecs-debugger id="script">
  <script type="text/plain">
    std::vector<std::vector<int>> rows{{7}};

    int main() { std::cout << rows[0][0] << " {{ text }}"; }
  </script>
</flecs-debugger>`,
  });
});

test.afterAll(() => {
  for (const folder of [packed, site]) if (folder) rmSync(folder, { recursive: true });
});

/** The look that VitePress's own style sheet gives, and the room that the debugger has in its column. */
async function expectGoodLook(page) {
  await expect(page.locator(".VPNav")).toHaveCSS("position", "fixed");
  const element = page.locator("flecs-debugger");
  await expect(element).toHaveCSS("width", "688px");
  const lineHeights = await element
    .locator(".program .line")
    .evaluateAll((lines) => lines.map((line) => line.offsetHeight));
  expect(lineHeights.length).toBeGreaterThan(5);
  expect(Math.max(...lineHeights)).toBeLessThanOrEqual(20);
  await element.evaluate((each) => each.goTo(undefined, "compare"));
  const summary = element.locator(".summary .scroll");
  await expect(summary).toContainText("OnRemove(50)");
  expect(await summary.evaluate((list) => list.scrollHeight - list.clientHeight)).toBe(0);
}

async function expectWorkingSite(page, url) {
  const { errors, requests } = watch(page);
  await page.setViewportSize({ width: 1440, height: 900 });
  await page.goto(url);
  await page.waitForFunction(() => document.querySelector("#app").__vue_app__);
  await followClientSideLink(page, "The lesson");
  await findDebugger(page);
  await expectGoodLook(page);
  await expectWorkingLesson(page, requests);

  const opening = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "Open in playground" }).click();
  const playground = await opening;
  await expect(playground.getByRole("button", { name: "Share" })).toBeVisible();
  await playground.locator(".cm-content").getByText("mine").click();
  await playground.locator(".cm-content").press("ControlOrMeta+End");
  await playground.keyboard.insertText('\nputs("too");');
  await expect(playground.locator("#saved")).toHaveText("Draft saved");
  await playground.reload();
  await (await findDebugger(playground)).expectOutput(["mine", "too"]);

  await page.goto(`${url}html.html`);
  await page.getByRole("link", { name: "twice" }).click();
  await expect(page.locator("flecs-debugger#batching [data-test=sentence]")).toContainText("OnRemove");
  await (await findDebugger(page, "#script")).expectOutput("7 {{ text }}");
  expect(errors).toEqual([]);
}

async function expectSavesToKeepTheMoment(page, url) {
  await page.goto(`${url}saved/page.html`);
  const lesson = await findDebugger(page);
  await page.getByRole("link", { name: "told twice" }).click();
  const sentence = page.locator("[data-test=sentence]");
  await expect(sentence).toContainText("OnRemove");
  const [step, words] = [await lesson.step(), await sentence.textContent()];

  writeFiles(site, { "drafts/page.md": LESSON_PAGE.replace("# Batching", "# Saved") });
  await expect(page.locator("h1")).toContainText("Saved");
  expect(await (await findDebugger(page)).step()).toBe(step);

  writeFiles(site, { "drafts/batching.cpp": PROGRAM.replace("flecs::world world;", '$& puts("saved");') });
  await expect(page.locator("[data-test=output]")).toContainText("saved");
  expect(await (await findDebugger(page)).step()).toBeGreaterThan(step);
  await expect(sentence).toHaveText(words);
}

test("under VitePress's dev server, a claim, an edit, the playground and saving work", async ({ page }) => {
  // An earlier test's Vite build leaves NODE_ENV at "production", under which the dev server's pages are blank.
  const server = spawn(process.execPath, [VITEPRESS, "dev", "--host", "127.0.0.1", "--port", "0"], {
    cwd: site,
    env: { ...process.env, NODE_ENV: "development" },
  });
  try {
    let printed = "";
    server.stdout.on("data", (data) => {
      printed += stripVTControlCharacters(`${data}`);
    });
    const address = /http:\/\/127\.0\.0\.1:\d+\//;
    await expect.poll(() => printed).toMatch(address);
    await expectWorkingSite(page, address.exec(printed)[0]);
    await expectSavesToKeepTheMoment(page, address.exec(printed)[0]);
  } finally {
    server.kill();
  }
});

test("as VitePress builds them, under a base, they work too", async ({ page }) => {
  sh(site, process.execPath, VITEPRESS, "build", "--base", BASE, "--outDir", `built${BASE}`);
  const server = await serve(folderHandler(join(site, "built")));
  await page.route("**/favicon.ico", (route) => route.fulfill({ body: "" }));
  await expectWorkingSite(page, new URL(BASE, server.url).href).finally(server.close);
});

test("a link to a moment that does not exist fails the build, with its file and line", () => {
  const lesson = `---\ntitle: Broken\n---\n${LESSON_PAGE.replace("B's second", "B's third")}`;
  const line = lesson.split("\n").findIndex((each) => each.includes("B's third")) + 1;
  writeFiles(site, { "broken.md": lesson });
  try {
    expect(() => sh(site, process.execPath, VITEPRESS, "build")).toThrow(`broken.md:${line}: The pre-fix trace has no`);
  } finally {
    rmSync(join(site, "broken.md"));
  }
});
