import { createEngine, type Engine } from "../engine/node.ts";
import type { Trace, TraceOptions } from "../engine/trace.ts";
import { report } from "./diagnostics.ts";
import { EXIT } from "./failure.ts";
import { frameLimit, offerMoreFrames } from "./frames.ts";
import { type Program, readProgram } from "./input.ts";
import { printable } from "./terminal.ts";

/** For a command that needs no steps, which would only cost time. */
export function runWithoutSteps(engine: Engine, source: string, options: TraceOptions): Trace {
  const { build, observerOrder } = options;
  const result = offerMoreFrames(engine.trace(source, { build, observerOrder, maxSteps: 0, ...frameLimit(options) }));
  return {
    ...result,
    diagnostics: result.diagnostics.filter(({ message }) => !message.startsWith("recording stopped")),
  };
}

function finish(program: Program, { status, diagnostics }: Trace, text: string): number {
  // Set before writing, since a closed pipe ends the process.
  process.exitCode = status === "ok" ? EXIT.ok : EXIT.failed;
  process.stdout.write(text);
  report(program, diagnostics);
  return process.exitCode;
}

export async function run(path: string, options: TraceOptions): Promise<number> {
  const program = await readProgram(path);
  const result = runWithoutSteps(await createEngine(), program.source, options);
  return finish(program, result, result.output);
}

/** JSON escapes the first 32 controls. A terminal acts on a few more. */
const escapeControls = (json: string): string =>
  json.replace(/[\u007f-\u2069]/g, (character) =>
    printable(character) === character ? character : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

export async function trace(path: string, options: TraceOptions): Promise<number> {
  const { build, observerOrder, maxSteps, frames } = options;
  const program = await readProgram(path);
  const result = (await createEngine()).trace(program.source, {
    build,
    observerOrder,
    maxSteps,
    frames,
    ...frameLimit(options),
  });
  return finish(program, offerMoreFrames(result), `${escapeControls(JSON.stringify(result))}\n`);
}
