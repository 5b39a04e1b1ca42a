// The whole debugger as one classic script that makes no request, for a page that must work from disk.
import { resolve } from "node:path";
import { defineConfig, type UserConfig } from "vite";
import { LICENCES, licencesInScript } from "../bundling/licences.ts";
import { BROWSERS, ENGINE_ID } from "../bundling/settings.ts";
import { withoutRaylib } from "../bundling/without-raylib.ts";

const here = import.meta.dirname;

export const oneScript = (entry: string, outDir: string, hasRaylib = true): UserConfig => ({
  root: here,
  mode: "standalone",
  logLevel: "warn",
  publicDir: false,
  resolve: {
    alias: {
      "./assets.ts": resolve(here, "../engine/assets.inline.ts"),
      ...(hasRaylib && { "./scripts.ts": resolve(here, "../engine/scripts.inline.ts") }),
    },
  },
  define: { ...ENGINE_ID, "import.meta.url": "undefined" },
  plugins: [licencesInScript, !hasRaylib && withoutRaylib],
  build: {
    target: BROWSERS,
    outDir: resolve(here, "../../dist", outDir),
    emptyOutDir: false,
    license: LICENCES,
    lib: {
      entry: resolve(here, entry),
      name: "flecsDebugger",
      formats: ["iife"],
      fileName: () => (hasRaylib ? "flecs-debugger.js" : "without-raylib.js"),
    },
  },
});

export default defineConfig(oneScript("index.ts", "standalone"));
