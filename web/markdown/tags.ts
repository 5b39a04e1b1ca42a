// The element and its links as an author writes them in HTML, on a page of their own or amid Markdown.
import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { decodeHTML, decodeHTMLAttribute } from "entities/decode";
import { checkView, type Figure, figureAt, readProgram, type Settings, type Studio } from "./figure.ts";
import { below, type Location, linesIn, located } from "./location.ts";

const ATTRIBUTES = String.raw`((?:\s(?:"[^"]*"|'[^']*'|[^'">])*)?)`;
/** A comment matches too, with no groups, so that what is commented out stays so. */
const ELEMENT = new RegExp(`<!--.*?-->|<flecs-debugger${ATTRIBUTES}>(.*?)</flecs-debugger>`, "gs");
const LINK = new RegExp(`<!--.*?-->|<a${ATTRIBUTES}>`, "gs");
const HOLDER = /<(script|pre)\b([^>]*)>(.*?)<\/\1>/gs;

/** `name="value"`, `name=value` or `name`. */
export function parseAttributes(text: string): Settings {
  const found = text.matchAll(/([^\s=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?/g);
  return Object.fromEntries([...found].map(([, name, a, b, c]) => [name, decodeHTMLAttribute(a ?? b ?? c ?? "")]));
}

/** The texts among an element's children. `line` counts from the first of those. */
const holdersIn = (children: string): { file: string | undefined; source: string; line: number }[] =>
  Array.from(children.matchAll(HOLDER), ({ 1: tag, 2: written = "", 3: text = "", index }) => {
    const whole = tag === "pre" ? decodeHTML(text.replace(/<\/?code\b[^>]*>/g, "")) : text;
    const source = whole.replace(/^\r?\n/, "");
    const line = linesIn(children.slice(0, index)) + (source === whole ? 0 : 1);
    return { file: parseAttributes(written)["data-file"], source, line };
  });

/** Undefined if the program is not here to be read: it is at an address, or a script will give it. */
function figureOf(studio: Studio, at: Location, { src, ...settings }: Settings, children: string): Figure | undefined {
  const holders = holdersIn(children);
  const files = Object.fromEntries(holders.flatMap(({ file, source }) => (file ? [[file, source]] : [])));
  if (src !== undefined) {
    const file = resolve(dirname(at.file), src);
    if (!src.startsWith(".") && (src.startsWith("/") || !existsSync(file))) return undefined;
    return figureAt(at, studio, () => ({ ...readProgram(file), files }), { label: basename(file), ...settings });
  }
  const main = holders.find(({ file }) => file === undefined);
  if (!main?.source.trim()) return undefined;
  return figureAt(at, studio, () => ({ source: main.source, start: below(at, main.line), files }), settings);
}

/** Puts its program and the address of its traces into each element. `found` may still change a figure's settings. */
export function rewriteElements(
  studio: Studio,
  text: string,
  start: Location,
  found: (figure: Figure) => void,
): string {
  return text.replace(ELEMENT, (whole: string, written: string | undefined, children: string, offset: number) => {
    if (written === undefined) return whole;
    const at = below(start, linesIn(text.slice(0, offset)));
    const figure = figureOf(studio, at, parseAttributes(written), children);
    if (!figure) return whole.replace("<flecs-debugger", "$& v-pre");
    found(figure);
    return figure.toHtml().text;
  });
}

/** Checks each link into one of the figures. `target` keeps a site's router from taking the click. */
export function rewriteLinks(text: string, start: Location, figures: Figure[]): string {
  return text.replace(LINK, (whole: string, written: string | undefined, offset: number) => {
    if (!written?.includes("data-flecs-")) return whole;
    const link = parseAttributes(written);
    const [moment, build, view] = ["moment", "build", "view"].map((name) => link[`data-flecs-${name}`]);
    const figure = figures.find(({ id }) => `#${id}` === link.href);
    located(below(start, linesIn(text.slice(0, offset))), () => {
      checkView(view);
      for (const each of figure?.builds(build) ?? []) if (moment !== undefined) figure?.stepAt(moment, each);
    });
    return link.target ? whole : whole.replace("<a", '<a target="_self"');
  });
}
