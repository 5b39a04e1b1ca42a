// `flecs-debugger site DIR`: does for a built site what the Markdown plugins do while one is being built.
import { isUtf8 } from "node:buffer";
import { mkdir, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { PageError } from "../markdown/location.ts";
import { EMBED, embedFiles, SITE_FOLDER } from "../recorder/embed-files.ts";
import { isFingerprinted, Shelf } from "../recorder/shelf.ts";
import { counted } from "../trace/base/words.ts";
import { cannot, EXIT, Failure } from "./failure.ts";
import { type FinishedPage, finishPage, TRACES_FOLDER } from "./site-page.ts";
import { complain, say } from "./terminal.ts";

/** A link to a file or folder is not followed, so nothing outside the site is rewritten. */
async function pagesIn(folder: string): Promise<string[]> {
  const pages: string[] = [];
  for (const entry of await readdir(folder, { withFileTypes: true }).catch(cannot(`read ${folder}`))) {
    const path = join(folder, entry.name);
    if (entry.isDirectory() && entry.name !== "node_modules") pages.push(...(await pagesIn(path)));
    else if (entry.isFile() && /\.html?$/i.test(entry.name)) pages.push(path);
  }
  return pages.sort();
}

/** Undefined for the many pages that have nothing to do with a debugger. */
async function finishFile(root: string, file: string, traces: Shelf): Promise<FinishedPage | undefined> {
  const bytes = await readFile(file).catch(cannot(`read ${file}`));
  if (!["debug", "data-flecs"].some((word) => bytes.includes(word))) return undefined;
  const page = finishPage(root, file, bytes.toString(), traces);
  if (page.isChanged && !isUtf8(bytes))
    throw new PageError({ file, line: 1 }, "this page is not in UTF-8, and rewriting it would damage its text");
  return page;
}

async function writeFolder(root: string, traces: Shelf): Promise<void> {
  const folder = join(root, TRACES_FOLDER);
  await mkdir(folder, { recursive: true });
  for (const name of await readdir(folder)) if (isFingerprinted(name)) await rm(join(folder, name));
  for (const [name, text] of traces.files) await writeFile(join(folder, name), text);
  // Not copied, since the package's own files may be read-only, and a second run must be able to write them again.
  for (const name of embedFiles()) await writeFile(join(root, SITE_FOLDER, name), await readFile(join(EMBED, name)));
}

async function finishSite(folder: string): Promise<number> {
  const root = resolve(folder);
  if (!(await stat(root).catch(cannot(`read ${folder}`))).isDirectory())
    throw new Failure(`${folder} is a file: name the folder that your site was built into`);
  const own = embedFiles().map((name) => join(root, SITE_FOLDER, name));
  const files = (await pagesIn(root)).filter((file) => !own.includes(file));
  if (!files.length) throw new Failure(`${folder} has no HTML pages: name the folder that your site was built into`);

  const traces = new Shelf();
  const pages: FinishedPage[] = [];
  const mistakes: string[] = [];
  for (const file of files) {
    try {
      const page = await finishFile(root, file, traces);
      if (page) pages.push(page);
    } catch (error) {
      if (!(error instanceof PageError)) throw error;
      mistakes.push(error.message);
    }
  }
  complain([...pages.flatMap(({ notes }) => notes), ...mistakes].flatMap((message) => message.split("\n")));
  if (mistakes.length) {
    complain([`${counted(mistakes.length, "page has a mistake", "pages have mistakes")}, so nothing was written.`]);
    return EXIT.failed;
  }

  const shown = pages.filter(({ debuggers }) => debuggers);
  if (shown.length) await writeFolder(root, traces).catch(cannot(`write ${join(folder, SITE_FOLDER)}`));
  for (const { file, text, isChanged } of pages)
    if (isChanged) await writeFile(file, text).catch(cannot(`write ${file}`));
  const total = shown.reduce((sum, { debuggers }) => sum + debuggers, 0);
  say([
    total
      ? `${folder}: ${counted(total, "debugger")} on ${counted(shown.length, "page")}, with their files in ${join(folder, SITE_FOLDER)}`
      : `${folder}: no page has a debugger`,
  ]);
  return EXIT.ok;
}

export async function site(folders: string[]): Promise<number> {
  let status: number = EXIT.ok;
  for (const folder of folders) status = Math.max(status, await finishSite(folder));
  return status;
}
