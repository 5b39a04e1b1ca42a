// `flecs-debugger/astro`: sets up the remark plugin, the Vite plugin and the element, for Astro and Starlight.
import { resolve } from "node:path";
import lessons from "../markdown/remark.ts";
import { SITE_FOLDER } from "../recorder/embed-files.ts";
import { siteShelf } from "../recorder/shelf.ts";
import vitePlugin from "./vite.ts";

/** What is used of Astro's hooks. Its own types would have to be installed to build this package. */
interface Setup {
  config: { base: string };
  updateConfig(config: object): unknown;
  injectScript(stage: "page", script: string): void;
}
interface DevServer {
  watcher: { on(event: "change", listener: (file: string) => void): unknown };
  restart(): unknown;
}

export interface Integration {
  name: string;
  hooks: {
    "astro:config:setup"(setup: Setup): void;
    "astro:server:setup"(setup: { server: DevServer }): void;
    "astro:build:setup"(): void;
  };
}

export default function flecsDebugger(): Integration {
  return {
    name: "flecs-debugger",
    hooks: {
      "astro:config:setup"({ config, updateConfig, injectScript }): void {
        siteShelf.url = config.base.replace(/\/?$/, "/") + SITE_FOLDER;
        // Astro keeps a rendered page until its text or the config changes, and knows nothing of its programs.
        const remarkPlugins = [[lessons, { run: Date.now() }]];
        updateConfig({ markdown: { remarkPlugins }, vite: { plugins: [vitePlugin()] } });
        injectScript("page", 'import "flecs-debugger/embed";');
      },
      "astro:server:setup"({ server }): void {
        server.watcher.on("change", (file) => {
          if (siteShelf.pagesShowing(resolve(file)).some((page) => !page.endsWith(".mdx"))) server.restart();
        });
      },
      // Astro only logs the error of a page in a content collection, and would publish the page empty.
      "astro:build:setup"(): void {
        const [failure] = siteShelf.failures();
        if (failure) throw failure;
      },
    },
  };
}
