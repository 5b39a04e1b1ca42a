// What turns one version of a project into another. It holds only what differs, and is stored just as it is.
import { equal, type Project, textOf, trimmed } from "../engine/project.ts";

export type Splice = [at: number, deleted: number, inserted: string];

export interface Patch {
  source?: Splice | undefined;
  /** A file that is new starts as an empty text. */
  files?: Record<string, Splice> | undefined;
  /** All the files in their order, if one has been added, renamed or removed. */
  names?: string[] | undefined;
  /** For the recorded input's first line, which counts its events, and for the rest. */
  input?: Splice[] | undefined;
  /** The project's other fields that differ, each whole. One that goes is null. */
  fields?: Record<string, unknown> | undefined;
}

function spliceBetween(from: string, to: string): Splice | undefined {
  if (from === to) return undefined;
  const most = Math.min(from.length, to.length);
  let [start, end] = [0, 0];
  while (start < most && from[start] === to[start]) start++;
  while (start + end < most && from.at(-1 - end) === to.at(-1 - end)) end++;
  return [start, from.length - start - end, to.slice(start, to.length - end)];
}

const spliced = (text: string, [at, deleted, inserted]: Splice = [0, 0, ""]): string =>
  text.slice(0, at) + inserted + text.slice(at + deleted);

/** Playing adds to the end, and changes the count at the start. */
const halvesOf = ({ input = "" }: Project): string[] => {
  const rest = input.indexOf("\n") + 1;
  return [input.slice(0, rest), input.slice(rest)];
};

function inputSplices(from: Project, to: Project): Splice[] | undefined {
  if (from.input === to.input) return undefined;
  const after = halvesOf(to);
  return halvesOf(from).map((half, at) => spliceBetween(half, after[at] as string) ?? [0, 0, ""]);
}

const namesOf = ({ files = {} }: Project): string[] => Object.keys(files);

/** A record of the keys that have a value, or undefined if none has. */
function recordOf<Value>(
  keys: string[],
  valueAt: (key: string) => Value | undefined,
): Record<string, Value> | undefined {
  const entries = keys.map((key) => [key, valueAt(key)]).filter(([, value]) => value !== undefined);
  return entries.length ? Object.fromEntries(entries) : undefined;
}

/** The fields beside the texts, such as the language. */
function settingOf(project: Project): Record<string, unknown> {
  const { source: _source, files: _files, input: _input, ...setting } = trimmed(project);
  return setting;
}

export function patchBetween(from: Project, to: Project): Patch {
  const [before, after, names] = [settingOf(from), settingOf(to), namesOf(to)];
  return {
    source: spliceBetween(from.source, to.source),
    files: recordOf(names, (name) => spliceBetween(textOf(from, name) ?? "", textOf(to, name) as string)),
    names: equal(namesOf(from), names) ? undefined : names,
    input: inputSplices(from, to),
    fields: recordOf(Object.keys({ ...before, ...after }), (field) =>
      equal(before[field], after[field]) ? undefined : (after[field] ?? null),
    ),
  };
}

export function patched(project: Project, patch: Patch): Project {
  const { source, files = {}, names = namesOf(project), input, fields } = patch;
  const splices = new Map(Object.entries(files));
  const halves = halvesOf(project).map((half, at) => spliced(half, input?.[at]));
  const setting: Record<string, unknown> = { ...settingOf(project), input: halves.join(""), ...fields };
  return trimmed({
    ...recordOf(Object.keys(setting), (field) => setting[field] ?? undefined),
    source: spliced(project.source, source),
    files: recordOf(names, (name) => spliced(textOf(project, name) ?? "", splices.get(name))),
  });
}

export const splicesOf = ({ source, files, input }: Patch): Splice[] => [
  ...(source ? [source] : []),
  ...Object.values(files ?? {}),
  ...Object.values(input ?? []),
];

/** Whether what has been read from storage can be applied. */
export const isPatch = (patch: Patch | undefined): boolean =>
  patch instanceof Object &&
  patch.files !== null &&
  (patch.names === undefined || Array.isArray(patch.names)) &&
  splicesOf(patch).every((splice) => Array.isArray(splice) && typeof splice[2] === "string");
