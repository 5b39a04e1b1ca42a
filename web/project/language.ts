// Tells C from C++ in a text that has no name, such as one that was pasted.
import type { Language } from "../engine/trace.ts";

const PROSE = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const ONLY_CPP =
  /::|#include ?<(?:\w+|.{1,80}\.hpp)>|\btemplate ?<|\b(?:class|namespace|using) \w|\bauto[ &*]+\w+ ?[=:]|\bnullptr\b|_cast<|\[[&=]?\] ?\(|\.\w+<[\w, ]+>\(|\w& \w+ ?[,)=]/;
/** C can call through a member too, so this counts only where nothing speaks for C. */
const LIKELY_CPP = /\w\.\w+ ?\(|\b(?:cout|cerr) ?<</;
const LIKELY_C = /\b(?:ecs|ECS)_\w+ ?\(|\becs_\w+_t\b|\btypedef struct\b/;

export const withoutProse = (text: string): string => text.replace(PROSE, " ");

/** What the string literals hold, with their escapes as they are written. */
export const stringsIn = (text: string): string[] =>
  (text.match(PROSE) ?? []).filter((each) => each.startsWith('"')).map((each) => each.slice(1, -1));

/** In C, `struct Position {…};` does not make `Position` a type. */
function usesTagAsType(code: string): boolean {
  const tags = new Set(Array.from(code.matchAll(/^ ?struct (\w+) ?\{/gm), ([, tag]) => tag));
  for (const [, tag] of code.matchAll(/\btypedef struct (\w+)/g)) tags.delete(tag);
  return [...code.matchAll(/\bECS_COMPONENT\w*\(\w+, ?(\w+)/g)].some(([, name]) => tags.has(name));
}

/** Whether any of a text looks like C++, though the rest may be C. */
export const holdsCpp = (text: string): boolean => guessLanguage(text) === "cpp" || LIKELY_CPP.test(withoutProse(text));

/** Undefined if the text could be either. */
export function guessLanguage(text: string): Language | undefined {
  const code = withoutProse(text).replace(/[ \t]+/g, " ");
  if (ONLY_CPP.test(code) || usesTagAsType(code)) return "cpp";
  return LIKELY_C.test(code) ? "c" : LIKELY_CPP.test(code) ? "cpp" : undefined;
}
