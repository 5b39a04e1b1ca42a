// Turns a table entry into what a reader is shown: its name, and its declaration without body or machinery.

/** @typedef {{ scope: string, name: string, signature: string, help: string }} ApiItem */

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

/** The name, by the language's own rule, and where it ends. @param {string} declaration */
export function findName(declaration) {
  const named =
    /^(?:struct|class|enum class|enum|using|namespace) (\w+)/.exec(declaration) ??
    /\b(operator(?:\(\)|[^(]+))/.exec(declaration.split("{")[0]);
  if (named) return { name: named[1].trim(), end: named.index + named[0].length };
  let end = 0;
  while (end < declaration.length && !"(={[;".includes(declaration[end])) {
    end = declaration[end] === "<" ? pastBracket(declaration, end) : end + 1;
  }
  return { name: /(~?\w+)\s*$/.exec(declaration.slice(0, end))?.[1] ?? "", end };
}

/** @param {string} declaration @param {number} nameEnd */
function withoutBody(declaration, nameEnd) {
  if (/^(struct|class|namespace) /.test(declaration)) return declaration.split("{")[0].replace(/ : __.*/, "");
  if (declaration[nameEnd] !== "(") return declaration;
  const end = pastBracket(declaration, nameEnd);
  return declaration.slice(0, end) + (/^ const\b/.test(declaration.slice(end)) ? " const" : "");
}

/** @param {import("./tables.mjs").Entry} entry @returns {ApiItem | undefined} Nothing for what users cannot write. */
export function describeEntry({ scope, text, help }) {
  const className = scope.split("::").at(-1) ?? "";
  const { header, rest } = splitHeader(text);
  const declaration = scope === "flecs" ? rest : rest.replace(/(?<!flecs::)\bSelf\b/g, className);
  const { name, end } = findName(declaration);
  const hidden = /^(__|~)/.test(name) || /(^|::)__|^</.test(scope) || /^using \w+::/.test(declaration);
  if (hidden || !help || declaration.includes("= delete")) return undefined;
  const signature = `${header} ${withoutBody(declaration, end)}`
    .replace(/__\w+<(\w+)>/g, "$1")
    .replace(/__target\((\w+)\)/g, "std::underlying_type_t<$1>")
    .replaceAll("__pair_value<First, Second>", "Value")
    .replace(/__\w+/g, "auto")
    .trim();
  return { scope, name, signature, help };
}
