// The figures that need no browser.
import { execSync } from "node:child_process";
import { createEngine } from "flecs-debugger";
import { runnerImport } from "vite";
import { BUILDS } from "../support/programs.mjs";
import { medianTime, megabytes, ms } from "./measure.mjs";
import * as workloads from "./workloads.mjs";

function run(engine, source, options) {
  const trace = engine.trace(source, options);
  if (trace.status !== "ok")
    throw new Error(`a workload ended as ${trace.status}: ${trace.diagnostics.at(-1).message}`);
  return trace;
}

async function* lessonFigures() {
  const engine = await createEngine();
  const both = () => BUILDS.map((build) => run(engine, workloads.lesson10, { build }));
  const first = medianTime(1, both);
  const early = medianTime(300, both);
  const time = medianTime(300, both);
  yield [
    "Lesson 10, both builds, to parsed traces",
    "about 5 ms",
    `${ms(time)} (first run ${ms(first)}, next 300 ${ms(early)})`,
  ];
  const peer = process.env.FLECS_PEER;
  const runPeer = () => execSync(`${peer} ${workloads.LESSON_10_FILE}`, { stdio: ["ignore", "ignore", "inherit"] });
  const peerTime = peer && medianTime(5, runPeer);
  const ratio = peer ? `${Math.round(peerTime / time)} times (${ms(peerTime)})` : "skipped: FLECS_PEER is not set";
  yield ["The same against compiling and running it with flecs", "250 times faster", ratio];
}

async function* scalingFigures() {
  const cost = async (source) => {
    const engine = await createEngine();
    const options = { maxSteps: 1_000_000 };
    const time = medianTime(7, () => run(engine, source, options));
    return { time, memory: engine.memoryUse().lastRun };
  };
  for (const [name, workload, size] of [
    ["entities (1,000 to 10,000)", workloads.entities, 1000],
    ["commands in one queue (1,000 to 10,000)", workloads.commands, 1000],
    ["tables that order_by sorts (300 to 3,000)", workloads.sortedTables, 300],
    ["entities with observers of their own (500 to 5,000)", workloads.entityObservers, 500],
    ["tags on one entity (100 to 1,000)", workloads.tags, 100],
    ["source (200 to 2,000 functions)", workloads.longSource, 200],
  ]) {
    await cost(workload(size)); // warms up the compiler
    const [small, large] = [await cost(workload(size)), await cost(workload(size * 10))];
    const times = (key) => (large[key] / small[key]).toFixed(1);
    const measured = `time ×${times("time")} (${ms(large.time)}), memory ×${times("memory")} (${megabytes(large.memory)})`;
    yield [`Ten times the ${name}`, "×15 at most", measured];
  }
}

export async function* engineFigures() {
  yield* lessonFigures();
  yield* scalingFigures();

  const engine = await createEngine();
  const memoryAfter = (runs) => {
    for (let i = 0; i < runs; i++) run(engine, workloads.lesson10);
    return megabytes(engine.memoryUse().held);
  };
  yield ["Memory after 10 runs, and after 1,000", "the same", `${memoryAfter(10)}, ${memoryAfter(990)}`];

  const { align } = (await runnerImport("./web/trace/compare/align.ts")).module;
  const pairs = [0, 1, 2].map(() => BUILDS.map((build) => run(engine, workloads.longTrace, { build })));
  yield ["Aligning two 200,000-step traces", "1 s", ms(medianTime(pairs.length, () => align(...pairs.pop())))];
}
