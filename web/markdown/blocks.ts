// The fenced blocks that say something about a debugger's program. Each is held to what the engine does with it.
// docs/writing-lessons.md describes them.

import { applyChange, widenChange } from "../editor/change.ts";
import { type Build, buildInfo, DEFAULT_BUILD, isBuild } from "../engine/builds.ts";
import type { Step } from "../engine/trace.ts";
import { attributes, type Html, html } from "../page/html.ts";
import { lineOf } from "../trace/base/words.ts";
import { stepsInside } from "../trace/record/tree.ts";
import { momentOfExcerpt } from "./excerpt.ts";
import type { Figure } from "./figure.ts";
import { momentLink } from "./links.ts";
import { type Column, readColumn, resultCell } from "./results.ts";

export interface Fence {
  name: string;
  /** The second word after the fence. */
  argument: string | undefined;
  body: string;
}

export interface Context {
  figure: Figure;
  /** The fences after this one that are about the same debugger. */
  later: Fence[];
  inline(markdown: string): Html;
}

export type Block = (context: Context, fence: Fence) => Html;

const cells = (row: string, separator: string): string[] => row.split(separator).map((cell) => cell.trim());
const rowsOf = (body: string): string[] => body.match(/\S.*/g) ?? [];

/** `form` shows how a row is written, with `=>` between its parts. */
function partsOf(row: string, form: string): string[] {
  const parts = cells(row, "=>");
  if (parts.length < cells(form, "=>").length) throw new Error(`write each row as "${form}", not "${row}"`);
  return parts;
}

function output({ figure }: Context, { body, argument }: Fence): Html {
  for (const build of figure.builds(argument)) momentOfExcerpt(figure.trace(build), body);
  return html`<figure${figure.marks} class="flecs listing"><figcaption>Output${argument && `, ${argument}`}${buildLabel(argument)}</figcaption><pre>${body}</pre></figure>`;
}

const buildLabel = (name: string | undefined): Html | false =>
  isBuild(name) && html` <small>${buildInfo(name).label}</small>`;

export const columnHead = (name: string): Html => html`<th scope="col">${name}${buildLabel(name)}</th>`;

function results({ figure, inline }: Context, { body }: Fence): Html {
  const [header = "", ...rows] = rowsOf(body);
  const [corner = "", ...written] = cells(header, "|");
  if (!written.length) throw new Error(`start the table with its headings, such as "Entity | ${DEFAULT_BUILD}"`);
  const columns = written.map(readColumn);
  const row = (text: string): Html => {
    const [label = "", key = ""] = partsOf(text, "Label => start of the output line");
    const cell = (column: Column): Html =>
      html`<td>${resultCell(figure, column, key).map((line) => html`<samp>${line}</samp>`)}</td>`;
    return html`<tr><th scope="row">${inline(label)}</th>${columns.map(cell)}</tr>`;
  };
  const head = ({ heading, build }: Column): Html =>
    heading === build ? columnHead(build) : html`<th scope="col">${inline(heading)}</th>`;
  const heads = [{ heading: corner }, ...columns].map(head);
  return html`<table${figure.marks} class="flecs results"><thead><tr>${heads}</tr></thead><tbody>${rows.map(row)}</tbody></table>`;
}

const stepName = (step: Step): string =>
  step.kind === "observer" ? step.event : step.kind === "hook" ? step.name : step.kind;

function order({ figure, inline }: Context, { body }: Fence): Html {
  const kindOf = (step: string): string => (step.startsWith("on_") ? "hook" : step.startsWith("On") ? "observer" : "");
  const row = (text: string): Html => {
    const [label = "", moment = "", list = ""] = partsOf(text, "Label => moment => step, step");
    const steps = cells(list, ",");
    for (const build of figure.builds()) {
      const kinds = ["move", "row-delete", "write", "hook", "observer", "delete"] as const;
      const taken = stepsInside(figure.trace(build), figure.stepAt(moment, build), ...kinds).map(stepName);
      if (taken.join() !== steps.join()) throw new Error(`under ${build}, ${moment} takes ${taken.join(", ")}`);
    }
    return html`<dt><a${attributes(momentLink(figure, `${moment}; tables`))}>${inline(label)}</a></dt>
      <dd><ol>${steps.map((step) => html`<li><span class="${kindOf(step)}">${step}</span></li>`)}</ol></dd>`;
  };
  return html`<dl${figure.marks} class="flecs order">${rowsOf(body).map(row)}</dl>`;
}

/** Where the changed program prints the answer, in each build that the answer is about. */
function stopsOf({ figure, later }: Context): { build: string | undefined; stops: Partial<Record<Build, string>> } {
  const next = later.findIndex(({ name }) => name === "change");
  const answers = later.slice(0, next < 0 ? undefined : next).filter(({ name }) => name === "output");
  const named = new Set(answers.flatMap(({ argument }) => argument ?? []));
  const stops: Partial<Record<Build, string>> = {};
  for (const { body, argument } of answers) {
    // Compare shows steps and not output, so there it stops at the answer's first lines, where the builds part.
    const [excerpt = body] = named.size > 1 ? body.split("\n…\n") : [];
    try {
      for (const build of figure.builds(argument)) stops[build] = momentOfExcerpt(figure.trace(build), excerpt);
    } catch {
      // The answer's own block reports it, with its own line.
    }
  }
  return { build: named.size > 1 ? "compare" : [...named][0], stops };
}

function change(context: Context, { body }: Fence): Html {
  const { figure } = context;
  const diff = widenChange(figure.source, body);
  if (diff === undefined) throw new Error("this change does not fit exactly one place in the program");
  figure.source = applyChange(figure.source, diff) as string;
  const refusal = figure.refusal();
  if (refusal) throw new Error(`the changed program is refused at its ${lineOf(refusal)}: ${refusal.message}`);
  const row = (text: string): Html => {
    const tag = text.startsWith("+") ? "ins" : text.startsWith("-") ? "del" : "span";
    return html`<${tag}>${text}</${tag}>`;
  };
  const { build, stops } = stopsOf(context);
  const data = attributes({
    "data-debugger": figure.id,
    "data-diff": diff,
    "data-build": build,
    "data-stops": JSON.stringify(stops),
  });
  return html`<flecs-change${figure.marks}${data}><figure class="flecs listing change"><figcaption>A change <button type="button">Run this change</button></figcaption><pre>${body.split("\n").map(row)}</pre></figure><p role="status"></p></flecs-change>`;
}

/** By the first word after the fence. */
export const BLOCKS: Record<string, Block> = { output, results, order, change };
