// Which programs `check` finds in what it is given. Most are one file; a folder with a main.c or main.cpp is one too.
import { existsSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { basename, dirname, join, sep } from "node:path";
import { BUILDS, type Build } from "../engine/trace.ts";
import { asideKind } from "../project/aside.ts";
import { hasMain } from "../project/folder.ts";
import { isBuiltIn } from "../project/paths.ts";
import { cannot, Failure } from "./failure.ts";
import { readSource, STDIN } from "./input.ts";
import { type Program, type Reading, readProgram } from "./program.ts";

const PROGRAM = /\.(c|cpp)$/i;

export interface Found {
  /** The main file. Its expected output lies beside it. */
  path: string;
  read(reading: Reading): Promise<Program>;
}

export const outFile = (path: string, build?: Build): string => path.replace(PROGRAM, build ? `.${build}.out` : ".out");
const hasOutFile = (path: string): boolean => [undefined, ...BUILDS].some((build) => existsSync(outFile(path, build)));
/** A file that cannot be read counts as a program, so that the user is told why. */
const standsAlone = async (path: string): Promise<boolean> =>
  hasOutFile(path) || readSource(path).then(hasMain, () => true);

/** Among a build's output, only a file with expected output counts. */
async function sourcesIn(folder: string, isTop: boolean, inAside: boolean): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(cannot(`read ${folder}`));
  const names = entries.map(({ name }) => name);
  const aside = inAside || (!isTop && asideKind(basename(folder), names) !== undefined);
  const sources: string[] = [];
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = join(folder, entry.name);
    if (entry.name.startsWith(".") || entry.name === "node_modules" || isBuiltIn(entry.name)) continue;
    if (entry.isDirectory()) sources.push(...(await sourcesIn(path, false, aside)));
    else if (PROGRAM.test(entry.name) && (!aside || hasOutFile(path))) sources.push(path);
  }
  return sources;
}

const alone = (path: string): Found => ({ path, read: (reading) => readProgram([path], reading) });
const isUnder = (folder: string, path: string): boolean => folder === "." || path.startsWith(folder + sep);

async function programsIn(top: string): Promise<Found[]> {
  const sources = await sourcesIn(top, true, false);
  const folderFor = (main: string): string =>
    basename(dirname(main)) === "src" && join(top, sep) !== join(dirname(main), sep)
      ? dirname(dirname(main))
      : dirname(main);
  const mains = sources.filter((path) => /^main\.\w+$/.test(basename(path)));
  const folders = mains.map(folderFor).sort((a, b) => b.length - a.length);
  const ownerOf = (path: string): string | undefined => folders.find((folder) => isUnder(folder, path));
  const programs = new Set<string>();
  for (const path of sources) {
    const isLoose = ownerOf(path) === undefined && !path.endsWith(".c");
    if (isLoose || mains.includes(path) || (await standsAlone(path))) programs.add(path);
  }
  return [...programs].map((path): Found => {
    if (!mains.includes(path)) return alone(path);
    const folder = folderFor(path);
    const except = (other: string): boolean => programs.has(other) || ownerOf(other) !== folder;
    return { path, read: (reading) => readProgram([path, folder], { ...reading, except }) };
  });
}

export async function findPrograms(path: string): Promise<Found[]> {
  if (path === STDIN) throw new Failure("check needs folders or files, since expected output lies beside each program");
  const isFolder = (await stat(path).catch(cannot(`read ${path}`))).isDirectory();
  const programs = isFolder ? await programsIn(path) : PROGRAM.test(path) ? [alone(path)] : [];
  if (programs.length) return programs;
  throw new Failure(
    isFolder ? `there is no .cpp file in ${path}, nor a .c program` : `${path} is not a .cpp file, nor a .c file`,
  );
}
