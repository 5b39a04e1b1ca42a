// web/project names a file by a key: its whole path, with `/`, and without one at the start.
import nodePath, { type PlatformPath } from "node:path";

/** On Windows the root, such as `C:\` or `\\wsl$\Ubuntu\`, is escaped into one step, so that tidying a key cannot harm it. */
export function keyOf(file: string, { resolve, parse, sep }: PlatformPath = nodePath): string {
  const whole = resolve(file);
  const { root } = parse(whole);
  const steps = whole.slice(root.length).split(sep);
  return [root === "/" ? "" : encodeURIComponent(root), ...steps].filter(Boolean).join("/");
}

export function pathOf(key: string, { join, sep }: PlatformPath = nodePath): string {
  if (sep === "/") return `/${key}`;
  const [root = "", ...steps] = key.split("/");
  return join(decodeURIComponent(root), ...steps);
}
