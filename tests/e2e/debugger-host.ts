// Host pages for the element's tests, served under the strictest policy that it promises to work with.
import { readFileSync } from "node:fs";
import { test as base, expect, type Locator } from "@playwright/test";
import { folderHandler, send, serve } from "../../web/cli/server.ts";

export const CSP = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
export const EMBED = "/some/sub/path/";

export const lesson = (name) => readFileSync(`tests/conformance/lessons/${name}.cpp`, "utf8");
export const scenario = (name) => readFileSync(`scenarios/${name}.cpp`, "utf8");
export const BATCHING = lesson("lesson10-batching");

export const pageOf = (body, script = `${EMBED}flecs-debugger.js`) =>
  `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Lesson</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="/icon.svg">
<link rel="stylesheet" href="/page.css"><script type="module" src="${script}"></script></head>
<body><main><h1>Lesson</h1>${body}</main></body></html>`;

/** Serves `files`, which a test may change at any time, and the built element under EMBED. */
export async function startHost() {
  const embed = folderHandler("dist/embed");
  const host = {
    files: { "/page.css": "", "/icon.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>', "/program.cpp": BATCHING },
    policy: CSP,
    refuse: undefined as RegExp | undefined,
    requests: [] as string[],
  };
  const server = await serve((path, response, request) => {
    host.requests.push(path);
    response.setHeader("Access-Control-Allow-Origin", "*");
    if (host.policy) response.setHeader("Content-Security-Policy", host.policy);
    if (host.refuse?.test(path)) return send(response, 503, "Try later");
    if (path in host.files) return send(response, 200, host.files[path], path === "/" ? "index.html" : path);
    if (path.startsWith(EMBED)) return embed(path.slice(EMBED.length - 1), response, request);
    return send(response, 404, "Not found");
  });
  return Object.assign(host, server);
}

export const settled = (element: Locator) =>
  element.evaluate(async (each) => {
    await customElements.whenDefined("flecs-debugger");
    await each.settled();
  });
export const goTo = (element: Locator, place, build?) =>
  element.evaluate((each, [to, under]) => each.goTo(to, under), [place, build]);
export const stepOf = (element: Locator) => element.evaluate((each) => each.step);
export const currentStep = (element: Locator) => element.evaluate((each) => each.trace.steps[each.step]);
export const part = (within: Locator, name) => within.locator(`[data-test="${name}"]`);
export const button = (within: Locator, name) => within.getByRole("button", { name, exact: typeof name === "string" });

/** In pages opened from now on, a worker's run of `source` lasts until `releaseRuns()`, however fast the machine. */
export const holdRuns = (page, source) =>
  page.addInitScript((held) => {
    const { postMessage } = Worker.prototype;
    const released = new Promise((resolve) => {
      window.releaseRuns = resolve;
    });
    Worker.prototype.postMessage = function (...message) {
      if (message[0].source === held) released.then(() => postMessage.apply(this, message));
      else postMessage.apply(this, message);
    };
  }, source);

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    await host.close();
  },
  /** What the page has logged as errors. A test that expects some takes them out; any left fail it. */
  errors: [
    async ({ page }, use) => {
      const errors: string[] = [];
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      page.on("pageerror", (error) => errors.push(`${error.stack}`));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
  /** Opens a page with one debugger, and returns it once it shows a trace. */
  open: async ({ page, host }, use) => {
    await use(async (source = BATCHING, attributes = "", after = "") => {
      host.files["/program.cpp"] = source;
      host.files["/"] = pageOf(`<flecs-debugger id="one" src="program.cpp" ${attributes}></flecs-debugger>${after}`);
      await page.goto(host.url);
      const element = page.locator("flecs-debugger");
      await settled(element);
      return element;
    });
  },
});
