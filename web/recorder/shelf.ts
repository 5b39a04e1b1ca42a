import { createHash } from "node:crypto";
import { basename, extname } from "node:path";

/** Takes a file that a page needs, and gives the address at which the page will find it. */
export type Publish = (name: string, text: string) => string;

/** A name that is safe in an address, and that changes with the text, so that no cache holds an old one. */
export function fingerprinted(name: string, text: string): string {
  const stem = basename(name, extname(name)).replace(/[^\w-]+/g, "-");
  return `${stem}-${createHash("sha256").update(text).digest("hex").slice(0, 8)}${extname(name)}`;
}

export const isFingerprinted = (name: string): boolean => /-[0-9a-f]{8}\.json$/.test(name);

/** What the latest build of a page came to. */
interface PageRecord {
  /** The files that it has read, or tried to. */
  programs: string[];
  hasDebuggers?: boolean;
  failure?: unknown;
}

/** Files that wait for a site's build to write them, by their names, and what is known of the pages that need them. */
export class Shelf {
  readonly files = new Map<string, string>();
  readonly pages = new Map<string, PageRecord>();
  /** The address of the folder that they will be in. */
  url = "";

  readonly publish: Publish = (name, text) => {
    const file = fingerprinted(name, text);
    this.files.set(file, text);
    return this.url + file;
  };

  /** Keeps a record of what `act` does with a page. It must tell `reading` of each file that it reads. */
  build(page: string, act: (reading: (file: string) => void) => { figures: unknown[] }): void {
    const record: PageRecord = { programs: [] };
    this.pages.set(page, record);
    try {
      record.hasDebuggers = act((file) => record.programs.push(file)).figures.length > 0;
    } catch (error) {
      record.failure = error;
      throw error;
    }
  }

  pagesShowing(program: string): string[] {
    return [...this.pages].flatMap(([page, { programs }]) => (programs.includes(program) ? page : []));
  }

  failures(): unknown[] {
    return [...this.pages.values()].flatMap(({ failure }) => failure ?? []);
  }
}

const SHARED = Symbol.for("flecs-debugger.shelf");
const globals = globalThis as { [SHARED]?: Shelf };
globals[SHARED] ??= new Shelf();

/**
 * Where a Markdown plugin leaves files for the bundler's plugin, which sets its `url`. A site's config joins the two in
 * no other way. It is a global because Docusaurus evaluates this module once for each plugin that imports it.
 */
export const siteShelf: Shelf = globals[SHARED];
