// What lessons add to Markdown: links to moments, and fenced blocks. docs/writing-lessons.md describes them.
import { BUILDS, type Build } from "../../engine/trace.ts";
import { applyChange } from "../change.ts";
import type { Statement } from "./claims.ts";
import { attributes, type Html, html } from "./html.ts";
import { resultCell } from "./results.ts";
import type { Scenario } from "./scenarios.ts";

/** The debugger that a stretch of prose is about. */
export interface Subject {
  id: string;
  scenario: Scenario;
  /** The scenario's source, with the lesson's change once that has been shown. */
  source: string;
}

export interface Context {
  subject(): Subject;
  claim(statement: Statement, build?: string): void;
  inline(markdown: string): Html;
}

const cells = (row: string, separator: string): string[] => row.split(separator).map((cell) => cell.trim());

/** `target` is `MOMENT`, then perhaps `; BUILD` and `; VIEW`. */
export function momentLink(context: Context, target: string, label: Html): Html {
  const [moment = "", ...options] = cells(target, ";");
  const build = options.find((option) => [...BUILDS, "compare"].includes(option));
  const view = options.find((option) => option !== build);
  context.claim({ kind: "moment", moment }, build === "compare" ? undefined : build);
  const data = attributes({ "data-flecs-moment": moment, "data-flecs-build": build, "data-flecs-view": view });
  return html`<a class="moment" href="#${context.subject().id}"${data}>${label}</a>`;
}

function output(context: Context, excerpt: string, build?: string): Html {
  context.claim({ kind: "output", excerpt }, build);
  return html`<figure class="listing"><figcaption>Output${build && `, ${build}`}</figcaption><pre>${excerpt}</pre></figure>`;
}

function cpp(context: Context, code: string): Html {
  const squeeze = (text: string): string => text.replace(/\s+/g, " ");
  if (!squeeze(context.subject().source).includes(squeeze(code))) throw new Error(`the scenario lacks "${code}"`);
  return html`<figure class="listing"><pre><code>${code}</code></pre></figure>`;
}

export const columnHead = (name: string): Html =>
  html`<th scope="col">${name}${name === "post-fix" && html` <small>model</small>`}</th>`;

function results(context: Context, body: string): Html {
  const [header = "", ...rows] = body.split("\n");
  const [corner = "", ...columns] = cells(header, "|");
  const row = (text: string): Html => {
    const [label = "", key = ""] = cells(text, "=>");
    const lines = (column: string): Html[] =>
      resultCell(context.subject().scenario, column, key).map((line) => html`<samp>${line}</samp>`);
    return html`<tr><th scope="row">${context.inline(label)}</th>${columns.map((column) => html`<td>${lines(column)}</td>`)}</tr>`;
  };
  const heads = [corner, ...columns].map(columnHead);
  return html`<table class="results"><thead><tr>${heads}</tr></thead><tbody>${rows.map(row)}</tbody></table>`;
}

function order(context: Context, body: string): Html {
  const kindOf = (step: string): string => (step.startsWith("on_") ? "hook" : step.startsWith("On") ? "observer" : "");
  const row = (text: string): Html => {
    const [label = "", moment = "", list = ""] = cells(text, "=>");
    const steps = cells(list, ",");
    context.claim({ kind: "order", moment, steps });
    return html`<dt>${momentLink(context, `${moment}; tables`, context.inline(label))}</dt>
      <dd><ol>${steps.map((step) => html`<li><span class="${kindOf(step)}">${step}</span></li>`)}</ol></dd>`;
  };
  return html`<dl class="order">${body.split("\n").map(row)}</dl>`;
}

function change(context: Context, diff: string): Html {
  const subject = context.subject();
  const changed = applyChange(subject.source, diff);
  if (!changed) throw new Error(`this change does not fit exactly one place in ${subject.scenario.name}:\n${diff}`);
  subject.source = changed;
  const row = (text: string): Html => {
    const tag = text.startsWith("+") ? "ins" : text.startsWith("-") ? "del" : "span";
    return html`<${tag}>${text}</${tag}>`;
  };
  return html`<figure class="listing change" data-debugger="${subject.id}" data-diff="${diff}">
    <figcaption>${subject.scenario.name}.cpp</figcaption>
    <pre>${diff.split("\n").map(row)}</pre>
  </figure>`;
}

const idBits = (): Html =>
  html`<ul class="id-bits" aria-label="The bits of an id, from high to low">
    <li><b>flags</b> 16 bits</li><li><b>version</b> 16 bits</li><li><b>index</b> 32 bits</li>
  </ul>`;

/** By the first word after the fence. The second word, if any, is the argument. */
export const BLOCKS: Record<string, (context: Context, body: string, argument?: string) => Html> = {
  output,
  cpp,
  results,
  order,
  change,
  "id-bits": idBits,
};

export function buildsNamed(name?: string): readonly Build[] {
  const builds = BUILDS.filter((build) => !name || build === name);
  if (builds.length === 0) throw new Error(`there is no build called "${name}"`);
  return builds;
}
