// `flecs-debugger/markdown-it`: debuggers, links to moments and predictions in Markdown. See docs/writing-lessons.md.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { MarkdownIt } from "markdown-it";
import { packagedRecorder } from "../recorder/packaged.ts";
import { fingerprinted, type Publish, viteShelf } from "../recorder/shelf.ts";
import { lessonPlugin } from "./plugin.ts";

export interface Options {
  /** Where to write the traces, and that folder's address in the site. `flecs-debugger/vite` makes it needless. */
  traces?: { folder: string; url: string };
}

const writeTo =
  (folder: string, url: string): Publish =>
  (name, text) => {
    const file = fingerprinted(name, text);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, file), text);
    return url.replace(/\/?$/, "/") + file;
  };

/** `md` is a markdown-it of version 14 or later. Their types differ, so none is named. */
export default function lessons(md: object, { traces }: Options = {}): void {
  lessonPlugin(md as MarkdownIt, () => ({
    recorder: packagedRecorder(),
    publish: traces ? writeTo(traces.folder, traces.url) : viteShelf.url ? viteShelf.publish : undefined,
    idPrefix: "flecs-debugger-",
  }));
}
