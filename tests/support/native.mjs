import { spawnSync } from "node:child_process";
import { folderOf } from "./programs.mjs";

/** The trace of `file` as JSON, from a native build of the engine. Throws if that crashes or a sanitizer objects. */
export function nativeTrace(executable, file, { build, maxSteps }) {
  const flags = [["--build", build], maxSteps === undefined ? [] : ["--maxSteps", maxSteps]];
  const result = spawnSync(executable, [...flags.flat(), folderOf(file) ?? file], {
    encoding: "utf8",
    maxBuffer: 2 ** 29,
  });
  if (result.error) throw result.error;
  if (result.status !== 0) throw new Error(`exited with ${result.signal ?? result.status}\n${result.stderr}`);
  return result.stdout.slice(0, -1);
}
