// Links that move a debugger. Markdown writes one as `[text](<@MOMENT; BUILD; VIEW>)`, and HTML with `data-flecs-…`.
import { unescape as percentDecoded } from "node:querystring";
import { isBuild } from "../engine/builds.ts";
import type { Step } from "../engine/trace.ts";
import { unknownName } from "../trace/base/spelling.ts";
import { stepAt } from "../trace/record/steps.ts";
import type { Figure } from "./figure.ts";
import { below, linesIn, PageError } from "./location.ts";
import type { TextPiece } from "./pieces.ts";
import { checkChoice, checkView, POSITIONS, type Settings, VIEWS, viewName } from "./settings.ts";

const TAG_PREFIX = "data-flecs-";
const TAG_ATTRIBUTES = ["moment", "build", "view"].map((name) => TAG_PREFIX + name);
/** Keeps a site's router from taking the click. */
const STAY = { target: "_self" };

export const isMomentLink = ({ href }: Settings): boolean => percentDecoded(href ?? "").startsWith("@");
export const isTagLink = (attributes: Settings): boolean =>
  Object.keys(attributes).some((name) => name.startsWith(TAG_PREFIX));

/** Where a step's subject is to be seen. */
function viewOf({ kind }: Step): string {
  if (kind === "output") return "output";
  return ["enqueue", "queued-value", "shared-value", "merge", "batch", "command"].includes(kind) ? "queue" : "tables";
}

/** The attributes of a link to `MOMENT`, then perhaps `; BUILD` and `; VIEW`. Throws if there is no such moment. */
export function momentLink(figure: Figure, target: string): Settings {
  const [moment = "", ...options] = (target.match(/(?:"[^"]*"|[^;])+/g) ?? []).map((part) => part.trim());
  for (const option of options) checkChoice("view or build", viewName(option), [...POSITIONS, ...VIEWS]);
  const [build, ...moreBuilds] = options.filter((option) => isBuild(option) || option === "compare");
  const [view, ...moreViews] = options.filter((option) => VIEWS.includes(viewName(option)));
  if (moreBuilds.length || moreViews.length) throw new Error("a link can name only one build and one view");
  const [step] = figure.builds(build).map((each) => stepAt(figure.trace(each), figure.stepAt(moment, each)));
  return {
    class: "flecs moment",
    href: `#${figure.id}`,
    ...STAY,
    "data-flecs-moment": moment,
    "data-flecs-build": build,
    "data-flecs-view": view ?? (step && build !== "compare" ? viewOf(step) : undefined),
  };
}

const bracketAdvice = (target: string): string => `a link to a moment needs angle brackets: write [text](<${target}>)`;

export function markdownLink({ href = "", title }: Settings, figure: Figure): Settings {
  const target = percentDecoded(href);
  // Markdown takes the quoted words of `(@output "A ends")` for the link's title.
  if (title && /^@output$/i.test(target)) throw new Error(bracketAdvice(`${target} "${title}"`));
  return { ...momentLink(figure, target.slice(1)), title };
}

/** Without its angle brackets, an address that has a space is no link to Markdown, and stays in the text. */
export function refuseUnbracketedLink({ text, at }: TextPiece): void {
  const found = /\]\(<?(@[^)\n]*)/.exec(text);
  if (found) throw new PageError(below(at, linesIn(text.slice(0, found.index))), bracketAdvice(`${found[1]}`));
}

/** `figureNamed` throws if the page has no such debugger, and gives nothing for one whose program cannot be read. */
export function checkedTagLink(attributes: Settings, figureNamed: (id: string) => Figure | undefined): Settings {
  for (const name of Object.keys(attributes))
    if (name.startsWith(TAG_PREFIX) && !TAG_ATTRIBUTES.includes(name))
      throw unknownName("attribute", name, TAG_ATTRIBUTES);
  const [moment, build, view] = TAG_ATTRIBUTES.map((name) => attributes[name]);
  checkChoice("build", build, POSITIONS);
  checkView(view);
  const { href } = attributes;
  // A framework may compute the address.
  if (href === undefined) return { ...STAY, ...attributes };
  if (!href.startsWith("#"))
    throw new Error(`a link moves a debugger on its own page: write href="#ID", not "${href}"`);
  const figure = figureNamed(percentDecoded(href.slice(1)));
  if (figure && moment !== undefined) for (const each of figure.builds(build)) figure.stepAt(moment, each);
  return { ...STAY, ...attributes };
}
