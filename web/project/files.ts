// Adding, renaming and removing a project's files. A name that will not do is an Error, written for the reader.
import type { StoredFile } from "../engine/data.ts";
import { languageOfName, mainName, type Project, withLanguage, withText } from "../engine/project.ts";
import { folderOf, isFlecs, isHeader, isRaylibHeader, isUnit, joined, MAX_FILES, nameOf } from "./paths.ts";

const MAX_NAME_LENGTH = 200;

function checkedName(project: Project, typed: string, own?: string): string {
  const name = joined(typed.trim());
  if (!isUnit(name) && !isHeader(name)) throw new Error("End the name with .h, .hpp, .c or .cpp.");
  if (name.length > MAX_NAME_LENGTH) throw new Error(`A name has at most ${MAX_NAME_LENGTH} characters.`);
  if (/[\p{C}<>:"|?*]/u.test(name)) throw new Error('A name cannot hold < > : " | ? or *.');
  if (isFlecs(name)) throw new Error("flecs is built in, so it needs no file.");
  if (isRaylibHeader(name)) throw new Error("raylib is built in, so it needs no file.");
  // Many disks cannot hold two names that differ only in case.
  const taken = [mainName(project), ...Object.keys(project.files ?? {})].find(
    (each) => each !== own && each.toLowerCase() === name.toLowerCase(),
  );
  if (taken) throw new Error(`There is a ${taken} already.`);
  return name;
}

export interface Named {
  project: Project;
  file: string | undefined;
}

/** The playground calls a program so while it has no name. */
const UNNAMED = /^(playground|shared)\.\w+$/;

/** A lone file goes by the page's label. Once it has others beside it, the project itself must hold its name. */
export function withMainNamed(project: Project, label = ""): Project {
  if (project.files) return project;
  const isName = isUnit(label) && !UNNAMED.test(label) && label === nameOf(label);
  const named = { ...project, main: isName ? label : mainName(project) };
  const language = project.language ?? "cpp";
  return (languageOfName(named.main) ?? "cpp") === language ? named : withLanguage(named, language);
}

export function addFile(project: Project, typed: string): Named {
  if (Object.keys(project.files ?? {}).length + 1 >= MAX_FILES)
    throw new Error(`A program has at most ${MAX_FILES} files.`);
  const file = checkedName(project, typed);
  return { project: withText(project, file, isUnit(file) ? "#include <flecs.h>\n\n" : "#pragma once\n\n"), file };
}

export function renameFile(project: Project, old: string | undefined, typed: string): Named {
  const name = checkedName(project, typed, old ?? mainName(project));
  if (old !== undefined) {
    const entries = Object.entries(project.files ?? {}).map(([path, text]) => [path === old ? name : path, text]);
    return { project: { ...project, files: Object.fromEntries(entries) }, file: name };
  }
  if (name !== nameOf(name) || !isUnit(name)) throw new Error("The main file needs a .c or .cpp name, with no folder.");
  const main = joined(folderOf(project.main ?? ""), name);
  return { project: { ...project, main, language: languageOfName(name) ?? "cpp" }, file: undefined };
}

export const removeFile = (project: Project, file: string): Project => ({
  ...project,
  files: Object.fromEntries(Object.entries(project.files ?? {}).filter(([path]) => path !== file)),
});

/** Every source and data file by its path from the project's top, which no path leaves. */
export function layoutOf(project: Project): [path: string, content: StoredFile][] {
  const files = Object.entries({ ...project.files, ...project.data, ...project.files });
  let folder = joined(folderOf(project.main ?? "")).replace(/^(\.\.(\/|$))+/, "");
  while (files.some(([path]) => joined(folder, path).startsWith("../"))) folder = joined("src", folder);
  return [[mainName(project), project.source] as const, ...files].map(([path, text]) => [joined(folder, path), text]);
}
