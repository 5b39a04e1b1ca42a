// The three ways to write a debugger: a fence that names a file, a fence that holds the program, and the tag.
import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { distance, unknownName } from "../trace/base/spelling.ts";
import { Figure, readProgram, type Studio } from "./figure.ts";
import { below } from "./location.ts";
import type { ElementPiece, FencePiece, Piece } from "./pieces.ts";
import { asLine, checkTagNames, checkValues, type Settings, settingsInLines, settingsInWords } from "./settings.ts";

export interface Finder extends Studio {
  /** Finds the program that a `debugger` fence names, if that is not simply a path from the page. */
  locate?(name: string): { file: string; settings: Settings };
  /** Finds the file behind a tag's `src`. Without it, only a path from the page is read. */
  fileAt?(src: string): string | undefined;
}

/** A reader of a lesson comes back to their place. */
const FENCE_DEFAULTS = { remember: "" };

function fileFigure({ at, content }: FencePiece, name: string, finder: Finder): Figure {
  if (!name) throw new Error("name the program's file after the word debugger");
  const [, setting] = /\s([\w-]+\s*[=:].*)/.exec(name) ?? [];
  if (setting) throw new Error(`put the settings inside the fence, one a line, as "${asLine(setting)}"`);
  const given = settingsInLines(content);
  const { file, settings } = finder.locate?.(name) ?? {
    file: resolve(dirname(at.file), name),
    settings: { label: basename(name) },
  };
  return new Figure(finder, readProgram(file, finder), { ...FENCE_DEFAULTS, ...settings, ...given });
}

function fencedFigure(fence: FencePiece, finder: Finder): Figure | undefined {
  const [, language, word = "", rest = ""] = /^\s*(?:(c|cpp|c\+\+)\s+)?(\S+)\s*(.*?)\s*$/.exec(fence.info) ?? [];
  if (word !== "debugger") {
    if (distance(word.toLowerCase(), "debugger") <= 1) throw unknownName("block", word, ["debugger"]);
    return undefined;
  }
  if (!language) return fileFigure(fence, rest, finder);
  const program = { source: fence.content, start: below(fence.at, 1) };
  const settings = { ...FENCE_DEFAULTS, ...settingsInWords(rest) };
  return new Figure(finder, { ...program, language: language === "c" ? language : undefined }, settings);
}

/** Any other `src` is an address, which only the reader's browser can follow. */
function fileBeside(page: string, src: string): string | undefined {
  const file = resolve(dirname(page), src);
  return src.startsWith(".") || (!src.startsWith("/") && existsSync(file)) ? file : undefined;
}

function taggedFigure({ at, attributes, listings }: ElementPiece, finder: Finder): Figure | undefined {
  checkTagNames(attributes);
  checkValues(attributes);
  const { src, ...settings } = attributes;
  const files = Object.fromEntries(listings.flatMap(({ file, source }) => (file ? [[file, source]] : [])));
  if (src !== undefined) {
    const file = finder.fileAt ? finder.fileAt(src) : fileBeside(at.file, src);
    if (file === undefined) return undefined;
    return new Figure(finder, { ...readProgram(file, finder), files }, { label: basename(file), ...settings });
  }
  const main = listings.find(({ file }) => file === undefined);
  return main?.source.trim() ? new Figure(finder, { ...main, files }, settings) : undefined;
}

export function figureIn(piece: Piece, finder: Finder): Figure | undefined {
  if (piece.kind === "fence") return fencedFigure(piece, finder);
  return piece.kind === "element" ? taggedFigure(piece, finder) : undefined;
}
