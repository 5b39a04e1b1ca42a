// A lesson's Markdown becomes stages: stretches of prose, each beside the one debugger that it is about.
import { readdirSync, readFileSync } from "node:fs";
import { Marked, type Token, type Tokens } from "marked";
import { BLOCKS, buildsNamed, type Context, momentLink, type Subject } from "./blocks.ts";
import type { Claim } from "./claims.ts";
import { explorerControls } from "./explorer.ts";
import { attributes, Html, html } from "./html.ts";
import type { Scenario } from "./scenarios.ts";

export interface Lesson {
  number: number;
  /** The page's file name. */
  page: string;
  title: string;
  summary: string;
  body: Html;
  /** Those that it shows, in order. */
  scenarios: Scenario[];
  claims: Claim[];
}

const FOLDER = new URL("../lessons/", import.meta.url);

const isHeading = (token: Token, depth: number): token is Tokens.Heading =>
  token.type === "heading" && token.depth === depth;
const isFigure = (token: Token): token is Tokens.Code =>
  token.type === "code" && /^(debugger|explorer)\b/.test(token.lang ?? "");
const slug = (text: string): string => (text.toLowerCase().match(/\w+/g) ?? []).join("-");

/** A stage starts at each second-level heading whose section has a debugger. */
function splitStages(tokens: Token[]): Token[][] {
  const starts = [...tokens.keys()].filter((index) => {
    const next = tokens.slice(index + 1).find((token) => isFigure(token) || isHeading(token, 2));
    return index === 0 || (isHeading(tokens[index] as Token, 2) && next && isFigure(next));
  });
  return starts.map((start, index) => tokens.slice(start, starts[index + 1]));
}

function renderStage(tokens: Token[], id: string, lesson: Lesson, scenarios: Scenario[]): Html {
  const [figure, ...extra] = tokens.filter(isFigure);
  if (!figure || extra.length > 0) throw new Error("the first section needs a debugger, and no section may have two");
  const [kind, name] = (figure.lang ?? "").split(" ");
  const scenario = scenarios.find((each) => each.name === name);
  if (kind === "debugger" && !scenario) throw new Error(`there is no scenario called "${name}"`);
  if (scenario && !lesson.scenarios.includes(scenario)) lesson.scenarios.push(scenario);
  const subject: Subject | undefined = scenario && { id, scenario, source: scenario.source };

  const context: Context = {
    subject() {
      if (!subject) throw new Error("the explorer has no scenario to refer to");
      return subject;
    },
    claim(statement, build) {
      lesson.claims.push({ ...statement, source: context.subject().source, builds: buildsNamed(build) });
    },
    inline: (markdown) => new Html(marked.parseInline(markdown, { async: false })),
  };
  const marked = new Marked({
    renderer: {
      heading({ depth, text }) {
        return html`<h${depth} id="${slug(text)}">${context.inline(text)}</h${depth}>`.text;
      },
      link({ href, tokens: label }) {
        return (
          href.startsWith("@") && momentLink(context, href.slice(1), new Html(this.parser.parseInline(label))).text
        );
      },
      code({ lang = "", text }) {
        const [block = "", argument] = lang.split(" ");
        const render = BLOCKS[block];
        if (!render) throw new Error(`there is no block called "${block}"`);
        return render(context, text, argument).text;
      },
    },
  });
  const prose = (part: Token[]): Html => {
    const answer = part.findIndex((token) => isHeading(token, 3) && token.text === "Answer");
    if (answer < 0) return new Html(marked.parser(part));
    return html`${prose(part.slice(0, answer))}
      <details class="answer"><summary>Show the answer</summary>${prose(part.slice(answer + 1))}</details>`;
  };

  const settings = Object.fromEntries(
    [...figure.text.matchAll(/^([\w-]+): *(.*)$/gm)].map(([, setting, value]) => [setting, value]),
  );
  // The explorer writes its own program, which would replace any edit.
  const own = scenario ? { label: scenario.title } : { label: "Your queue", readonly: "" };
  const at = tokens.indexOf(figure);
  return html`<section class="stage">
    <div class="prose">${prose(tokens.slice(0, at))}${kind === "explorer" && explorerControls(id)}</div>
    <div class="figure">
      <flecs-debugger${attributes({ id, ...own, playground: "playground.html", ...settings })}><pre>${scenario?.source}</pre></flecs-debugger>
    </div>
    <div class="prose">${prose(tokens.slice(at + 1))}</div>
  </section>`;
}

/** `file` is the lesson's file name, such as `03-queries.md`. */
export function parseLesson(file: string, markdown: string, scenarios: Scenario[]): Lesson {
  try {
    const [title, summary, ...rest] = new Marked().lexer(markdown).filter((token) => token.type !== "space");
    if (!title || !isHeading(title, 1) || summary?.type !== "paragraph") {
      throw new Error("a lesson starts with a title and a paragraph that sums it up");
    }
    const lesson: Lesson = {
      number: Number.parseInt(file, 10),
      page: file.replace(/\.md$/, ".html"),
      title: title.text,
      summary: summary.text,
      body: html``,
      scenarios: [],
      claims: [],
    };
    const stages = splitStages(rest).map((stage, i) => renderStage(stage, `debugger-${i + 1}`, lesson, scenarios));
    return { ...lesson, body: html`${stages}` };
  } catch (error) {
    throw new Error(`${file}: ${(error as Error).message.replace(/\nPlease report this.*/, "")}`);
  }
}

export const loadLessons = (scenarios: Scenario[]): Lesson[] =>
  readdirSync(FOLDER)
    .filter((file) => file.endsWith(".md"))
    .sort()
    .map((file) => parseLesson(file, readFileSync(new URL(file, FOLDER), "utf8"), scenarios));
