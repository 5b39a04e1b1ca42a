// Prints the figures of docs/performance.md. Usage: bench.mjs [engine | speed | game | jumps | memory | screen | page | limits]

import { cpus } from "node:os";
import { engineFigures } from "./engine.mjs";
import { gameFigures, speedFigures } from "./game.mjs";
import { jumpFigures, memoryFigures } from "./jumps.mjs";
import { limitFigures } from "./limits.mjs";
import { pageFigures } from "./page.mjs";
import { screenFigures } from "./screen.mjs";

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}\n`);
console.log("| Figure | Goal | Measured |\n|---|---|---|");
for (const [name, figures] of Object.entries({
  engine: engineFigures,
  speed: speedFigures,
  game: gameFigures,
  jumps: jumpFigures,
  memory: memoryFigures,
  screen: screenFigures,
  page: pageFigures,
  limits: limitFigures,
})) {
  if (process.argv[2] && process.argv[2] !== name) continue;
  for await (const row of figures()) console.log(`| ${row.join(" | ")} |`);
}
