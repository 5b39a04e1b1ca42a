import { parseArgs } from "node:util";
import { BUILDS, type Build, counterpartOf, DEFAULT_BUILD, isBuild } from "../engine/builds.ts";
import { isMacroName, isStub, MAX_LIMIT_FACTOR } from "../engine/options.ts";
import { ENDLESS_LOOP_FRAMES, LANGUAGES, type Language, type ObserverOrder } from "../engine/trace.ts";
import { readDefine } from "../project/compile-commands.ts";
import { listed } from "../trace/base/words.ts";
import { DEFAULT_TIMEOUT_SECONDS } from "./against/reference.ts";
import { Failure } from "./failure.ts";

interface OptionSpec {
  /** The placeholder for its value. A switch has none. */
  value?: string;
  short?: string;
  help: string;
  repeats?: true;
}

const OPTIONS = {
  build: { value: "BUILD", short: "b", help: `${listed(BUILDS, "or")} (default: ${DEFAULT_BUILD}; check does all)` },
  builds: {
    value: "A,B",
    help: `the two builds to compare (default: ${counterpartOf(DEFAULT_BUILD)},${DEFAULT_BUILD})`,
  },
  include: { value: "DIR", short: "I", help: "a folder to look for headers in; may be repeated", repeats: true },
  define: { value: "NAME[=TEXT]", short: "D", help: "a macro for every source file; may be repeated", repeats: true },
  exclude: { value: "GLOB", help: "files or folders to leave out; may be repeated", repeats: true },
  data: { value: "PATH", help: "a file or folder that the program may read; may be repeated", repeats: true },
  stub: {
    value: "NAME[=N]",
    help: "functions without a body that return zero, or N, such as 'SDL_*'; may be repeated",
    repeats: true,
  },
  input: { value: "FILE", help: "keys and mouse, as raylib's automation events" },
  fix: { help: "run with the offered fixes applied, and list them; writes no file" },
  language: { value: "NAME", help: "c or cpp, for the main file (default: c if its name ends in .c)" },
  "observer-order": { value: "ORDER", help: "registration (default) or reverse" },
  "max-steps": { value: "N", help: "steps to record (default: 200000, at most 1000000)" },
  "stop-after": { value: "N", help: `frames to run (default: all, or ${ENDLESS_LOOP_FRAMES} of an endless loop)` },
  "raise-limits": { value: "N", help: "allow N times the instructions, frames, memory and output" },
  frames: { value: "A[-B]", help: "record only these frames, counted from 1" },
  frame: { value: "N", help: "the frame to ask about, counted from 1" },
  line: { value: "[FILE:]N", help: "the line to ask about" },
  after: { value: "STEP", help: "look for the next such moment after this step" },
  before: { value: "STEP", help: "look for the last such moment before this step" },
  json: { help: "print the answer as JSON, with holds, text, step and its other fields" },
  update: { short: "u", help: "write the expected output instead of checking it" },
  against: { value: "COMMAND", help: "your command that compiles and runs the file after it with your own flecs" },
  timeout: { value: "SECONDS", help: `how long that command may take (default: ${DEFAULT_TIMEOUT_SECONDS})` },
  port: { value: "N", short: "p", help: "the port to serve on (default: any that is free)" },
  "no-browser": { help: "print the address without starting a browser" },
  output: { value: "FILE", short: "o", help: "the file to write, or - for standard output" },
  step: { value: "MOMENT", help: `where the page starts: a number, or a moment such as "B's first OnRemove"` },
  help: { short: "h", help: "show this help" },
  version: { short: "v", help: "show the version" },
} as const satisfies Record<string, OptionSpec>;

export type OptionName = keyof typeof OPTIONS;
export const specOf = (name: OptionName): OptionSpec => OPTIONS[name];

export interface Options {
  build?: Build | undefined;
  builds?: [Build, Build] | undefined;
  includeFolders?: string[] | undefined;
  defines?: Record<string, string> | undefined;
  exclude?: string[] | undefined;
  dataPaths?: string[] | undefined;
  stubs?: string[] | undefined;
  inputPath?: string | undefined;
  fix?: boolean | undefined;
  language?: Language | undefined;
  observerOrder?: ObserverOrder | undefined;
  maxSteps?: number | undefined;
  stopAfterFrames?: number | undefined;
  raiseLimits?: number | undefined;
  frames?: [number, number] | undefined;
  frame?: number | undefined;
  line?: string | undefined;
  after?: string | undefined;
  before?: string | undefined;
  json: boolean;
  update: boolean;
  against?: string | undefined;
  timeout?: number | undefined;
  port?: number | undefined;
  browser: boolean;
  output?: string | undefined;
  step?: string | undefined;
}

/** Joins the values of an option that is repeated. No argument can hold it. */
const BETWEEN = "\0";

export type Given = Map<OptionName, string>;

/** Splits the arguments into options and the rest. */
export function splitArguments(args: string[]): { given: Given; words: string[] } {
  const options = Object.fromEntries(
    Object.entries<OptionSpec>(OPTIONS).map(([name, { value, short }]) => [
      name,
      { type: value ? ("string" as const) : ("boolean" as const), ...(short && { short }) },
    ]),
  );
  // Not strict, so that the messages are ours.
  const { tokens, positionals } = parseArgs({ args, options, strict: false, allowPositionals: true, tokens: true });
  const given: Given = new Map();
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    if (!Object.hasOwn(OPTIONS, token.name))
      throw new Failure(`there is no option ${token.rawName} (see flecs-debugger --help)`);
    const { value, repeats } = specOf(token.name as OptionName);
    const swallowedOption = !token.inlineValue && token.value?.startsWith("--");
    if (value && (!token.value || swallowedOption))
      throw new Failure(`${token.rawName} needs a value: ${token.rawName} ${value}`);
    if (!value && token.value !== undefined) throw new Failure(`${token.rawName} takes no value`);
    const earlier = repeats && given.has(token.name as OptionName) ? given.get(token.name as OptionName) + BETWEEN : "";
    given.set(token.name as OptionName, earlier + (token.value ?? ""));
  }
  return { given, words: positionals };
}

function readFrames(text: string | undefined): [number, number] | undefined {
  if (text === undefined) return undefined;
  const [, first = 0, last = first] = /^(\d+)(?:-(\d+))?$/.exec(text) ?? [];
  if (Number(first) >= 1 && Number(last) >= Number(first)) return [Number(first), Number(last)];
  throw new Failure(`--frames must be a frame or a range, such as 5 or 599-600, not "${text}"`);
}

function readPair(text: string | undefined): [Build, Build] | undefined {
  if (text === undefined) return undefined;
  const [first, second, ...rest] = text.split(",").map((name) => name.trim());
  if (isBuild(first) && isBuild(second) && first !== second && !rest.length) return [first, second];
  throw new Failure(`--builds must be two of ${BUILDS.join(", ")}, with a comma between them, not "${text}"`);
}

function readDefines(texts: string[]): Record<string, string> {
  const wrong = texts.find((text) => !isMacroName(readDefine(text)[0]));
  if (wrong !== undefined)
    throw new Failure(`-D must be a macro's name, with or without a value such as LEVEL=2, not "${wrong}"`);
  return Object.fromEntries(texts.map(readDefine));
}

function checkedStub(text: string): string {
  if (isStub(text)) return text;
  throw new Failure(`--stub must be a name, with or without a number such as GetWidth=800, not "${text}"`);
}

export function readOptions(given: Given): Options {
  const oneOf = <Choice extends string>(name: OptionName, choices: readonly Choice[]): Choice | undefined => {
    const value = given.get(name);
    if (value === undefined || choices.includes(value as Choice)) return value as Choice | undefined;
    throw new Failure(`--${name} must be ${listed(choices, "or")}, not "${value}"`);
  };
  const upTo = (name: OptionName, limit: number, least = 0): number | undefined => {
    const value = given.get(name);
    if (value === undefined) return undefined;
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= limit) return Number(value);
    throw new Failure(`--${name} must be a whole number from ${least} to ${limit}, not "${value}"`);
  };
  const against = given.get("against");
  if (against?.trim() === "") throw new Failure("--against needs a value: --against COMMAND");
  if (!against && given.has("timeout")) throw new Failure("--timeout is only for --against");
  const clashing = (["builds", "update", "max-steps", "stop-after", "fix", "stub"] as const).find(
    (name) => against && given.has(name),
  );
  if (clashing) throw new Failure(`--${clashing} cannot be used with --against`);
  return {
    build: oneOf("build", BUILDS),
    builds: readPair(given.get("builds")),
    includeFolders: given.get("include")?.split(BETWEEN),
    defines: readDefines(given.get("define")?.split(BETWEEN) ?? []),
    exclude: given.get("exclude")?.split(BETWEEN),
    dataPaths: given.get("data")?.split(BETWEEN),
    stubs: given.get("stub")?.split(BETWEEN).map(checkedStub),
    inputPath: given.get("input"),
    fix: given.has("fix"),
    language: oneOf("language", LANGUAGES),
    observerOrder: oneOf<ObserverOrder>("observer-order", ["registration", "reverse"]),
    maxSteps: upTo("max-steps", 1_000_000),
    stopAfterFrames: upTo("stop-after", 1_000_000),
    raiseLimits: upTo("raise-limits", MAX_LIMIT_FACTOR, 1),
    frames: readFrames(given.get("frames")),
    frame: upTo("frame", 2 ** 31 - 1),
    line: given.get("line"),
    after: given.get("after"),
    before: given.get("before"),
    json: given.has("json"),
    update: given.has("update"),
    against,
    timeout: upTo("timeout", 86_400, 1),
    port: upTo("port", 65_535),
    browser: !given.has("no-browser"),
    output: given.get("output"),
    step: given.get("step"),
  };
}
