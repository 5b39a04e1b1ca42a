// markdown-it's tokens, read into pieces.
import type { Token } from "markdown-it";
import { attributes, Html, html } from "../page/html.ts";
import type { Figure } from "./figure.ts";
import { foldSection, replace } from "./fold.ts";
import { below, type Location, linesIn } from "./location.ts";
import { Markup } from "./markup.ts";
import type { Piece } from "./pieces.ts";
import type { Settings } from "./settings.ts";

/** Lets a fold, and the course's layout, find the debuggers among the tokens. */
function mark(token: Token, figure: Figure | undefined): void {
  if (figure) token.meta = { ...token.meta, figure };
}

function htmlPieces(token: Token, at: Location): Piece[] {
  if (!token.content.includes("flecs")) return [];
  const markup = new Markup(token.content, at, "snippet", (text) => {
    token.content = text;
  });
  return markup.pieces.map((piece) => {
    if (piece.kind !== "element") return piece;
    const show = (figure: Figure | undefined, marks: Settings): void => {
      mark(token, figure);
      piece.show(figure, marks);
    };
    return { ...piece, show };
  });
}

function linkPiece(opening: Token, at: Location, siblings: Token[]): Piece {
  const rewrite = (values: Settings): void => {
    // As finished markup, since a site's own rule for links would take the address for a page's.
    const closing = siblings.slice(siblings.indexOf(opening)).find(({ type }) => type === "link_close");
    replace(opening, html`<a${attributes(values)}>`);
    replace(closing as Token, new Html("</a>"));
  };
  const values = (opening.attrs ?? []).map(([name, value]) => [name, String(value)]);
  return { kind: "link", at, attributes: Object.fromEntries(values), rewrite };
}

function inlinePieces(children: Token[], start: Location): Piece[] {
  let next = start;
  return children.flatMap((token): Piece | Piece[] => {
    const at = next;
    next = below(at, token.type.endsWith("break") ? 1 : linesIn(token.content));
    if (token.type === "html_inline") return htmlPieces(token, at);
    if (token.type === "link_open") return linkPiece(token, at, children);
    return token.type === "text" ? { kind: "text", at, text: token.content } : [];
  });
}

function fencePiece(token: Token, at: Location): Piece {
  const show = (figure: Figure): void => {
    mark(token, figure);
    replace(token, figure.toHtml());
  };
  const { info, content } = token;
  return { kind: "fence", at, info, content, show, replace: (markup) => replace(token, markup) };
}

/** `start` is where the text that was parsed begins. */
export function piecesOfTokens(tokens: Token[], start: Location): Piece[] {
  let at = start;
  return tokens.flatMap((token, index): Piece | Piece[] => {
    // The cells of a table have no lines of their own.
    if (token.map) at = below(start, token.map[0]);
    if (token.type === "fence") return fencePiece(token, at);
    if (token.type === "html_block") return htmlPieces(token, at);
    if (token.type === "inline") return inlinePieces(token.children ?? [], at);
    if (token.type !== "heading_open") return [];
    const [level, text] = [Number(token.tag.slice(1)), tokens[index + 1]?.content.trim() ?? ""];
    return { kind: "heading", at, level, text, fold: (opening) => foldSection(tokens, token, opening) };
  });
}
