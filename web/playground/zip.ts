import { strToU8, zipSync } from "fflate";
import type { Project } from "../engine/project.ts";
import { layoutOf } from "../project/files.ts";

export function zipOf(project: Project): Blob {
  const entries = Object.fromEntries(layoutOf(project).map(([path, text]) => [path, strToU8(text)]));
  return new Blob([zipSync(entries) as Uint8Array<ArrayBuffer>], { type: "application/zip" });
}
