// What it costs to meet a limit.
import { execFileSync } from "node:child_process";
import { megabytes, ms } from "./measure.mjs";
import { RUNAWAYS } from "./runaways.mjs";

export function* limitFigures() {
  const costs = Object.keys(RUNAWAYS).map((name) => {
    const cost = JSON.parse(execFileSync(process.execPath, ["tests/bench/runaways.mjs", name]));
    if (cost.status === "ok" || cost.message.startsWith("internal")) throw new Error(`${name} met no limit`);
    return { name, ...cost };
  });
  const worst = (key, show) => {
    const [cost] = costs.toSorted((a, b) => b[key] - a[key]);
    return `${show(cost[key])} (${cost.name})`;
  };
  yield [`The slowest of ${costs.length} programs that meet a limit`, "3 s", worst("time", ms)];
  yield ["The largest of them, as the whole Node process", "512 MB", worst("memory", megabytes)];
}
