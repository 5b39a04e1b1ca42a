// Writes entries as the C source of LangSections. lang.h describes their form.
import { minify } from "./tokens.mjs";

/** @typedef {import("./header.mjs").Entry} Entry */

/** These are written as the bytes 1 to 8, which keeps the module small. lang/lex/lexer.c has the same list. */
const SHORT_KEYWORDS = ["const", "return", "template", "class", "void", "bool", "char", "unsigned"];

/** @param {import("./tokens.mjs").Token} token */
function shortened(token) {
  const byte = SHORT_KEYWORDS.indexOf(token.text) + 1;
  return byte ? { ...token, text: String.fromCharCode(byte) } : token;
}

/** @param {Entry} entry */
function textOf({ kind, tokens, names, body }) {
  /** @type {Map<import("./tokens.mjs").Token | undefined, string>} */
  const marks = new Map(names.map((name) => [name, "\t"]));
  if (kind === "function") marks.set(body, "\n");
  const kept = tokens.at(-1)?.text === ";" ? tokens.slice(0, -1) : tokens;
  const written = kept.map((token) => (kind === "macro" || marks.has(token) ? token : shortened(token)));
  return minify(written, marks);
}

/** @param {Entry} entry */
const isDeleted = ({ kind, tokens }) =>
  kind === "function" && tokens.some(({ text }, at) => text === "delete" && tokens[at - 1]?.text === "=");

/** The LANG_ENTRY_ flags. @param {Entry} entry */
function flagsOf(entry) {
  const { attributes, languages } = entry;
  const bindings = [attributes.native, attributes.checked_by, attributes.value];
  const flags = [...bindings, languages !== "cpp", languages !== "c", isDeleted(entry)];
  return String.fromCharCode(flags.reduce((sum, flag, bit) => sum | (flag ? 1 << bit : 0), 0x40));
}

/** @param {Entry} entry */
const nativesOf = ({ attributes }) =>
  [attributes.native, attributes.checked_by].flatMap((name) => (name ? `native_${name}` : []));

/** @param {Entry} entry */
const bindingsOf = (entry) => [
  ...nativesOf(entry).map((name) => `{${name}}`),
  ...(entry.attributes.value ? [`{.value = ${entry.attributes.value}}`] : []),
];

/** A C string that ends with a NUL of its own. `??` could start a trigraph. @param {string} text */
function literal(text) {
  const escaped = text
    .replace(/["\\]/g, "\\$&")
    .replace(/[^ -\u{10ffff}]/gu, (control) => `\\${control.charCodeAt(0).toString(8).padStart(3, "0")}`);
  return `"${escaped.replaceAll("??", "?\\?")}\\0"`;
}

/** @param {Entry[]} entries They have the same scopes and edition. */
function writeSection(entries) {
  const [{ scopes, edition }] = entries;
  const texts = entries.map((entry) => `     ${literal(flagsOf(entry) + textOf(entry))}`);
  const bindings = entries.flatMap(bindingsOf);
  const list = bindings.length > 0 ? `(const LangBinding[]){${bindings.join(", ")}}` : "NULL";
  return `    {.scopes = "${scopes.join(" ")}", .edition = ${edition}, .text =\n${texts.join("\n")},\n     .bindings = ${list}},\n`;
}

/** Defines `const LangSection NAME[]`. @param {string} name @param {Entry[]} entries */
export function writeSections(name, entries) {
  /** @type {Map<string, Entry[]>} */
  const sections = new Map();
  for (const entry of entries) {
    const key = `${entry.edition} ${entry.scopes.join(" ")}`;
    const section = sections.get(key) ?? [];
    const reopens = entry.kind === "namespace" && section.some((old) => textOf(old) === textOf(entry));
    if (!reopens) section.push(entry);
    sections.set(key, section);
  }
  const prototypes = [...new Set(entries.flatMap(nativesOf))].map((native) => `void ${native}(LangCall *call);\n`);
  const items = [...sections.values()].map(writeSection);
  return `${prototypes.join("")}\nconst LangSection ${name}[] = {\n${items.join("")}    {0},\n};\n`;
}
