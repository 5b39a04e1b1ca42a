import { execFile, execFileSync } from "node:child_process";
import { promisify } from "node:util";
import { folderOf } from "./programs.mjs";

const OPTIONS = { encoding: "utf8", maxBuffer: 2 ** 29, stdio: "pipe" };

function argumentsOf(file, { build, maxSteps, input, stopAfterFrames }) {
  const given = Object.entries({ build, maxSteps, input, stopAfterFrames }).filter(([, value]) => value !== undefined);
  return [...given.flatMap(([name, value]) => [`--${name}`, value]), folderOf(file) ?? file];
}

/** The program ends each trace with a zero byte. */
const traceIn = (printed) => printed.slice(0, -1);

/** The trace of `file` as JSON, from a native build of the engine. Throws if that crashes or a sanitizer objects. */
export const nativeTrace = (executable, file, how) =>
  traceIn(execFileSync(executable, argumentsOf(file, how), OPTIONS));

/** The same, but the caller can go on meanwhile. */
export const startNativeTrace = async (executable, file, how) =>
  traceIn((await promisify(execFile)(executable, argumentsOf(file, how), OPTIONS)).stdout);
