// HTML, read into pieces and written out again with only those pieces changed.
import { type DefaultTreeAdapterTypes as Dom, parse, parseFragment } from "parse5";
import { attributes, Html, html } from "../page/html.ts";
import type { Figure } from "./figure.ts";
import { below, type Location, linesIn } from "./location.ts";
import type { ElementPiece, FencePiece, HeadingPiece, LinkPiece, Listing, Piece } from "./pieces.ts";
import type { Settings } from "./settings.ts";

export type Element = Dom.Element;

/** A stretch of the text, and what takes its place. */
export interface Edit {
  from: number;
  to: number;
  text: string;
}

export const isElement = (node: Dom.Node): node is Element => "tagName" in node;
export const attributesOf = ({ attrs }: Element): Settings =>
  Object.fromEntries(attrs.map(({ name, value }) => [name, value]));

const childrenOf = (node: Dom.Node): Dom.ChildNode[] => ("childNodes" in node ? node.childNodes : []);
const descendantsOf = (node: Dom.Node): Element[] =>
  childrenOf(node).flatMap((child) => (isElement(child) ? [child, ...descendantsOf(child)] : []));
const textIn = (node: Dom.Node): string => ("value" in node ? node.value : childrenOf(node).map(textIn).join(""));
const levelOf = (node: Dom.Node): number | undefined => Number(/^h([1-6])$/.exec(node.nodeName)?.[1]) || undefined;

/** The words after a fence's backticks. A generator leaves them as classes, the first of which starts with `language-`. */
function infoOf(pre: Element): string | undefined {
  const written = attributesOf(pre)["data-flecs"];
  const code = pre.childNodes.find((child) => child.nodeName === "code") as Element | undefined;
  return written ?? /(?:^|\s)language-(.+)/.exec((code && attributesOf(code).class) ?? "")?.[1];
}

export class Markup {
  readonly pieces: Piece[] = [];
  private readonly edits: Edit[] = [];
  private readonly root: Dom.ParentNode;
  private readonly debuggers = new Set<Dom.Node>();

  /**
   * Of a `snippet` amid Markdown or in an app's page, only the debuggers and links are read. A `built` page was Markdown
   * once, so its headings, code blocks and prose count too.
   */
  constructor(
    private readonly text: string,
    private readonly start: Location,
    private readonly kind: "snippet" | "built",
    private readonly onEdit?: (text: string) => void,
  ) {
    this.root = (kind === "built" ? parse : parseFragment)(text, { sourceCodeLocationInfo: true });
    this.read(this.root);
  }

  /** HTML lets a page leave out the head's tags, and then this goes before the body's first element. */
  addToHead(tags: Html): void {
    const elements = descendantsOf(this.root);
    const head = elements.find(({ tagName }) => tagName === "head")?.sourceCodeLocation?.endTag;
    const body = elements.slice(elements.findIndex(({ tagName }) => tagName === "body"));
    const { startOffset = 0 } = head ?? body.find((each) => each.sourceCodeLocation)?.sourceCodeLocation ?? {};
    this.replace({ startOffset, endOffset: startOffset }, tags);
  }

  /** `wrap` gives what is written for each edit. */
  toString(wrap = (edit: Edit): string => edit.text): string {
    let [written, done] = ["", 0];
    for (const edit of this.edits.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
      written += this.text.slice(done, edit.from) + wrap(edit);
      done = edit.to;
    }
    return written + this.text.slice(done);
  }

  private read(node: Dom.Node): void {
    const built = this.kind === "built";
    const level = built ? levelOf(node) : undefined;
    const info = built && node.nodeName === "pre" ? infoOf(node as Element) : undefined;
    if (node.nodeName === "flecs-debugger") this.pieces.push(this.element(node as Element));
    else if (info !== undefined) this.pieces.push(this.fence(node as Element, info));
    else if (level) this.pieces.push(this.heading(node as Element, level));
    else if (built && "value" in node) this.pieces.push({ kind: "text", at: this.locate(node), text: node.value });
    // The parser makes up a copy of a link that is left open.
    else if (node.nodeName === "a" && node.sourceCodeLocation) this.pieces.push(this.link(node as Element));
    if (["flecs-debugger", "pre", "code", "script", "style", "textarea"].includes(node.nodeName)) return;
    // A framework's `<template>` holds what it will show.
    for (const child of childrenOf(!built && "content" in node ? node.content : node)) this.read(child);
  }

  private locate(node: Dom.Node): Location {
    return below(this.start, (node.sourceCodeLocation?.startLine ?? 1) - 1);
  }

  private replace(place: { startOffset: number; endOffset: number } | null | undefined, { text }: Html): void {
    if (!place) return;
    this.edits.push({ from: place.startOffset, to: place.endOffset, text });
    this.onEdit?.(this.toString());
  }

  /** Adds to a start tag, and leaves the rest of it as it is written, for a framework that minds case. */
  private amend(element: Element, values: Settings): void {
    const place = element.sourceCodeLocation;
    const own = attributesOf(element);
    const changed = Object.entries(values).filter(([name, value]) => value !== undefined && value !== own[name]);
    if (!place?.startTag || !changed.length) return;
    const { startOffset: from, endOffset: to } = place.startTag;
    const replaced = changed.flatMap(([name]) => place.attrs?.[name] ?? []);
    let rest = this.text.slice(from, to);
    for (const { startOffset, endOffset } of replaced.sort((a, b) => b.startOffset - a.startOffset))
      rest = rest.slice(0, startOffset - from) + rest.slice(endOffset - from);
    const opening = html`<${element.tagName}${attributes(Object.fromEntries(changed))}`.text;
    this.replace(place.startTag, new Html(opening + rest.slice(element.tagName.length + 1)));
  }

  private listing(holder: Element): Listing {
    const source = textIn(holder).replace(/^\n/, "");
    const lastLine = holder.sourceCodeLocation?.endLine ?? 1;
    return {
      file: attributesOf(holder)["data-file"],
      source,
      start: below(this.start, lastLine - 1 - linesIn(source)),
    };
  }

  private element(element: Element): ElementPiece {
    this.debuggers.add(element);
    const isHolder = (each: Element): boolean =>
      each.tagName === "pre" || (each.tagName === "script" && attributesOf(each).type === "text/plain");
    const place = element.sourceCodeLocation;
    const show = (figure: Figure | undefined, marks: Settings): void => {
      // A built page's `src` is an address that works, so it stays.
      if (this.kind === "built") this.amend(element, { id: figure?.settings.id, traces: figure?.publishTraces() });
      else if (!figure) this.amend(element, marks);
      else if (place?.endTag) this.replace(place, figure.toHtml());
      // In the middle of a paragraph, Markdown makes a snippet of each tag.
      else this.replace(place?.startTag, figure.withoutEndTag());
    };
    const listings = descendantsOf(element).filter(isHolder);
    return {
      kind: "element",
      at: this.locate(element),
      attributes: attributesOf(element),
      listings: listings.map((holder) => this.listing(holder)),
      show,
    };
  }

  private fence(pre: Element, info: string): FencePiece {
    const replace = (markup: Html): void => this.replace(pre.sourceCodeLocation, markup);
    const show = (figure: Figure): void => {
      this.debuggers.add(pre);
      replace(figure.toHtml());
    };
    return { kind: "fence", at: this.locate(pre), info, content: textIn(pre), show, replace };
  }

  private link(link: Element): LinkPiece {
    const rewrite = (values: Settings): void => this.amend(link, values);
    return { kind: "link", at: this.locate(link), attributes: attributesOf(link), rewrite };
  }

  private heading(heading: Element, level: number): HeadingPiece {
    const fold = (opening: Html): void => {
      const siblings = heading.parentNode?.childNodes ?? [];
      const after = siblings.slice(siblings.indexOf(heading) + 1);
      const stops = (node: Dom.Node): boolean => this.debuggers.has(node) || (levelOf(node) ?? 7) <= level;
      const end = after.findIndex((node) => stops(node) || descendantsOf(node).some(stops));
      const last = [heading, ...(end < 0 ? after : after.slice(0, end))].findLast((node) => node.sourceCodeLocation);
      const { endOffset = 0 } = last?.sourceCodeLocation ?? {};
      // The site's table of contents leads to the heading's id.
      const { id } = attributesOf(heading);
      this.replace(heading.sourceCodeLocation, html`${id !== undefined && html`<span id="${id}"></span>`}${opening}`);
      this.replace({ startOffset: endOffset, endOffset }, html`</details>`);
    };
    // A generator ends a heading with a mark that links to it.
    const text = textIn(heading).replace(/^\s+|[^\p{L}\p{N}]+$/gu, "");
    return { kind: "heading", at: this.locate(heading), level, text, fold };
  }
}
