// One lesson's Markdown gives a page in C++ and a page in C.
import type { Language } from "../../engine/trace.ts";

const CHOICE = /\{\{(.*?)\|(.*?)\}\}(?!\})/g;
const CALL = /`(add|set|remove|ensure|clear|destruct)`/g;

/** `{{in C++|in C}}` is settled, and in C a call such as `set` gets its name there. Every line keeps its number. */
export function editionIn(language: Language, markdown: string): string {
  const chosen = markdown.replace(CHOICE, language === "c" ? "$2" : "$1");
  return language === "c"
    ? chosen.replace(CALL, (_, call) => `\`ecs_${call === "destruct" ? "delete" : call}\``)
    : chosen;
}
