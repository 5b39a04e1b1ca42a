// Which of a folder's files are the program, for the command line and the playground alike.
import { languageOfName, type Project, trimmed } from "../engine/project.ts";
import { counted, listed } from "../trace/base/words.ts";
import {
  BUILD_FOLDERS,
  COMPILE_COMMANDS,
  type Compilation,
  macrosOf,
  readCompileCommands,
} from "./compile-commands.ts";
import { type DataSource, gatherData } from "./data-files.ts";
import { includesIn } from "./includes.ts";
import { MANIFEST, type Manifest, readManifest } from "./manifest.ts";
import {
  folderOf,
  foldersUpFrom,
  isBuiltIn,
  isHeader,
  isUnit,
  isWithin,
  joined,
  MAX_FILES,
  MAX_PROGRAM_BYTES,
  nameOf,
  pathFrom,
  startOf,
} from "./paths.ts";
import { holdsAny, type Pattern, tokensOf } from "./tokens.ts";

/** Its message is written for the user. */
export class ProjectError extends Error {
  isTooLarge = false;
}

/** All paths start at one place, and have no `.` or `..`. */
export interface Choice extends DataSource {
  /** What the user has named, file by file. All are kept, and the first is the main one if none has `main`. */
  named: string[];
  /** What the folders that they have named hold, less the folders that are set aside. */
  found: string[];
  /** The first of those folders. */
  top?: string | undefined;
  includeFolders?: string[];
  defines?: Record<string, string> | undefined;
  /** The files that they have named as data. */
  data?: string[];
  /** Undefined for a file that does not exist or may not be read. */
  read(path: string): Promise<string | undefined>;
  /** A path as the user knows it. */
  shown?(path: string): string;
}

export interface Gathered {
  project: Project;
  /** The main file's path, as `Choice` has it. */
  main: string;
  /** What was left out though it looks like part of the program, in sentences. */
  notes: string[];
  /** The same, for headers that the program may not need. */
  unused: string[];
}

const OTHER_PROGRAMS = /^(tests?|examples?|samples?|bench(marks?)?)\//i;
const MAIN: Pattern = [["int", "auto", "void"], "main", "("];

export const hasMain = (text: string): boolean => holdsAny(tokensOf(text), [MAIN]);

const tooLarge = (what: string): ProjectError =>
  Object.assign(new ProjectError(`${what}. Choose a smaller folder, or only the files that the program needs`), {
    isTooLarge: true,
  });

/** The texts that have been read, within the engine's limits. */
class Texts extends Map<string, string> {
  private length = 0;

  fits(text: string): boolean {
    return this.size < MAX_FILES && this.length + text.length <= MAX_PROGRAM_BYTES;
  }

  add(path: string, text: string): void {
    if (this.size >= MAX_FILES) throw tooLarge(`the program has more files than the limit of ${MAX_FILES}`);
    // A lone file has a lower limit, which the engine words.
    if (this.size && !this.fits(text))
      throw tooLarge(`the program's files are larger than the limit of ${MAX_PROGRAM_BYTES / 2 ** 20} MB`);
    this.length += text.length;
    this.set(path, text);
  }
}

function chooseMain(mains: string[], units: string[], { named, shown = String }: Choice): string {
  const rank = (path: string): number => path.split("/").length + (/^main\./.test(nameOf(path)) ? 0 : 1000);
  const chosen = mains.filter((path) => named.includes(path));
  const best = chosen.length ? chosen : mains.filter((path) => mains.every((other) => rank(path) <= rank(other)));
  // A snippet has no main function, so only its name can mark it.
  const snippets = units.length === 1 ? units : units.filter((path) => /^main\./.test(nameOf(path)));
  const main = best[0] ?? named.find(isUnit) ?? named[0] ?? (snippets.length === 1 ? snippets[0] : undefined);
  if (best.length > 1)
    throw new ProjectError(`${listed(best.map(shown))} each have a main function: choose one of them`);
  if (main !== undefined) return main;
  throw new ProjectError(
    units.length ? `none of ${listed(units.map(shown))} has a main function` : "there is no .c or .cpp file",
  );
}

/** Reads whatever the texts include, looking where the engine will. Gives the folders from which their names lead to them. */
async function followIncludes(
  texts: Texts,
  main: string,
  { found, includeFolders = [], read }: Choice,
): Promise<string[]> {
  const starts: string[] = [];
  for (const [path, text] of texts) {
    for (const { name, quoted } of includesIn(text)) {
      if (isBuiltIn(name)) continue;
      const folders = [...(quoted ? [folderOf(path)] : []), ...includeFolders, ...foldersUpFrom(folderOf(main))];
      // A library's own folder is often named, as with -I /usr/include/SDL2, where a compiler would also look above it.
      folders.push(...includeFolders.filter((folder) => name.startsWith(`${nameOf(folder)}/`)).map(folderOf));
      const alike = found.filter((each) => each.endsWith(`/${name}`));
      for (const [index, candidate] of [...folders.map((folder) => joined(folder, name)), ...alike].entries()) {
        const header = texts.get(candidate) ?? (await read(candidate));
        if (header === undefined) continue;
        if (!texts.has(candidate)) texts.add(candidate, header);
        if (index >= folders.length) continue;
        starts.push(startOf(candidate, name));
        break;
      }
    }
  }
  return starts;
}

/** The manifest at the top of what was found, with its paths as `Choice` has them. */
async function manifestIn({ named, found, read, shown = String }: Choice): Promise<Manifest | undefined> {
  const path = found.find(
    (each) => nameOf(each) === MANIFEST && found.every((other) => isWithin(folderOf(each), other)),
  );
  if (path === undefined) return undefined;
  const manifest = readManifest((await read(path)) ?? "");
  if (!manifest)
    throw new ProjectError(`${shown(path)} is damaged, or from a newer version. Delete it to go by the files`);
  const main = joined(folderOf(path), manifest.main);
  // It no longer counts once its main file has gone, or the user has chosen another.
  if ((named[0] ?? main) !== main || (await read(main)) === undefined) return undefined;
  const fromMain = (each: string): string => joined(folderOf(main), each);
  return {
    ...manifest,
    main,
    files: manifest.files.map(fromMain),
    includeFolders: manifest.includeFolders?.map(fromMain),
    data: manifest.data?.map(fromMain),
  };
}

/** The project's compile_commands.json, if it has one that compiles any of its files. */
async function buildIn({ top, found, read, shown = String }: Choice): Promise<Map<string, Compilation> | undefined> {
  for (const place of top === undefined ? [] : BUILD_FOLDERS) {
    const path = joined(top as string, place, COMPILE_COMMANDS);
    const text = await read(path);
    if (text === undefined) continue;
    const compilations = readCompileCommands(text, top as string, place, found);
    if (!compilations)
      throw new ProjectError(`${shown(path)} is damaged. Build again, or delete it to go by the files`);
    if (compilations.size) return compilations;
  }
  return undefined;
}

export async function gather(choice: Choice): Promise<Gathered> {
  const manifest = await manifestIn(choice);
  const { read, shown } = choice;
  const named = [...(manifest ? [manifest.main, ...manifest.files] : []), ...choice.named];
  const build = manifest ? undefined : await buildIn(choice);
  const own = choice.found.filter((path) => !isBuiltIn(path) && !nameOf(path).startsWith("."));
  const isBuilt = (path: string): boolean => !build || build.has(path) || named.includes(path);
  const wanted = new Set([...named, ...own.filter(isUnit).filter(isBuilt)]);
  if (wanted.size > MAX_FILES)
    throw tooLarge(`there are ${wanted.size} source files, more than the limit of ${MAX_FILES}`);
  const all = new Texts();
  for (const path of wanted) {
    const text = await read(path);
    if (text !== undefined) all.add(path, text);
  }
  const units = [...all.keys()];
  const mains = units.filter((path) => units.length > 1 && hasMain(all.get(path) ?? ""));
  const main = manifest?.main ?? chooseMain(mains, units, choice);

  const isForeign = (path: string): boolean =>
    OTHER_PROGRAMS.test(pathFrom(folderOf(main), path).replaceAll("../", ""));
  const others = units.filter(
    (path) => path !== main && !named.includes(path) && (mains.includes(path) || isForeign(path)),
  );
  const texts = new Texts();
  for (const path of new Set([main, ...units])) if (!others.includes(path)) texts.add(path, all.get(path) ?? "");
  const compiled = [...texts.keys()].flatMap((path) => build?.get(path) ?? []);
  const includeFolders = [
    ...new Set([
      ...(choice.includeFolders ?? []),
      ...[manifest, ...compiled].flatMap((each) => each?.includeFolders ?? []),
    ]),
  ];
  const starts = await followIncludes(texts, main, { ...choice, includeFolders, found: own });
  const fromMain = (path: string): string => pathFrom(folderOf(main), path);
  const namedData = [...(choice.data ?? []), ...(manifest?.data ?? [])];
  const macroTexts = [choice, ...compiled].flatMap((each) => Object.values(each?.defines ?? {}));
  const data = await gatherData([...texts.values(), ...macroTexts], main, namedData, choice, shown ?? fromMain);
  // A macro may name a header, and the reader may want one yet.
  const spare = own.filter((path) => isHeader(path) && !texts.has(path));
  for (const path of spare.filter((each) => !isForeign(each)).slice(0, MAX_FILES)) {
    const text = await read(path).catch(() => undefined);
    if (text !== undefined && texts.fits(text) && text.length < MAX_PROGRAM_BYTES / 16) texts.add(path, text);
  }

  const paths = [...new Set([...(manifest?.files ?? []), ...[...texts.keys()].sort()])].filter(
    (path) => path !== main && texts.has(path),
  );
  const files = Object.fromEntries(paths.map((path) => [fromMain(path), texts.get(path) as string]));
  // The folders above the main file are named only as far as some path passes through them.
  const height = Math.max(
    0,
    ...[...paths, ...data.files.keys(), ...[...starts, ...data.starts].map((folder) => joined(folder, "file"))].map(
      (path) => fromMain(path).split("../").length - 1,
    ),
  );
  const compilations = [...(build ?? [])].filter(([path]) => texts.has(path));
  const macros = macrosOf(new Map(compilations.map(([path, each]) => [path === main ? "" : fromMain(path), each])), {
    ...manifest?.defines,
    ...choice.defines,
  });
  const project = trimmed({
    ...macros,
    ...manifest,
    defines: macros.defines,
    data: Object.fromEntries([...data.files].map(([path, file]) => [fromMain(path), file])),
    source: texts.get(main) as string,
    language: manifest?.language ?? languageOfName(main),
    files,
    includeFolders: includeFolders.map((folder) => fromMain(folder) || "."),
    main: main
      .split("/")
      .slice(-1 - height)
      .join("/"),
  });
  const without = (left: string[], noun: string, which: string): string[] =>
    left.length
      ? [`${nameOf(main)} runs without ${counted(left.length, noun)} ${which}: ${listed(left.map(shown ?? fromMain))}`]
      : [];
  const notes = [
    ...without(others, "file", "of other programs"),
    ...without(
      own.filter((path) => isUnit(path) && !isBuilt(path) && !texts.has(path)),
      "file",
      `that ${COMPILE_COMMANDS} does not list`,
    ),
    ...data.notes,
  ];
  const unread = spare.filter((path) => !texts.has(path));
  const foreign = [...new Set(compiled.flatMap(({ foreignFolders }) => foreignFolders))];
  const unused = without(unread, "header", "that it does not include");
  if (foreign.length)
    unused.push(`${COMPILE_COMMANDS} names header folders outside the project, which are not read: ${listed(foreign)}`);
  return { project, main, notes, unused };
}
