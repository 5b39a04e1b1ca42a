// `flecs-debugger/markdown-it`: debuggers, links to moments and predictions in Markdown. See docs/writing-lessons.md.
import type { MarkdownIt } from "markdown-it";
import { type Options, studioFor } from "./options.ts";
import { lessonPlugin } from "./plugin.ts";

export type { Options };

/** `md` is a markdown-it of version 14 or later. Their types differ, so none is named. */
export default function lessons(md: object, options: Options = {}): void {
  // VitePress gives the page to Vue's compiler, which must keep out of a program's braces.
  lessonPlugin(md as MarkdownIt, () => ({ ...studioFor(options), marks: { "v-pre": "" } }));
}
