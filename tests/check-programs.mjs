// Runs test programs under both builds: check-programs.mjs [--native EXECUTABLE [--same]] [--print] [PATH...]
// The WebAssembly module runs them unless --native is given; with --same both do, and their traces must be identical.
// --print shows each program's output and diagnostics instead of checking them.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { nativeTrace } from "./support/native.mjs";
import { BUILDS, faultIn, findPrograms, optionsOf } from "./support/programs.mjs";

const ALL_PROGRAMS = ["scenarios", "tests/conformance", "tests/programs", "tests/lang"];

const { values: options, positionals: paths } = parseArgs({
  allowPositionals: true,
  options: {
    native: { type: "string" },
    same: { type: "boolean" },
    print: { type: "boolean" },
    build: { type: "string" },
  },
});
const engine = options.same || !options.native ? await (await import("flecs-debugger")).createEngine() : undefined;

function traceOf(file, build) {
  const fromModule = engine?.trace(readFileSync(file, "utf8"), { build, ...optionsOf(file) });
  if (!options.native) return fromModule;
  const trace = JSON.parse(nativeTrace(options.native, file, { build }));
  // Pointers are wider in a native build, so it meets the memory limit at another point.
  const comparable = fromModule && fromModule.status !== "limit";
  if (comparable && JSON.stringify(trace) !== JSON.stringify(fromModule)) {
    throw new Error("the native and WebAssembly traces differ");
  }
  return trace;
}

function faultOf(file) {
  for (const build of options.build ? [options.build] : BUILDS) {
    try {
      const fault = faultIn(traceOf(file, build), file);
      if (fault) return `(${build}) ${fault}`;
    } catch (error) {
      return `(${build}) ${error.message.split("\n").slice(0, 14).join("\n")}`;
    }
  }
}

const files = (paths.length ? paths : ALL_PROGRAMS).flatMap(findPrograms);
if (options.print) {
  for (const file of files) {
    const { output, diagnostics } = traceOf(file, options.build ?? "pre-fix");
    process.stdout.write(output);
    for (const d of diagnostics)
      console.error(`${file}:${d.line}:${d.column}: ${d.severity}: ${d.message}`, d.hint ?? "");
  }
} else {
  let failed = 0;
  for (const file of files) {
    const fault = faultOf(file);
    if (fault) console.log(`${file} ${fault}`);
    if (fault) failed++;
  }
  console.log(`programs: ${files.length - failed} passed, ${failed} failed`);
  process.exitCode = failed || !files.length ? 1 : 0;
}
