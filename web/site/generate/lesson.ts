// A lesson's Markdown becomes stages: stretches of prose, each beside the one debugger that it is about.
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import markdownIt, { type MarkdownIt, type Token } from "markdown-it";
import type { Language } from "../../engine/trace.ts";
import type { Figure, Studio } from "../../markdown/figure.ts";
import { foldSection } from "../../markdown/fold.ts";
import { PageError } from "../../markdown/location.ts";
import { lessonPlugin } from "../../markdown/plugin.ts";
import type { Settings } from "../../markdown/settings.ts";
import { GAME_FOLDER } from "../../page/games.ts";
import { Html, html } from "../../page/html.ts";
import { COURSE_BLOCKS } from "./blocks.ts";
import { editionIn } from "./editions.ts";
import { expandExplorer, explorerControls } from "./explorer.ts";
import { INPUT_FILE, loadGames } from "./games.ts";
import type { Scenario } from "./scenarios.ts";

/** A scenario, with the address of its traces. */
export type Shown = Scenario & { traces: string | undefined };

export interface Lesson {
  number: number;
  /** The page's file name. */
  page: string;
  title: string;
  summary: string;
  body: Html;
  /** Those that it shows, in order. */
  scenarios: Shown[];
  /** The same lesson with its programs in C, if they all exist so. */
  inC?: Lesson;
}

export const editionsOf = (lesson: Lesson): Lesson[] => (lesson.inC ? [lesson, lesson.inC] : [lesson]);

const FOLDER = new URL("../lessons/", import.meta.url);
const PLAYGROUND = "playground.html";

const figureOf = ({ meta }: Token): Figure | undefined => (meta as { figure?: Figure } | null)?.figure;
const isSection = ({ type, tag }: Token): boolean => type === "heading_open" && tag === "h2";
const slug = (text: string): string => (text.toLowerCase().match(/\w+/g) ?? []).join("-");

function locateGame(name: string): { file: string; settings: Settings } {
  const game = loadGames().find((each) => each.name === name);
  if (!game) throw new Error(`there is no game called "${name}"`);
  const files = Object.keys(game.project.files ?? {}).join(" ");
  return { file: game.file, settings: { label: game.title, playground: PLAYGROUND, files, input: INPUT_FILE } };
}

function courseMarkdown(scenarios: Scenario[], studio: Studio, language: Language): MarkdownIt {
  const md = markdownIt();
  md.core.ruler.push("explorer", ({ tokens }) => tokens.forEach((token) => void expandExplorer(token, language)));
  lessonPlugin(md, () => ({
    ...studio,
    idPrefix: "debugger-",
    blocks: COURSE_BLOCKS,
    locate(name) {
      if (name.startsWith(GAME_FOLDER)) return locateGame(name.slice(GAME_FOLDER.length));
      const scenario = scenarios.find((each) => each.name === (language === "c" ? `${name}.c` : name));
      if (!scenario) throw new Error(`there is no scenario called "${name}"`);
      return { file: scenario.file, settings: { label: scenario.title, playground: PLAYGROUND } };
    },
  }));
  return md;
}

function foldDetails(tokens: Token[]): void {
  for (const [index, token] of tokens.entries()) {
    if (token.type !== "heading_open" || token.tag !== "h3") continue;
    const [, title] = /^Details: (.+)/.exec(tokens[index + 1]?.content.trim() ?? "") ?? [];
    if (title) foldSection(tokens, token, html`<details class="flecs details"><summary>${title}</summary>`);
  }
}

/** A stage starts at each second-level heading whose section has a debugger. */
function splitStages(tokens: Token[]): Token[][] {
  const starts = [...tokens.keys()].filter((index) => {
    const next = tokens.slice(index + 1).find((token) => figureOf(token) || isSection(token));
    return index === 0 || (isSection(tokens[index] as Token) && next && figureOf(next));
  });
  return starts.map((start, index) => tokens.slice(start, starts[index + 1]));
}

function renderStage(md: MarkdownIt, tokens: Token[], fail: (token: Token | undefined, why: string) => never): Html {
  const [token, extra] = tokens.filter(figureOf);
  if (!token || extra)
    return fail(extra ?? tokens[0], "the first section needs a debugger, and no section may have two");
  const { id } = figureOf(token) as Figure;
  const prose = (part: Token[]): Html => new Html(md.renderer.render(part, md.options, {}));
  const at = tokens.indexOf(token);
  return html`<section class="stage">
    <div class="prose">${prose(tokens.slice(0, at))}${token.meta?.explorer === true && explorerControls(id)}</div>
    <div class="figure">
      <button type="button" class="return primary" hidden>Back to the text</button>
      <a class="skip" href="#after-${id}">Skip the debugger</a>
      ${new Html(token.content)}
    </div>
    <div class="prose" id="after-${id}">${prose(tokens.slice(at + 1))}</div>
  </section>`;
}

/** `file` is the lesson's path, which ends in a name such as `03-queries.md`. */
export function parseLesson(
  file: string,
  markdown: string,
  scenarios: Scenario[],
  studio: Studio,
  language: Language = "cpp",
): Lesson {
  const fail = (token: Token | undefined, why: string): never => {
    throw new PageError({ file, line: (token?.map?.[0] ?? 0) + 1 }, why);
  };
  const md = courseMarkdown(scenarios, studio, language);
  const tokens = md.parse(editionIn(language, markdown), { path: file });
  foldDetails(tokens);
  const [heading, title, , paragraph, summary, , ...rest] = tokens;
  if (heading?.tag !== "h1" || paragraph?.type !== "paragraph_open" || !title || !summary)
    return fail(heading, "a lesson starts with a title and a paragraph that sums it up");
  rest.forEach((token, index) => {
    if (token.type === "fence") fail(token, `there is no block called "${token.info}"`);
    if (token.type === "heading_open") token.attrSet("id", slug(rest[index + 1]?.content ?? ""));
  });
  const shown = new Map(rest.flatMap((token) => figureOf(token) ?? []).map((figure) => [figure.file, figure]));
  return {
    number: Number.parseInt(basename(file), 10),
    page: basename(file).replace(/\.md$/, language === "c" ? "-c.html" : ".html"),
    title: title.content,
    summary: summary.content,
    body: html`${splitStages(rest).map((stage) => renderStage(md, stage, fail))}`,
    scenarios: [...shown].flatMap(([path, figure]) => {
      const scenario = scenarios.find((each) => each.file === path);
      return scenario ? { ...scenario, traces: figure.publishTraces() } : [];
    }),
  };
}

function loadLesson(file: string, scenarios: Scenario[], studio: Studio): Lesson {
  const markdown = readFileSync(file, "utf8");
  const lesson = parseLesson(file, markdown, scenarios, studio);
  const isInC = ({ name }: Scenario): boolean => scenarios.some((each) => each.name === `${name}.c`);
  const hasC = lesson.scenarios.length > 0 && lesson.scenarios.every(isInC);
  return hasC ? { ...lesson, inC: parseLesson(file, markdown, scenarios, studio, "c") } : lesson;
}

export const loadLessons = (scenarios: Scenario[], studio: Studio): Lesson[] =>
  readdirSync(FOLDER)
    .filter((name) => name.endsWith(".md"))
    .sort()
    .map((name) => fileURLToPath(new URL(name, FOLDER)))
    .map((file) => loadLesson(file, scenarios, studio));
