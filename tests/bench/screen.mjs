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
  } finally {
    await browser.close();
    await host.close();
  }
}
