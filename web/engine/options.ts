// Checks a run's options, and writes them as engine/api.h lists them.
import type { Inquiry } from "./findings.ts";
import { BUILDS, LANGUAGES, type TraceOptions } from "./trace.ts";

export type Option = [name: string, value: string];

/** Well over the engine's limits, which then word the refusal. */
const MAX_FILES = 256;
const MAX_CHARACTERS = 1 << 23;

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

const encodeInquiry = ({ entity, world, frame, step = -1, line, pitfalls, brief }: Inquiry): string =>
  [entity, world, frame, step + 1, line, pitfalls, brief].map((part) => Number(part ?? 0)).join(" ");

export function encodeOptions(options: TraceOptions): Option[] {
  const { maxSteps, snapshot, files = {}, includeFolders = [] } = options;
  if (maxSteps !== undefined && !(maxSteps >= 0)) throw new RangeError(`maxSteps must be 0 or more, not ${maxSteps}`);
  const encoded = [
    ...choice("build", options.build, BUILDS),
    ...choice("observerOrder", options.observerOrder, ["registration", "reverse"]),
    ...choice("language", options.language, LANGUAGES),
    ...includeFolders.map((folder): Option => ["include", folder]),
    ...encodeFiles(files),
  ];
  if (maxSteps !== undefined) encoded.push(["maxSteps", `${Math.floor(Math.min(maxSteps, 2 ** 30))}`]);
  if (options.inquiry) encoded.push(["inquiry", encodeInquiry(options.inquiry)]);
  if (snapshot) encoded.push(["snapshot", ""]);
  return encoded;
}
