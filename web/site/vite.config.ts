// Builds dist/site. The pages load the element from a copy of dist/embed, as anyone else's page would.
import { cpSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";
import { plainImports } from "../bundling/plain-imports.ts";
import { ENGINE_FILE } from "../bundling/settings.ts";
import { GAME_FOLDER } from "../page/games.ts";
import { createRecorder, engineAt } from "../recorder/recorder.ts";
import { Shelf } from "../recorder/shelf.ts";
import { loadGames } from "./generate/games.ts";
import type { Assets } from "./generate/layout.ts";
import { editionsOf, loadLessons } from "./generate/lesson.ts";
import { homePage, lessonPage, playgroundPage } from "./generate/pages.ts";
import { posterOf } from "./generate/poster.ts";
import { loadScenarios } from "./generate/scenarios.ts";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The scripts that the element's own imports as it starts. */
function importsOf(script: string): string[] {
  const imports = readFileSync(here(`../../dist/embed/${script}`), "utf8").matchAll(/(?:from|import)"\.\/([^"]+)"/g);
  return [...imports].flatMap(([, name = ""]) => [name, ...importsOf(name)]);
}

const pages: Plugin = {
  name: "pages",
  enforce: "post",
  async generateBundle(_options, bundle) {
    const files = Object.values(bundle);
    const shelf = Object.assign(new Shelf(), { url: "traces/" });
    const recordingAt = (address: string): string => shelf.files.get(basename(address)) as string;
    const assets = (entry: string): Assets => {
      const chunk = files.find((file) => file.type === "chunk" && file.isEntry && file.name === entry);
      const script = chunk?.fileName;
      const [style] = chunk?.viteMetadata?.importedCss ?? [];
      if (!script || !style) throw new Error(`the bundle lacks the script or the styles of "${entry}"`);
      const elementImports = [...new Set(importsOf("flecs-debugger.js"))].map((name) => `embed/${name}`);
      const ownImports = chunk.type === "chunk" ? chunk.imports : [];
      return { script, style, preloads: [...elementImports, ...ownImports], recordingAt };
    };
    const emit = (fileName: string, source: string | Uint8Array): string =>
      this.emitFile({ type: "asset", fileName, source });

    const scenarios = loadScenarios();
    const lessons = loadLessons(scenarios, { recorder: createRecorder(ENGINE_FILE), publish: shelf.publish });
    for (const [name, text] of shelf.files) emit(shelf.url + name, text);
    const games = loadGames();
    const engine = engineAt(ENGINE_FILE);
    for (const game of games) {
      emit(`${GAME_FOLDER}${game.name}.json`, JSON.stringify(game.project));
      emit(`${GAME_FOLDER}${game.name}.png`, await posterOf(game, engine));
    }
    emit("index.html", homePage(lessons, games, assets("home")));
    emit("playground.html", playgroundPage(lessons, games, assets("playground")));
    for (const lesson of lessons.flatMap(editionsOf)) emit(lesson.page, lessonPage(lesson, lessons, assets("lesson")));
    for (const { file, source } of scenarios) emit(`scenarios/${basename(file)}`, source);
  },
  writeBundle: (): void => cpSync(here("../../dist/embed"), here("../../dist/site/embed"), { recursive: true }),
};

export default defineConfig({
  root: here("."),
  base: "./",
  logLevel: "warn",
  plugins: [pages, plainImports],
  build: {
    outDir: here("../../dist/site"),
    emptyOutDir: true,
    target: "es2023",
    // Browsers of this age have light-dark(), which the element's colours follow as well.
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
    modulePreload: false,
    rolldownOptions: {
      // Most of this build is the running of the lessons' programs, which is no fault.
      checks: { bundlerTimings: false },
      // One request, where each of these few lines would be its own.
      output: { codeSplitting: { groups: [{ name: "shared", test: /\/(dom|memory|storage)\.ts$|preload-helper/ }] } },
      input: {
        home: here("client/home.ts"),
        lesson: here("client/lesson.ts"),
        playground: here("client/playground.ts"),
      },
    },
  },
});
