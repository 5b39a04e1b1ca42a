// Builds dist/lib: the library, the command line, the Playwright helpers and the server behind `npm start`.
import { copyFileSync } from "node:fs";
import { defineConfig } from "vite";

const entries = {
  index: "web/engine/index.ts",
  node: "web/engine/node.ts",
  cli: "web/cli/main.ts",
  playwright: "web/playwright/index.ts",
  "serve-site": "web/site/serve.ts",
};

export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  // The package has no dependencies of its own.
  ssr: { noExternal: ["diff"] },
  build: {
    ssr: true,
    target: "es2022",
    outDir: "dist/lib",
    rolldownOptions: {
      input: entries,
      external: [/^@playwright\//],
      // Chunks stay beside the module, which they find through their own URL.
      output: { chunkFileNames: "shared-[name].js" },
    },
  },
  plugins: [
    { name: "copy-module", writeBundle: (): void => copyFileSync("build/engine.wasm", "dist/lib/engine.wasm") },
  ],
});
