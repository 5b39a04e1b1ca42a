// `flecs-debugger/vite`: the element's files in development and in a build, and traces made at build time.
import { basename, join, resolve } from "node:path";
import type { Plugin } from "vite";
import { transform } from "../markdown/document.ts";
import { Figure, readProgram, type Studio } from "../markdown/figure.ts";
import { Markup } from "../markdown/markup.ts";
import { studioFor } from "../markdown/options.ts";
import { EMBED, SITE_FOLDER } from "../recorder/embed-files.ts";
import { siteShelf } from "../recorder/shelf.ts";
import { serveFiles, siteFiles } from "./files.ts";

const ENTRY = "\0flecs-debugger/embed";
const PROGRAM = /[?&]flecs$/;

const studio = (): Studio => ({ ...studioFor({}), sparesIds: true });

const imported = (name: string): string => JSON.stringify(join(EMBED, name).replaceAll("\\", "/"));
const entry = (): string => `
import ${imported("lesson.css")};
import { defineElements } from ${imported("define.js")};
export { FlecsDebuggerElement } from ${imported("define.js")};
defineElements(${JSON.stringify(`${siteShelf.url}playground.html`)});`;

/** The attributes of an element that shows a file. */
function attributesFor(file: string): Record<string, string | undefined> {
  const label = basename(file);
  const figure = new Figure(studio(), readProgram(file, studio()), { label });
  return { label, src: siteShelf.publish(label, figure.source), traces: figure.publishTraces() };
}

function checkedPage(text: string, file: string): string {
  const markup = new Markup(text, { file, line: 1 }, "snippet");
  siteShelf.build(file, (admit) => transform(markup.pieces, { ...studio(), admit }));
  return markup.toString();
}

export interface Options {
  /** The path at which the site is served, where that is not Vite's `base`. */
  base?: string;
}

export default function flecsDebugger(options: Options = {}): Plugin {
  let forServer = false;
  /** For each page, how often one of its programs has been saved. */
  const saves = new Map<string, number>();
  return {
    name: "flecs-debugger",
    enforce: "pre",
    // Bundled ahead, the element would lose the files that lie beside it.
    config: () => ({ optimizeDeps: { exclude: ["flecs-debugger"] } }),
    configResolved({ base, build }): void {
      siteShelf.url = (options.base ?? base).replace(/\/?$/, "/") + SITE_FOLDER;
      forServer = Boolean(build.ssr);
    },
    resolveId: (id, _importer, { ssr }) => (id === "flecs-debugger/embed" && !ssr ? ENTRY : undefined),
    load(id): string | undefined {
      if (id === ENTRY) return entry();
      if (!PROGRAM.test(id)) return undefined;
      const file = id.replace(/\?.*/, "");
      this.addWatchFile(file);
      return `export default ${JSON.stringify(attributesFor(file))};`;
    },
    transformIndexHtml: { order: "pre", handler: (page, { filename }) => checkedPage(page, filename) },
    configureServer({ middlewares, watcher }): void {
      middlewares.use(serveFiles);
      // A page holds a copy of its programs, so saving one of those is as good as saving the page.
      watcher.on("change", (file) => {
        for (const page of siteShelf.pagesShowing(resolve(file))) {
          saves.set(resolve(page), (saves.get(resolve(page)) ?? 0) + 1);
          watcher.emit("change", page);
        }
      });
    },
    // VitePress caches a page by its text, and never drops one that `rewrites` has moved. Blank lines make the text new.
    transform(text, id): string | undefined {
      const count = id.endsWith(".md") && saves.get(resolve(id));
      return count ? text + "\n".repeat(count) : undefined;
    },
    generateBundle: {
      // VitePress takes the first style sheet in the bundle for the site's own.
      order: "post",
      handler(): void {
        // From Vite 6 one config may build for both, and each build knows its own side.
        if (this.environment ? this.environment.config.consumer === "server" : forServer) return;
        for (const [fileName, source] of siteFiles()) this.emitFile({ type: "asset", fileName, source });
      },
    },
  };
}
