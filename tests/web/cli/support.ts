import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { onTestFinished } from "vitest";
import { CLI, folderWith } from "../../package/support.ts";

/** A folder that holds `files` for one test, and a way to run the command in it. */
export function workspace(files = {}) {
  const folder = folderWith(files);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const cli = (args, input = "") => {
    const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
      cwd: folder,
      input,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });
    return { status, stdout, stderr };
  };
  return { folder, cli };
}
