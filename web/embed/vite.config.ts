import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { LICENCE_POINTER, LICENCES } from "../bundling/licences.ts";
import { plainImports } from "../bundling/plain-imports.ts";
import { BROWSERS, ENGINE_ID, playgroundCss } from "../bundling/settings.ts";
import { html } from "../page/html.ts";
import { playgroundDocument } from "../playground/markup.ts";

const here = (path: string): string => resolve(import.meta.dirname, path);

const pages: Plugin = {
  name: "pages",
  generateBundle(): void {
    const head = html`<link rel="icon" href="icon.svg" type="image/svg+xml"><link rel="stylesheet" href="playground.css">`;
    const files = {
      "playground.html": playgroundDocument(head, html`<script type="module" src="playground.js"></script>`),
      "playground.css": playgroundCss(),
      "lesson.css": readFileSync(here("lesson.css")),
    };
    for (const [fileName, source] of Object.entries(files)) this.emitFile({ type: "asset", fileName, source });
  },
};

/**
 * An author's bundler knows a worker only as `new Worker(new URL("file", import.meta.url))`. Vite writes it otherwise,
 * and a second Vite would then inline the file, which a strict policy refuses.
 */
const plainWorkerUrl: Plugin = {
  name: "plain-worker-url",
  generateBundle(_options, bundle): void {
    const wrapped =
      /new Worker\(new URL\((?:``\+)?(new URL\(`worker-[^`]+`,import\.meta\.url\))\.href,(?:``\+)?import\.meta\.url\)/;
    const chunk = Object.values(bundle).find((file) => file.type === "chunk" && wrapped.test(file.code));
    if (chunk?.type !== "chunk") throw new Error("Vite no longer starts the worker as this plugin expects");
    chunk.code = chunk.code.replace(wrapped, "new Worker($1");
  },
};

export default defineConfig({
  root: here("."),
  base: "./",
  logLevel: "warn",
  define: ENGINE_ID,
  plugins: [pages, plainWorkerUrl, plainImports],
  worker: { rolldownOptions: { output: { entryFileNames: "[name]-[hash].js" } } },
  build: {
    target: BROWSERS,
    outDir: here("../../dist/embed"),
    emptyOutDir: true,
    modulePreload: false,
    license: LICENCES,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      input: {
        "flecs-debugger": here("index.ts"),
        ...Object.fromEntries(
          ["bundled", "define", "frame", "on-demand", "playground"].map((name) => [name, here(`${name}.ts`)]),
        ),
      },
      // The entry only forwards, so that a page may load it as `flecs-debugger.js?v=2` and still get one copy.
      preserveEntrySignatures: "strict",
      output: {
        // Chromium then compiles the script off the main thread as it arrives, not function by function on first use.
        postBanner: ({ moduleIds }: { moduleIds: string[] }): string =>
          (moduleIds.includes(here("element.tsx")) ? "//# allFunctionsCalledOnLoad\n" : "") +
          (moduleIds.some((id) => id.includes("node_modules")) ? LICENCE_POINTER : ""),
        entryFileNames: "[name].js",
        chunkFileNames: "[name]-[hash].js",
        assetFileNames: "[name]-[hash][extname]",
      },
    },
  },
});
