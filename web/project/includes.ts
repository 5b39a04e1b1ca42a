// The `#include` lines of a program's files.
import type { Project } from "../engine/project.ts";
import { folderOf, foldersUpFrom, isRaylibHeader, joined, nameOf, pathFrom } from "./paths.ts";
import { contentOf, tokensOf } from "./tokens.ts";

export interface Include {
  name: string;
  quoted: boolean;
  /** Where the name is, with its quotes or angle brackets. */
  start: number;
  end: number;
}

export const includesIn = (source: string): Include[] =>
  tokensOf(source)
    .filter(({ kind }) => kind === "header")
    .map((header) => ({
      name: contentOf(header),
      quoted: header.text.startsWith('"'),
      start: header.at,
      end: header.at + header.text.length,
    }));

export const includesRaylib = ({ source, files = {} }: Pick<Project, "source" | "files">): boolean =>
  [source, ...Object.values(files)].some((text) => includesIn(text).some(({ name }) => isRaylibHeader(name)));

/** The file that a name leads to, looking where the engine does. `beside` is the includer's folder, for a quoted name. */
function headerFor({ files = {}, includeFolders = [] }: Project, name: string, beside?: string): string | undefined {
  const folders = [...(beside === undefined ? [] : [beside]), ...includeFolders, ...foldersUpFrom("")];
  const alike = Object.keys(files).filter((path) => path.endsWith(`/${name}`));
  const direct = folders.map((folder) => joined(folder, name)).find((path) => Object.hasOwn(files, path));
  return direct ?? (alike.length === 1 ? alike[0] : undefined);
}

export interface Followed {
  project: Project;
  /** How many lines have changed. */
  count: number;
}

/** After a file has moved from `from` to `to`, makes every `#include` lead where it led before, the file's own too. */
export function followMove(before: Project, after: Project, from: string, to: string): Followed {
  let count = 0;
  /** How the name must now be written, if it no longer leads where it did. */
  const mended = ({ name, quoted }: Include, path: string): string | undefined => {
    const [was, is] = [path === to ? from : path, path].map((each) => (quoted ? folderOf(each) : undefined));
    const old = headerFor(before, name, was);
    const wanted = old === from ? to : old;
    // A compiler, unlike the engine, does not look for a header in folders that nobody has named.
    const [moved, renamed] = [folderOf(from) !== folderOf(to), joined(folderOf(name), nameOf(wanted ?? ""))];
    const wasDirect = old === joined(was ?? "", name);
    const needsPath = moved && (old === from || (path === to && wasDirect));
    if (wanted === undefined || (!needsPath && headerFor(after, name, is) === wanted)) return undefined;
    const keepsForm = !needsPath && headerFor(after, renamed, is) === wanted;
    const written = keepsForm ? renamed : pathFrom(folderOf(path), wanted);
    return keepsForm && !quoted ? `<${written}>` : `"${written}"`;
  };
  const follow = (source: string, path: string): string =>
    includesIn(source).reduceRight((text, include) => {
      const updated = mended(include, path);
      if (updated === undefined || updated === text.slice(include.start, include.end)) return text;
      count++;
      return text.slice(0, include.start) + updated + text.slice(include.end);
    }, source);
  const files = Object.entries(after.files ?? {}).map(([path, text]) => [path, follow(text, path)]);
  return { project: { ...after, source: follow(after.source, ""), files: Object.fromEntries(files) }, count };
}
