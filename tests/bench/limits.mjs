// What it costs to meet a limit.
import { execFileSync } from "node:child_process";
import { megabytes, ms } from "./measure.mjs";
import { RUNAWAYS } from "./runaways.mjs";

const AS_THE_PAGE = { outline: true, stopEndlessAfter: 600 };

function costOf(name, options) {
  const cost = JSON.parse(execFileSync(process.execPath, ["tests/bench/runaways.mjs", name, JSON.stringify(options)]));
  const isStoppedLoop = name === "frames" && options.stopEndlessAfter;
  if (!isStoppedLoop && (cost.status === "ok" || cost.message.startsWith("internal")))
    throw new Error(`${name} met no limit`);
  return { name, ...cost };
}

export function* limitFigures() {
  const costs = Object.keys(RUNAWAYS).map((name) => costOf(name, {}));
  const outlined = Object.keys(RUNAWAYS).map((name) => costOf(name, AS_THE_PAGE));
  const worst = (list, key, show) => {
    const [cost] = list.toSorted((a, b) => b[key] - a[key]);
    return `${show(cost[key])} (${cost.name})`;
  };
  yield [`The slowest of ${costs.length} programs that meet a limit`, "3 s", worst(costs, "time", ms)];
  yield ["The same when outlined, as the page runs them", "3 s", worst(outlined, "time", ms)];
  yield [
    "The largest of them, as the whole Node process",
    "512 MB",
    worst([...costs, ...outlined], "memory", megabytes),
  ];
}
