// Joins document.ts to markdown-it.
import { existsSync, readFileSync } from "node:fs";
import type { MarkdownIt, StateBlock, StateCore } from "markdown-it";
import { type Dialect, transform } from "./document.ts";
import type { Figure } from "./figure.ts";
import { type Location, linesIn } from "./location.ts";

/** What site generators say of the page that they render: `path` in VitePress, `page` in Eleventy. */
interface Env {
  path?: string;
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

/** The generator has taken the front matter off the text. */
function startOf({ env, src }: StateCore): Location {
  const { path, page } = env as Env;
  const file = path ?? page?.inputPath ?? "page.md";
  const whole = existsSync(file) ? readFileSync(file, "utf8").replace(/\r\n?/g, "\n") : "";
  const [frontMatter = ""] = src.startsWith("---") ? [] : (/^\uFEFF?---\n(?:.*\n)*?---\n/.exec(whole) ?? []);
  return { file, line: 1 + linesIn(frontMatter) };
}

/** `dialect` is called for each page that may have a debugger, so that others do not start the engine. */
export function lessonPlugin(md: MarkdownIt, dialect: () => Dialect): void {
  md.block.ruler.after("fence", "flecs_debugger", elementRule, { alt: ["paragraph", "reference", "blockquote"] });
  md.core.ruler.push("flecs_debugger", (state) => {
    if (state.inlineMode || !/debugger|data-flecs-/.test(state.src)) return;
    const { tokens, env } = state;
    transform({ md, tokens, start: startOf(state), dialect: dialect() });
    // VitePress renders the page again when one of these changes.
    const { includes } = env as { includes?: string[] };
    includes?.push(...tokens.flatMap(({ meta }) => (meta as { figure?: Figure } | null)?.figure?.paths ?? []));
  });
}
