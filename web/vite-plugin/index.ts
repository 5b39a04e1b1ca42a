// `flecs-debugger/vite`: the element's files in development and in a build, and traces made at build time.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import { send } from "../cli/server.ts";
import { Figure, readProgram, type Studio } from "../markdown/figure.ts";
import { rewriteElements, rewriteLinks } from "../markdown/tags.ts";
import { packagedRecorder } from "../recorder/packaged.ts";
import { viteShelf } from "../recorder/shelf.ts";

/** From dist/lib, where this module ends up. */
const EMBED = fileURLToPath(new URL("../embed/", import.meta.url)).replaceAll("\\", "/");
/** In the site: the playground, the frame page and the traces. */
const FOLDER = "flecs-debugger/";
const ENTRY = "\0flecs-debugger/embed";
const PROGRAM = /[?&]flecs$/;

const studio = (): Studio => ({ recorder: packagedRecorder(), publish: viteShelf.publish });

/** The plugin serves the playground as it is, so the one-file copy is of no use. */
const embedFiles = (): string[] => readdirSync(EMBED).filter((name) => name !== "playground-alone.html");
const read = (name: string): string | Buffer | undefined =>
  viteShelf.files.get(name) ?? (embedFiles().includes(name) ? readFileSync(join(EMBED, name)) : undefined);

const entry = (): string => `
import ${JSON.stringify(`${EMBED}lesson.css`)};
import { defineElements } from ${JSON.stringify(`${EMBED}define.js`)};
export { FlecsDebuggerElement } from ${JSON.stringify(`${EMBED}define.js`)};
defineElements(${JSON.stringify(`${viteShelf.url}playground.html`)});`;

/** The attributes of an element that shows a file. */
function attributesFor(file: string): Record<string, string | undefined> {
  const label = basename(file);
  const figure = new Figure(studio(), readProgram(file), { label });
  return { label, src: viteShelf.publish(label, figure.source), traces: figure.publishTraces() };
}

export default function flecsDebugger(): Plugin {
  let forServer = false;
  return {
    name: "flecs-debugger",
    enforce: "pre",
    // Bundled ahead, the element would lose the files that lie beside it.
    config: () => ({ optimizeDeps: { exclude: ["flecs-debugger"] } }),
    configResolved({ base, build }): void {
      viteShelf.url = base + FOLDER;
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
    transformIndexHtml: {
      order: "pre",
      handler(page, { filename }): string {
        const [start, figures]: [{ file: string; line: number }, Figure[]] = [{ file: filename, line: 1 }, []];
        const rewritten = rewriteElements(studio(), page, start, (figure) => figures.push(figure));
        // For its checks alone: it is the page as written whose lines an error must name.
        rewriteLinks(page, start, figures);
        return rewritten;
      },
    },
    configureServer({ middlewares }): void {
      middlewares.use((request, response, next) => {
        const [, name = ""] = new RegExp(`/${FOLDER}([\\w.-]+)(?:\\?|$)`).exec(request.url ?? "") ?? [];
        const body = name ? read(name) : undefined;
        if (body === undefined) next();
        else send(response, 200, body, name);
      });
    },
    generateBundle(): void {
      // From Vite 6 one config may build for both, and each build knows its own side.
      if (this.environment ? this.environment.config.consumer === "server" : forServer) return;
      for (const name of [...embedFiles(), ...viteShelf.files.keys()])
        this.emitFile({ type: "asset", fileName: FOLDER + name, source: read(name) as string | Buffer });
    },
  };
}
