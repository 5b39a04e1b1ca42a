// The whole debugger as one classic script that makes no request, for a page that must work from disk.
import { resolve } from "node:path";
import { defineConfig } from "vite";
import { BROWSERS, ENGINE } from "./vite.config.ts";

const here = import.meta.dirname;

export default defineConfig({
  root: here,
  mode: "standalone",
  logLevel: "warn",
  publicDir: false,
  resolve: { alias: { "./assets.ts": resolve(here, "../engine/assets.inline.ts") } },
  define: { ...ENGINE, "import.meta.url": "undefined" },
  build: {
    target: BROWSERS,
    outDir: resolve(here, "../../dist/standalone"),
    emptyOutDir: true,
    lib: {
      entry: resolve(here, "index.ts"),
      name: "flecsDebugger",
      formats: ["iife"],
      fileName: () => "flecs-debugger.js",
    },
  },
});
