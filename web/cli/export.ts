import { readFile, stat, writeFile } from "node:fs/promises";
import { problemsOf } from "../engine/trace.ts";
import { includesRaylib } from "../project/includes.ts";
import { isHeader, isUnit } from "../project/paths.ts";
import { counted, listed } from "../trace/base/words.ts";
import { report } from "./diagnostics.ts";
import { cannot, EXIT, Failure } from "./failure.ts";
import { STDIN } from "./input.ts";
import type { Options } from "./options.ts";
import { pageFor, rehearse } from "./page.ts";
import { pathIn, readProgram } from "./program.ts";
import { say } from "./terminal.ts";

/** From dist/lib, where this module ends up. */
const STANDALONE = "../standalone/";
async function sameFile(first: string, second: string): Promise<boolean> {
  const [a, b] = await Promise.all([first, second].map((path) => stat(path, { bigint: true }).catch(() => undefined)));
  return !!a && !!b && a.isFile() && a.dev === b.dev && a.ino === b.ino;
}

export async function exportPage(paths: string[], options: Options): Promise<number> {
  const { output } = options;
  if (output === undefined) throw new Failure("export needs a page to write: flecs-debugger export FILE -o PAGE.html");
  const program = await readProgram(paths, options);
  const own = [undefined, ...Object.keys({ ...program.setting.files, ...program.setting.data })].map((file) =>
    pathIn(program, file),
  );
  const isOwn = (await Promise.all(own.map((path) => sameFile(path, output)))).includes(true);
  if (isOwn || isUnit(output.toLowerCase()) || isHeader(output.toLowerCase())) {
    throw new Failure(`the page would overwrite a program, ${output}: give -o a name that ends in .html`);
  }
  const trace = await rehearse(program, options);
  report(program, problemsOf(trace));
  // A run that aborts is worth showing. One that never starts has nothing to show.
  if (trace.status === "error") return EXIT.failed;

  const file =
    trace.screen || program.setting.input || includesRaylib({ ...program.setting, source: program.source })
      ? "flecs-debugger.js"
      : "without-raylib.js";
  const script = await readFile(new URL(STANDALONE + file, import.meta.url), "utf8").catch(
    cannot("read the debugger's own script (run npm run build)"),
  );
  const page = pageFor(program, options, { script });
  if (output === STDIN) process.stdout.write(page);
  else {
    await writeFile(output, page).catch(cannot(`write ${output}`));
    const data = Object.keys(program.setting.data ?? {}).map((file) => pathIn(program, file));
    say([`wrote ${output}${data.length ? `, with ${counted(data.length, "data file")}: ${listed(data)}` : ""}`]);
  }
  return EXIT.ok;
}
