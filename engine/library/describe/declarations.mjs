// Turns a header's entry into what a reader is shown: its name, and its declaration without body or machinery.

import { spell } from "../index/tokens.mjs";

/** @typedef {{ scope: string, name: string, signature: string, help: string, fields?: Record<string, string> }} ApiItem */

const CLOSERS = { "(": ")", "<": ">", "{": "}" };

/** The index just past the bracket that closes the one at `start`. @param {string} text @param {number} start */
export function pastBracket(text, start) {
  const open = /** @type {keyof typeof CLOSERS} */ (text[start]);
  for (let at = start, depth = 0; at < text.length; at++) {
    if (text[at] === open) depth++;
    if (text[at] === CLOSERS[open] && --depth === 0) return at + 1;
  }
  throw new Error(`a bracket is not closed in: ${text}`);
}

/** Splits `template<...>` off a declaration, and drops its constraint and attributes. @param {string} text */
export function splitHeader(text) {
  const header = text.startsWith("template") ? text.slice(0, pastBracket(text, text.indexOf("<"))) : "";
  let rest = text.slice(header.length).trim();
  if (rest.startsWith("requires")) rest = rest.slice(pastBracket(rest, rest.indexOf("("))).trim();
  return { header, rest: rest.replace(/\[\[.*?\]\]\s*/g, "") };
}

/** @param {import("../index/header.mjs").Entry} entry */
function nameOf({ tokens, names: [name] }) {
  const at = tokens.indexOf(name);
  if (tokens[at - 1]?.text !== "operator" && name.text !== "operator") return name.text;
  const start = name.text === "operator" ? at : at - 1;
  const end = tokens.findIndex((token, index) => index > at && token.text === "(");
  return spell(tokens.slice(start, end));
}

/** The type of each field that a C struct shows. @param {import("../index/header.mjs").Entry} entry */
function fieldsOf({ tokens, body }) {
  const declarations = spell(tokens.slice(tokens.indexOf(body) + 1, -2)).split(";");
  const fields = declarations.flatMap((declaration) => {
    const [, type, declarators] =
      /^\s*((?:(?:const|signed|unsigned|long(?= long)) )*\w+)([^(){}]+)$/.exec(declaration) ?? [];
    return [...(declarators ?? "").matchAll(/(\**)\s*(\w+)(\[\w*\])?/g)].map(([, stars, name, size = ""]) => [
      name,
      `${type} ${stars}${size}`.trim(),
    ]);
  });
  return Object.fromEntries(fields.filter(([name]) => !name.startsWith("_")));
}

/** @param {import("../index/header.mjs").Entry} entry @returns {ApiItem[]} One for each scope; none for what users cannot write. */
export function describeEntry(entry) {
  const { tokens, body, kind } = entry;
  const isDropped = entry.edition === 1 && kind !== "class" && entry.help && !entry.help.startsWith("In ");
  const help = isDropped ? `${entry.help} In 4.1 only.` : entry.help;
  const text =
    kind === "macro"
      ? `${tokens[0].text}${/^\([^)]*\)/.exec(tokens[1].text)?.[0] ?? ""}`
      : spell(tokens.slice(0, body ? tokens.indexOf(body) : tokens.at(-1)?.text === ";" ? -1 : undefined));
  const { header, rest } = splitHeader(text.replace(/^template </, "template<"));
  const name = nameOf(entry);
  const hidden = /^(__|~)/.test(name) || kind === "namespace" || /^using \w+::/.test(rest) || rest.includes("= delete");
  if (hidden || !help) return [];
  return entry.scopes
    .filter((scope) => !/(^|::)__|^</.test(scope))
    .map((scope) => (scope === "#" ? "" : scope))
    .map((scope) => {
      const className = scope.split("::").at(-1) ?? "";
      /** @param {string} part */
      const named = (part) => (scope === "flecs" ? part : part.replace(/(?<!flecs::)\bSelf\b/g, className));
      const signature = `${header} ${named(rest.replace(/ : __.*/, ""))}`
        .replace(/__\w+<(\w+)>/g, "$1")
        .replace(/__target\((\w+)\)/g, "std::underlying_type_t<$1>")
        .replaceAll("__pair_value<First, Second>", "Value")
        .replace(/__\w+/g, "auto")
        .trim();
      return {
        scope,
        name: named(name),
        signature,
        help,
        ...(!scope && body && /^struct /.test(rest) && { fields: fieldsOf(entry) }),
      };
    });
}
