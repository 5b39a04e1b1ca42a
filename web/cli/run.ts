import { problemsOf, type Trace, type TraceOptions } from "../engine/trace.ts";
import type { Engine } from "../library/node.ts";
import { report } from "./diagnostics.ts";
import { EXIT } from "./failure.ts";
import { frameLimit, offerMoreFrames } from "./frames.ts";
import { type Program, readProgram } from "./program.ts";
import { printable } from "./terminal.ts";
import { watchedEngine } from "./watched.ts";

function engineOptions(program: Program, options: TraceOptions): TraceOptions {
  const { build = program.build, observerOrder } = options;
  return { ...program.setting, commandLine: true, build, observerOrder, ...frameLimit(options, program.setting.input) };
}

const withoutSteps = (result: Trace): Trace =>
  offerMoreFrames({ ...result, diagnostics: result.diagnostics.filter(({ code }) => code !== "recording-stopped") });

/** For a command that needs no steps, which would only cost time. */
export const runWithoutSteps = (engine: Engine, program: Program, options: TraceOptions): Trace =>
  withoutSteps(engine.trace(program.source, { ...engineOptions(program, options), maxSteps: 0 }));

function finish(program: Program, result: Trace, text: string): number {
  // Set before writing, since a closed pipe ends the process.
  const isCutShort = result.interruptedAfterFrames !== undefined;
  process.exitCode = isCutShort ? EXIT.interrupted : result.status === "ok" ? EXIT.ok : EXIT.failed;
  process.stdout.write(text);
  report(program, problemsOf(result));
  return process.exitCode;
}

export async function run(paths: string[], options: TraceOptions): Promise<number> {
  const runWatched = watchedEngine();
  const program = await readProgram(paths, options);
  const result = withoutSteps(await runWatched(program.source, { ...engineOptions(program, options), maxSteps: 0 }));
  return finish(program, result, result.output);
}

/** JSON escapes the first 32 controls. A terminal acts on a few more. */
const escapeControls = (json: string): string =>
  json.replace(/[\u007f-\u2069]/g, (character) =>
    printable(character) === character ? character : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

export async function trace(paths: string[], options: TraceOptions): Promise<number> {
  const runWatched = watchedEngine();
  const program = await readProgram(paths, options);
  const { maxSteps, frames } = options;
  const result = await runWatched(program.source, { ...engineOptions(program, options), maxSteps, frames });
  return finish(program, offerMoreFrames(result), `${escapeControls(JSON.stringify(result))}\n`);
}
