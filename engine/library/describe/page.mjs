// Writes docs/supported.md.
import { pastBracket, splitHeader } from "./declarations.mjs";

/** @typedef {import("./declarations.mjs").ApiItem} ApiItem */

const INTRODUCTION = `# Supported flecs API

This page lists the parts of flecs v4.1's C++ and C APIs that a program can use in the debugger. [C++](cpp.md) and [C](c.md)
cover the languages themselves, and [Fidelity](fidelity.md) lists the known differences from flecs.

If your program uses a flecs name that is not listed, it does not run, and the error says "not supported here". If the name
is from an older version of flecs, the error gives its current name.

In the tables, a \`?\` marks an optional argument, and \`...\` marks any number of them. Inherited methods are listed only once:
an \`entity\` also has the methods of \`entity_view\` and \`id\`, and a \`component\`, \`system\` or \`observer\` also has those of \`entity\`.

This page is generated from the headers in \`engine/library/flecs\`. To change it, edit them and run
\`node engine/library/describe/describe.mjs --write\`.
`;

const FIRST_SCOPES = ["world", "entity", "entity_view", "id", "component"].map((name) => `flecs::${name}`);

/** The last word of each part of a list, without defaults: `(a, b)` for `(int a, X<Y, Z> b = 0)`. @param {string} list */
function namesIn(list) {
  let flat = list.slice(1, -1);
  while (/<[^<>]*>/.test(flat)) flat = flat.replace(/<[^<>]*>/g, " ");
  return flat
    .replace(/\(\*(\w+)\)\([^)]*\)/g, "$1")
    .split(",")
    .filter((part) => part.trim())
    .map((part) => ({
      name: /(\w+)\W*$/.exec(part.split("=")[0])?.[1] ?? "",
      suffix: part.includes("...") ? "..." : part.includes("=") ? "?" : "",
    }));
}

/** A call as it is written: `add<First>(second)`. Template arguments that are deduced are left out. @param {ApiItem} item */
function usage({ name, signature }) {
  const { header, rest } = splitHeader(signature);
  const end = rest.search(new RegExp(`(?<!\\w)${name.replace(/\W/g, "\\$&")}(?=\\()`)) + name.length;
  const parameters = rest[end] === "(" ? rest.slice(end, pastBracket(rest, end)) : "";
  const types = namesIn(header.replace(/^template\s*/, "") || "<>");
  while (types.length > 1 || (types.length === 1 && /^(F|E|Enum|Args)$/.test(types[0].name))) {
    if (!new RegExp(`\\b${types.at(-1)?.name}\\b`).test(parameters) || types.at(-1)?.name === "Second") break;
    types.pop();
  }
  /** @param {{ name: string, suffix: string }[]} words */
  const list = (words) => words.map((word) => word.name + word.suffix).join(", ");
  return name + (types.length > 0 ? `<${list(types)}>` : "") + (parameters && `(${list(namesIn(parameters))})`);
}

/** @param {string} text */
const cell = (text) => text.replaceAll("|", "\\|");

/** Adds `value` to the list under `key`. @param {Map<string, string[]>} lists @param {string} key @param {string} value */
function collect(lists, key, value) {
  const list = lists.get(key) ?? [];
  if (!list.includes(value)) lists.set(key, [...list, value]);
}

/** One row for each help text. @param {ApiItem[]} items */
function rowsOf(items) {
  /** @type {Map<string, string[]>} */
  const usages = new Map();
  for (const item of items) collect(usages, item.help, `\`${usage(item)}\``);
  return [...usages].map(([help, forms]) => `| ${cell(forms.join(", "))} | ${cell(help)} |\n`);
}

/** Rows that several classes share stand once, under all their names. @param {ApiItem[]} api */
export function writePage(api) {
  const others = [...new Set(api.map((item) => item.scope))].filter((scope) => scope && !FIRST_SCOPES.includes(scope));
  /** @type {Map<string, string[]>} */
  const scopesOfRow = new Map();
  for (const scope of [...FIRST_SCOPES, ...others.sort(), ""]) {
    const items = api.filter((item) => item.scope === scope);
    for (const row of rowsOf(items)) collect(scopesOfRow, row, scope || "The C API");
  }
  /** @type {Map<string, string[]>} */
  const sections = new Map();
  for (const [row, scopes] of scopesOfRow) collect(sections, scopes.join(", ").replaceAll(", flecs::", ", "), row);
  const tables = [...sections].map(
    ([title, rows]) => `\n## ${title}\n\n| Use | Meaning |\n|---|---|\n${rows.join("")}`,
  );
  return INTRODUCTION + tables.join("");
}
