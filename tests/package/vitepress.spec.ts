// A VitePress site made of the packed package and the files that docs/embedding.md prints, word for word.
import { spawn } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { expect, test } from "@playwright/test";
import { findDebugger } from "flecs-debugger/playwright";
import { folderHandler, serve } from "../../web/cli/server.ts";
import { folderWith, pack, projectWith, ROOT, sh, watch, writeFiles } from "./support.ts";

const DOCS = readFileSync(join(ROOT, "docs/embedding.md"), "utf8");
/** Each fenced block whose first line is a comment with a file's name. */
const FILES = Object.fromEntries(
  [...DOCS.matchAll(/^(`{3,})\w+\n((?:\/\/|<!--) ([\w./]+\.\w+)\b.*?)^\1$/gms)].map(([, , text, name]) => [name, text]),
);
const VITEPRESS = "node_modules/vitepress/bin/vitepress.js";
const BASE = "/guide/";

let packed: string;
let site: string;

test.beforeAll(() => {
  test.setTimeout(300_000);
  packed = folderWith();
  site = projectWith(pack(packed), "vitepress@1.6.4");
  writeFiles(site, {
    ...FILES,
    "public/favicon.ico": "",
    "batching.cpp": readFileSync(join(ROOT, "scenarios/lesson10-batching.cpp")),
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

async function expectWorkingSite(page, url) {
  const { errors, requests } = watch(page);
  await page.goto(url);
  await page.getByRole("link", { name: "The lesson" }).click();
  const lesson = await findDebugger(page, "flecs-debugger");
  await page.getByRole("link", { name: "told twice" }).click();
  await lesson.expectObserverCalls(["A OnAdd(40)", "B OnRemove(50)", "B OnRemove(50)"], { soFar: true });
  await page.reload();
  await expect(page.locator("[data-test=sentence]")).toContainText("OnRemove");
  expect(requests.filter((request) => request.endsWith(".wasm"))).toEqual([]);

  await page.getByRole("button", { name: "Run this change" }).click();
  await page.getByText("Show the answer").click();
  const answer = await page.locator("details pre").textContent();
  await expect(page.locator(".printed[aria-current]")).toHaveText(answer);
  expect(page.workers()).toHaveLength(1);
  await page.getByRole("button", { name: "Edit", exact: true }).click();
  await page.locator(".cm-content").press("ControlOrMeta+a");
  await page.keyboard.insertText('puts("mine");');
  await lesson.expectOutput(["mine"]);

  const opening = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "Open in playground" }).click();
  const playground = await opening;
  await expect(playground.getByRole("button", { name: "Share" })).toBeVisible();
  await playground.locator(".cm-content").getByText("mine").click();
  await playground.locator(".cm-content").press("ControlOrMeta+End");
  await playground.keyboard.insertText('puts("too");');
  await expect(playground.locator("#saved")).toHaveText("Draft saved");
  await playground.reload();
  await (await findDebugger(playground)).expectOutput(["mine", "too"]);

  await page.goto(`${url}html.html`);
  await page.getByRole("link", { name: "twice" }).click();
  await expect(page.locator("flecs-debugger#batching [data-test=sentence]")).toContainText("OnRemove");
  await (await findDebugger(page, "#script")).expectOutput("7 {{ text }}");
  expect(errors).toEqual([]);
}

test("the recipe has at most ten lines", () => {
  const { ".vitepress/config.js": config, ".vitepress/theme/index.js": theme } = FILES;
  expect((config + theme).trimEnd().split("\n").length).toBeLessThanOrEqual(10);
});

test("under VitePress's dev server, a claim, an edit and the playground work", async ({ page }) => {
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
  const lesson = `---\ntitle: Broken\n---\n${FILES["lesson.md"].replace("B's second", "B's third")}`;
  const line = lesson.split("\n").findIndex((each) => each.includes("B's third")) + 1;
  writeFiles(site, { "broken.md": lesson });
  try {
    expect(() => sh(site, process.execPath, VITEPRESS, "build")).toThrow(`broken.md:${line}: The pre-fix trace has no`);
  } finally {
    rmSync(join(site, "broken.md"));
  }
});
