// The figures of a whole game loop: its speed against flecs, and the page on a run that it shows a window at a time.
import { execSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createEngine } from "flecs-debugger";
import { cpuTimeOf, median, ms, percentile } from "./measure.mjs";
import { launch, startHost, watchStart } from "./page.mjs";

export const program = (name) => readFileSync(`tests/bench/programs/${name}`, "utf8");
const GAME = program("game.cpp");
const RUNS = 5;
const ROUNDS = 3;

/** The game times itself, so that compiling and loading are left out. */
function peerTime(peer, name) {
  const folder = mkdtempSync(join(tmpdir(), "flecs-bench-"));
  const timer = `#include <ctime>
int main() { for (int i = 0; i < ${RUNS}; i++) { clock_t start = clock(); game(); printf("took %f\\n", 1000.0 * (clock() - start) / CLOCKS_PER_SEC); } }`;
  try {
    writeFileSync(join(folder, "game.cpp"), `${program(`${name}.cpp`).replace("int main()", "void game()")}\n${timer}`);
    const output = execSync(`${peer} "${join(folder, "game.cpp")}"`, { encoding: "utf8" });
    return median([...output.matchAll(/^took (.*)/gm)].map(([, time]) => Number(time)));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function* speedFigures() {
  const engine = await createEngine();
  const time = (name, options) =>
    cpuTimeOf(() => {
      const { output } = engine.trace(program(`${name}.cpp`), options);
      if (output !== program(`${name}.out`)) throw new Error(`${name}.cpp printed ${output}`);
    });
  const medianOf = (name, options) => median(Array.from({ length: RUNS }, () => time(name, options)));
  const peer = process.env.FLECS_PEER;
  // With a limit on frames, the instruction limit applies to each.
  const unrecorded = { maxSteps: 0, stopAfterFrames: 600 };
  for (const [name, goal] of Object.entries({ game: 2, collisions: 3 })) {
    yield [`\`${name}.cpp\` unrecorded, the first time`, "none", ms(time(name, unrecorded))];
    medianOf(name, unrecorded); // warms up the host's compiler
    // In turns, so that both meet the same load.
    const rounds = Array.from({ length: ROUNDS }, () => [medianOf(name, unrecorded), peer && peerTime(peer, name)]);
    const [ours, theirs] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
    const ratio = peer
      ? `${(ours / theirs).toFixed(1)} times (${ms(ours)} against ${ms(theirs)})`
      : `${ms(ours)}; FLECS_PEER is not set`;
    yield [`\`${name}.cpp\` unrecorded, against flecs at \`-O0\``, `${goal} times at most`, ratio];
    yield [
      `\`${name}.cpp\` unrecorded, with nothing compiled`,
      "none",
      ms(time(name, { ...unrecorded, compile: "nothing" })),
    ];
  }
  const outlined = medianOf("game", { outline: true, stopEndlessAfter: 600 });
  yield ["`game.cpp` outlined, with its first window", "none", ms(outlined)];
}

/** Runs in the page: how long a move takes to be painted, and the longest that the page is blocked meanwhile. */
export async function jump(place) {
  const element = document.querySelector("flecs-debugger");
  const start = performance.now();
  let [longest, last] = [0, start];
  const beat = setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  });
  await element.goTo(place);
  await element.settled();
  await window.painted();
  clearInterval(beat);
  const { frame } = element.trace.steps[element.step];
  if (`frame ${frame}` !== place) throw new Error(`asked for ${place}, and got frame ${frame}`);
  return { time: performance.now() - start, longest: Math.max(longest, performance.now() - last) };
}

/** Runs in the page: from stepping, at the start of a frame, until that frame is painted. */
async function stepTimes() {
  const element = document.querySelector("flecs-debugger");
  const times = [];
  for (let i = 0; i < 100; i++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    element.step++;
    await new Promise((resolve) => setTimeout(resolve));
    times.push(performance.now() - start);
  }
  return times;
}

/** The CPU time of the tabs' processes so far, with their workers and compilers. */
export async function tabsCpuTime(devtools) {
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { type, cpuTime }) => sum + (type === "renderer" ? cpuTime * 1000 : 0), 0);
}

/** The main thread's CPU time for each of some steps, up to its painting. */
async function stepCpuTimes(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const used = async () =>
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value * 1000;
  const times = [];
  for (let i = 0; i < 40; i++) {
    const before = await used();
    await page.evaluate('document.querySelector("flecs-debugger").step++, painted()');
    times.push((await used()) - before);
  }
  return times;
}

export async function openGame(browser, host) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await page.addInitScript(watchStart);
  // A new tab keeps the browser busy for a moment.
  await page.waitForTimeout(1000);
  const devtools = await browser.newBrowserCDPSession();
  const before = await tabsCpuTime(devtools);
  await page.goto(host.url);
  const opened = await page.evaluate("shownAfter");
  const openedCpu = (await tabsCpuTime(devtools)) - before;
  const ended = await page.evaluate('document.querySelector("flecs-debugger").settled().then(() => performance.now())');
  return { page, devtools, opened, openedCpu, ended, endedCpu: (await tabsCpuTime(devtools)) - before };
}

export async function* gameFigures() {
  const [browser, host] = [await launch(), await startHost(GAME)];
  const tabs = [];
  try {
    for (let i = 0; i < RUNS; i++) {
      const { page, devtools: _, ...opening } = await openGame(browser, host);
      await page.evaluate(jump, "frame 599");
      tabs.push({
        ...opening,
        steps: await page.evaluate(stepTimes),
        stepsCpu: await stepCpuTimes(page),
      });
      await page.close();
    }
  } finally {
    await browser.close();
    await host.close();
  }
  const typical = (key) => ms(median(tabs.map((tab) => tab[key])));
  const slow = (key) =>
    ms(
      percentile(
        tabs.flatMap((tab) => tab[key]),
        0.95,
      ),
    );
  yield [
    "Opening `game.cpp` in the page, to the first step",
    "1 s",
    `${typical("opened")} (CPU ${typical("openedCpu")})`,
  ];
  yield ["Until that run has ended", "none", `${typical("ended")} (CPU ${typical("endedCpu")})`];
  yield ["Stepping within a window, 95th percentile", "16 ms", `${slow("steps")} (CPU ${slow("stepsCpu")})`];
}
