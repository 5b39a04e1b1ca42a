// Turns the tokens of one Markdown page into debuggers, and the links and blocks that are about them.
import { basename, dirname, resolve } from "node:path";
import type { MarkdownIt, Token } from "markdown-it";
import { Html } from "../page/html.ts";
import { BLOCKS, type Block, type Fence } from "./blocks.ts";
import { type Figure, figureAt, readProgram, type Settings, type Studio } from "./figure.ts";
import { foldSections, replace } from "./fold.ts";
import { momentLink } from "./links.ts";
import { below, type Location, linesIn, located } from "./location.ts";
import { parseAttributes, rewriteElements, rewriteLinks } from "./tags.ts";

export interface Dialect extends Studio {
  /** Goes before the number of a debugger that is given no id. */
  idPrefix: string;
  /** Finds the program that a `debugger` fence names, if that is not simply a path from the page. */
  locate?(name: string): { file: string; settings: Settings };
  blocks?: Record<string, Block>;
}

export interface Page {
  md: MarkdownIt;
  tokens: Token[];
  /** Where the text that was parsed begins. */
  start: Location;
  dialect: Dialect;
}

type Figures = Map<number, Figure>;

const locationOf = ({ start }: Page, token: Token): Location => below(start, token.map?.[0] ?? 0);

function fenceOf({ info, content }: Token): Fence {
  const [name = "", argument] = info.trim().split(/\s+/);
  return { name, argument, body: content.replace(/\n$/, "") };
}

/** A fence `cpp debugger SETTINGS`, or `c debugger`, holds its program. A fence `debugger FILE` holds its settings. */
function fencedFigure(page: Page, token: Token): Figure | undefined {
  const { dialect } = page;
  const at = locationOf(page, token);
  const [, plus, written] = /^\s*c(pp|\+\+)?\s+debugger\b(.*)/.exec(token.info) ?? [];
  if (written !== undefined) {
    const program = { source: token.content, start: below(at, 1), language: plus ? undefined : ("c" as const) };
    return figureAt(at, dialect, () => program, { remember: "", ...parseAttributes(written) });
  }
  const [, name] = /^\s*debugger\b\s*(.*?)\s*$/.exec(token.info) ?? [];
  if (name === undefined) return undefined;
  const { file, settings } = located(at, () => {
    if (!name) throw new Error("name the program's file after the word debugger");
    return dialect.locate?.(name) ?? { file: resolve(dirname(at.file), name), settings: { label: basename(name) } };
  });
  const given = [...token.content.matchAll(/^([\w-]+)(?:: *(.*))?$/gm)].map(([, key, value]) => [key, value ?? ""]);
  return figureAt(at, dialect, () => readProgram(file), { remember: "", ...settings, ...Object.fromEntries(given) });
}

function placeFigures(page: Page): { figures: Figures; all: Figure[] } {
  const figures: Figures = new Map();
  const all: Figure[] = [];
  let unnamed = 0;
  page.tokens.forEach((token, index) => {
    const found = (figure: Figure): void => {
      figure.settings.id ??= `${page.dialect.idPrefix}${++unnamed}`;
      figures.set(index, figure);
      all.push(figure);
      token.meta = { ...token.meta, figure };
    };
    const fenced = token.type === "fence" && fencedFigure(page, token);
    if (fenced) {
      found(fenced);
      replace(token, fenced.toHtml());
    } else if (token.type === "html_block")
      token.content = rewriteElements(page.dialect, token.content, locationOf(page, token), found);
  });
  return { figures, all };
}

/** For each token, the debugger that it is about: the first under the same heading, until another comes. */
function subjectsOf({ tokens }: Page, figures: Figures): (Figure | undefined)[] {
  let current = figures.values().next().value;
  return tokens.map((token, index) => {
    if (token.type === "heading_open") {
      const next = tokens.findIndex((each, at) => at > index && (figures.has(at) || each.type === "heading_open"));
      current = figures.get(next) ?? current;
    }
    current = figures.get(index) ?? current;
    return current;
  });
}

function resolveLinks(inline: Token, start: Location, figure: Figure | undefined, all: Figure[]): void {
  let at = start;
  let open = false;
  for (const token of inline.children ?? []) {
    const href = `${token.attrGet("href") ?? ""}`;
    if (token.type === "html_inline") token.content = rewriteLinks(token.content, at, all);
    at = below(at, token.type.endsWith("break") ? 1 : linesIn(token.content));
    if (token.type === "link_close" && open) replace(token, new Html("</a>"));
    if (token.type !== "link_open") continue;
    open = href.startsWith("@") && figure !== undefined;
    if (figure && open)
      replace(
        token,
        located(at, () => momentLink(figure, decodeURIComponent(href.slice(1)))),
      );
  }
}

/** A page with no debugger keeps its `output` fences and its headings as they are. */
export function transform(page: Page): void {
  const { md, tokens, dialect } = page;
  const { figures, all } = placeFigures(page);
  const subjects = subjectsOf(page, figures);
  const blocks = new Map(Object.entries({ ...BLOCKS, ...dialect.blocks }));
  const fences = tokens.map((token) => (token.type === "fence" ? fenceOf(token) : undefined));
  const inline = (markdown: string): Html => new Html(md.renderInline(markdown, {}));
  // The cells of a table have no lines of their own.
  let at = page.start;
  tokens.forEach((token, index) => {
    const [figure, fence] = [subjects[index], fences[index]];
    const block = fence && blocks.get(fence.name);
    if (token.map) at = locationOf(page, token);
    if (token.type === "inline") resolveLinks(token, at, figure, all);
    else if (token.type === "html_block") token.content = rewriteLinks(token.content, at, all);
    else if (figure && fence && block) {
      const later = fences.flatMap((each, other) => (each && other > index && subjects[other] === figure ? each : []));
      replace(
        token,
        located(at, () => block({ figure, later, inline }, fence)),
      );
    }
  });
  if (figures.size) foldSections(tokens, "answer", (heading) => (heading === "Answer" ? "Show the answer" : undefined));
}
