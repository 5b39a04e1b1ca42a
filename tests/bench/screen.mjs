// The figures of a game's screen.
import { readdirSync, readFileSync } from "node:fs";
import { median, ms } from "./measure.mjs";
import { launch, startHost } from "./page.mjs";

const FOLDER = "tests/bench/programs/survivor";
const SWEEPS = 3;

function survivor() {
  const texts = readdirSync(FOLDER).map((name) => [name, readFileSync(`${FOLDER}/${name}`, "utf8")]);
  const { "main.cpp": source, "input.rae": input, ...files } = Object.fromEntries(texts);
  return { source, input, files };
}

async function openSurvivor(browser, host) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await page.goto(host.url);
  const element = page.locator("flecs-debugger");
  await element.evaluate(async (each, project) => {
    await customElements.whenDefined("flecs-debugger");
    each.open(project);
    await each.goTo("frame 300");
  }, survivor());
  await element.locator('[data-test="stage"][data-frame="300"]').waitFor();
  // The filmstrip is painted meanwhile.
  await page.waitForTimeout(2000);
  return { page, element };
}

/** Runs in the page, with the mouse down on the filmstrip: drags along it, and counts the new pictures that are shown. */
async function sweep(reel) {
  const MOVES = 120;
  const stage = reel.getRootNode().querySelector('[data-test="stage"]');
  const { left, width } = reel.getBoundingClientRect();
  await new Promise(requestAnimationFrame);
  const start = performance.now();
  let [shown, last] = [0, stage.dataset.frame];
  for (let move = 1; move <= MOVES; move++) {
    reel.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, clientX: left + (width * move) / MOVES }));
    await new Promise(requestAnimationFrame);
    if (stage.dataset.frame !== last) shown++;
    last = stage.dataset.frame;
  }
  return { shown, seconds: (performance.now() - start) / 1000 };
}

async function scrubbingRate(page, element) {
  const reel = element.getByRole("slider", { name: "Filmstrip" });
  await reel.hover({ position: { x: 1, y: 10 } });
  await page.mouse.down();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const used = async () =>
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value * 1000;
  const [rates, times] = [[], []];
  for (let i = 0; i < SWEEPS; i++) {
    const before = await used();
    const { shown, seconds } = await reel.evaluate(sweep);
    rates.push(shown / seconds);
    times.push(((await used()) - before) / shown);
  }
  await page.mouse.up();
  return `${median(rates).toFixed(0)} a second (CPU ${ms(median(times))} each)`;
}

/** Runs in the page while the game is played: per second, the game's frames and the new pictures that are shown. */
async function watchPlay(stage, seconds) {
  await new Promise(requestAnimationFrame);
  const [start, first] = [performance.now(), stage.dataset.frame];
  let [shown, last] = [0, first];
  while (performance.now() - start < 1000 * seconds) {
    await new Promise(requestAnimationFrame);
    if (stage.dataset.frame !== last) shown++;
    last = stage.dataset.frame;
  }
  const elapsed = (performance.now() - start) / 1000;
  return { frames: (last - first) / elapsed, shown: shown / elapsed, elapsed };
}

/** Gives a function that reads, in milliseconds, the CPU time so far of the page's thread and of the whole tab. */
async function cpuClock(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  return async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    const read = (wanted) => 1000 * metrics.find(({ name }) => name === wanted).value;
    return { page: read("ThreadTime"), tab: read("ProcessTime") };
  };
}

async function* playingFigures(page, element) {
  const cpuTimes = await cpuClock(page);
  const stage = element.locator('[data-test="stage"]');
  async function timed(act) {
    const start = performance.now();
    await act();
    return ms(performance.now() - start);
  }
  async function playOn() {
    const from = await stage.getAttribute("data-frame");
    await element.locator('[data-test="play"]').click();
    await stage.evaluate(async (each, frame) => {
      while (Number(each.dataset.frame) <= frame) await new Promise(requestAnimationFrame);
    }, Number(from));
  }
  yield ["Playing `survivor` on from frame 300, until it moves", "none", await timed(playOn)];

  // The hero walks round in a square, ahead of the horde.
  const legs = [];
  const before = await cpuTimes();
  for (const key of "dsawdsawds") {
    await page.keyboard.down(key);
    legs.push(await stage.evaluate(watchPlay, 1));
    await page.keyboard.up(key);
  }
  const after = await cpuTimes();
  const mean = (field) => (legs.reduce((sum, leg) => sum + leg[field], 0) / legs.length).toFixed(0);
  yield ["Playing `survivor`", "60 frames a second", `${mean("frames")} a second, of which ${mean("shown")} are shown`];
  const total = (field) => legs.reduce((sum, leg) => sum + leg[field] * leg.elapsed, 0);
  const painting = (after.page - before.page) / total("shown");
  const running = (after.tab - after.page - (before.tab - before.page)) / total("frames");
  yield ["CPU time of the page's thread for each picture", "16.7 ms", `${painting.toFixed(1)} ms`];
  yield ["CPU time of the tab's other threads for each frame", "16.7 ms", `${running.toFixed(1)} ms`];

  const pausing = await timed(async () => {
    await page.keyboard.press("Escape");
    await element.locator('[data-test="stage"]:not(.live)').waitFor();
  });
  yield ["Pausing it after 10 s, until that frame can be stepped through", "none", pausing];
}

export async function* screenFigures() {
  const [browser, host] = [await launch(), await startHost("int main() {}")];
  try {
    const { page, element } = await openSurvivor(browser, host);
    // The hero is in the middle of the window.
    const start = performance.now();
    await element.locator('[data-test="stage"]').click();
    await element.locator('[data-test="source-of-value"]').first().waitFor();
    yield ["From a click on `survivor`'s hero to the line that moved it", "none", ms(performance.now() - start)];
    yield ["Scrubbing `survivor`, with the hero's trail", "30 pictures a second", await scrubbingRate(page, element)];
    await element.getByRole("button", { name: "Close", exact: true }).click();
    yield ["Scrubbing `survivor`", "30 pictures a second", await scrubbingRate(page, element)];
    await page.close();
    const fresh = await openSurvivor(browser, host);
    yield* playingFigures(fresh.page, fresh.element);
  } finally {
    await browser.close();
    await host.close();
  }
}
