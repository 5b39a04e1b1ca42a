// Writes entries as the C source of LangSections. lang.h describes their form.
import { createHash } from "node:crypto";
import { keptInModule } from "./parts.mjs";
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

/** All that is needed to find the entry. @param {Entry} entry */
const namesOf = ({ names }) => names.map(({ text }) => `\t${text}`).join("");

/** Each entry is terminated, and so is the list. @param {Entry[]} entries @param {(entry: Entry) => string} write */
const listOf = (entries, write) => `${entries.map((entry) => `${flagsOf(entry)}${write(entry)}\0`).join("")}\0`;

/** A C string, with a line for each entry. `??` could start a trigraph. @param {string} text */
function literal(text) {
  const escaped = text
    .replace(/["\\]/g, "\\$&")
    .replace(/[^ -\u{10ffff}]/gu, (control) => `\\${control.charCodeAt(0).toString(8).padStart(3, "0")}`);
  return `"${escaped.replaceAll("??", "?\\?").replaceAll("\\000", '\\000"\n     "')}"`;
}

/** @typedef {{ entries: Entry[], kept: string }} Section Its entries have the same scopes and edition. */

/** @param {Entry[]} entries @param {(entry: Entry) => string} keptOf @returns {Section[]} */
function sectionsOf(entries, keptOf) {
  /** @type {Map<string, Section>} */
  const sections = new Map();
  for (const entry of entries) {
    const kept = keptOf(entry);
    const key = `${kept} ${entry.edition} ${entry.scopes.join(" ")}`;
    const section = sections.get(key) ?? { entries: [], kept };
    const reopens = entry.kind === "namespace" && section.entries.some((old) => textOf(old) === textOf(entry));
    if (!reopens) section.entries.push(entry);
    sections.set(key, section);
  }
  return [...sections.values()];
}

/** @param {Section} section @param {number} offset Where its text is in the part, if it is there. */
function writeSection({ entries, kept }, offset) {
  const [{ scopes, edition }] = entries;
  const bindings = entries.flatMap(bindingsOf);
  const fields = [
    `.scopes = "${scopes.join(" ")}", .edition = ${edition}`,
    kept !== "text" && `.part = &part, .offset = ${offset}`,
    kept !== "nothing" && `.text = ${literal(listOf(entries, kept === "text" ? textOf : namesOf).slice(0, -1))}`,
    bindings.length > 0 && `.bindings = (const LangBinding[]){${bindings.join(", ")}}`,
  ];
  return `    {${fields.filter(Boolean).join(",\n     ")}},\n`;
}

/** Only the WebAssembly module has a host to ask for it. @param {string} stamp @param {string} text */
const writePart = (stamp, text) => `static LangLibraryPart part = {${literal(stamp)}, ${Buffer.byteLength(text)},
#ifndef __EMSCRIPTEN__
     ${literal(text)}
#endif
};
`;

/**
 * Gives the C that defines `const LangSection LIBRARY_sections[]`, and the text of the library's part.
 * @param {string} library @param {Entry[]} entries @returns {{ source: string, part: string }}
 */
export function writeSections(library, entries) {
  const sections = sectionsOf(entries, keptInModule(library, entries));
  const apart = sections.map((section) => (section.kept === "text" ? "" : listOf(section.entries, textOf)));
  // The module holds the stamp too, so its own hash changes with the part.
  const stamp = `${library} ${createHash("sha256").update(apart.join("")).digest("hex").slice(0, 16)}\n`;
  const part = stamp + apart.join("");
  let offset = stamp.length;
  const items = sections.map((section, at) => {
    const written = writeSection(section, offset);
    offset += Buffer.byteLength(apart[at]);
    return written;
  });
  const prototypes = [...new Set(entries.flatMap(nativesOf))].map((native) => `void ${native}(LangCall *call);\n`);
  const array = `const LangSection ${library}_sections[] = {\n${items.join("")}    {0},\n};\n`;
  return { source: [prototypes.join(""), part === stamp ? "" : writePart(stamp, part), array].join("\n"), part };
}
