// A program as a file that Open file reads back as the very same.
import { bytesOf, type StoredFile } from "../engine/data.ts";
import { type Project, sameProject } from "../engine/project.ts";
import { layoutOf } from "../project/files.ts";
import { MANIFEST, writeManifest } from "../project/manifest.ts";
import { isUnit, nameOf } from "../project/paths.ts";
import { languageOfFile, readFolder } from "./picked.ts";

/** Whether the files alone would be opened as this project. */
async function speakForThemselves(
  project: Project,
  layout: [path: string, bytes: Uint8Array<ArrayBuffer>][],
): Promise<boolean> {
  const files = new Map(layout.map(([path, bytes]) => [path, new File([bytes], nameOf(path))]));
  const opened = await readFolder("", files).catch(() => undefined);
  return sameProject(opened?.project, { ...project, main: layout[0]?.[0] });
}

export async function downloadOf(name: string, project: Project): Promise<File> {
  const stem = isUnit(name) ? name.replace(/\.\w+$/, "") : name;
  const { source, language = "cpp" } = project;
  if (sameProject(project, { source, language })) {
    const isRight =
      (isUnit(name) || /\.(h|hpp|hh|md|txt)$/.test(name)) && (languageOfFile(name, source) ?? "cpp") === language;
    return new File([source], isRight ? name : `${stem}.${language}`, { type: "application/octet-stream" });
  }
  const asBytes = ([path, file]: [string, StoredFile]): [string, Uint8Array<ArrayBuffer>] => [
    path,
    bytesOf(file) as Uint8Array<ArrayBuffer>,
  ];
  const layout = layoutOf(project).map(asBytes);
  if (!(await speakForThemselves(project, layout))) layout.push(asBytes([MANIFEST, writeManifest(project)]));
  return new File([(await import("./zip.ts")).zipOf(layout)], `${stem}.zip`, { type: "application/zip" });
}
