// Checks a run's options, and writes them as engine/api.h lists them.
import type { Inquiry } from "./findings.ts";
import { BUILDS, LANGUAGES, type TraceOptions } from "./trace.ts";

export type Option = [name: string, value: string];

/** Well over the engine's limits, which then word the refusal. */
const MAX_FILES = 256;
const MAX_CHARACTERS = 1 << 23;
/** A window of this many is recorded, parsed and indexed in about a tenth of a second. */
const WINDOW_STEPS = 20_000;

function choice(name: string, value: string | undefined, allowed: readonly string[]): Option[] {
  if (value === undefined) return [];
  if (allowed.includes(value)) return [[name, value]];
  throw new RangeError(`${name} must be "${allowed.join('" or "')}", not "${value}"`);
}

function encodeFiles(files: Record<string, string>): Option[] {
  let total = 0;
  return Object.entries(files)
    .slice(0, MAX_FILES)
    .flatMap(([path, text]): Option[] => {
      if (typeof text !== "string") throw new TypeError(`files["${path}"] must be a string`);
      const fits = total < MAX_CHARACTERS;
      total += text.length;
      return fits ? [[`/${path}`, text]] : [];
    });
}

function encodeInquiry(inquiry: Inquiry): string {
  const { entity, world, frame, step = -1, line, file = "", pitfalls, tables, brief } = inquiry;
  return [
    ...[entity, world, frame, step + 1, line, pitfalls, tables, brief].map((part) => Number(part ?? 0)),
    file,
  ].join(" ");
}

/** Whole numbers, as the engine reads them. Past any run's length, more makes no difference. */
function numbers(name: string, values: unknown[], least = 0, most = 2 ** 31 - 2): Option {
  const isValid = (value: unknown): boolean =>
    (Number.isInteger(value) || value === Number.POSITIVE_INFINITY) && (value as number) >= least;
  const wrong = values.findIndex((value) => !isValid(value));
  if (wrong >= 0) throw new RangeError(`${name} takes whole numbers from ${least}, not ${values[wrong]}`);
  return [name, values.map((value) => Math.min(value as number, most)).join(" ")];
}

function* encodeSelection({ frames, window, outline, only }: TraceOptions): Generator<Option> {
  if ([frames, window, outline].filter(Boolean).length > 1)
    throw new RangeError("only one of frames, window and outline can be given");
  if (frames !== undefined) {
    if (!Array.isArray(frames) || frames.length !== 2 || frames[0] > frames[1])
      throw new RangeError(`frames must be [first, last], not ${JSON.stringify(frames)}`);
    yield numbers("frames", frames, 1);
  }
  if (window) yield numbers("window", [window.first, window.last, window.command, ...window.inside]);
  if (outline) yield numbers("outline", [outline === true ? WINDOW_STEPS : outline], 1, 200_000);
  if (!only) return;
  yield numbers(
    "only",
    [only.entity ?? 0, only.world ?? 0, only.line ?? 0, only.from ?? 0, Number(!!only.inCalls)],
    0,
    2 ** 48,
  );
  if (only.file) yield ["onlyFile", only.file];
  // No kind has an empty name, so an empty list takes none.
  for (const kind of only.kinds ? ["", ...only.kinds] : []) yield ["onlyKind", kind];
}

export function encodeOptions(options: TraceOptions): Option[] {
  const { maxSteps, snapshot, files = {}, includeFolders = [] } = options;
  if (maxSteps !== undefined && !(maxSteps >= 0)) throw new RangeError(`maxSteps must be 0 or more, not ${maxSteps}`);
  const encoded = [
    ...choice("build", options.build, BUILDS),
    ...choice("observerOrder", options.observerOrder, ["registration", "reverse"]),
    ...choice("language", options.language, LANGUAGES),
    ...includeFolders.map((folder): Option => ["include", folder]),
    ...encodeFiles(files),
    ...encodeSelection(options),
  ];
  for (const name of ["stopEndlessAfter", "stopAfterFrames"] as const)
    if (options[name] !== undefined) encoded.push(numbers(name, [options[name]]));
  if (options.endAfterStop) encoded.push(["endAfterStop", ""]);
  if (maxSteps !== undefined) encoded.push(["maxSteps", `${Math.floor(Math.min(maxSteps, 2 ** 30))}`]);
  if (options.inquiry) encoded.push(["inquiry", encodeInquiry(options.inquiry)]);
  if (snapshot) encoded.push(["snapshot", ""]);
  return encoded;
}
