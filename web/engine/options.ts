// Checks a run's options, and gives them the form in which engine/request.c reads them, by the same names.
import { bytesOf } from "./data.ts";
import type { Inquiry } from "./findings.ts";
import type { Plain } from "./memory.ts";
import { BUILDS, type DataFile, LANGUAGES, type OutlinedWindow, type StepFilter, type TraceOptions } from "./trace.ts";

/** Every option must be here, so the compiler names one that would not reach the engine. */
export type EngineOptions = Record<keyof TraceOptions, Plain | undefined>;
type Fields<T> = Record<keyof T, Plain | undefined>;

/** Well over the engine's limits, which then word the refusal. */
const MAX_FILES = 1024;
const MAX_FILE_CHARACTERS = 1 << 22;
const MAX_CHARACTERS = 1 << 23;
const MAX_INPUT_CHARACTERS = 9 << 20;
/** These three are the engine's, in engine/base/limits.h. */
const MAX_DEFINES = 2000;
const MAX_STUBS = 1000;
export const MAX_LIMIT_FACTOR = 1000;
/** A window of this many is recorded, parsed and indexed in about a tenth of a second. */
const WINDOW_STEPS = 20_000;
const MAX_WINDOW_STEPS = 200_000;
const MAX_INT = 2 ** 31 - 2;
const MAX_ENTITY = 2 ** 48;

export const clipped = (text: string): string => text.slice(0, MAX_FILE_CHARACTERS);

function choice(name: string, value: string | undefined, allowed: readonly string[]): string | undefined {
  if (value === undefined || allowed.includes(value)) return value;
  throw new RangeError(`${name} must be "${allowed.join('" or "')}", not "${value}"`);
}

/** Past any run's length, more makes no difference. */
function whole(name: string, value: number, least = 0, most = MAX_INT): number {
  if ((Number.isInteger(value) || value === Number.POSITIVE_INFINITY) && value >= least) return Math.min(value, most);
  throw new RangeError(`${name} takes whole numbers from ${least}, not ${value}`);
}

const wholeIfGiven = (name: string, value: number | undefined): number | undefined =>
  value === undefined ? undefined : whole(name, value);

function checkedFiles(files: Record<string, string>): Plain {
  let total = 0;
  const kept: [string, string][] = [];
  for (const [path, text] of Object.entries(files).slice(0, MAX_FILES)) {
    if (typeof text !== "string") throw new TypeError(`files["${path}"] must be a string`);
    if (total < MAX_CHARACTERS) kept.push([path, clipped(text)]);
    total += text.length;
  }
  return Object.fromEntries(kept);
}

export const isMacroName = (name: string): boolean => /^[A-Za-z_$][\w$]*(\([\w$\s,.]*\))?$/.test(name);
export const isStub = (pattern: string): boolean => /^[^=]+(=-?\d+(\.\d+)?)?$/.test(pattern);

function checkedDefines(defines: Record<string, string>): Record<string, string> {
  const checked = Object.entries(defines).map(([name, value]) => {
    if (!isMacroName(name)) throw new RangeError(`defines has "${name}", which is not a macro's name`);
    if (typeof value !== "string" && typeof value !== "number")
      throw new TypeError(`defines["${name}"] must be a string`);
    return [name, `${value}`];
  });
  return Object.fromEntries(checked);
}

function checkedMacros({
  defines = {},
  fileDefines = {},
}: TraceOptions): Fields<Pick<TraceOptions, "defines" | "fileDefines">> {
  const count = [defines, ...Object.values(fileDefines)].flatMap(Object.keys).length;
  if (count > MAX_DEFINES) throw new RangeError(`there are ${count} defines, more than the limit of ${MAX_DEFINES}`);
  const units = Object.entries(fileDefines).map(([path, own]) => [path, checkedDefines(own)]);
  return { defines: checkedDefines(defines), fileDefines: Object.fromEntries(units) };
}

function checkedData(data: Record<string, DataFile>): Plain {
  const files = Object.entries(data).map(([path, file]) => {
    const bytes = bytesOf(file);
    if (!bytes) throw new TypeError(`data["${path}"] must be a Uint8Array or a string`);
    return [path, bytes];
  });
  return Object.fromEntries(files);
}

function checkedStubs(stubs: string[]): Plain {
  if (Array.isArray(stubs) && stubs.length <= MAX_STUBS && stubs.every(isStub)) return stubs.map(String);
  throw new RangeError(`stubs must be a list of at most ${MAX_STUBS} names, such as ["SDL_*", "GetWidth=800"]`);
}

function checkedMaxSteps(maxSteps: number | undefined): number | undefined {
  if (maxSteps === undefined) return undefined;
  if (!(maxSteps >= 0)) throw new RangeError(`maxSteps must be 0 or more, not ${maxSteps}`);
  return Math.min(maxSteps, MAX_INT);
}

function checkedFrames(name: string, frames: TraceOptions["frames"]): Plain | undefined {
  if (frames === undefined) return undefined;
  if (!Array.isArray(frames) || frames.length !== 2 || frames[0] > frames[1])
    throw new RangeError(`${name} must be [first, last], not ${JSON.stringify(frames)}`);
  return { first: whole(name, frames[0], 1), last: whole(name, frames[1], 1) };
}

/** A run that records no steps is one whose window never comes. */
const NO_WINDOW = { first: MAX_INT, last: MAX_INT, command: MAX_INT, inside: [] };

const checkedWindow = (
  { first, last, command, inside }: Pick<OutlinedWindow, keyof typeof NO_WINDOW>,
  size = WINDOW_STEPS,
): Plain => ({
  size,
  first: whole("window", first),
  last: whole("window", last),
  command: whole("window", command),
  inside: inside.map((step) => whole("window", step)),
});

const checkedFilter = (only: StepFilter): Fields<StepFilter> => ({
  entity: whole("only", only.entity ?? 0, 0, MAX_ENTITY),
  world: whole("only", only.world ?? 0),
  kinds: only.kinds ? only.kinds.map(String) : undefined,
  inCalls: !!only.inCalls,
  line: whole("only", only.line ?? 0),
  file: `${only.file ?? ""}`,
  from: whole("only", only.from ?? 0),
});

const checkedInquiry = (inquiry: Inquiry): Fields<Inquiry> => ({
  topic: inquiry.topic,
  query: inquiry.query,
  where: inquiry.where,
  component: whole("inquiry", inquiry.component ?? 0, 0, MAX_ENTITY),
  target: whole("inquiry", inquiry.target ?? 0, 0, MAX_ENTITY),
  followFrom: whole("inquiry", inquiry.followFrom ?? 0),
  turn: whole("inquiry", inquiry.turn ?? 0),
  offset: whole("inquiry", inquiry.offset ?? 0),
  entity: whole("inquiry", inquiry.entity ?? 0, 0, MAX_ENTITY),
  world: whole("inquiry", inquiry.world ?? 0),
  frame: whole("inquiry", inquiry.frame ?? 0),
  step: wholeIfGiven("inquiry", inquiry.step),
  line: whole("inquiry", inquiry.line ?? 0),
  file: `${inquiry.file ?? ""}`,
  pitfalls: !!inquiry.pitfalls,
  tables: !!inquiry.tables,
  brief: !!inquiry.brief,
});

export function engineOptions(options: TraceOptions): EngineOptions {
  const { files = {}, includeFolders = [], frames, window, outline, only, inquiry, pictures } = options;
  if ([frames, window, outline].filter(Boolean).length > 1)
    throw new RangeError("only one of frames, window and outline can be given");
  const size = outline ? whole("outline", outline === true ? WINDOW_STEPS : outline, 1, MAX_WINDOW_STEPS) : undefined;
  const recordsNothing = (outline && options.outlineOnly) || Array.isArray(pictures);
  return {
    build: choice("build", options.build, BUILDS),
    observerOrder: choice("observerOrder", options.observerOrder, ["registration", "reverse"]),
    language: choice("language", options.language, LANGUAGES),
    compile: choice("compile", options.compile, ["hot", "all", "nothing"]),
    files: checkedFiles(files),
    includeFolders: includeFolders.map(String),
    main: `${options.main ?? ""}`,
    ...checkedMacros(options),
    data: checkedData(options.data ?? {}),
    stubs: checkedStubs(options.stubs ?? []),
    input: options.input === undefined ? undefined : `${options.input}`.slice(0, MAX_INPUT_CHARACTERS),
    commandLine: !!options.commandLine,
    stopAfterFrames: wholeIfGiven("stopAfterFrames", options.stopAfterFrames),
    stopEndlessAfter: wholeIfGiven("stopEndlessAfter", options.stopEndlessAfter),
    raiseLimits: whole("raiseLimits", options.raiseLimits ?? 1, 1, MAX_LIMIT_FACTOR),
    maxSteps: checkedMaxSteps(options.maxSteps),
    snapshot: !!options.snapshot,
    frames: recordsNothing ? undefined : checkedFrames("frames", frames),
    pictures: typeof pictures === "boolean" ? pictures : checkedFrames("pictures", pictures),
    knownPictures: wholeIfGiven("knownPictures", options.knownPictures),
    stopAtStep: wholeIfGiven("stopAtStep", options.stopAtStep),
    outline: size,
    preview: !!(outline && options.preview),
    // `outline` and `window` say it together.
    outlineOnly: undefined,
    window: recordsNothing ? checkedWindow(NO_WINDOW, size) : window ? checkedWindow(window) : undefined,
    only: only ? checkedFilter(only) : undefined,
    inquiry: inquiry ? checkedInquiry(inquiry) : undefined,
  };
}
