import { writeFile } from "node:fs/promises";
import { DEFAULT_BUILD, problemsOf } from "../engine/trace.ts";
import { packagedRecorder } from "../recorder/packaged.ts";
import { MAX_RECORDED_STEPS } from "../recorder/recorder.ts";
import { report } from "./diagnostics.ts";
import { cannot, EXIT, Failure } from "./failure.ts";
import { STDIN } from "./input.ts";
import type { Options } from "./options.ts";
import { projectOf, readProgram } from "./program.ts";
import { say } from "./terminal.ts";

export async function record(paths: string[], options: Options): Promise<number> {
  const { output } = options;
  if (output !== undefined && output !== STDIN && !output.endsWith(".json"))
    throw new Failure(`traces are JSON: give -o a name that ends in .json, not ${output}`);
  const program = await readProgram(paths, options);
  const target = output ?? (paths.includes(STDIN) ? STDIN : `${program.name.replace(/\.\w+$/, "")}.traces.json`);
  const project = projectOf(program);
  const recorder = packagedRecorder();
  const trace = recorder.trace(project, recorder.buildsFor(project).at(-1) ?? DEFAULT_BUILD);
  report(program, problemsOf(trace));
  if (trace.status === "error") return EXIT.failed;
  if (trace.screen)
    throw new Failure(`${program.name} opens a window, and traces hold no pictures. Embed it without traces`);
  if (trace.stoppedAfterFrames !== undefined)
    throw new Failure(`${program.name} has a frame loop that never ends. Embed it without traces`);
  const recording = recorder.record(project);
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
