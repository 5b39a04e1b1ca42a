import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** In the order in which tests/run.sh prefers them. It installs the first. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

/** The browser that `CHROMIUM` names, or else the first on the `PATH`. */
export function chromiumPath() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return process.env.CHROMIUM || NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}
