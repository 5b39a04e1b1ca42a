// The figures that need a browser.
import { chromium } from "@playwright/test";
import { runnerImport } from "vite";
import { chromiumPath } from "../support/chromium.mjs";
import { LESSON, loadedByLesson } from "../support/lesson-size.mjs";
import { median, ms, percentile } from "./measure.mjs";
import * as workloads from "./workloads.mjs";

const { folderHandler, send, serve } = (await runnerImport("./web/cli/server.ts")).module;

const PAGE = `<!doctype html><meta charset="utf-8"><title>Benchmark</title><link rel="icon" href="data:,">
<script type="module" src="embed/flecs-debugger.js"></script>
<flecs-debugger src="lesson.cpp"></flecs-debugger>`;

/** Runs in the page, before anything else. */
export function watchStart() {
  window.painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  // Module scripts start no earlier than the end of parsing.
  let start;
  document.addEventListener("readystatechange", () => {
    start ??= performance.now();
  });
  window.shownAfter = new Promise((resolve) => addEventListener("flecs-ready", resolve))
    .then(window.painted)
    .then(() => performance.now() - start);
}

async function startTime(browser, url) {
  const page = await browser.newPage();
  await page.addInitScript(watchStart);
  const devtools = await page.context().newCDPSession(page);
  // A new tab keeps the browser busy for a moment.
  await page.waitForTimeout(1000);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(url);
  const time = await page.evaluate("shownAfter");
  const parsed = await page.evaluate('performance.getEntriesByType("navigation")[0].domInteractive');
  await page.close();
  return { time, whole: parsed + time };
}

/** Runs in the page: how long the source takes to show, and the longest that the page is blocked meanwhile. */
async function show(source) {
  const element = document.querySelector("flecs-debugger");
  await element.settled();
  let longest = 0;
  let last = performance.now();
  const start = last;
  const beat = setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  });
  element.source = source;
  await element.settled();
  await window.painted();
  clearInterval(beat);
  return { time: performance.now() - start, longest, steps: element.trace.steps.length };
}

/** Runs in the page: from setting the step, at the start of a frame, until that frame is painted. */
async function seekTimes() {
  const element = document.querySelector("flecs-debugger");
  const times = [];
  for (let i = 1; i <= 200; i++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    element.step = (i * 123_607) % element.trace.steps.length;
    await new Promise((resolve) => setTimeout(resolve));
    times.push(performance.now() - start);
  }
  return times;
}

/** Serves the built site, and at its root a page with one debugger of `source`. */
export function startHost(source) {
  const files = folderHandler("dist/site");
  return serve((path, response, request) => {
    if (path === "/") return send(response, 200, PAGE, "page.html");
    return path === "/lesson.cpp" ? send(response, 200, source) : files(path, response, request);
  });
}

export const launch = () => chromium.launch({ executablePath: chromiumPath() });

export async function* pageFigures() {
  const [browser, server] = [await launch(), await startHost(workloads.lesson10)];
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
    const reader = await browser.newPage();
    const { total } = await loadedByLesson(reader, server.url);
    await reader.close();
    yield ["Lesson 10, gzipped, until it is stepped and switched", "90 kB", `${(total / 1000).toFixed(1)} kB`];

    for (const [name, goal, path] of [
      ["Lesson 10, script start to first step on screen, CPU slowed 4 times", "300 ms", LESSON],
      ["The same for an embed with no traces, which runs the engine", "none", ""],
    ]) {
      const starts = [];
      for (let i = 0; i < 7; i++) starts.push(await startTime(browser, server.url + path));
      const typical = (key) => ms(median(starts.map((start) => start[key])));
      yield [name, goal, `${typical("time")}; ${typical("whole")} from the request for the page`];
    }

    await page.addInitScript(watchStart);
    await page.goto(server.url);
    const simulation = await page.evaluate(show, workloads.simulation);
    const measured = `${ms(simulation.time)}; longest pause ${ms(simulation.longest)}`;
    yield ["1,000 entities, 5 systems, 100 frames", "2 s, page responsive", measured];

    const { steps } = await page.evaluate(show, workloads.longTrace);
    const seeks = await page.evaluate(seekTimes);
    yield [
      `Seek and paint in ${steps.toLocaleString("en")} steps, 95th percentile`,
      "16 ms",
      ms(percentile(seeks, 0.95)),
    ];
  } finally {
    await browser.close();
    await server.close();
  }
}
