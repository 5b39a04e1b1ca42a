// Builds dist/lib: the library, the command line, the plugins, the Playwright helpers and the server behind `npm start`.
import { copyFileSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig } from "vite";
import { LICENCES } from "./bundling/licences.ts";
import { PARTS, partFile } from "./engine/parts.ts";

const entries = {
  index: "web/library/index.ts",
  node: "web/library/node.ts",
  cli: "web/cli/main.ts",
  "cli-thread": "web/cli/thread.ts",
  vite: "web/plugins/vite.ts",
  astro: "web/plugins/astro.ts",
  docusaurus: "web/plugins/docusaurus.ts",
  "watch-loader": "web/plugins/watch-loader.ts",
  remark: "web/markdown/remark.ts",
  "markdown-it": "web/markdown/index.ts",
  "embed-server": "web/embed/server.ts",
  playwright: "web/playwright/index.ts",
  "serve-site": "web/site/serve.ts",
};

export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  // The package has no dependencies of its own.
  ssr: { noExternal: true },
  // The library runs in browsers too, and Node's variant would bring 250 kB of decoders that it never uses.
  resolve: {
    alias: {
      "@exodus/bytes/encoding-browser.js": resolve("node_modules/@exodus/bytes/encoding-browser.browser.js"),
      // Its variant for Node imports a module that browsers lack.
      fflate: resolve("node_modules/fflate/esm/browser.js"),
    },
  },
  build: {
    ssr: true,
    target: "es2022",
    license: LICENCES,
    outDir: "dist/lib",
    rolldownOptions: {
      input: entries,
      external: [/^@playwright\//],
      // Chunks stay beside the module, which they find through their own URL.
      output: { chunkFileNames: "shared-[name].js" },
    },
  },
  plugins: [
    {
      name: "copy-engine",
      writeBundle(): void {
        for (const file of ["engine.wasm", ...PARTS.map(partFile)]) copyFileSync(`build/${file}`, `dist/lib/${file}`);
      },
    },
  ],
});
