// `flecs-debugger/docusaurus`: serves the element and the traces, beside the remark plugin.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { EMBED, SITE_FOLDER } from "../recorder/embed-files.ts";
import { siteShelf } from "../recorder/shelf.ts";
import { siteFiles } from "./files.ts";

/** From dist/lib, where this module ends up. */
const LOADER = fileURLToPath(new URL(/* @vite-ignore */ "./watch-loader.js", import.meta.url));

export interface DocusaurusPlugin {
  name: string;
  getClientModules(): string[];
  injectHtmlTags(): object;
  configureWebpack(config: unknown, isServer: boolean): object;
}

/** What is used of webpack's types, and Rspack's. */
interface Hook<Argument> {
  tap(name: string, listener: (argument: Argument) => void): void;
}
interface Compilation {
  hooks: { processAssets: Hook<unknown> };
  emitAsset(path: string, source: object, info: object): void;
}
interface Compiler {
  hooks: { thisCompilation: Hook<Compilation> };
  webpack: { sources: { RawSource: new (content: string | Buffer) => object } };
}

function emitFiles({ hooks, webpack }: Compiler): void {
  hooks.thisCompilation.tap("flecs-debugger", (compilation) =>
    compilation.hooks.processAssets.tap("flecs-debugger", () => {
      for (const [path, content] of siteFiles())
        compilation.emitAsset(path, new webpack.sources.RawSource(content), { minimized: true });
    }),
  );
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
    configureWebpack: (_config, isServer) => ({
      // Docusaurus takes any rule whose `test` matches Markdown for a content plugin's.
      module: { rules: [{ resource: /\.mdx?$/, enforce: "post", loader: LOADER }] },
      plugins: isServer ? [] : [{ apply: emitFiles }],
    }),
  };
}
