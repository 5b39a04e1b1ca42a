import { writeFile } from "node:fs/promises";
import { BUILDS } from "../engine/trace.ts";
import { packagedRecorder } from "../recorder/packaged.ts";
import { MAX_RECORDED_STEPS } from "../recorder/recorder.ts";
import { report } from "./diagnostics.ts";
import { cannot, EXIT, Failure } from "./failure.ts";
import { readProgram, STDIN } from "./input.ts";
import type { Options } from "./options.ts";
import { say } from "./terminal.ts";

export async function record(path: string, { output }: Options): Promise<number> {
  const target = output ?? (path === STDIN ? STDIN : `${path.replace(/\.\w+$/, "")}.traces.json`);
  if (target !== STDIN && !target.endsWith(".json"))
    throw new Failure(`traces are JSON: give -o a name that ends in .json, not ${target}`);
  const program = await readProgram(path);
  const recorder = packagedRecorder();
  const { status, diagnostics } = recorder.trace(program.source, BUILDS[0]);
  report(program, diagnostics);
  if (status === "error") return EXIT.failed;
  const recording = recorder.record(program.source);
  if (!recording)
    throw new Failure(
      `${program.name} takes more than ${MAX_RECORDED_STEPS} steps. Embed it without traces: the engine is the smaller download`,
    );
  if (target === STDIN) process.stdout.write(recording);
  else {
    await writeFile(target, recording).catch(cannot(`write ${target}`));
    say([`wrote ${target}`]);
  }
  return EXIT.ok;
}
