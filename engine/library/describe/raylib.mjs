// raylib's names as a program writes them: all are global, and its macros have no underscores before them.
import { describeEntry } from "./declarations.mjs";

/** @typedef {import("../index/header.mjs").Entry} Entry */

/** @param {Entry} entry @returns {Entry} */
function asWritten(entry) {
  if (entry.kind !== "macro")
    return { ...entry, scopes: entry.scopes.map((scope) => (scope.startsWith("__raymath") ? "" : scope)) };
  const [name, ...rest] = entry.tokens;
  const written = { ...name, text: name.text.replace(/^__(?=[A-Z])/, "") };
  return { ...entry, tokens: [written, ...rest], names: [written] };
}

/** An enum's signature would list all its values, so each is an item of its own. @param {Entry} entry */
function describeEnum({ names: [type, ...values], help }) {
  const items = values.map(({ text }) => ({ scope: "", name: text, signature: `${type.text} ${text}`, help }));
  return [{ scope: "", name: type.text, signature: `enum ${type.text}`, help }, ...items];
}

/** @param {Entry[]} entries @returns {import("./declarations.mjs").ApiItem[]} */
export const describeRaylib = (entries) =>
  entries
    .filter(({ help }) => help)
    .map(asWritten)
    .flatMap((entry) => (entry.tokens[0].text === "enum" ? describeEnum(entry) : describeEntry(entry)))
    .map(({ scope, name, signature, help }) => ({ scope, name, signature, help }));
