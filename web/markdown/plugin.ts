// Joins document.ts to markdown-it.
import type { MarkdownIt, StateBlock } from "markdown-it";
import { Html } from "../page/html.ts";
import { siteShelf } from "../recorder/shelf.ts";
import { type Dialect, transform } from "./document.ts";
import { startOfText } from "./location.ts";
import { piecesOfTokens } from "./tokens.ts";

/** What site generators say of the page that they render. */
interface Env {
  /** In VitePress. Where `rewrites` have moved the page, `path` is its new place and `realPath` its file. */
  path?: string;
  realPath?: string;
  /** VitePress renders the page again when one of these changes. */
  includes?: string[];
  /** In Eleventy. */
  page?: { inputPath?: string };
}

/** Markdown would end the element at a blank line of its program, or take it for a paragraph. */
function elementRule(state: StateBlock, first: number, limit: number, silent: boolean): boolean {
  const line = (index: number): string => state.src.slice(state.bMarks[index], state.eMarks[index]);
  const isCode = (state.sCount[first] ?? 0) - state.blkIndent >= 4;
  if (!state.md.options.html || isCode || !/^\s*<flecs-debugger(\s|>|$)/.test(line(first))) return false;
  let last = first;
  while (last < limit && !line(last).includes("</flecs-debugger>")) last++;
  if (last === limit) return false;
  if (silent) return true;
  state.line = last + 1;
  const content = state.getLines(first, state.line, state.blkIndent, true);
  Object.assign(state.push("html_block", "", 0), { content, map: [first, state.line] });
  return true;
}

export function lessonPlugin(md: MarkdownIt, dialect: () => Dialect): void {
  const inline = (markdown: string): Html => new Html(md.renderInline(markdown, {}));
  md.block.ruler.after("fence", "flecs_debugger", elementRule, { alt: ["paragraph", "reference", "blockquote"] });
  md.core.ruler.push("flecs_debugger", ({ inlineMode, tokens, env, src }) => {
    if (inlineMode) return;
    const { realPath, path, page, includes } = env as Env;
    const start = startOfText(realPath ?? path ?? page?.inputPath ?? "page.md", src);
    const pieces = piecesOfTokens(tokens, start);
    siteShelf.build(start.file, (admit) => transform(pieces, { ...dialect(), admit, inline }));
    includes?.push(...(siteShelf.pages.get(start.file)?.programs ?? []));
  });
}
