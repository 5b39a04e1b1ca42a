// What a build's compile_commands.json says of a program: its source files, header folders and macros.
import { isWithin, joined, pathFrom } from "./paths.ts";

export const COMPILE_COMMANDS = "compile_commands.json";
/** Where build tools write it, from the project's top. */
export const BUILD_FOLDERS = ["", "build", "builddir", "out", "build/debug", "build/Debug", "cmake-build-debug"];

/** How one source file is compiled. */
export interface Compilation {
  includeFolders: string[];
  /** The header folders that lie outside the project, as they are written. */
  foreignFolders: string[];
  defines: Record<string, string>;
}

interface Entry {
  directory: string;
  file: string;
  arguments?: string[];
  command?: string;
}

const isAbsolute = (path: string): boolean => /^([/\\]|[a-z]:)/i.test(path);
const resolved = (folder: string, path: string): string => (isAbsolute(path) ? joined(path) : joined(folder, path));

/** In the format, only `"` and `\` are special, though tools also write single quotes. A path on Windows keeps its `\`. */
const wordsOf = (command: string): string[] =>
  (command.match(/(?:\\.|"(?:\\.|[^"\\])*"|'[^']*'|[^\s"'\\])+/g) ?? []).map((word) =>
    word.replace(
      /\\(["'\\ ])|'([^']*)'|"((?:\\.|[^"\\])*)"/g,
      (_, escaped, single, double) => escaped ?? single ?? double.replace(/\\(["\\])/g, "$1"),
    ),
  );

/** As a compiler reads `-D`. */
export function readDefine(text: string): [name: string, value: string] {
  const at = text.indexOf("=");
  return at < 0 ? [text, "1"] : [text.slice(0, at), text.slice(at + 1)];
}

function flagsOf({ arguments: words, command = "" }: Entry): { folders: string[]; defines: Map<string, string> } {
  const [folders, defines] = [[] as string[], new Map<string, string>()];
  const rest = (words ?? wordsOf(command)).values();
  const flags = /(^|[/\\])(clang-)?cl(\.exe)?$/i.test(rest.next().value ?? "")
    ? /^[-/]([IDU])(.*)/s
    : /^-(I|D|U|isystem|iquote)(.*)/s;
  for (const word of rest) {
    const [, flag, joinedValue] = flags.exec(word) ?? [];
    if (!flag) continue;
    const value = joinedValue || (rest.next().value ?? "");
    if (flag === "D") defines.set(...readDefine(value));
    else if (flag === "U") defines.delete(value);
    else folders.push(value);
  }
  return { folders, defines };
}

/** Where the project lay when the file was written, which may have been on another machine: where most files fit. */
function formerTop(files: string[], present: Set<string>): string | undefined {
  const votes = new Map<string, number>();
  for (const file of files) {
    const steps = file.split("/");
    const cut = steps.findIndex((_, index) => present.has(steps.slice(index).join("/")));
    const top = steps.slice(0, cut).join("/");
    if (cut >= 0) votes.set(top, (votes.get(top) ?? 0) + 1);
  }
  return [...votes].sort(([, a], [, b]) => b - a)[0]?.[0];
}

const isEntry = (entry: Entry): boolean =>
  typeof entry?.directory === "string" &&
  typeof entry.file === "string" &&
  (entry.arguments?.every?.((word) => typeof word === "string") ?? typeof entry.command === "string");

/**
 * By the paths of those of `found` that it compiles. `top` is the project's folder, and `place` that of the file, from
 * there. Undefined if the text is damaged.
 */
export function readCompileCommands(
  text: string,
  top: string,
  place: string,
  found: string[],
): Map<string, Compilation> | undefined {
  let entries: Entry[];
  try {
    entries = JSON.parse(text);
  } catch {
    return undefined;
  }
  if (!Array.isArray(entries) || !entries.every(isEntry)) return undefined;
  const present = new Set(found.map((path) => pathFrom(top, path)));
  const whole = (entry: Entry, path: string): string => resolved(resolved(place, entry.directory), path);
  const former =
    formerTop(
      entries.map((entry) => whole(entry, entry.file)),
      present,
    ) ?? "";
  const isInside = (path: string): boolean => path === former || (isWithin(former, path) && !path.startsWith(".."));
  const moved = (path: string): string => joined(top, pathFrom(former, path));
  // A build often tells a game where its assets are, by their whole path.
  const withinProject = (value: string): string => {
    const [, path = "", slash] = /^"(.*?)(\/?)"$/.exec(value) ?? [];
    const isOwn = former && isAbsolute(path) && isInside(resolved("", path));
    return isOwn ? `"${pathFrom(former, resolved("", path)) || "."}${slash}"` : value;
  };

  const compilations = new Map<string, Compilation>();
  for (const entry of entries) {
    const file = whole(entry, entry.file);
    if (!isInside(file) || !present.has(pathFrom(former, file)) || compilations.has(moved(file))) continue;
    const { folders, defines } = flagsOf(entry);
    const isOwn = (folder: string): boolean => isInside(whole(entry, folder)) && (!!former || !isAbsolute(folder));
    compilations.set(moved(file), {
      includeFolders: folders.filter(isOwn).map((folder) => moved(whole(entry, folder))),
      foreignFolders: folders.filter((folder) => !isOwn(folder)),
      defines: Object.fromEntries([...defines].map(([name, value]) => [name, withinProject(value)])),
    });
  }
  return compilations;
}

export interface Macros {
  defines: Record<string, string>;
  fileDefines: Record<string, Record<string, string>>;
}

/** What all units share is said once. `units` are by their names in `fileDefines`, and `given` counts for more than any. */
export function macrosOf(units: Map<string, Compilation>, given: Record<string, string>): Macros {
  const all = [...units.values()];
  const isShared = ([name, value]: [string, string]): boolean => all.every(({ defines }) => defines[name] === value);
  const defines = { ...Object.fromEntries(Object.entries(all[0]?.defines ?? {}).filter(isShared)), ...given };
  const own = [...units]
    .map(
      ([unit, each]) => [unit, Object.entries(each.defines).filter(([name]) => !Object.hasOwn(defines, name))] as const,
    )
    .filter(([, entries]) => entries.length)
    .map(([unit, entries]) => [unit, Object.fromEntries(entries)]);
  return { defines, fileDefines: Object.fromEntries(own) };
}
