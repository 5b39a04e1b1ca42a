// What a download says of its program where the files alone would be read as another. docs/playground.md has the format.
import { type Project, readProject } from "../engine/project.ts";
import { layoutOf } from "./files.ts";

export const MANIFEST = "flecs-debugger.json";
const VERSION = 1;

/** A project with paths in place of its texts. `main` starts at the manifest's folder, and `files` at the main file's. */
export interface Manifest extends Omit<Project, "source" | "files" | "main"> {
  main: string;
  files: string[];
}

export function writeManifest(project: Project): string {
  const { source: _, files = {}, ...setting } = project;
  const manifest = { version: VERSION, ...setting, main: layoutOf(project)[0]?.[0], files: Object.keys(files) };
  return `${JSON.stringify(manifest, undefined, 2)}\n`;
}

/** Undefined if it is damaged, or of a later version. */
export function readManifest(text: string): Manifest | undefined {
  try {
    const { version, files, ...setting } = JSON.parse(text);
    const isSound = readProject({ ...setting, source: "", files: { ...files } }) && Array.isArray(files);
    return version === VERSION && isSound && setting.main ? { ...setting, files } : undefined;
  } catch {
    return undefined;
  }
}
