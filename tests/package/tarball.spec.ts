// What somebody gets who installs the output of `npm pack`.
import { readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { build, createServer } from "vite";
import { folderHandler, serve } from "../../web/cli/server.ts";
import { CSP } from "../e2e/debugger-host.ts";
import { blocksUnder } from "./recipes.ts";
import {
  folderWith,
  LESSON,
  lessonOutput,
  pack,
  projectWith,
  ROOT,
  runInstalled,
  sh,
  throughEnd,
  watch,
  writeFiles,
} from "./support.ts";

let packed: string;
let project: string;
let findDebugger: typeof import("flecs-debugger/playwright").findDebugger;

test.beforeAll(async () => {
  packed = folderWith();
  project = projectWith(pack(packed), "@types/react@19.2.7");
  writeFiles(project, {
    "checks.js": 'export * from "flecs-debugger/playwright";',
    "lesson.cpp": readFileSync(LESSON),
    "plugin.js": 'export { default } from "flecs-debugger/vite";',
    "public/favicon.ico": "",
    "files.html": `<!doctype html><flecs-debugger id="written" src="./lesson.cpp"></flecs-debugger>
      <flecs-debugger id="imported"></flecs-debugger><script type="module" src="./files.js"></script>`,
    "files.js": `
      import "flecs-debugger/embed";
      import attributes from "./lesson.cpp?flecs";
      for (const pair of Object.entries(attributes)) document.querySelector("#imported").setAttribute(...pair);`,
    "index.html":
      '<!doctype html><flecs-debugger></flecs-debugger><output></output><script type="module" src="./app.js"></script>',
    "app.js": `
      import "flecs-debugger/embed";
      import { createEngine } from "flecs-debugger";
      import source from "./lesson.cpp?raw";
      document.querySelector("flecs-debugger").source = source;
      createEngine().then((engine) => {
        document.querySelector("output").textContent = engine.trace(source, { build: "pre-fix" }).output;
      });`,
  });
  ({ findDebugger } = await import(pathToFileURL(join(project, "checks.js")).href));
});

test.afterAll(() => {
  for (const folder of [packed, project]) if (folder) rmSync(folder, { recursive: true });
});

test("run prints lesson 10's output", () => {
  expect(throughEnd(runInstalled(project, "run", "lesson.cpp"))).toBe(lessonOutput("post-fix"));
  expect(throughEnd(runInstalled(project, "run", "lesson.cpp", "--build", "pre-fix"))).toBe(lessonOutput("pre-fix"));
});

test("the library runs in Node", () => {
  const script = `
    import { readdirSync, readFileSync } from "node:fs";
    import { createEngine } from "flecs-debugger";
    process.stdout.write((await createEngine()).trace(readFileSync("lesson.cpp", "utf8")).output);`;
  expect(throughEnd(sh(project, "node", "--input-type=module", "--eval", script))).toBe(lessonOutput("post-fix"));
});

test("on a server, importing the element does nothing", () => {
  const script = 'console.log(Object.keys(await import("flecs-debugger/embed")).join())';
  expect(sh(project, "node", "--input-type=module", "--eval", script)).toBe("FlecsDebuggerElement\n");
});

test("the built files carry the notices of the libraries in them", () => {
  for (const [file, libraries] of Object.entries({
    "embed/LICENCES.md": ["preact", "@codemirror/view"],
    "embed/playground-alone.html": ["preact", "@codemirror/view"],
    "standalone/flecs-debugger.js": ["preact", "@codemirror/view"],
    "lib/LICENCES.md": ["diff", "markdown-it", "parse5"],
  })) {
    const text = readFileSync(join(project, "node_modules/flecs-debugger/dist", file), "utf8");
    for (const library of libraries) expect(new RegExp(`## ${library} [^#]*Copyright`).test(text), file).toBe(true);
  }
});

test("no file has what webpack warns of", () => {
  const folder = join(project, "node_modules/flecs-debugger/dist/embed");
  const scripts = readdirSync(folder).filter((name) => name.endsWith(".js"));
  expect(scripts.filter((name) => readFileSync(join(folder, name), "utf8").includes("import.meta.resolve"))).toEqual(
    [],
  );
});

test("each recipe has at most ten lines", () => {
  for (const name of ["VitePress", "Astro", "Starlight", "Docusaurus", "mdBook", "MkDocs", "Sphinx", "Doxygen"]) {
    const lines = blocksUnder(name).flatMap(({ content }) => content.trimEnd().split("\n"));
    expect(lines.length, name).toBeGreaterThan(1);
    expect(lines.length, name).toBeLessThanOrEqual(10);
  }
});

test("the types resolve, and catch mistakes", () => {
  symlinkSync(join(ROOT, "node_modules/@playwright"), join(project, "node_modules/@playwright"));
  writeFiles(project, {
    "typed.tsx": `
      import type { Page } from "@playwright/test";
      import { createEngine, type Step, type Trace } from "flecs-debugger";
      import "flecs-debugger/embed";
      import lessons from "flecs-debugger/markdown-it";
      import { findDebugger } from "flecs-debugger/playwright";

      import astro from "flecs-debugger/astro";
      import docusaurus from "flecs-debugger/docusaurus";
      import remark from "flecs-debugger/remark";
      import lesson from "./lesson.cpp?flecs";

      export const plugins = [astro(), docusaurus({ baseUrl: "/" }), remark()];
      export const tag = <flecs-debugger {...lesson} key="a" className="wide" build="compare" files="h.h" readonly
        onflecs-step={({ detail }) => detail.step.toFixed()}>Loading</flecs-debugger>;
      // @ts-expect-error
      export const wrongTag = <flecs-debugger build="prefix" />;
      document.addEventListener("flecs-ready", ({ detail }) => detail.build.length);
      // @ts-expect-error
      document.querySelector("flecs-debugger")?.addEventListener("flecs-step", ({ detail }) => detail.build);
      lessons({}, { traces: { folder: "site/traces", url: "/traces/" } });
      const engine = await createEngine();
      const trace: Trace = engine.trace("", { build: "pre-fix" });
      export const steps: Step[] = trace.steps;
      export const step: number | undefined = document.querySelector("flecs-debugger")?.step;
      export const calls = async (page: Page): Promise<string[]> => (await findDebugger(page)).observerCalls();
      // @ts-expect-error
      engine.trace("", { build: "next" });
      // @ts-expect-error
      export const wrong = async (page: Page) => (await findDebugger(page)).setBuild(3);`,
  });
  const types = ["--typeRoots", join(ROOT, "node_modules/@types"), "--types", "node"];
  for (const [module, resolution] of [
    ["nodenext", "nodenext"],
    ["esnext", "bundler"],
  ]) {
    const options = [
      "--noEmit",
      "--strict",
      "--jsx",
      "react-jsx",
      "--target",
      "es2022",
      "--module",
      module,
      "--moduleResolution",
      resolution,
    ];
    expect(sh(project, join(ROOT, "node_modules/.bin/tsc"), ...options, ...types, "typed.tsx")).toBe("");
  }
});

async function expectWorkingApp(page, url) {
  const { errors } = watch(page);
  await page.goto(url);
  await expect(page.locator("body > output")).toContainText("B OnRemove(50)");
  const lesson = await findDebugger(page);
  await lesson.expectOutput(lessonOutput("post-fix"), { through: "END" });
  expect(page.workers()).toHaveLength(1);
  await page.getByRole("button", { name: "Edit" }).click();
  const opening = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "Open in playground" }).click();
  const playground = await opening;
  await expect(playground.locator(".cm-content")).toContainText("struct Foo");
  await (await findDebugger(playground)).expectOutput(lessonOutput("post-fix"), { through: "END" });
  expect(errors).toEqual([]);
}

/** Serves a built app, with the strictest policy that the element promises to work under on the paths that match. */
function serveBuilt(strict) {
  const files = folderHandler(join(project, "dist"));
  return serve((path, response, request) => {
    if (strict.test(path)) response.setHeader("Content-Security-Policy", CSP);
    return files(path, response, request);
  });
}

const viteOptions = () => ({ root: project, configFile: false, logLevel: "error" });

test("the element and the library work in a Vite app, as built", async ({ page }) => {
  await build(viteOptions());
  const server = await serveBuilt(/^\/$/);
  await expectWorkingApp(page, server.url).finally(server.close);
});

test("with the Vite plugin, the playground too works under the policy, and a file brings its traces", async ({
  page,
}) => {
  const { default: plugin } = await import(pathToFileURL(join(project, "plugin.js")).href);
  const input = ["index.html", "files.html"].map((name) => join(project, name));
  await build({ ...viteOptions(), plugins: [plugin()], build: { rolldownOptions: { input } } });
  const server = await serveBuilt(/./);
  try {
    await expectWorkingApp(page, server.url);
    const { requests } = watch(page);
    await page.goto(`${server.url}files.html`);
    for (const id of ["#written", "#imported"])
      await (await findDebugger(page, id)).expectOutput(lessonOutput("post-fix"), { through: "END" });
    expect(requests.filter((request) => request.endsWith(".wasm"))).toEqual([]);
  } finally {
    await server.close();
  }
});

test("where a bundler has lost the engine, the element gives the cure", async ({ page }) => {
  await build(viteOptions());
  const server = await serveBuilt(/^$/);
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await page.goto(server.url);
  await expect(page.getByRole("alert")).toContainText("add the plugin flecs-debugger/vite").finally(server.close);
});

test("the element and the library work in a Vite app, in development", async ({ page }) => {
  const server = await createServer({ ...viteOptions(), server: { host: "127.0.0.1", port: 0 } });
  await server.listen();
  await expectWorkingApp(page, server.resolvedUrls.local[0]).finally(() => server.close());
});

test("an exported page works from disk, and asks for nothing", async ({ page }) => {
  runInstalled(
    project,
    "export",
    "lesson.cpp",
    "-o",
    "page.html",
    "--build",
    "pre-fix",
    "--step",
    "B's second OnRemove",
  );
  const url = pathToFileURL(join(project, "page.html")).href;
  const { errors, requests } = watch(page);
  await page.goto(url);
  const lesson = await findDebugger(page);
  await lesson.expectObserverCalls(["A OnAdd(40)", "B OnRemove(50)", "B OnRemove(50)"], { soFar: true });
  await lesson.setBuild("post-fix");
  await lesson.expectOutput(lessonOutput("post-fix"), { through: "END" });
  await page.getByRole("button", { name: "Edit" }).click();
  await expect(page.locator(".cm-content")).toContainText("struct Foo");
  expect(requests.filter((request) => !/^(blob|data):/.test(request))).toEqual([url]);
  expect(errors).toEqual([]);
});

test("in an exported page, the program and its file name stay text", async ({ page }) => {
  const markup = "</pre></script><b id=injected>&amp; <!-- $&";
  const name = `"><b id=injected>.cpp`;
  const source = `\n// ${markup}\r\nint main() { flecs::world w; w.entity("<b id=injected>"); puts("${markup}"); }\n`;
  writeFiles(project, { [name]: source });
  runInstalled(project, "export", name, "-o", "markup.html");
  const { errors } = watch(page);
  await page.goto(pathToFileURL(join(project, "markup.html")).href);
  const shown = await findDebugger(page);
  await shown.goTo("end");
  await shown.expectOutput(markup);
  expect(await shown.locator.evaluate((element) => element.source)).toBe(source);
  await expect(page).toHaveTitle(`${name} · flecs-debugger`);
  await expect(page.locator("#injected")).toHaveCount(0);
  expect(errors).toEqual([]);
});
