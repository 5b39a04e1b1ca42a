import { createHash } from "node:crypto";
import { basename, extname } from "node:path";

/** Takes a file that a page needs, and gives the address at which the page will find it. */
export type Publish = (name: string, text: string) => string;

/** A name that is safe in an address, and that changes with the text, so that no cache holds an old one. */
export function fingerprinted(name: string, text: string): string {
  const stem = basename(name, extname(name)).replace(/[^\w-]+/g, "-");
  return `${stem}-${createHash("sha256").update(text).digest("hex").slice(0, 8)}${extname(name)}`;
}

/** Files that wait for a site's build to write them, by their names. */
export class Shelf {
  readonly files = new Map<string, string>();
  /** The address of the folder that they will be in. */
  url = "";

  readonly publish: Publish = (name, text) => {
    const file = fingerprinted(name, text);
    this.files.set(file, text);
    return this.url + file;
  };
}

/** Where the Markdown plugin leaves files for the Vite plugin, which sets its `url`. A site's config joins them no other way. */
export const viteShelf = new Shelf();
