import { isAbsolute, relative, sep } from "node:path";
import ignore from "ignore";

/** Whether a path is left out. A glob is read as in .gitignore, from the working folder and from each that is named. */
export function excluder(globs: string[], folders: string[]): (path: string) => boolean {
  const slashed = (path: string): string => path.replaceAll(sep, "/");
  const rules = ignore().add(
    globs.map((glob) => slashed(isAbsolute(glob) ? `/${relative("", glob)}` : glob).replace(/^\.\//, "/")),
  );
  const isInside = (path: string): boolean => ignore.isPathValid(path);
  return (path) => {
    const within = folders.map((folder) => slashed(relative(folder, path))).filter(isInside);
    const fromHere = slashed(relative("", path));
    return [...within, ...(isInside(fromHere) ? [fromHere] : [])].some((each) => rules.ignores(each));
  };
}
