// Writes docs/supported.md.
import { findName, pastBracket, splitHeader } from "./declarations.mjs";

/** @typedef {import("./declarations.mjs").ApiItem} ApiItem */

const INTRODUCTION = `# Supported flecs API

What a scenario can use of flecs v4.1's C++ API. [cpp.md](cpp.md) covers the language, and [fidelity.md](fidelity.md)
the known differences from flecs. Other flecs names are refused before the run: as "not supported here", or, if they are
from an older version, with today's name.

\`node engine/bind/describe.mjs --write\` generates this page from the tables in \`engine/bind\`.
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
  const { end } = findName(rest);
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

/** @param {string} scope @param {ApiItem[]} items */
function section(scope, items) {
  /** @type {Map<string, Set<string>>} */
  const rows = new Map();
  for (const item of items) rows.set(item.help, (rows.get(item.help) ?? new Set()).add(`\`${usage(item)}\``));
  const lines = [...rows].map(([help, usages]) => `| ${cell([...usages].join(", "))} | ${cell(help)} |\n`);
  return `\n## ${scope || "The C API"}\n\n| Use | Meaning |\n|---|---|\n${lines.join("")}`;
}

/** @param {ApiItem[]} api */
export function writePage(api) {
  const others = [...new Set(api.map((item) => item.scope))].filter((scope) => scope && !FIRST_SCOPES.includes(scope));
  /** @type {Map<string, string[]>} Classes that share all their methods share a section. */
  const groups = new Map();
  /** @param {string} scope */
  const itemsOf = (scope) => api.filter((item) => item.scope === scope);
  for (const scope of [...FIRST_SCOPES, ...others.sort(), ""]) {
    const key = section("", itemsOf(scope));
    groups.set(key, [...(groups.get(key) ?? []), scope]);
  }
  return INTRODUCTION + [...groups.values()].map((scopes) => section(scopes.join(", "), itemsOf(scopes[0]))).join("");
}
