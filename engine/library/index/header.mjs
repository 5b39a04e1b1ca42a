// Reads headers into entries: the declarations and macros that the engine looks up by name, one at a time.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { outline } from "./declaration.mjs";
import { findOutside, HeaderError, pastBracket, spell, tokenize } from "./tokens.mjs";

/** @typedef {import("./tokens.mjs").Token} Token */
/** @typedef {"both" | "c" | "cpp"} Languages */
/** @typedef {Partial<Record<"native" | "checked_by" | "value" | "shown_by" | "members_of", string>>} Attributes */
/**
 * @typedef {object} Entry
 * @property {string[]} scopes Such as "", "std" and "flecs::world". Macros are in "#".
 * @property {string} kind As in an Outline, or "namespace" or "macro".
 * @property {Token[]} tokens Without the attributes that are meant for this tool.
 * @property {Token[]} names
 * @property {Token} [body]
 * @property {Attributes} attributes
 * @property {Languages} languages
 * @property {number} edition The minor version of flecs that alone has it, or 0.
 * @property {string} help
 * @property {string} path Of its header.
 */

const OWN_ATTRIBUTES = ["native", "checked_by", "value", "shown_by", "members_of"];

/** @param {string} scope @param {string} name */
const inside = (scope, name) => (name === "__snippet" ? "<snippet>" : scope ? `${scope}::${name}` : name);

/** @param {string} text @returns {Token} */
const madeUp = (text) => ({ text, line: 0, spaced: true, afterBlankLine: false });

/** Parts this tool's attributes from the tokens, which keep the engine's. @param {Token[]} written */
function takeAttributes(written) {
  /** @type {Attributes} */
  const attributes = {};
  const tokens = [];
  for (let at = 0; at < written.length; ) {
    if (written[at].text !== "[" || written[at + 1].text !== "[") {
      tokens.push(written[at++]);
      continue;
    }
    const end = pastBracket(written, at);
    for (let item = at + 2, next = 0; item < end - 1; item = next + 1) {
      next = findOutside(written, item, [",", "]"]);
      const { text } = written[item];
      if (OWN_ATTRIBUTES.includes(text))
        Object.assign(attributes, { [text]: spell(written.slice(item + 2, next - 1)) });
      else tokens.push(...written.slice(at, at + 2), ...written.slice(item, next), ...written.slice(end - 2, end));
    }
    at = end;
  }
  return { attributes, tokens };
}

class HeaderReader {
  /** @type {Entry[]} */
  entries = [];
  /** What holds under each open #if, innermost last. @type {{ languages: Languages, edition: number, otherwise?: object }[]} */
  conditions = [{ languages: "both", edition: 0 }];
  at = 0;
  help = "";

  /** @param {string} path @param {string} source */
  constructor(path, source) {
    this.path = path;
    this.tokens = tokenize(source);
  }

  get condition() {
    return this.conditions[this.conditions.length - 1];
  }

  /** @param {Pick<Entry, "scopes" | "kind" | "tokens" | "names"> & Partial<Entry>} entry */
  add(entry) {
    const { languages, edition } = this.condition;
    this.entries.push({ attributes: {}, languages, edition, help: this.help, path: this.path, ...entry });
    return this.entries[this.entries.length - 1];
  }

  /** @param {Token} token */
  readDirective(token) {
    const text = token.text.replace(/"(?:\\.|[^"\\])*"|\/\/.*|(?:\\\n|\s)+/g, (part) => (part[0] === '"' ? part : " "));
    const [, name, rest] = /^# ?define (\w+)(.*)/.exec(text.trim()) ?? [];
    if (name) {
      const tokens = [madeUp(name), { ...madeUp(rest), spaced: false }];
      this.add({ scopes: ["#"], kind: "macro", tokens, names: [tokens[0]] });
    } else if (/^#ifn?def __cplusplus\b/.test(text)) {
      const [languages, others] = /** @type {Languages[]} */ (text.startsWith("#ifdef") ? ["cpp", "c"] : ["c", "cpp"]);
      this.conditions.push({ ...this.condition, languages, otherwise: { languages: others } });
    } else if (/^#if FLECS_VERSION_MINOR == [12]\b/.test(text)) {
      const edition = Number(text.split("==")[1]);
      this.conditions.push({ ...this.condition, edition, otherwise: { edition: edition === 1 ? 2 : 1 } });
    } else if (/^#(else|endif)\b/.test(text) && this.conditions.length > 1) {
      const closed = this.condition;
      this.conditions.pop();
      if (text.startsWith("#else")) this.conditions.push({ ...closed, ...closed.otherwise });
    } else if (!/^#(include|pragma once)\b/.test(text)) throw new HeaderError(token, `\`${text}\` is not understood`);
  }

  /** Reads comments and directives. False at the end of the braces, or of the file. */
  findDeclaration() {
    for (; this.at < this.tokens.length; this.at++) {
      const token = this.tokens[this.at];
      const isHelp = token.text.startsWith("///");
      if (token.afterBlankLine || (isHelp && !this.tokens[this.at - 1]?.text.startsWith("///"))) this.help = "";
      if (isHelp) this.help = `${this.help} ${token.text.slice(3).trim()}`.trim();
      else if (token.text[0] === "#") this.readDirective(token);
      else if (token.text !== ";") return token.text !== "}";
    }
    return false;
  }

  /** @param {string} scope */
  readNamespace(scope) {
    while (this.findDeclaration()) {
      if (this.tokens[this.at].text !== "namespace" || this.tokens[this.at + 2].text === "=") {
        this.readDeclaration([scope], outline(this.tokens, this.at));
        continue;
      }
      let inner = scope;
      do {
        const name = this.tokens[this.at + 1];
        const tokens = [madeUp("namespace"), name, madeUp("{"), madeUp("}")];
        if (name.text !== "__snippet") this.add({ scopes: [inner], kind: "namespace", tokens, names: [name] });
        inner = inside(inner, name.text);
        this.at += 2;
      } while (this.tokens[this.at].text === "::");
      this.at++;
      this.help = "";
      this.readNamespace(inner);
      this.at++;
      this.help = "";
    }
  }

  /** The tokens from here up to `end`. @param {number} end */
  take(end) {
    const tokens = this.tokens.slice(this.at, end).filter((token) => !token.text.startsWith("///"));
    const directive = tokens.find((token) => token.text[0] === "#");
    if (directive) throw new HeaderError(directive, "a directive cannot stand inside a declaration");
    this.at = end;
    return tokens;
  }

  /** Specialisations share their template's scope, so none of them can have entries. @param {string} name */
  isSpecialised(name) {
    const { tokens } = this;
    return tokens.some(
      ({ text }, at) => text === name && tokens[at - 1]?.text === "struct" && tokens[at + 1].text === "<",
    );
  }

  /** @param {string[]} scopes @param {import("./declaration.mjs").Outline} found */
  readDeclaration(scopes, { kind, names, body, end }) {
    if (names.length === 0) throw new HeaderError(this.tokens[this.at], "this declaration has no name to be found by");
    const entry = {
      scopes,
      kind,
      names: names.map((at) => this.tokens[at]),
      body: body ? this.tokens[body] : undefined,
    };
    const name = entry.names[0].text;
    if (kind !== "class" || !body || this.isSpecialised(name)) {
      this.add({ ...entry, ...takeAttributes(this.take(end)) });
      return;
    }
    const { attributes, tokens } = takeAttributes(this.take(body + 1));
    const classes = attributes.members_of?.split(/, ?/) ?? [name];
    const inner = scopes.flatMap((scope) => classes.map((each) => inside(scope, each)));
    const { help } = this;
    if (!attributes.members_of) this.add({ ...entry, tokens });
    this.help = "";
    if (attributes.shown_by) {
      const show = [madeUp("__show")];
      this.add({
        scopes: inner,
        kind: "other",
        tokens: show,
        names: show,
        attributes: { native: attributes.shown_by },
      });
    }
    const fields = this.readMembers(inner, name, tokens[tokens.indexOf(entry.names[0]) - 1].text === "class");
    if (attributes.members_of && fields.length > 0) {
      throw new HeaderError(fields[0], "fields and private members belong in the class itself");
    }
    tokens.push(...fields, ...this.take(end));
    this.help = help;
  }

  /** Adds a class's entries, and gives the rest of it. @param {string[]} scopes @param {string} name @param {boolean} startsPrivate */
  readMembers(scopes, name, startsPrivate) {
    const rest = [];
    for (let isPrivate = startsPrivate; this.findDeclaration(); ) {
      const { text } = this.tokens[this.at];
      if (/^(public|protected|private)$/.test(text)) {
        isPrivate = text !== "public";
        rest.push(...this.take(this.at + 2));
        continue;
      }
      const found = outline(this.tokens, this.at);
      const specifiers = this.tokens.slice(this.at, found.names[0]).map((token) => token.text);
      const shapesClass =
        specifiers.includes("virtual") || (found.kind === "variable" && !specifiers.includes("static"));
      const member = this.tokens[found.names[0] + (this.tokens[found.names[0]]?.text === "~" ? 1 : 0)];
      if (found.kind === "function" && member.text === name) member.text = "Self";
      if (isPrivate || found.kind === "other" || shapesClass) {
        const { attributes, tokens } = takeAttributes(this.take(found.end));
        if (Object.keys(attributes).length > 0) throw new HeaderError(member, "only a public member can be bound to C");
        rest.push(...tokens.map((token) => Object.assign(token, { edition: this.condition.edition })));
      } else this.readDeclaration(scopes, found);
    }
    return rest;
  }
}

/** A class whose fields differ between the editions is an entry for each. @param {Entry} entry @returns {Entry[]} */
function splitByEdition(entry) {
  if (entry.edition || !entry.tokens.some((token) => token.edition)) return [entry];
  /** @param {number} edition */
  const tokensOf = (edition) => entry.tokens.filter((token) => (token.edition || edition) === edition);
  return [1, 2].map((edition) => ({ ...entry, edition, tokens: tokensOf(edition) }));
}

/** @param {string} path @param {string} source @returns {Entry[]} */
function readHeader(path, source) {
  const reader = new HeaderReader(path, source);
  try {
    reader.readNamespace("");
    if (reader.at !== reader.tokens.length) throw new HeaderError(reader.tokens[reader.at], "the braces do not match");
    if (reader.conditions.length > 1) throw new HeaderError(reader.tokens.at(-1), "an #endif is missing");
  } catch (error) {
    if (!(error instanceof HeaderError)) throw error;
    throw new Error(`${path}:${error.line ?? reader.tokens.at(-1)?.line}: ${error.message}`);
  }
  return reader.entries.flatMap(splitByEdition);
}

/** The entries of all headers under `folder`, in the order of their paths. @param {string} folder */
export function readHeaders(folder) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.h(pp)?$/.test(name))
    .sort()
    .map((name) => join(folder, name))
    .flatMap((path) => readHeader(path, readFileSync(path, "utf8")));
}
