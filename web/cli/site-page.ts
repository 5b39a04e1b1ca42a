// One page of a built site, with its debuggers checked and made to work.
import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { unescape as percentDecoded } from "node:querystring";
import { type Dialect, transform } from "../markdown/document.ts";
import { inline } from "../markdown/labels.ts";
import { placed } from "../markdown/location.ts";
import { type Edit, Markup } from "../markdown/markup.ts";
import { html } from "../page/html.ts";
import { SITE_FOLDER } from "../recorder/embed-files.ts";
import { packagedRecorder } from "../recorder/packaged.ts";
import type { Shelf } from "../recorder/shelf.ts";

export const TRACES_FOLDER = `${SITE_FOLDER}traces/`;

export interface FinishedPage {
  file: string;
  text: string;
  isChanged: boolean;
  debuggers: number;
  /** What could not be checked. */
  notes: string[];
}

// Each edit stands between two comments, the first of which holds the text that it replaced. A later run starts by
// putting that text back, so it checks what the author wrote against the programs as they are then.
const EDIT = /<!--flecs-debugger:([\w+/=]*)-->.*?<!--\/flecs-debugger-->/gs;
const withoutEdits = (text: string): string =>
  text.replace(EDIT, (_, before: string) => Buffer.from(before, "base64").toString());
const marked = (page: string, { from, to, text }: Edit): string =>
  `<!--flecs-debugger:${Buffer.from(page.slice(from, to)).toString("base64")}-->${text}<!--/flecs-debugger-->`;

/** The file that a browser would get for this address, or undefined if it is on another site. */
function fileAt(root: string, page: string, src: string): string | undefined {
  if (URL.canParse(src) || src.startsWith("//")) return undefined;
  const path = percentDecoded(src.replace(/[?#].*/s, ""));
  if (!path.startsWith("/")) return resolve(dirname(page), path);
  // The address starts with the site's base path, which the files do not tell.
  const steps = path.split("/");
  return steps.map((_, at) => join(root, ...steps.slice(at))).find(existsSync) ?? join(root, path);
}

function dialectFor(root: string, file: string, up: string, traces: Shelf): Dialect {
  return {
    recorder: packagedRecorder(),
    publish: (name, text) => up + TRACES_FOLDER + traces.publish(name, text),
    fileAt: (src) => fileAt(root, file, src),
    admit(program): void {
      const path = relative(root, program);
      if (path.split(sep)[0] === ".." || isAbsolute(path))
        throw new Error(`${relative("", program)} is outside the site: have your generator copy it in`);
    },
    inline,
    sparesIds: true,
    isComplete: true,
  };
}

/** Throws a `PageError` at the page's first mistake. Every address that it adds is relative, so any base path will do. */
export function finishPage(root: string, file: string, found: string, traces: Shelf): FinishedPage {
  const written = withoutEdits(found);
  const up = "../".repeat(relative(root, file).split(sep).length - 1);
  const markup = new Markup(written, { file, line: 1 }, "built");
  const { figures, unread } = transform(markup.pieces, dialectFor(root, file, up, traces));
  const debuggers = figures.length + unread.length;
  if (debuggers) {
    const folder = up + SITE_FOLDER;
    markup.addToHead(
      html`<link rel="stylesheet" href="${folder}lesson.css"><script type="module" src="${folder}flecs-debugger.js"></script>`,
    );
  }
  const text = markup.toString((edit) => marked(written, edit));
  const why = "this debugger's program is not in the site, so it and its links are not checked";
  return { file, text, isChanged: text !== found, debuggers, notes: unread.map(({ at }) => placed(at, why)) };
}
