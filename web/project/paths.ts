// Paths with `/`, as the engine reads them. The page has no node:path.

/** These are the engine's, in engine/base/limits.h. */
export const MAX_FILES = 1000;
export const MAX_PROGRAM_BYTES = 4 * 2 ** 20;
export const MAX_DATA_FILES = 1000;
export const MAX_DATA_BYTES = 16 * 2 ** 20;
const MAX_FOLDERS_UP = 4;

export const isUnit = (path: string): boolean => /\.(c|cpp|cc|cxx)$/.test(path);
export const isHeader = (path: string): boolean => /\.(h|hpp|hh|hxx|inl|ipp|tpp|inc|def)$/.test(path);
export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
export const folderOf = (path: string): string => path.slice(0, Math.max(path.lastIndexOf("/"), 0));
export const isWithin = (folder: string, path: string): boolean => !folder || path.startsWith(`${folder}/`);
/** The engine stands in for flecs, so a copy of it is no part of a program. */
export const isFlecs = (path: string): boolean => /^flecs(_no_addons)?\.(c|h|hpp)$/.test(nameOf(path));
export const isRaylibHeader = (path: string): boolean => /^(raylib|raymath|rlgl|rcamera)\.h$/.test(nameOf(path));
const isRaylibSource = (path: string): boolean =>
  /^r(core|shapes|textures|text|models|audio|glfw)\.c$/.test(nameOf(path));
/** A file of a library that the engine stands in for. */
export const isBuiltIn = (path: string): boolean => isFlecs(path) || isRaylibHeader(path) || isRaylibSource(path);

/** Joins paths, without `.` and with `..` only at the start. */
export function joined(...paths: string[]): string {
  const steps: string[] = [];
  for (const step of paths.join("/").split(/[/\\]/)) {
    if (step === ".." && steps.length && steps.at(-1) !== "..") steps.pop();
    else if (step && step !== ".") steps.push(step);
  }
  return steps.join("/");
}

/** The way to `path` from `folder`. Both start at the same place. */
export function pathFrom(folder: string, path: string): string {
  const [from, to] = [folder ? folder.split("/") : [], path.split("/")];
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return [...from.slice(shared).map(() => ".."), ...to.slice(shared)].join("/");
}

/** A folder and those above it. The engine looks for headers and data in these, from the main file's on. */
export const foldersUpFrom = (folder: string): string[] =>
  Array.from({ length: MAX_FOLDERS_UP + 1 }, (_, height) => joined(folder, "../".repeat(height)));

/** The highest folder that a name passes through on its way to `path`. */
export const startOf = (path: string, name: string): string =>
  joined(path, "../".repeat(joined(name).replaceAll("../", "").split("/").length));
