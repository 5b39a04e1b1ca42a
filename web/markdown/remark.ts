// `flecs-debugger/remark`: what the markdown-it plugin does, for remark and MDX. See docs/writing-lessons.md.
import type { Root } from "mdast";
import { siteShelf } from "../recorder/shelf.ts";
import { transform } from "./document.ts";
import { inline } from "./labels.ts";
import { startOfText } from "./location.ts";
import { piecesOfTree } from "./mdast.ts";
import { type Options, studioFor } from "./options.ts";

export type { Options };

/** What is used of a vfile. Its own type would make every user install the version that we name. */
interface PageFile {
  path?: string | undefined;
  toString(): string;
}

export default function lessons(options: Options = {}): (tree: object, file: PageFile) => void {
  return (tree, file) => {
    const [page, text] = [file.path ?? "page.md", String(file)];
    const pieces = piecesOfTree(tree as Root, text, startOfText(page, text));
    siteShelf.build(page, (admit) => transform(pieces, { ...studioFor(options), admit, inline }));
  };
}
