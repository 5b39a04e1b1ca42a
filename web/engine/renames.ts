import type { Project } from "./project.ts";

/** The new name of each file that a change has renamed. A rename keeps a file's position among the others. */
export function renamesBetween({ files: before = {} }: Project, { files: after = {} }: Project): Map<string, string> {
  const [old, names] = [Object.keys(before), Object.keys(after)];
  if (old.length !== names.length) return new Map();
  const pairs = old.map((name, index) => [name, names[index] as string] as const);
  return new Map(pairs.filter(([from, to]) => !Object.hasOwn(after, from) && !Object.hasOwn(before, to)));
}
