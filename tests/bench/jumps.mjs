// What checkpoints are for: a late frame against an early one, in the page and for a question; and the memory they take.
import { execFileSync } from "node:child_process";
import { createEngine } from "flecs-debugger";
import { jump, openGame, program, tabsCpuTime } from "./game.mjs";
import { cpuTimeOf, median, megabytes, ms } from "./measure.mjs";
import { launch, startHost } from "./page.mjs";

const TABS = 6;
const [EARLY, LATE] = [20, 599];

/** Half of the tabs make each jump first, since a tab's first jump also loads code. */
async function jumpTimes(name) {
  const [browser, host] = [await launch(), await startHost(program(name))];
  const jumps = { [EARLY]: [], [LATE]: [] };
  try {
    for (let i = 0; i < TABS; i++) {
      const { page, devtools } = await openGame(browser, host);
      for (const frame of i % 2 ? [EARLY, LATE] : [LATE, EARLY]) {
        await page.waitForTimeout(1000);
        const before = await tabsCpuTime(devtools);
        const jumped = await page.evaluate(jump, `frame ${frame}`);
        jumps[frame].push({ ...jumped, cpu: (await tabsCpuTime(devtools)) - before });
      }
      await page.close();
    }
  } finally {
    await browser.close();
    await host.close();
  }
  return (frame, key) => median(jumps[frame].map((each) => each[key]));
}

/** The most that the tab's process holds, its worker included, while it opens the game and jumps about in it. */
async function peakMemory(source, frames) {
  const [browser, host] = [await launch(), await startHost(source.replace("f < 600", `f < ${frames}`))];
  const devtools = await browser.newBrowserCDPSession();
  let peak = 0;
  const sample = async () => {
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
    const sizes = ids.length ? execFileSync("ps", ["-o", "rss=", "-p", ids.join()], { encoding: "utf8" }) : "0";
    for (const size of sizes.trim().split(/\s+/)) peak = Math.max(peak, size * 1024);
  };
  // A process can end between being listed and being measured.
  const sampler = setInterval(() => sample().catch(() => {}), 200);
  try {
    const { page } = await openGame(browser, host);
    for (const share of [1, 0.25, 0.75, 0.5]) await page.evaluate(jump, `frame ${frames * share - 1}`);
    await sample();
    return peak;
  } finally {
    clearInterval(sampler);
    await browser.close();
    await host.close();
  }
}

/** The game with so many arrays of 16 MB, in which no two pages are alike and each frame changes 16 more. */
const withHeap = (arrays) =>
  program("game.cpp").replace(
    "    for (int f = 0;",
    `    int *heap[${arrays}], at = 0;
    for (int *&array : heap) { array = new int[4 << 20]; for (int i = 0; i < 1024; i++) array[i << 12] = at++; }
    w.system().run([&](flecs::iter &) { for (int i = 0; i < 16; i++, at++) heap[at % ${arrays}][at / ${arrays} % 1024 << 12] = at; });
    for (int f = 0;`,
  );

async function questionTimes() {
  const engine = await createEngine();
  const source = program("game.cpp");
  const time = (frame) =>
    cpuTimeOf(() => engine.trace(source, { inquiry: { frame, brief: true }, stopEndlessAfter: 600 }));
  const first = time(LATE);
  return [first, ...[EARLY, LATE].map((frame) => median([0, 1, 2, 3, 4].map((back) => time(frame - back))))];
}

export async function* jumpFigures() {
  for (const name of ["game.cpp", "collisions.cpp"]) {
    const typical = await jumpTimes(name);
    const against = (key) =>
      `${(typical(LATE, key) / typical(EARLY, key)).toFixed(2)} times (${ms(typical(LATE, key))} against ${ms(typical(EARLY, key))})`;
    yield [
      `Jumping to frame ${LATE} of \`${name}\`, against frame ${EARLY}`,
      "1.5 times at most, under 300 ms",
      `${against("time")}; CPU ${against("cpu")}; longest pause ${ms(typical(LATE, "longest"))}`,
    ];
  }
  const [first, early, late] = await questionTimes();
  yield [
    `What the queries of \`game.cpp\` match in frame ${LATE}, against frame ${EARLY}`,
    "none",
    `${ms(late)} against ${ms(early)}; ${ms(first)} the first time`,
  ];
}

export async function* memoryFigures() {
  const game = program("game.cpp");
  const [short, long] = [await peakMemory(game, 600), await peakMemory(game, 6000)];
  const measured = `${(long / short).toFixed(2)} times (${megabytes(long)} against ${megabytes(short)})`;
  yield ["Memory at 6,000 frames against 600", "2 times at most, under 512 MB", measured];
  for (const arrays of [4, 7])
    yield [
      `Memory at 6,000 frames with a heap of ${arrays * 16} MB`,
      "under 512 MB",
      megabytes(await peakMemory(withHeap(arrays), 6000)),
    ];
}
