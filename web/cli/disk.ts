// The part of the disk that a program may be read from: the folders that the user has named, and nothing beyond.
import type { Dirent } from "node:fs";
import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { basename, dirname, join, resolve, sep } from "node:path";
import { type Aside, asideKind } from "../project/aside.ts";
import { isUnit } from "../project/paths.ts";
import { cannot, Failure } from "./failure.ts";

/** A project has far fewer. A home folder has far more, and should be refused at once. */
const MAX_ENTRIES = 20_000;

/** A folder that is set aside may be huge, so the search for a source file in it ends after so many folders. */
const MAX_SEARCHED = 200;

async function holdsUnit(top: string): Promise<boolean> {
  const folders = [top];
  for (const [index, folder] of folders.entries()) {
    if (index === MAX_SEARCHED) break;
    for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
      if (entry.isDirectory()) folders.push(join(folder, entry.name));
      else if (isUnit(entry.name)) return true;
    }
  }
  return false;
}

export class Disk {
  /** The folders with source files that `walk` has passed over. */
  readonly asides: Aside[] = [];
  /** Every file and folder that has been looked for, found or not. A change to any may change the program. */
  readonly consulted = new Set<string>();
  private readonly roots: string[] = [];
  private readonly files = new Set<string>();
  private readonly listings = new Map<string, Promise<Dirent[]>>();
  private entries = 0;

  async allow(folder: string): Promise<void> {
    this.roots.push(join(await realpath(folder).catch(cannot(`read ${folder}`)), sep));
  }

  async allowFile(path: string): Promise<void> {
    this.files.add(await realpath(path));
  }

  /** Where a path leads once its links are followed. */
  async place(path: string): Promise<"inside" | "outside" | "nowhere"> {
    const real = await realpath(path).catch(() => undefined);
    const isInside = real === undefined || this.files.has(real) || this.roots.some((root) => real.startsWith(root));
    if (isInside) this.consulted.add(resolve(path));
    if (real === undefined || !(await stat(real)).isFile()) return "nowhere";
    return isInside ? "inside" : "outside";
  }

  /** Nothing, for a folder outside those that are allowed. */
  private async list(folder: string): Promise<Dirent[]> {
    const real = await realpath(folder).catch(() => undefined);
    if (real === undefined || !this.roots.some((root) => join(real, sep).startsWith(root))) return [];
    return readdir(folder, { withFileTypes: true }).catch(() => []);
  }

  /** The files that are allowed and whose paths start so, in the prefix's own folder and under one of that very name. */
  async startingWith(prefix: string): Promise<string[]> {
    const folder = dirname(prefix);
    if (!this.listings.has(folder)) this.listings.set(folder, this.list(folder));
    const files: string[] = [];
    for (const { name } of (await this.listings.get(folder)) ?? []) {
      const path = join(folder, name);
      if (!name.startsWith(basename(prefix))) continue;
      if ((await this.place(path)) === "inside") files.push(path);
      else if (path === prefix) files.push(...(await this.under(path)));
    }
    return files;
  }

  /** Every file that is allowed under a folder, up to as many as a folder may have. */
  async under(top: string): Promise<string[]> {
    const [folders, files] = [[top], [] as string[]];
    for (const folder of folders)
      for (const entry of files.length < MAX_ENTRIES ? await this.list(folder) : []) {
        const path = join(folder, entry.name);
        if (entry.isDirectory() && !entry.name.startsWith(".")) folders.push(path);
        else if ((await this.place(path)) === "inside") files.push(path);
      }
    return files.sort();
  }

  /** Undefined if the file is not allowed, or has more than `most` bytes. */
  async bytes(path: string, most: number): Promise<Uint8Array | undefined> {
    if ((await this.place(path)) !== "inside" || (await stat(path)).size > most) return undefined;
    return readFile(path).catch(cannot(`read ${path}`));
  }

  /** The files under a folder, less those of builds and tools. A link to a folder is not followed. */
  async walk(folder: string, top = folder): Promise<string[]> {
    const entries = await readdir(folder, { withFileTypes: true }).catch(
      folder === top ? cannot(`read ${top}`) : () => [],
    );
    const names = entries.map(({ name }) => name);
    const kind = folder === top ? undefined : asideKind(basename(folder), names);
    if (kind) return this.passOver({ path: folder, kind });
    this.entries += entries.length;
    if (this.entries > MAX_ENTRIES)
      throw new Failure(`${top} holds more than ${MAX_ENTRIES} files: name the program's own folder, or its files`);
    this.consulted.add(resolve(folder));
    const files: string[] = [];
    for (const entry of entries) {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) files.push(...(await this.walk(path, top)));
      else if (entry.isSymbolicLink() && (await stat(path).catch(() => undefined))?.isDirectory())
        await this.passOver({ path, kind: "link" });
      else files.push(path);
    }
    return files.sort();
  }

  private async passOver(aside: Aside): Promise<[]> {
    if (await holdsUnit(aside.path)) this.asides.push(aside);
    return [];
  }
}
