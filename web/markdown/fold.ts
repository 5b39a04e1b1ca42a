// Folds a third-level section away, behind a summary that the reader opens.
import type { Token } from "markdown-it";
import { Html, html } from "../page/html.ts";

/** Makes a token a piece of finished markup. */
export function replace(token: Token, markup: Html): void {
  Object.assign(token, { type: token.block ? "html_block" : "html_inline", nesting: 0, attrs: null, children: null });
  token.content = token.block ? `${markup.text}\n` : markup.text;
}

/** Folds each section whose heading `summaryFor` has words for, up to the next heading or debugger. */
export function foldSections(tokens: Token[], kind: string, summaryFor: (heading: string) => string | undefined): void {
  for (const [index, token] of tokens.entries()) {
    const summary =
      token.type === "heading_open" && token.tag === "h3" && summaryFor(tokens[index + 1]?.content.trim() ?? "");
    if (!summary) continue;
    const ends = (each: Token): boolean =>
      each.level < token.level || Boolean(each.meta?.figure) || (each.type === "heading_open" && each.tag <= "h3");
    const [, , closing] = tokens.splice(index, 3, token) as [Token, Token, Token];
    replace(token, html`<details class="flecs ${kind}"><summary>${summary}</summary>`);
    replace(closing, new Html("</details>"));
    const end = tokens.findIndex((each, at) => at > index && ends(each));
    tokens.splice(end < 0 ? tokens.length : end, 0, closing);
  }
}
