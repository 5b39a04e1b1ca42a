// What the builds of the element have in common.
import { readFileSync } from "node:fs";
import { engineId } from "../recorder/engine-id.ts";

/** Browsers with `light-dark()`, which the styles need as it is. */
export const BROWSERS = ["chrome123", "firefox121", "safari17.5"];

export const ENGINE_FILE = "build/engine.wasm";
export const ENGINE_ID = { "import.meta.env.ENGINE_ID": JSON.stringify(engineId(readFileSync(ENGINE_FILE))) };

export const playgroundCss = (): string =>
  ["web/page/base.css", "web/playground/playground.css"].map((file) => readFileSync(file, "utf8")).join("\n");
