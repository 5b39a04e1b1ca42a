import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig } from "vite";
import { engineId } from "../engine/engine-id.ts";

const here = import.meta.dirname;

/** Browsers with `light-dark()`, which the styles need as it is. */
export const BROWSERS = ["chrome123", "firefox121", "safari17.5"];

export const ENGINE = { "import.meta.env.ENGINE_ID": JSON.stringify(engineId(readFileSync("build/engine.wasm"))) };

export default defineConfig({
  define: ENGINE,
  root: here,
  base: "./",
  logLevel: "warn",
  worker: { rolldownOptions: { output: { entryFileNames: "worker-[hash].js" } } },
  build: {
    target: BROWSERS,
    outDir: resolve(here, "../../dist/embed"),
    emptyOutDir: true,
    modulePreload: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      input: { "flecs-debugger": resolve(here, "index.ts"), frame: resolve(here, "frame.ts") },
      // The entry only forwards, so that a page may load it as `flecs-debugger.js?v=2` and still get one copy.
      preserveEntrySignatures: "strict",
      output: {
        // Chromium then compiles the script off the main thread as it arrives, not function by function on first use.
        postBanner: ({ name }: { name: string }): string => (name === "embed" ? "//# allFunctionsCalledOnLoad" : ""),
        entryFileNames: "[name].js",
        chunkFileNames: "[name]-[hash].js",
        assetFileNames: "[name]-[hash][extname]",
      },
    },
  },
});
