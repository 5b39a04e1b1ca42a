// Runs test programs under their builds: check-programs.mjs [--native EXECUTABLE [--same]] [--compiled] [--print] [PATH...]
// The WebAssembly module runs them unless --native is given; with --same both do, and their traces must be identical.
// With --compiled each trace must also be the same when everything is compiled as when nothing is.
// --print shows each program's output and diagnostics instead of checking them.
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { startNativeTrace } from "./support/native.mjs";
import { buildsOf, faultIn, findPrograms, optionsOf, playOptionsOf } from "./support/programs.mjs";

const ALL_PROGRAMS = ["scenarios", "tests/conformance", "tests/programs", "tests/lang"];

const { values: options, positionals: paths } = parseArgs({
  allowPositionals: true,
  options: {
    native: { type: "string" },
    same: { type: "boolean" },
    compiled: { type: "boolean" },
    print: { type: "boolean" },
    build: { type: "string" },
  },
});
const engine =
  options.same || options.compiled || !options.native
    ? await (await import("flecs-debugger")).createEngine()
    : undefined;

const traceInModule = (file, settings) =>
  engine?.trace(readFileSync(file, "utf8"), { ...settings, ...optionsOf(file) });

/** One of the builds runs unrecorded, since compiled code takes other ways when nobody listens. */
function compareCompiled(file, build) {
  const settings = { build, maxSteps: build === "post-fix" ? 0 : undefined };
  const [evaluated, compiled] = ["nothing", "all"].map((compile) => traceInModule(file, { ...settings, compile }));
  if (JSON.stringify(evaluated) === JSON.stringify(compiled)) return;
  throw new Error(`the compiled and evaluated traces differ. ${compiled.diagnostics.at(-1)?.message ?? ""}`);
}

async function traceOf(file, build) {
  const fromModule = traceInModule(file, { build });
  if (!options.native) return fromModule;
  const trace = JSON.parse(await startNativeTrace(options.native, file, { build, ...playOptionsOf(file) }));
  // Pointers are wider in a native build, so it meets the memory limit at another point.
  const comparable = fromModule && fromModule.status !== "limit";
  if (comparable && JSON.stringify(trace) !== JSON.stringify(fromModule)) {
    throw new Error("the native and WebAssembly traces differ");
  }
  return trace;
}

async function faultOf(file) {
  for (const build of options.build ? [options.build] : buildsOf(file)) {
    try {
      const fault = faultIn(await traceOf(file, build), file);
      if (fault) return `(${build}) ${fault}`;
      if (options.compiled) compareCompiled(file, build);
    } catch (error) {
      return `(${build}) ${error.message.split("\n").slice(0, 14).join("\n")}`;
    }
  }
}

const files = (paths.length ? paths : ALL_PROGRAMS).flatMap(findPrograms);
if (options.print) {
  for (const file of files) {
    const { output, diagnostics } = await traceOf(file, options.build ?? buildsOf(file)[0]);
    process.stdout.write(output);
    for (const d of diagnostics)
      console.error(`${file}:${d.line}:${d.column}: ${d.severity}: ${d.message}`, d.hint ?? "");
  }
} else {
  let failed = 0;
  // Each checker takes the next file from the one iterator, so every core has a native run.
  const unchecked = files.values();
  const checker = async () => {
    for (const file of unchecked) {
      const fault = await faultOf(file);
      if (fault) console.log(`${file} ${fault}`);
      if (fault) failed++;
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, checker));
  console.log(`programs: ${files.length - failed} passed, ${failed} failed`);
  process.exitCode = failed || !files.length ? 1 : 0;
}
