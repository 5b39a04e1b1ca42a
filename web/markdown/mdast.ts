// remark's tree, read into pieces. HTML is text there, but in MDX each tag is a node.
import type { Code, Heading, Link, LinkReference, Nodes, Parent, Root, RootContent } from "mdast";
import type { Html } from "../page/html.ts";
import type { Figure } from "./figure.ts";
import { below, type Location } from "./location.ts";
import { Markup } from "./markup.ts";
import { type JsxElement, jsxAttributes, nodeOf, tagNode } from "./mdast-nodes.ts";
import type { Listing, Piece } from "./pieces.ts";
import type { Settings } from "./settings.ts";

const END_TAG = "</flecs-debugger>";
/** The properties that say which program a debugger runs. */
const PROGRAM_PARTS = ["src", "source", "project", "files", "language"];

const asJsx = (node: Nodes): JsxElement | undefined =>
  node.type === "mdxJsxFlowElement" || node.type === "mdxJsxTextElement" ? node : undefined;
const childrenOf = (node: Nodes): RootContent[] => ("children" in node ? node.children : []);
const descendantsOf = (node: Nodes): RootContent[] =>
  childrenOf(node).flatMap((child) => [child, ...descendantsOf(child)]);
const textIn = (node: Nodes): string => ("value" in node ? node.value : childrenOf(node).map(textIn).join(""));

const isWritten = ({ name, value }: JsxElement["attributes"][number]): boolean =>
  name !== undefined && (value == null || typeof value === "string");
const writtenAttributes = ({ attributes }: JsxElement): Settings =>
  Object.fromEntries(attributes.filter(isWritten).map(({ name, value }) => [name, value ?? ""]));

interface Expression {
  type: string;
  value?: unknown;
  quasis?: { value: { cooked: string } }[];
}

/** The text of `{"…"}`, or of a template literal with nothing put into it. */
function constantIn(node: Nodes): string | undefined {
  const { estree } = (node.data ?? {}) as { estree?: { body: { expression?: Expression }[] } };
  const { value, quasis } = estree?.body[0]?.expression ?? {};
  return typeof value === "string" ? value : quasis?.length === 1 ? quasis[0]?.value.cooked : undefined;
}

function put(parent: Parent, node: RootContent, replacement: RootContent): RootContent {
  parent.children[parent.children.indexOf(node)] = Object.assign(replacement, { position: node.position });
  return replacement;
}

class Reader {
  readonly pieces: Piece[] = [];
  private readonly debuggers = new Set<Nodes>();

  constructor(
    private readonly root: Root,
    private readonly text: string,
    private readonly start: Location,
  ) {
    this.read(root);
  }

  private locate({ position }: Nodes): Location {
    return below(this.start, (position?.start.line ?? 1) - 1);
  }

  private read(parent: Parent): void {
    for (let index = 0; index < parent.children.length; index++) {
      const isTag = this.joinElement(parent, index);
      const node = parent.children[index] as RootContent;
      this.pieces.push(...this.piecesOf(node, parent, isTag));
      if ("children" in node && asJsx(node)?.name !== "flecs-debugger") this.read(node);
    }
  }

  private piecesOf(node: RootContent, parent: Parent, isTag: boolean): Piece[] {
    const jsx = asJsx(node);
    if (jsx?.name === "flecs-debugger") return [this.jsxElement(jsx, parent)];
    if (jsx?.name === "a") return [this.jsxLink(jsx)];
    switch (node.type) {
      case "code":
        return [this.fence(node, parent)];
      case "heading":
        return [this.heading(node, parent)];
      case "link":
      case "linkReference":
        return [this.link(node, parent)];
      case "text":
        return [{ kind: "text", at: this.locate(node), text: node.value }];
      case "html":
        return node.value.includes("flecs") ? this.html(node, parent, isTag) : [];
      default:
        return [];
    }
  }

  /** Markdown ends the element at a blank line of its program, or takes it for a paragraph. This makes it one node. */
  private joinElement({ children }: Parent, index: number): boolean {
    const first = children[index] as RootContent;
    const opening = first.type === "paragraph" ? first.children[0] : first;
    const from = first.position?.start.offset;
    if (opening?.type !== "html" || from === undefined || !/^\s*<flecs-debugger[\s>]/.test(opening.value)) return false;
    const to = this.text.indexOf(END_TAG, from) + END_TAG.length;
    const last = children.findIndex(({ position }, at) => at >= index && (position?.end.offset ?? 0) >= to);
    if (to < from || last < 0 || this.text.slice(to, children[last]?.position?.end.offset).trim()) return false;
    children.splice(index, last + 1 - index, {
      type: "html",
      value: this.text.slice(from, to),
      position: first.position,
    });
    return true;
  }

  private showInPlaceOf(node: RootContent, parent: Parent, figure: Figure): RootContent {
    const shown = put(parent, node, nodeOf(figure.toHtml()));
    this.debuggers.add(shown);
    return shown;
  }

  /** `isTag` says that the node is one debugger and nothing else. */
  private html(node: RootContent & { value: string }, parent: Parent, isTag: boolean): Piece[] {
    const { pieces } = new Markup(node.value, this.locate(node), "snippet", (text) => {
      node.value = text;
    });
    return pieces.map((piece) => {
      if (piece.kind !== "element") return piece;
      const show = (figure: Figure | undefined): void => {
        this.debuggers.add(node);
        if (figure && isTag) this.showInPlaceOf(node, parent, figure);
        else if (figure) piece.show(figure, {});
      };
      return { ...piece, show };
    });
  }

  private fence(node: Code, parent: Parent): Piece {
    return {
      kind: "fence",
      at: this.locate(node),
      info: `${node.lang ?? ""} ${node.meta ?? ""}`,
      content: node.value && `${node.value.replace(/\r\n?/g, "\n")}\n`,
      show: (figure) => this.showInPlaceOf(node, parent, figure),
      replace: (markup) => put(parent, node, nodeOf(markup)),
    };
  }

  private link(node: Link | LinkReference, parent: Parent): Piece {
    const isItsDefinition = (each: Nodes): boolean =>
      each.type === "definition" && node.type === "linkReference" && each.identifier === node.identifier;
    const target = node.type === "link" ? node : descendantsOf(this.root).find(isItsDefinition);
    const { url, title } = (target ?? {}) as Partial<Link>;
    return {
      kind: "link",
      at: this.locate(node),
      attributes: { href: url, title: title ?? undefined },
      rewrite: (values) => put(parent, node, tagNode("mdxJsxTextElement", "a", values, node.children)),
    };
  }

  private jsxLink(node: JsxElement): Piece {
    const attributes = writtenAttributes(node);
    const rewrite = (values: Settings): void => {
      const others = node.attributes.filter(({ name = "" }) => values[name] === undefined);
      node.attributes = [...jsxAttributes("a", values), ...others];
    };
    return { kind: "link", at: this.locate(node), attributes, rewrite };
  }

  /** In MDX a program is a constant in braces: ``<pre>{`…`}</pre>``. */
  private jsxListing(holder: JsxElement): Listing | undefined {
    const [constant] = descendantsOf(holder).filter((each) => constantIn(each) !== undefined);
    const text = constant && constantIn(constant);
    if (!constant || text === undefined) return undefined;
    const source = text.replace(/^\n/, "");
    const start = below(this.locate(constant), source === text ? 0 : 1);
    return { file: writtenAttributes(holder)["data-file"], source, start };
  }

  private jsxElement(node: JsxElement, parent: Parent): Piece {
    const computed = node.attributes.filter((attribute) => !isWritten(attribute));
    const holders = descendantsOf(node).flatMap((each) => (asJsx(each)?.name === "pre" ? (each as JsxElement) : []));
    const listings = holders.map((holder) => this.jsxListing(holder));
    const { src, ...attributes } = writtenAttributes(node);
    // What is computed when the page is shown cannot be checked now.
    const isKnown =
      !listings.includes(undefined) && computed.every(({ name }) => name && !PROGRAM_PARTS.includes(name));
    const show = (figure: Figure | undefined): void => {
      const shown = figure && asJsx(this.showInPlaceOf(node, parent, figure));
      shown?.attributes.push(...computed);
    };
    return {
      kind: "element",
      at: this.locate(node),
      attributes: isKnown ? { ...attributes, src } : attributes,
      listings: isKnown ? (listings as Listing[]) : [],
      show,
    };
  }

  private heading(node: Heading, parent: Parent): Piece {
    const stops = (each: Nodes): boolean =>
      this.debuggers.has(each) || (each.type === "heading" && each.depth <= node.depth);
    const fold = (opening: Html): void => {
      const index = parent.children.indexOf(node);
      const after = parent.children.slice(index + 1);
      const end = after.findIndex((each) => stops(each) || descendantsOf(each).some(stops));
      const details = put(parent, node, nodeOf(opening));
      childrenOf(details).push(...parent.children.splice(index + 1, end < 0 ? after.length : end));
    };
    return { kind: "heading", at: this.locate(node), level: node.depth, text: textIn(node).trim(), fold };
  }
}

/** `text` is what was parsed, and `start` is where it begins. */
export const piecesOfTree = (root: Root, text: string, start: Location): Piece[] =>
  new Reader(root, text, start).pieces;
