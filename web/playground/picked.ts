// The program in what the reader has picked from their disk: a file, several, a folder, or a .zip of one.
import { MAX_LINK_BYTES } from "../editor/link.ts";
import type { Build } from "../engine/builds.ts";
import { decodeSource } from "../engine/decode.ts";
import { languageOfName, type Project } from "../engine/project.ts";
import { type Aside, asideKind, asideNotes } from "../project/aside.ts";
import { findCopyOfFlecs, findFetchedFlecs } from "../project/flecs-copy.ts";
import { gather, ProjectError } from "../project/folder.ts";
import { guessLanguage } from "../project/language.ts";
import { folderOf, foldersUpFrom, isFlecs, isUnit, isWithin, joined, nameOf } from "../project/paths.ts";

export interface Picked {
  name: string;
  project: Project;
  notes: string[];
  /** The one that the project's own copy of flecs calls for. */
  build?: Build | undefined;
}

/** A file that is read only if the program needs it. */
export type Unread = Pick<File, "name" | "size" | "arrayBuffer">;

async function textOf(file: Unread): Promise<string> {
  if (file.size > MAX_LINK_BYTES) throw new Error(`${file.name} is too large to be a program for the debugger.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return decodeSource(bytes);
  } catch (error) {
    throw new Error(`${file.name} cannot be opened: ${(error as Error).message}.`);
  }
}

/** The outermost folders that are set aside. */
function asidesAmong(paths: string[]): Aside[] {
  const entries = new Map<string, Set<string>>();
  for (const path of paths)
    for (let at = path; folderOf(at); at = folderOf(at))
      entries.set(folderOf(at), (entries.get(folderOf(at)) ?? new Set<string>()).add(nameOf(at)));
  const asides: Aside[] = [];
  for (const path of [...entries.keys()].sort()) {
    const kind = asideKind(nameOf(path), [...(entries.get(path) ?? [])]);
    if (kind && !asides.some((outer) => isWithin(outer.path, path))) asides.push({ path, kind });
  }
  return asides;
}

/** `files` are by their paths within a folder, which may have no name. */
export async function readFolder(folder: string, files: Map<string, Unread>): Promise<Picked> {
  const paths = [...files.keys()];
  const asides = asidesAmong(paths);
  const found = paths.filter((path) => !asides.some((aside) => isWithin(aside.path, path)));
  const leftOut = (kept: string[]): string[] => {
    const units = paths.filter((path) => isUnit(path) && !kept.includes(path));
    return asideNotes(asides.filter((aside) => units.some((path) => isWithin(aside.path, path))));
  };
  const read = async (path: string): Promise<string | undefined> => {
    const file = files.get(path);
    return file && textOf(file);
  };
  const startingWith = async (prefix: string): Promise<string[]> =>
    paths.filter((path) => isWithin(prefix, path) || (path.startsWith(prefix) && folderOf(path) === folderOf(prefix)));
  const readBytes = async (path: string, most: number): Promise<Uint8Array | undefined> => {
    const file = files.get(path);
    return file && file.size <= most ? new Uint8Array(await file.arrayBuffer()) : undefined;
  };
  // A .zip usually holds one folder, which holds the project.
  const [first = ""] = paths[0]?.split("/") ?? [];
  const top = paths.every((path) => isWithin(first, path)) ? first : "";
  try {
    const { project, main, notes, unused } = await gather({ named: [], found, top, read, startingWith, readBytes });
    const kept = Object.keys(project.files ?? {}).map((file) => joined(folderOf(main), file));
    const name = (project.files || project.data) && folder ? folder : nameOf(main);
    const copy =
      (await findCopyOfFlecs(paths.filter(isFlecs).map(folderOf), readBytes)) ??
      (await findFetchedFlecs(foldersUpFrom(folderOf(main)), readBytes));
    const dated = copy?.defines ? { ...project, defines: { ...copy.defines, ...project.defines } } : project;
    const said = [...(copy ? [copy.note] : []), ...notes, ...unused, ...leftOut([main, ...kept])];
    return { name, project: dated, notes: said, ...(copy?.build && { build: copy.build }) };
  } catch (error) {
    if (!(error instanceof ProjectError)) throw error;
    throw new Error(`${[`${folder || "These files"} cannot be opened: ${error.message}`, ...leftOut([])].join(". ")}.`);
  }
}

/** The language that a lone file is opened in. */
export const languageOfFile = (name: string, source: string): Project["language"] =>
  isUnit(name) ? languageOfName(name) : guessLanguage(source);

export async function readPicked(picked: File[]): Promise<Picked> {
  const [first] = picked as [File];
  const [folder = ""] = first.webkitRelativePath.split("/");
  if (picked.length > 1 || folder) {
    const pathOf = (file: File): string => (folder ? file.webkitRelativePath.slice(folder.length + 1) : file.name);
    return readFolder(folder, new Map(picked.map((file) => [pathOf(file), file])));
  }
  if (/\.zip$/i.test(first.name))
    return readFolder(first.name.slice(0, -".zip".length), await (await import("./zip.ts")).filesInZip(first));
  const source = await textOf(first);
  return { name: first.name, project: { source, language: languageOfFile(first.name, source) }, notes: [] };
}
