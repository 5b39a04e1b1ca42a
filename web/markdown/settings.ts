// What an author has said of a debugger, as the element's attributes. The element passes over what it does not know,
// so a misspelling has to be caught here.
import { BUILDS } from "../engine/builds.ts";
import { LANGUAGES } from "../engine/trace.ts";
import { OBSERVED_ATTRIBUTES, SWITCHES } from "../page/attributes.ts";
import { distance, unknownName } from "../trace/base/spelling.ts";

export type Settings = Record<string, string | undefined>;

const OWN = [...new Set([...OBSERVED_ATTRIBUTES, ...SWITCHES])];
/** Those that any HTML element takes. */
const GENERAL = /^(id|class|style|title|hidden|lang|dir|role|slot|tabindex|translate|(data|aria)-.+)$/;

export const POSITIONS: string[] = [...BUILDS, "compare"];
export const VIEWS: string[] =
  "screen source output tables entities sparse hierarchy stack queue timeline log observers systems pipeline pitfalls commands why".split(
    " ",
  );

export function checkChoice(what: string, name: string | undefined, choices: readonly string[]): void {
  if (name !== undefined && !choices.includes(name)) throw unknownName(what, name, choices);
}

/** `systems:Rock` is the view `systems`, opened on an entity, and `screen:200,150` is `screen` with a click there. */
export const viewName = (view: string): string => view.replace(/^(systems):.+|^(screen):\d+, ?\d+$/, "$1$2");
export const checkView = (view: string | undefined): void => checkChoice("view", view && viewName(view), VIEWS);

export const wordsOf = (list: string | undefined): string[] => list?.match(/[^\s,]+/g) ?? [];

export function checkValues(settings: Settings): void {
  checkChoice("language", settings.language, LANGUAGES);
  checkChoice("build", settings.build, POSITIONS);
  checkChoice("build", settings["compare-with"], BUILDS);
  checkChoice("theme", settings.theme, ["light", "dark"]);
  checkChoice("observer order", settings["observer-order"], ["registration", "reverse"]);
  checkView(settings.view);
  for (const build of wordsOf(settings.builds)) checkChoice("build", build, POSITIONS);
  for (const view of wordsOf(settings.views)) checkView(view);
  const denied = SWITCHES.find((name) => /^(false|no|off)$/i.test(settings[name] ?? ""));
  if (denied) throw new Error(`${denied} is on whenever it is given, even as "${settings[denied]}"`);
}

const isKnown = (name: string): boolean => OWN.includes(name) || GENERAL.test(name);

/** A framework may put attributes of its own on a tag, so only one that is nearly ours counts as a mistake. */
export function checkTagNames(settings: Settings): void {
  for (const name of Object.keys(settings))
    if (!isKnown(name) && /^[\w-]+$/.test(name) && OWN.some((own) => distance(name, own) <= (own.length > 5 ? 2 : 1)))
      throw unknownName("attribute", name, OWN);
}

function withKnownNames(pairs: [string, string][]): Settings {
  for (const [name] of pairs) if (!isKnown(name)) throw unknownName("setting", name, [...OWN, "id"]);
  return Object.fromEntries(pairs);
}

/** `views="source"`, as it is written inside a fence. */
export const asLine = (setting: string): string => setting.replace(/\s*[=:]\s*(["']?)(.*)\1$/, ": $2");

/** The body of a fence: one `name: value` or `name` a line. */
export const settingsInLines = (body: string): Settings =>
  withKnownNames(
    (body.match(/\S.*/g) ?? []).map((line) => {
      const [, name, value = ""] = /^([\w-]+)\s*(?::\s*(.*?))?\s*$/.exec(line) ?? [];
      if (name) return [name, value];
      const example = /^[\w-]+\s*=/.test(line) ? asLine(line) : "name: value";
      throw new Error(`"${line}" is not a setting: inside the fence, write "${example}"`);
    }),
  );

/** The rest of a fence's first line: `name=value`, `name="a value"` or `name`. */
export const settingsInWords = (text: string): Settings =>
  withKnownNames(
    Array.from(text.matchAll(/([^\s=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?/g), ([, name = "", a, b, c]) => {
      if (name.endsWith(":")) throw new Error(`on the fence's first line, write ${name.slice(0, -1)}=value`);
      return [name, a ?? b ?? c ?? ""];
    }),
  );
