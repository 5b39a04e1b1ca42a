import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";

/** Opens a page with one debugger, and sums the gzipped files of dist/embed that it asks for until it shows a trace. */
export async function loadedBeforeTrace(page, url) {
  const requests = new Map();
  page.context().on("request", (request) => requests.set(basename(request.url()), request));
  await page.addInitScript(() => {
    window.readyAt = new Promise((resolve) => addEventListener("flecs-ready", () => resolve(Date.now())));
  });
  await page.goto(url);
  const readyAt = await page.evaluate("readyAt");
  const loaded = { total: 0, wasm: 0, files: [] };
  for (const [name, request] of requests) {
    // A file that had not arrived by then was not needed for it.
    const { startTime, responseEnd } = request.timing();
    if (!/\.(js|wasm)$/.test(name) || responseEnd < 0 || startTime + responseEnd > readyAt) continue;
    const bytes = gzipSync(readFileSync(`dist/embed/${name}`), { level: 9 }).length;
    loaded.total += bytes;
    if (name.endsWith(".wasm")) loaded.wasm += bytes;
    loaded.files.push(name);
  }
  return loaded;
}
