// The program in what the reader has picked from their disk: a file, several, or a folder.
import { MAX_LINK_BYTES } from "../editor/link.ts";
import { decodeSource } from "../engine/decode.ts";
import { languageOfName, type Project } from "../engine/project.ts";
import { gather, isAside, ProjectError } from "../project/folder.ts";
import { guessLanguage } from "../project/language.ts";
import { folderOf, isUnit, nameOf } from "../project/paths.ts";

export interface Picked {
  name: string;
  project: Project;
  notes: string[];
}

async function textOf(file: File): Promise<string> {
  if (file.size > MAX_LINK_BYTES) throw new Error(`${file.name} is too large to be a program for the debugger.`);
  const text = decodeSource(new Uint8Array(await file.arrayBuffer()));
  if (text.includes("\0")) throw new Error(`${file.name} is not a text file.`);
  return text;
}

function withoutAsides(paths: string[]): string[] {
  const entries = new Map<string, Set<string>>();
  for (const path of paths)
    for (let at = path; folderOf(at); at = folderOf(at))
      entries.set(folderOf(at), (entries.get(folderOf(at)) ?? new Set<string>()).add(nameOf(at)));
  // The folder that was picked counts, whatever it is called.
  const asides = new Set(
    [...entries].flatMap(([at, names]) => (folderOf(at) && isAside(nameOf(at), [...names]) ? at : [])),
  );
  const isKept = (path: string): boolean => !path || (!asides.has(path) && isKept(folderOf(path)));
  return paths.filter(isKept);
}

export async function readPicked(picked: File[]): Promise<Picked> {
  const [first] = picked as [File];
  if (picked.length === 1 && !first.webkitRelativePath) {
    const source = await textOf(first);
    const language = isUnit(first.name) ? languageOfName(first.name) : guessLanguage(source);
    return { name: first.name, project: { source, language }, notes: [] };
  }
  const files = new Map(picked.map((file) => [file.webkitRelativePath || file.name, file]));
  const [folder] = first.webkitRelativePath.split("/");
  const read = async (path: string): Promise<string | undefined> => {
    const file = files.get(path);
    return file && textOf(file);
  };
  try {
    const { project, main, notes } = await gather({ named: [], found: withoutAsides([...files.keys()]), read });
    return { name: project.files && folder ? folder : nameOf(main), project, notes };
  } catch (error) {
    if (!(error instanceof ProjectError)) throw error;
    throw new Error(`${folder || "These files"} cannot be opened: ${error.message}.`);
  }
}
