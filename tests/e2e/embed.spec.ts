import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import {
  BATCHING,
  button,
  currentStep,
  EMBED,
  goTo,
  pageOf,
  part,
  settled,
  startHost,
  stepOf,
  test,
} from "./debugger-host.ts";

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const ONE = '<flecs-debugger src="program.cpp">Loading the flecs debugger…</flecs-debugger>';
const background = (element) => element.locator(".debugger").evaluate((each) => getComputedStyle(each).backgroundColor);
const [LIGHT, DARK] = ["rgb(255, 255, 255)", "rgb(20, 22, 28)"];

test("under the policy and from a sub-path, it asks only for its own files and src", async ({ open, page, host }) => {
  const requested = [];
  page.context().on("request", (request) => requested.push(request.url().replace(host.url, "/")));
  const element = await open(BATCHING, 'build="pre-fix" step="12"');
  await expect(part(element, "position")).toContainText("12 /");
  await expect(part(element, "output")).toContainText("B OnRemove(50)");
  expect(page.workers()).toHaveLength(1);
  expect(requested.filter((path) => !path.startsWith(EMBED) && !(path in host.files))).toEqual([]);
});

for (const [name, policy] of [
  ["with no policy", () => ""],
  [
    "where the policy allows no worker",
    (origin) => `default-src 'self' ${origin}; script-src ${origin} 'wasm-unsafe-eval'`,
  ],
]) {
  test(`it works from another origin, ${name}`, async ({ page, host, errors }) => {
    const other = await startHost();
    host.policy = policy(other.url.slice(0, -1));
    host.files["/"] = pageOf(ONE, `${other.url}${EMBED.slice(1)}flecs-debugger.js?v=2`);
    await page.goto(host.url);
    const element = page.locator("flecs-debugger");
    await element.getByRole("radio", { name: /Compare/ }).click();
    await expect(part(element, "compare-summary")).toContainText("OnRemove(50), OnRemove(50)");
    expect(host.requests.filter((path) => path.startsWith(EMBED))).toEqual([]);
    // Nothing tells a script what the policy is, so the browser reports the one attempt at a worker.
    if (host.policy) expect(errors.splice(0)).toEqual([expect.stringContaining("worker")]);
    await other.close();
  });
}

test("properties and events follow the contract", async ({ page, host }) => {
  host.files["/"] = pageOf(`<flecs-debugger><pre>${escaped(BATCHING)}</pre></flecs-debugger>`);
  await page.addInitScript(() => {
    window.seen = [];
    for (const type of ["flecs-ready", "flecs-step"])
      addEventListener(type, ({ target }) => {
        const drawn = target.shadowRoot.querySelector("[data-test=sentence]") !== null;
        seen.push(`${type} ${target.trace.build} ${target.step} ${drawn}`);
      });
  });
  await page.goto(host.url);
  const element = page.locator("flecs-debugger");
  await button(element, "Step forward").click();
  await expect(element.locator("pre")).toBeHidden();
  expect(await element.evaluate((each) => each.source)).toBe(BATCHING);
  await element.evaluate((each) => {
    each.step = 5;
    each.step = 5;
  });
  expect(await page.evaluate(() => seen)).toEqual([
    "flecs-ready post-fix 0 true",
    "flecs-step post-fix 1 true",
    "flecs-step post-fix 5 true",
  ]);

  await element.evaluate((each) => {
    Object.assign(each, { source: each.source.replaceAll("{50}", "{51}"), build: "pre-fix", step: 40 });
  });
  await settled(element);
  expect(await page.evaluate(() => seen.slice(3))).toEqual([
    "flecs-step pre-fix 40 true",
    "flecs-ready pre-fix 40 true",
  ]);
  expect(await element.evaluate((each) => each.trace.output)).toContain("B OnRemove(51)");
  await goTo(element, 1e9);
  expect(await element.evaluate((each) => each.trace.steps.length - each.step)).toBe(1);

  await element.evaluate((each) => document.body.append(each));
  await button(element, "First step").click();
  expect(await stepOf(element)).toBe(0);
});

test("without JavaScript the children stay", async ({ browser, host }) => {
  host.files["/"] = pageOf(ONE);
  const context = await browser.newContext({ javaScriptEnabled: false });
  const page = await context.newPage();
  await page.goto(host.url);
  await expect(page.getByText("Loading the flecs debugger…")).toBeVisible();
  await context.close();
});

test("ten on a page share one engine, and start as they come near", async ({ page, host }) => {
  host.files["/page.css"] = "flecs-debugger { margin-bottom: 2000px }";
  host.files["/"] = pageOf(ONE.repeat(10));
  await page.goto(host.url);
  const ready = page.locator("flecs-debugger[state=ready]");
  await expect(ready).toHaveCount(1);
  await expect(page.getByText("Loading the flecs debugger…").last()).toBeVisible();
  for (let index = 1; index < 10; index++) {
    await page.locator("flecs-debugger").nth(index).scrollIntoViewIfNeeded();
    await expect(ready).toHaveCount(index + 1);
  }
  expect(host.requests.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
  expect(page.workers()).toHaveLength(1);
});

test("its height is the same at every step, wide and narrow", async ({ open, page }) => {
  const element = await open();
  for (const width of [1280, 360]) {
    await page.setViewportSize({ width, height: 800 });
    const heights = await element.evaluate(async (each) => {
      const found = new Set();
      for (let step = 0; step < each.trace.steps.length; step++) {
        await each.goTo(step);
        found.add(each.offsetHeight);
      }
      return [...found];
    });
    expect(heights).toHaveLength(1);
  }
});

for (const [what, refuse] of [
  ["src", /program\.cpp/],
  ["module", /\.wasm/],
]) {
  test(`a ${what} that fails to load gives the cause, and a retry`, async ({ page, host, errors }) => {
    host.refuse = refuse;
    host.files["/"] = pageOf(ONE);
    await page.goto(host.url);
    const element = page.locator("flecs-debugger");
    await expect(element.getByRole("alert")).toContainText(refuse);
    await expect(element.getByRole("alert")).toContainText("503");
    await expect(page.getByText("Loading the flecs debugger…")).toBeVisible();
    host.refuse = undefined;
    await button(element, "Retry").click();
    await expect(part(element, "output")).toContainText("END");
    // The module is asked for again if it fails before the source has arrived.
    expect([...new Set(errors.splice(0))]).toEqual([expect.stringContaining("503")]);
  });
}

test("it follows the page's scheme and tokens, and no other style crosses", async ({ open, page, host }) => {
  host.files["/page.css"] = `main { letter-spacing: 9px; text-transform: uppercase } p, button { display: none }
    .night { background: #111 } .declared { color-scheme: dark } .day { color-scheme: light } .brand { --flecs-bg: #fffff0 }`;
  const element = await open(BATCHING, "", '<div class="sentence row">outside</div>');
  await expect(part(element, "sentence")).toBeVisible();
  await expect(part(element, "sentence")).toHaveCSS("text-transform", "none");
  await expect(page.getByText("outside", { exact: true })).toHaveCSS("display", "block");
  for (const [className, colorScheme, expected] of [
    ["", "light", LIGHT],
    ["night", "light", DARK],
    ["declared", "light", DARK],
    ["day", "dark", LIGHT],
    ["", "dark", DARK],
    ["brand", "light", "rgb(255, 255, 240)"],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.evaluate((name) => document.body.setAttribute("class", name), className);
    await expect.poll(() => background(element)).toBe(expected);
  }
});

test("attributes choose the views and the builds", async ({ open }) => {
  const element = await open(BATCHING, 'views="tables queue" builds="pre-fix" readonly');
  await expect(element.getByRole("tab")).toHaveText(["Tables"]);
  await expect(element.getByText("Queue", { exact: true })).toBeVisible();
  for (const name of ["source", "output", "timeline"]) await expect(part(element, name)).toHaveCount(0);
  await expect(element.getByRole("radio")).toHaveCount(0);
  expect(await element.evaluate(({ trace }) => trace.build)).toBe("pre-fix");
});

test("a link in the prose goes to a build and a moment, whatever edits come before it", async ({ open, page }) => {
  const element = await open(
    BATCHING.replace("    auto a =", '    world.entity("Z").set<Foo>({1});\n$&'),
    "",
    `<a href="#one" data-flecs-build="pre-fix" data-flecs-moment="B's second OnRemove">twice</a>
     <a href="#one" data-flecs-moment="Q's first OnRemove">nowhere</a>`,
  );
  await page.getByRole("link", { name: "twice" }).click();
  await settled(element);
  expect(await currentStep(element)).toMatchObject({ kind: "observer", event: "OnRemove", value: "{value: 50}" });
  await expect(part(element, "sentence")).toBeInViewport();
  await page.getByRole("link", { name: "nowhere" }).click();
  await expect(part(element, "notice")).toContainText("Q");
});

test("it prints dark on light, with the whole source and output", async ({ open, page }) => {
  const element = await open(BATCHING, 'theme="dark" step="end"');
  await page.emulateMedia({ media: "print" });
  expect(await background(element)).toBe(LIGHT);
  await expect(button(element, "Step forward")).toBeHidden();
  for (const name of ["source", "output"])
    expect(await part(element, name).evaluate((list) => list.scrollHeight - list.clientHeight)).toBeLessThanOrEqual(1);
  const box = await element.boundingBox();
  const last = await button(element, "END").boundingBox();
  expect(last.y + last.height).toBeLessThan(box.y + box.height);
});

test("the frame page reports its height", async ({ page, host }) => {
  host.files["/fit.js"] = `addEventListener("message", ({ data }) => {
    if (data.type === "flecs-debugger:height") document.querySelector("iframe").height = data.height; });`;
  host.files["/"] = pageOf(
    `<iframe width="900" src="${EMBED}frame.html?src=/program.cpp&build=pre-fix"></iframe>`,
    "/fit.js",
  );
  await page.goto(host.url);
  const element = page.frameLocator("iframe").locator("flecs-debugger");
  await expect(part(element, "output")).toContainText("B OnRemove(50)");
  const fits = async () =>
    Number(await page.locator("iframe").getAttribute("height")) - (await element.boundingBox()).height;
  await expect.poll(fits).toBeCloseTo(0, -0.5);
  await button(element, "Log").click();
  await expect(part(element, "log-entry").first()).toBeVisible();
  await expect.poll(fits).toBeCloseTo(0, -0.5);
});

test("it works in Firefox", async ({ host }) => {
  host.files["/"] = pageOf(ONE);
  const executablePath = process.env.FIREFOX ?? "/usr/bin/firefox-esr";
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 80_000 });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(host.url);
    await page.waitForSelector("flecs-debugger[state=ready]");
    await page.$eval("flecs-debugger", (element) => element.goTo("B's first OnRemove", "pre-fix"));
    const textOf = async (name) => {
      const read = (selector) =>
        document.querySelector("flecs-debugger").shadowRoot.querySelector(selector)?.textContent;
      return (await page.waitForFunction(read, { polling: 50 }, `[data-test=${name}]`)).jsonValue();
    };
    expect(await textOf("sentence")).toMatch(/OnRemove.*50/);
    const before = await textOf("position");
    await page.$eval("flecs-debugger", (element) => element.focus());
    await page.keyboard.press("ArrowRight");
    expect(Number.parseInt(await textOf("position"), 10)).toBe(Number.parseInt(before, 10) + 1);
    await page.keyboard.press("c");
    expect(await textOf("compare-summary")).toContain("OnRemove(50), OnRemove(50)");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
