// Folds a section of markdown-it's tokens away, behind a summary that the reader opens.
import type { Token } from "markdown-it";
import { Html } from "../page/html.ts";

/** Makes a token a piece of finished markup. */
export function replace(token: Token, markup: Html): void {
  Object.assign(token, { type: token.block ? "html_block" : "html_inline", nesting: 0, attrs: null, children: null });
  token.content = token.block ? `${markup.text}\n` : markup.text;
}

/** `opening` starts a `<details>`, which ends at the next debugger, or the next heading that is no deeper. */
export function foldSection(tokens: Token[], heading: Token, opening: Html): void {
  const { level, tag } = heading;
  const ends = (each: Token): boolean =>
    each.level < level || Boolean(each.meta?.figure) || (each.type === "heading_open" && each.tag <= tag);
  const index = tokens.indexOf(heading);
  const [, , closing] = tokens.splice(index, 3, heading) as [Token, Token, Token];
  replace(heading, opening);
  replace(closing, new Html("</details>"));
  const end = tokens.findIndex((each, at) => at > index && ends(each));
  tokens.splice(end < 0 ? tokens.length : end, 0, closing);
}
