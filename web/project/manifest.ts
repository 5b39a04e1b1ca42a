// What a download says of its program where the files alone would be read as another. docs/playground.md has the format.
import { hasSetting, type Project, readProject } from "../engine/project.ts";
import { layoutOf } from "./files.ts";

export const MANIFEST = "flecs-debugger.json";
/** A reader of version 1 would run a program without its macros, data, stubs and input. */
const VERSIONS = [1, 2];

/** A project with paths in place of its texts. `main` starts at the manifest's folder, and `files` and `data` at the main file's. */
export interface Manifest extends Omit<Project, "source" | "files" | "main" | "data"> {
  data?: string[] | undefined;
  main: string;
  files: string[];
}

export function writeManifest(project: Project): string {
  const { source: _, files = {}, data, ...setting } = project;
  const paths = { main: layoutOf(project)[0]?.[0], files: Object.keys(files), data: data && Object.keys(data) };
  const manifest = { version: VERSIONS[Number(hasSetting(project))], ...setting, ...paths };
  return `${JSON.stringify(manifest, undefined, 2)}\n`;
}

/** Undefined if it is damaged, or of a later version. */
export function readManifest(text: string): Manifest | undefined {
  try {
    const { version, files, data = [], ...setting } = JSON.parse(text);
    const isSound =
      readProject({ ...setting, source: "", files: { ...files }, data: { ...data } }) &&
      Array.isArray(files) &&
      Array.isArray(data) &&
      data.every((path) => typeof path === "string");
    return VERSIONS.includes(version) && isSound && setting.main ? { ...setting, files, data } : undefined;
  } catch {
    return undefined;
  }
}
