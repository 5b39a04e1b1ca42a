// The program that the command's operands name: standard input, files, or folders.
import { stat } from "node:fs/promises";
import { basename, dirname, join, relative, resolve } from "node:path";
import type { Build } from "../engine/builds.ts";
import { type Project, trimmed } from "../engine/project.ts";
import { asideNotes, isDoubtful } from "../project/aside.ts";
import { COMPILE_COMMANDS } from "../project/compile-commands.ts";
import { findCopyOfFlecs, findFetchedFlecs } from "../project/flecs-copy.ts";
import { gather, ProjectError } from "../project/folder.ts";
import { folderOf, foldersUpFrom, isBuiltIn, isFlecs, isUnit, isWithin, joined } from "../project/paths.ts";
import { listed } from "../trace/base/words.ts";
import { Disk } from "./disk.ts";
import { excluder } from "./exclude.ts";
import { cannot, Failure } from "./failure.ts";
import { readSource, readText, STDIN } from "./input.ts";
import { keyOf, pathOf } from "./path-keys.ts";

export interface Program {
  /** The main file, as diagnostics name it. */
  name: string;
  source: string;
  /** What the engine needs beside the main file's text. */
  setting: Omit<Project, "source">;
  /** The one that the project's own copy of flecs calls for, unless the user has chosen one. */
  build?: Build | undefined;
  /** What was left out, though the user may have meant it to be read. */
  notes: string[];
  /** The same, but worth saying only if the program is refused. */
  suspicions: string[];
  /** The paths at which a change may change the program. */
  watched: string[];
}

export interface Reading extends Pick<Project, "language" | "includeFolders" | "defines" | "stubs"> {
  /** Globs for the files in a folder that are left out. */
  exclude?: string[] | undefined;
  /** Files and folders that the program may read, beside those that it names itself. */
  dataPaths?: string[] | undefined;
  inputPath?: string | undefined;
  /** The program is read as the offered fixes would leave it, under this build. */
  fix?: boolean | undefined;
  build?: Build | undefined;
  stopAfterFrames?: number | undefined;
  raiseLimits?: number | undefined;
  /** Files in a folder that are no part of this program. */
  except?: (path: string) => boolean;
}

export const projectOf = ({ source, setting }: Program): Project => ({ source, ...setting });

/** The path of one of a program's files. */
export const pathIn = ({ name }: Program, file: string | undefined): string =>
  file === undefined ? name : join(dirname(name), file);

const STDIN_NAME = "<stdin>";
export const isFromStdin = ({ name }: Program): boolean => name === STDIN_NAME;

/** The source file of the same name as each header, where the program lacks it. */
async function unitsLeftOut(disk: Disk, main: string, files: Record<string, string>): Promise<string[]> {
  const candidates = Object.keys(files)
    .flatMap((file) => [".c", ".cpp"].map((ending) => file.replace(/\.\w+$/, ending)))
    .filter((file) => isUnit(file) && !Object.hasOwn(files, file))
    .map((file) => join(dirname(main), file))
    .filter((path) => keyOf(path) !== keyOf(main));
  const places = await Promise.all(candidates.map((path) => disk.place(path)));
  const units = candidates.filter((_, index) => places[index] === "inside");
  return units.length ? [`${listed(units)} did not run. Name each source file, or their folder`] : [];
}

/** Allows them too. */
async function filesAt(disk: Disk, paths: string[]): Promise<string[]> {
  const files: string[] = [];
  for (const path of paths) {
    const isFolder = (await stat(path).catch(cannot(`read ${path}`))).isDirectory();
    await (isFolder ? disk.allow(path) : disk.allowFile(path));
    files.push(...(isFolder ? (await disk.under(path)).filter((file) => !basename(file).startsWith(".")) : [path]));
  }
  return files;
}

export async function readProgram(paths: string[], reading: Reading = {}): Promise<Program> {
  const program = await readAsSaved(paths, reading);
  if (!reading.fix) return program;
  const { withFixes } = await import("./fix.ts");
  const { source, ...setting } = await withFixes(
    projectOf(program),
    { ...reading, build: reading.build ?? program.build },
    (file) => pathIn(program, file),
  );
  return { ...program, source, setting };
}

async function readAsSaved(paths: string[], reading: Reading): Promise<Program> {
  const {
    language,
    includeFolders = [],
    defines,
    stubs = [],
    exclude = [],
    dataPaths = [],
    inputPath,
    except,
  } = reading;
  const isExcluded = excluder(exclude, paths);
  const disk = new Disk();
  /** By key, as the user has written them. */
  const named = new Map<string, string>();
  const found = new Map<string, string>();
  let top: string | undefined;
  for (const path of paths) {
    const kind = path === STDIN ? undefined : await stat(path).catch(cannot(`read ${path}`));
    if (kind?.isDirectory()) {
      await disk.allow(path);
      top ??= keyOf(path);
      for (const file of await disk.walk(path)) if (!except?.(file) && !isExcluded(file)) found.set(keyOf(file), file);
    } else if (paths.length === 1 || !isBuiltIn(keyOf(path)))
      named.set(keyOf(path === STDIN ? STDIN_NAME : path), path);
    // A pipe can be read only once, and has no folder.
    if (!kind?.isFile()) continue;
    await disk.allow(dirname(path));
    disk.consulted.add(resolve(path));
  }
  for (const folder of includeFolders) await disk.allow(folder);

  const shown = (key: string): string => {
    const path = named.get(key) ?? found.get(key) ?? relative("", pathOf(key));
    return path === STDIN ? STDIN_NAME : path;
  };
  const refused = new Set<string>();
  const read = async (key: string): Promise<string | undefined> => {
    if (named.has(key)) return readSource(named.get(key) as string, shown(key));
    if (basename(key) === COMPILE_COMMANDS && isExcluded(pathOf(key))) return undefined;
    const place = await disk.place(pathOf(key));
    if (place === "outside")
      refused.add(
        `${shown(key)} is not read, since it leads outside the folders that you named. Add its folder with -I`,
      );
    return place === "inside" ? readSource(pathOf(key), shown(key)) : undefined;
  };
  const choice = {
    named: [...named.keys()],
    found: [...found.keys()],
    top,
    includeFolders: includeFolders.map((folder) => keyOf(folder)),
    defines,
    data: (await filesAt(disk, dataPaths)).map((path) => keyOf(path)),
    startingWith: async (prefix: string): Promise<string[]> =>
      (await disk.startingWith(pathOf(prefix))).filter((path) => !isExcluded(path)).map((path) => keyOf(path)),
    readBytes: (key: string, most: number): Promise<Uint8Array | undefined> => disk.bytes(pathOf(key), most),
  };
  const { project, main, notes, unused } = await gather({ ...choice, read, shown }).catch((error: unknown) => {
    if (!(error instanceof ProjectError)) throw error;
    const advice = error.isTooLarge ? ["--exclude leaves out a folder, such as another library's"] : [];
    throw new Failure(
      [`cannot run ${listed(paths)}: ${error.message}`, ...advice, ...asideNotes(disk.asides)].join(". "),
    );
  });
  const { source, ...setting } = trimmed({
    ...project,
    language: language ?? project.language,
    stubs: [...(project.stubs ?? []), ...stubs],
    input: inputPath === undefined ? project.input : await readText(inputPath),
  });
  if (inputPath !== undefined) disk.consulted.add(resolve(inputPath));
  const unitsRead = [main, ...Object.keys(setting.files ?? {}).map((file) => joined(folderOf(main), file))].filter(
    isUnit,
  );
  // The user, or a download's manifest, may have named a folder's files after all.
  const left = disk.asides.filter(({ path }) => !unitsRead.some((key) => isWithin(keyOf(path), key)));
  notes.push(...asideNotes(left.filter(isDoubtful)).map((note) => `${note}. Name such a folder too, to read it`));
  const suspicions = [
    ...asideNotes(left.filter((aside) => !isDoubtful(aside))),
    ...unused,
    ...(found.size ? [] : await unitsLeftOut(disk, shown(main), setting.files ?? {})),
  ];
  const canWatch = (await Promise.all([...named.values()].map((path) => stat(path).catch(() => undefined)))).every(
    (kind) => kind?.isFile(),
  );
  const watched = canWatch && !paths.includes(STDIN) ? [...disk.consulted] : [];
  const flecsFolders = [
    ...(paths.includes(STDIN) ? [] : [folderOf(main)]),
    ...[...found.keys(), ...paths.map((path) => keyOf(path))].filter(isFlecs).map(folderOf),
    ...choice.includeFolders,
    ...disk.asides.map(({ path }) => keyOf(path)),
  ];
  const copy =
    (await findCopyOfFlecs(flecsFolders, choice.readBytes, shown)) ??
    (await findFetchedFlecs(paths.includes(STDIN) ? [] : foldersUpFrom(folderOf(main)), choice.readBytes, shown));
  if (copy?.build && !reading.build) notes.push(`${copy.note}. --build chooses another`);
  if (copy?.defines && !setting.defines?.FLECS_WRITTEN_FOR) notes.push(copy.note);
  return {
    name: shown(main),
    source,
    setting: copy?.defines ? { ...setting, defines: { ...copy.defines, ...setting.defines } } : setting,
    build: reading.build ? undefined : copy?.build,
    notes: [...notes, ...refused],
    suspicions,
    watched,
  };
}
