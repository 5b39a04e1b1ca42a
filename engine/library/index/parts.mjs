// Chooses the entries whose text is left out of the module, and goes into a file that a run asks for when it needs one.

/** @typedef {import("./header.mjs").Entry} Entry */

/** For each library, the headers that most programs can do without. Logging is how flecs asserts, so many need that. */
const RARELY_USED = {
  std: /\/(any|associative|atomic|bit|bitset|chrono|compare|deque|distribution|file|filesystem|format|input|memory|optional|random|ranges|rare_\w+|scanf|sort|source_location|time|typeinfo|variant|wide_string)\.hpp$/,
  flecs: /\/addons\/(?!log|watchers)|\/c\/table\.h$/,
};

/** These libraries are closed until a program includes them, so the module does not even hold their names. */
const WHOLLY_APART = ["raylib"];

/** @param {import("./tokens.mjs").Token | undefined} token */
const isOperatorWord = (token) => token?.text === "operator";

/** Macros, namespaces and operators are looked up by programs that never use them. @param {Entry} entry */
const isSoughtOnlyForUse = ({ kind, tokens, names: [name] }) =>
  kind !== "macro" && kind !== "namespace" && ![name, tokens[tokens.indexOf(name) - 1]].some(isOperatorWord);

/** @param {Entry} entry */
const scopesOpenedBy = ({ scopes, names }) => scopes.map((scope) => (scope ? `${scope}::` : "") + names[0].text);

/**
 * Says of each entry what the module keeps: "text" is all of it, "names" is enough to know when the part is needed, and
 * "nothing" is for one that cannot be reached without the part.
 * @param {string} library @param {Entry[]} entries @returns {(entry: Entry) => "text" | "names" | "nothing"}
 */
export function keptInModule(library, entries) {
  if (WHOLLY_APART.includes(library)) return () => "nothing";
  const rare = RARELY_USED[/** @type {keyof typeof RARELY_USED} */ (library)];
  /** @param {Entry} entry */
  const isRare = (entry) => !!rare?.test(entry.path);
  const openers = entries.filter(({ kind }) => kind === "class" || kind === "namespace");
  const rareScopes = new Set(openers.filter(isRare).flatMap(scopesOpenedBy));
  for (const opener of openers)
    if (opener.kind === "namespace" && !isRare(opener))
      for (const scope of scopesOpenedBy(opener)) rareScopes.delete(scope);
  return (entry) => {
    if (!isRare(entry)) return "text";
    if (entry.scopes.every((scope) => rareScopes.has(scope))) return "nothing";
    return isSoughtOnlyForUse(entry) ? "names" : "text";
  };
}
