// The parts of a page that can be about a debugger, whatever the page is written in. markdown-it's tokens, remark's
// tree and HTML are each read into a list of these, and document.ts works on that list alone.
import type { Html } from "../page/html.ts";
import type { Figure } from "./figure.ts";
import type { Location } from "./location.ts";
import type { Settings } from "./settings.ts";

export interface HeadingPiece {
  kind: "heading";
  at: Location;
  level: number;
  text: string;
  /** Hides the section behind a summary, up to the next debugger or the next heading that is no deeper. */
  fold(opening: Html): void;
}

export interface FencePiece {
  kind: "fence";
  at: Location;
  /** All that follows the backticks. */
  info: string;
  /** With its last line end. */
  content: string;
  show(figure: Figure): void;
  replace(markup: Html): void;
}

/** A program's text among an element's children. */
export interface Listing {
  /** The main file has no name. */
  file: string | undefined;
  source: string;
  start: Location;
}

/** A `<flecs-debugger>` tag. */
export interface ElementPiece {
  kind: "element";
  at: Location;
  attributes: Settings;
  listings: Listing[];
  /** Gets no figure if the program is not there to be read: it is at an address, or a script will give it. */
  show(figure: Figure | undefined, marks: Settings): void;
}

export interface LinkPiece {
  kind: "link";
  at: Location;
  attributes: Settings;
  /** Gives the link these attributes in place of its own. */
  rewrite(attributes: Settings): void;
}

/** Prose, in which a link that Markdown did not recognise may be left. */
export interface TextPiece {
  kind: "text";
  at: Location;
  text: string;
}

export type Piece = HeadingPiece | FencePiece | ElementPiece | LinkPiece | TextPiece;
