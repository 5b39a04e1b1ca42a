// `flecs-debugger/astro`: sets up the remark plugin, the Vite plugin and the element, for Astro and Starlight.
import { resolve } from "node:path";
import lessons from "../markdown/remark.ts";
import { SITE_FOLDER } from "../recorder/embed-files.ts";
import { siteShelf } from "../recorder/shelf.ts";
import vitePlugin from "./vite.ts";

/** What is used of Astro's hooks. Its own types would have to be installed to build this package. */
interface Setup {
  config: { base: string; markdown: { processor?: Processor } };
  updateConfig(config: object): unknown;
  injectScript(stage: "page" | "page-ssr", script: string): void;
}
/** Astro 7 has one, and Astro 5 has none. */
interface Processor {
  name: string;
  options: object;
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

/** Starlight under Astro 7 drops the style sheet that a page imports. An adopted one also outlasts the router's swaps. */
const ADOPT_STYLES = `import lessonStyles from "flecs-debugger/lesson.css?inline";
const lessonSheet = new CSSStyleSheet();
lessonSheet.replaceSync(lessonStyles);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, lessonSheet];`;

function addRemarkPlugin({ config, updateConfig }: Setup): void {
  // Astro keeps a rendered page until its text or the config changes, and knows nothing of its programs.
  const plugin = [lessons, { run: Date.now() }];
  const { processor } = config.markdown;
  if (!processor) updateConfig({ markdown: { remarkPlugins: [plugin] } });
  else if (processor.name === "unified") (processor.options as { remarkPlugins: unknown[] }).remarkPlugins.push(plugin);
  else
    throw new Error(
      `flecs-debugger is a remark plugin, which Astro's ${processor.name} processor does not run. Install ` +
        "@astrojs/markdown-remark, import unified from it, and add to your config: markdown: { processor: unified() }",
    );
}

export default function flecsDebugger(): Integration {
  return {
    name: "flecs-debugger",
    hooks: {
      "astro:config:setup"(setup): void {
        const { config, updateConfig, injectScript } = setup;
        siteShelf.url = config.base.replace(/\/?$/, "/") + SITE_FOLDER;
        addRemarkPlugin(setup);
        updateConfig({ vite: { plugins: [vitePlugin({ base: config.base })] } });
        injectScript("page-ssr", 'import "flecs-debugger/lesson.css";');
        injectScript("page", ADOPT_STYLES);
        // Through a variable, so that the bundler leaves the element out of the script that every page loads.
        injectScript(
          "page",
          `const url = ${JSON.stringify(`${siteShelf.url}on-demand.js`)}; import(/* @vite-ignore */ url);`,
        );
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
