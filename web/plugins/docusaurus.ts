// `flecs-debugger/docusaurus`: serves the element and the traces, beside the remark plugin.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { EMBED, SITE_FOLDER } from "../recorder/embed-files.ts";
import { siteShelf } from "../recorder/shelf.ts";
import { serveFiles, siteFiles } from "./files.ts";

/** From dist/lib, where this module ends up. */
const LOADER = fileURLToPath(new URL(/* @vite-ignore */ "./watch-loader.js", import.meta.url));

export interface DocusaurusPlugin {
  name: string;
  getClientModules(): string[];
  injectHtmlTags(): object;
  configureWebpack(): object;
  postBuild(built: { outDir: string }): void;
}

export default function flecsDebugger({ baseUrl }: { baseUrl: string }): DocusaurusPlugin {
  const url = baseUrl + SITE_FOLDER;
  siteShelf.url = url;
  return {
    name: "flecs-debugger",
    getClientModules: () => [join(EMBED, "lesson.css")],
    // Bundled with the site, the element and its editor would be loaded by every page.
    injectHtmlTags: () => ({
      headTags: [{ tagName: "script", attributes: { type: "module", src: `${url}on-demand.js` } }],
    }),
    configureWebpack: () => ({
      module: { rules: [{ test: /\.mdx?$/, enforce: "post", loader: LOADER }] },
      devServer: { setupMiddlewares: (others: unknown[]) => [serveFiles, ...others] },
    }),
    postBuild({ outDir }): void {
      for (const [path, content] of siteFiles()) {
        mkdirSync(dirname(join(outDir, path)), { recursive: true });
        writeFileSync(join(outDir, path), content);
      }
    },
  };
}
