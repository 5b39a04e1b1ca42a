// Finds the debuggers of one page, and holds the links and blocks that are about them to what the programs do.
import { type Html, html } from "../page/html.ts";
import { distance, unknownName } from "../trace/base/spelling.ts";
import { BLOCKS, type Block, type Fence } from "./blocks.ts";
import type { Figure } from "./figure.ts";
import { type Finder, figureIn } from "./find-figures.ts";
import { checkedTagLink, isMomentLink, isTagLink, markdownLink, refuseUnbracketedLink } from "./links.ts";
import { located, PageError } from "./location.ts";
import type { FencePiece, LinkPiece, Piece } from "./pieces.ts";

export interface Dialect extends Finder {
  /** Renders the Markdown in a block's labels. Without it they are plain text. */
  inline?(markdown: string): Html;
  blocks?: Record<string, Block>;
  /** No component or script will add a debugger to the page, so a link that finds none leads nowhere. */
  isComplete?: boolean;
}

export interface Checked {
  figures: Figure[];
  /** The elements whose programs could not be read, so that nothing about them is checked. */
  unread: Piece[];
}

const isAnswer = (piece: Piece): boolean => piece.kind === "heading" && piece.level === 3 && piece.text === "Answer";

function fenceOf({ info, content }: FencePiece): Fence {
  const [name = "", argument] = info.trim().split(/\s+/);
  return { name, argument, body: content.replace(/\n$/, "") };
}

class Page {
  readonly figures = new Map<Piece, Figure>();
  readonly unread: Piece[] = [];
  /** Every debugger that has an id, with its figure if it has one. */
  private readonly named = new Map<string, Figure | undefined>();
  private readonly subjects: (Figure | undefined)[];
  private readonly blocks: Map<string, Block>;

  constructor(
    private readonly pieces: Piece[],
    private readonly dialect: Dialect,
  ) {
    this.blocks = new Map(Object.entries({ ...BLOCKS, ...dialect.blocks }));
    this.placeFigures();
    this.subjects = this.findSubjects();
  }

  private placeFigures(): void {
    let unnamed = 0;
    for (const piece of this.pieces) {
      const figure = located(piece.at, () => figureIn(piece, this.dialect));
      if (figure) this.figures.set(piece, figure);
      else if (piece.kind === "element") this.unread.push(piece);
      if (figure && figure.settings.id === undefined) figure.offerId(++unnamed);
      const id = figure ? figure.settings.id : piece.kind === "element" ? piece.attributes.id : undefined;
      if (id === undefined) continue;
      if (this.named.has(id)) throw new PageError(piece.at, `another debugger on this page has the id "${id}"`);
      this.named.set(id, figure);
    }
  }

  /** For each piece, the debugger that it is about: the first under the same heading, until another comes. */
  private findSubjects(): (Figure | undefined)[] {
    const { pieces, figures } = this;
    let current = figures.values().next().value;
    return pieces.map((piece, index) => {
      // An answer belongs to the question above it.
      if (piece.kind === "heading" && !isAnswer(piece)) {
        const next = pieces.find((each, at) => at > index && (figures.has(each) || each.kind === "heading"));
        current = (next && figures.get(next)) ?? current;
      }
      current = figures.get(piece) ?? current;
      return current;
    });
  }

  private link(piece: LinkPiece, subject: Figure | undefined): void {
    const { attributes } = piece;
    if (isTagLink(attributes)) piece.rewrite(checkedTagLink(attributes, (id) => this.figureNamed(id)));
    else if (subject && isMomentLink(attributes)) piece.rewrite(markdownLink(attributes, subject));
  }

  private figureNamed(id: string): Figure | undefined {
    const mayComeLater = !this.figures.size && !this.unread.length && !this.dialect.isComplete;
    if (!this.named.has(id) && !mayComeLater) throw unknownName("debugger", id, this.named.keys(), "the page");
    return this.named.get(id);
  }

  private block(piece: FencePiece, index: number, figure: Figure): void {
    const fence = fenceOf(piece);
    const block = this.blocks.get(fence.name);
    if (block) {
      const later = this.pieces.flatMap((each, other) =>
        each.kind === "fence" && other > index && this.subjects[other] === figure ? fenceOf(each) : [],
      );
      const { inline = (label: string): Html => html`${label}` } = this.dialect;
      piece.replace(block({ figure, later, inline }, fence));
    } else if (Object.keys(BLOCKS).some((name) => distance(fence.name.toLowerCase(), name) <= 1))
      throw unknownName("block", fence.name, Object.keys(BLOCKS));
  }

  /** In the page's order, since a `change` block alters the program that the later pieces are about. */
  checkClaims(): void {
    this.pieces.forEach((piece, index) => {
      const subject = this.subjects[index];
      located(piece.at, () => {
        if (piece.kind === "link") this.link(piece, subject);
        else if (!subject || this.figures.has(piece)) return;
        else if (piece.kind === "fence") this.block(piece, index, subject);
        else if (piece.kind === "text") refuseUnbracketedLink(piece);
      });
    });
  }

  /** The folds come last, since they end at a debugger. */
  finish(): void {
    for (const piece of this.pieces) {
      const figure = this.figures.get(piece);
      if (piece.kind === "element") piece.show(figure, this.dialect.marks ?? {});
      else if (piece.kind === "fence" && figure) piece.show(figure);
    }
    for (const piece of this.figures.size ? this.pieces : [])
      if (piece.kind === "heading" && isAnswer(piece))
        piece.fold(html`<details class="flecs answer"><summary>Show the answer</summary>`);
  }
}

/** Throws a `PageError` at the first mistake. A page with no debugger keeps its fences and headings as they are. */
export function transform(pieces: Piece[], dialect: Dialect): Checked {
  const page = new Page(pieces, dialect);
  page.checkClaims();
  page.finish();
  return { figures: [...page.figures.values()], unread: page.unread };
}
