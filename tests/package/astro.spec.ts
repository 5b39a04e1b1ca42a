// An Astro site with a lesson in MDX, made of the packed package and the files that docs/embedding.md prints.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { findDebugger } from "flecs-debugger/playwright";
import { folderHandler, serve } from "../../web/cli/server.ts";
import { expectWorkingLesson, filesUnder, followClientSideLink, LESSON_PAGE, PROGRAM } from "./recipes.ts";
import { folderWith, pack, projectWith, sh, watch, writeFiles } from "./support.ts";

const BASE = "/guide/";

/** The site's own part: a style, a router, and a search that opens on "/". */
const LAYOUT = `---
import { ClientRouter } from "astro:transitions";
---
<html lang="en"><head><meta charset="utf-8"><link rel="icon" href="data:,"><ClientRouter /></head>
<body><main><slot /></main></body></html>
<style is:global>main { max-width: 688px; }</style>
<script>addEventListener("keydown", (event) => event.key === "/" && event.preventDefault());</script>`;

/** Markdown in a content collection, as Starlight has it. Astro renders that apart, and caches it. */
const COLLECTION = {
  "src/content.config.js": `import { defineCollection } from "astro:content";
    import { glob } from "astro/loaders";
    export const collections = { notes: defineCollection({ loader: glob({ pattern: "*.md", base: "src/notes" }) }) };`,
  "src/notes/note.md": `---\ntitle: Note\n---\n\n${LESSON_PAGE}`,
  "src/notes/batching.cpp": PROGRAM,
  "src/pages/note.astro": `---
import { getEntry, render } from "astro:content";
import Layout from "../Layout.astro";
const { Content } = await render(await getEntry("notes", "note"));
---
<Layout><Content /></Layout>`,
};

let packed: string;
let site: string;
const build = () =>
  sh(site, process.execPath, "node_modules/astro/astro.js", "build", "--base", BASE, "--outDir", `built${BASE}`);

test.describe.configure({ mode: "serial" });

test.beforeAll(() => {
  test.setTimeout(300_000);
  packed = folderWith();
  site = projectWith(pack(packed), "astro@5.18.2", "@astrojs/mdx@4.3.14");
  writeFiles(site, {
    ...filesUnder("Astro"),
    ...COLLECTION,
    "src/Layout.astro": LAYOUT,
    "src/pages/index.md": `---\nlayout: ../Layout.astro\n---\n[The lesson](${BASE}lesson/)`,
    "src/pages/lesson.mdx": `---\nlayout: ../Layout.astro\n---\n${LESSON_PAGE}`,
    "src/pages/batching.cpp": PROGRAM,
  });
  build();
});

test.afterAll(() => {
  for (const folder of [packed, site]) if (folder) rmSync(folder, { recursive: true });
});

test("under a base, a lesson in MDX works when a client-side link leads to it", async ({ page }) => {
  const server = await serve(folderHandler(join(site, "built")));
  const { errors, requests } = watch(page);
  try {
    await Promise.all([page.waitForResponse("**/on-demand.js"), page.goto(new URL(BASE, server.url).href)]);
    expect(requests.filter((request) => request.includes("/flecs-debugger/"))).toEqual([
      expect.stringContaining("on-demand.js"),
    ]);
    await followClientSideLink(page, "The lesson");
    await expect(page.locator("main")).toHaveCSS("width", "688px");
    await expectWorkingLesson(page, requests);

    requests.length = 0;
    await page.goto(new URL(`${BASE}note/`, server.url).href);
    await (await findDebugger(page)).expectObserverCalls(["B OnRemove(40)"], { entity: "B" });
    expect(requests.filter((request) => request.endsWith(".wasm"))).toEqual([]);
    expect(errors).toEqual([]);
  } finally {
    await server.close();
  }
});

test("a change to a program that makes an unchanged page false fails the next build", () => {
  writeFiles(site, { "src/notes/batching.cpp": PROGRAM.replace('"with "', '"holding "') });
  const line = COLLECTION["src/notes/note.md"].split("\n").indexOf("```output pre-fix") + 1;
  expect(build).toThrow(`note.md:${line}: under pre-fix the program does not print`);
});
