// What each plugin adds to a site: the element's files, and the traces that the pages have left on the shelf.
import { readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join } from "node:path";
import { send } from "../cli/server.ts";
import { EMBED, embedFiles, SITE_FOLDER } from "../recorder/embed-files.ts";
import { siteShelf } from "../recorder/shelf.ts";

const read = (name: string): string | Buffer | undefined =>
  siteShelf.files.get(name) ?? (embedFiles().includes(name) ? readFileSync(join(EMBED, name)) : undefined);

/** By their paths in the built site. */
export const siteFiles = (): [path: string, content: string | Buffer][] =>
  [...embedFiles(), ...siteShelf.files.keys()].map((name) => [SITE_FOLDER + name, read(name) as string | Buffer]);

/** Serves them in a development server. */
export function serveFiles(request: IncomingMessage, response: ServerResponse, next: () => void): void {
  const [, name = ""] = new RegExp(`/${SITE_FOLDER}([\\w.-]+)(?:\\?|$)`).exec(request.url ?? "") ?? [];
  const body = name ? read(name) : undefined;
  if (body === undefined) next();
  else send(response, 200, body, name);
}
