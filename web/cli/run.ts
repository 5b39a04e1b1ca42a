import { problemsOf, type Trace, type TraceOptions } from "../engine/trace.ts";
import { createEngine, type Engine } from "../library/node.ts";
import { report } from "./diagnostics.ts";
import { EXIT } from "./failure.ts";
import { frameLimit, offerMoreFrames } from "./frames.ts";
import { type Program, readProgram } from "./program.ts";
import { printable } from "./terminal.ts";

/** For a command that needs no steps, which would only cost time. */
export function runWithoutSteps(engine: Engine, program: Program, options: TraceOptions): Trace {
  const { source, setting } = program;
  const { build = program.build, observerOrder } = options;
  const result = offerMoreFrames(
    engine.trace(source, {
      ...setting,
      commandLine: true,
      build,
      observerOrder,
      maxSteps: 0,
      ...frameLimit(options, setting.input),
    }),
  );
  return {
    ...result,
    diagnostics: result.diagnostics.filter(({ code }) => code !== "recording-stopped"),
  };
}

function finish(program: Program, result: Trace, text: string): number {
  // Set before writing, since a closed pipe ends the process.
  process.exitCode = result.status === "ok" ? EXIT.ok : EXIT.failed;
  process.stdout.write(text);
  report(program, problemsOf(result));
  return process.exitCode;
}

export async function run(paths: string[], options: TraceOptions): Promise<number> {
  const program = await readProgram(paths, options);
  const result = runWithoutSteps(await createEngine(), program, options);
  return finish(program, result, result.output);
}

/** JSON escapes the first 32 controls. A terminal acts on a few more. */
const escapeControls = (json: string): string =>
  json.replace(/[\u007f-\u2069]/g, (character) =>
    printable(character) === character ? character : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

export async function trace(paths: string[], options: TraceOptions): Promise<number> {
  const program = await readProgram(paths, options);
  const { build = program.build, observerOrder, maxSteps, frames } = options;
  const result = (await createEngine()).trace(program.source, {
    ...program.setting,
    commandLine: true,
    build,
    observerOrder,
    maxSteps,
    frames,
    ...frameLimit(options, program.setting.input),
  });
  return finish(program, offerMoreFrames(result), `${escapeControls(JSON.stringify(result))}\n`);
}
