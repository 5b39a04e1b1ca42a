// Reads the binding tables out of their C source. support.h gives the format.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** @typedef {{ parameters?: string[], body: string[] }} Macro */
/** @typedef {{ scope: string, text: string, help: string }} Entry */

const TOKEN = /\/\/.*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\w+|\S/g;

/** @param {string} text @returns {string[]} Comments are dropped, apart from help. */
const tokenize = (text) => (text.match(TOKEN) ?? []).filter((token) => !/^\/\/(?!\/)/.test(token));

/** @param {string} folder @returns {string[]} */
function sourcesIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((item) => (item.isDirectory() ? sourcesIn(join(folder, item.name)) : [join(folder, item.name)]))
    .filter((path) => /\.[ch]$/.test(path));
}

/** Adds a file's #defines to `macros`, and returns the rest of it. @param {string} path @param {Map<string, Macro>} macros */
function readCode(path, macros) {
  const text = readFileSync(path, "utf8").replaceAll("\\\n", " ");
  return text.replace(/^#define (\w+)(?:\(([^)]*)\))?(.*)$/gm, (_, name, parameters, body) => {
    macros.set(name, { parameters: parameters?.split(",").map((word) => word.trim()), body: tokenize(body) });
    return "";
  });
}

/** The comma-separated parts in the brackets that open at `start`, and where they close. @param {string[]} tokens @param {number} start */
function bracketed(tokens, start) {
  /** @type {string[][]} */
  const parts = [[]];
  for (let at = start + 1, depth = 0; at < tokens.length; at++) {
    const token = tokens[at];
    if (token === "(" || token === "{") depth++;
    if ((token === ")" || token === "}") && depth-- === 0) return { parts, end: at };
    if (token === "," && depth === 0) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  throw new Error(`a bracket is not closed after ${tokens.slice(start, start + 8).join(" ")}`);
}

/** @param {string[]} tokens @param {Map<string, Macro>} macros @returns {string[]} */
function expand(tokens, macros) {
  const result = [];
  for (let at = 0; at < tokens.length; at++) {
    const macro = macros.get(tokens[at]);
    if (!macro || (macro.parameters && tokens[at + 1] !== "(")) {
      result.push(tokens[at]);
      continue;
    }
    const { parts, end } = macro.parameters ? bracketed(tokens, at + 1) : { parts: [], end: at };
    const body = macro.body.flatMap((token) => parts[macro.parameters?.indexOf(token) ?? -1] ?? [token]);
    result.push(...expand(body, macros));
    at = end;
  }
  return result;
}

/** @param {string[]} literals */
const joined = (literals) => literals.map((literal) => literal.slice(1, -1).replace(/\\(["\\])/g, "$1")).join("");

/** @param {string[]} tokens @param {number} start The table's opening brace. */
function readTable(tokens, start) {
  let help = "";
  return bracketed(tokens, start).parts.flatMap((part) => {
    const comments = part.filter((token) => token.startsWith("///"));
    if (comments.length > 0) help = comments.map((line) => line.slice(3).trim()).join(" ");
    const open = part.indexOf("{");
    return open < 0 ? [] : [{ text: joined(bracketed(part, open).parts[0]), help }];
  });
}

/** Every entry under `folder`, once for each scope that it is in. @param {string} folder @returns {Entry[]} */
export function readEntries(folder) {
  const paths = sourcesIn(folder);
  /** @type {Map<string, Macro>} */
  const shared = new Map();
  for (const header of paths.filter((path) => path.endsWith(".h"))) readCode(header, shared);
  return paths
    .filter((path) => path.endsWith(".c"))
    .flatMap((path) => {
      const macros = new Map(shared);
      const tokens = expand(tokenize(readCode(path, macros)), macros);
      return tokens.flatMap((token, at) => {
        if (token !== "LANG_SECTION") return [];
        const [scopes, [table]] = bracketed(tokens, at + 1).parts;
        const declared = tokens.findIndex((name, index) => name === table && tokens[index - 1] === "LangEntry");
        if (declared < 0) throw new Error(`${path}: the table ${table} is not in this file`);
        const entries = readTable(tokens, tokens.indexOf("{", declared));
        return joined(scopes)
          .split(" ")
          .flatMap((scope) => entries.map((entry) => ({ scope, ...entry })));
      });
    });
}
