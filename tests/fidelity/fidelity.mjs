// Runs random programs with the user's flecs and with the engine, and prints the table of docs/fidelity.md.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { createEngine } from "flecs-debugger";
import { runnerImport } from "vite";
import { nativeTrace } from "../support/native.mjs";
import { BUILDS } from "../support/programs.mjs";
import { batchText, splitBatch } from "./batch.mjs";
import * as ofFlecs from "./generate/families.mjs";
import * as ofLanguage from "./language/families.mjs";

/** By name: the module that makes a family's programs, and their languages. */
const FAMILIES = Object.fromEntries([
  ...Object.keys(ofFlecs.FAMILIES).map((name) => [name, { ...ofFlecs, languages: ofFlecs.LANGUAGES }]),
  ...Object.entries(ofLanguage.FAMILIES).map(([name, { languages }]) => [name, { ...ofLanguage, languages }]),
]);

const USAGE = `Usage: npm run fidelity -- --against COMMAND [--count N] [--seed N] [--build BUILD] [--native EXECUTABLE] [FAMILY...]
COMMAND compiles the C or C++ file after it against a debug build of flecs, and runs it.
N programs (100 by default) are made for each family in each language. The families: ${Object.keys(FAMILIES).join(", ")}.`;
const FOLDER = "build/fidelity";
const BATCH_SIZE = 100;
const BATCH_SECONDS = 1800;

function refuse(...lines) {
  console.error(lines.join("\n"));
  process.exit(2);
}

function readArguments() {
  const text = (value) => ({ type: "string", default: value });
  const options = { against: text(), count: text("100"), seed: text("1"), build: text(BUILDS[0]), native: text() };
  try {
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const unknown = positionals.find((name) => !Object.hasOwn(FAMILIES, name));
    if (!values.against?.trim()) throw new Error("--against is missing");
    if (unknown) throw new Error(`there is no family ${unknown}`);
    if (!BUILDS.includes(values.build)) throw new Error(`--build must be ${BUILDS.join(" or ")}`);
    for (const name of ["count", "seed"]) {
      if (!/^[1-9]\d{0,8}$/.test(values[name])) throw new Error(`--${name} must be a whole number above 0`);
    }
    const families = positionals.length ? positionals : Object.keys(FAMILIES);
    return { ...values, count: Number(values.count), seed: Number(values.seed), families };
  } catch (error) {
    refuse(error.message, USAGE);
  }
}

const options = readArguments();
const { execute, referenceFrom } = (await runnerImport("./web/cli/against/reference.ts")).module;
const { agrees, verdictOf } = (await runnerImport("./web/cli/against/verdict.ts")).module;
const engine = options.native ? undefined : await createEngine();

/** The ids of entities depend on which of flecs's addons are built in. */
const withoutIds = (output) => output.replace(/#\d+/g, (id) => "#".padEnd(id.length, "_"));

async function referencesFor(programs, language, prelude) {
  const file = join(FOLDER, `batch.${language}`);
  writeFileSync(file, batchText(programs, prelude));
  const { stdout, stderr, status } = await execute(options.against, [file], BATCH_SECONDS);
  const results = splitBatch(stdout);
  if (results.length < programs.length) {
    refuse(`the command after --against ended with status ${status} on ${file}:`, ...stderr.split("\n").slice(0, 20));
  }
  rmSync(file);
  return results.map(({ printed, status }) => referenceFrom(withoutIds(printed), status));
}

/** A program that does not agree is left in the folder, with the reason. */
function judge(program, language, prelude, reference) {
  const [file, source] = [join(FOLDER, `${program.name}.${language}`), prelude + program.text()];
  writeFileSync(file, source);
  const run = (how) => {
    const trace = engine?.trace(source, { ...how, language }) ?? JSON.parse(nativeTrace(options.native, file, how));
    return { ...trace, output: withoutIds(trace.output) };
  };
  const verdict = verdictOf(reference, run, options.build);
  if (agrees(verdict)) rmSync(file);
  else {
    writeFileSync(`${file}.txt`, `${verdict.reasons.join("\n")}\n`);
    console.error(`${verdict.agreement === "differs" ? "differs" : "cannot be compared"}: ${file}`);
  }
  return verdict.agreement === "unknown" ? "unknown" : agrees(verdict) ? reference.ending : "differs";
}

async function outcomesOf(family) {
  const outcomes = [];
  const { generate, languages, PRELUDES } = FAMILIES[family];
  for (const language of languages) {
    for (let first = 0; first < options.count; first += BATCH_SIZE) {
      const length = Math.min(BATCH_SIZE, options.count - first);
      const programs = Array.from({ length }, (_, i) => generate(family, language, options.seed + first + i));
      const references = await referencesFor(programs, language, PRELUDES[language]);
      outcomes.push(...programs.map((program, i) => judge(program, language, PRELUDES[language], references[i])));
    }
  }
  return outcomes;
}

function printRow(name, outcomes) {
  const count = (...kinds) => outcomes.filter((outcome) => kinds.includes(outcome)).length;
  const counts = [outcomes.length, count("finished"), count("aborted", "crashed"), count("differs"), count("unknown")];
  console.log(`| ${name} | ${counts.map((number) => number.toLocaleString("en")).join(" | ")} |`);
}

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
console.log(
  "| Family | Programs | Agree | Both stop, at the same point | Differ | Cannot be compared |\n|---|---|---|---|---|---|",
);
const all = [];
for (const family of options.families) {
  const outcomes = await outcomesOf(family);
  printRow(family, outcomes);
  all.push(...outcomes);
}
printRow("**All**", all);
process.exitCode = all.includes("differs") ? 1 : 0;
