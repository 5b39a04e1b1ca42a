// Finds where one declaration ends, what kind it is and what it names. The engine does the real parsing.
import { findOutside, HeaderError, isWord, pastBracket } from "./tokens.mjs";

/** @typedef {import("./tokens.mjs").Token} Token */
/**
 * All numbers are indices of tokens.
 * @typedef {object} Outline
 * @property {"class" | "specialisation" | "type" | "function" | "variable" | "other"} kind
 * @property {number[]} names For an operator its symbol, for a conversion `operator`, for a destructor `~`.
 * @property {number} [body] The `{` of a class or function, or the `:` of a constructor's initialisers.
 * @property {number} end
 */

// Words whose parentheses are not a function's parameters.
const TAKES_OPERANDS = /^(requires|decltype|alignas|__(bare|unref|decay|target|if))$/;

/** Past template lists, constraints and attributes. @param {Token[]} tokens @param {number} start */
function pastPrefix(tokens, start) {
  const { text } = tokens[start];
  if (text === "template" || text === "requires") return pastPrefix(tokens, pastBracket(tokens, start + 1));
  return text === "[" ? pastPrefix(tokens, pastBracket(tokens, start)) : start;
}

/** @param {Token[]} tokens @param {number} start */
const pastSemicolon = (tokens, start) => findOutside(tokens, start, [";"]) + 1;

/** @param {Token[]} tokens @param {number} name @param {number} parameters @returns {Outline} */
function outlineFunction(tokens, name, parameters) {
  const body = findOutside(tokens, parameters, [";", "=", ":", "{"]);
  if (";=".includes(tokens[body].text)) return { kind: "function", names: [name], end: pastSemicolon(tokens, body) };
  let brace = findOutside(tokens, body, ["{"]);
  while (brace > body && !")}.".includes(tokens[brace - 1].text)) {
    brace = findOutside(tokens, pastBracket(tokens, brace), ["{"]);
  }
  return { kind: "function", names: [name], body, end: pastBracket(tokens, brace) };
}

/** @param {Token[]} tokens @param {number} keyword */
function outlineOperator(tokens, keyword) {
  const isConversion = isWord(tokens[keyword + 1]) || tokens[keyword + 1].text === "::";
  const parameters = tokens.findIndex((token, at) => at > keyword + 1 && token.text === "(");
  return outlineFunction(tokens, isConversion ? keyword : keyword + 1, parameters);
}

/** A function, a variable, or what follows `typedef` or `using`. @param {Token[]} tokens @param {number} start @returns {Outline} */
function outlineDeclarator(tokens, start) {
  let at = start;
  for (; at < tokens.length; at++) {
    const [text, next] = [tokens[at].text, tokens[at + 1]?.text];
    if (text === "operator") return outlineOperator(tokens, at);
    if (text === "~") return outlineFunction(tokens, at, at + 2);
    if (TAKES_OPERANDS.test(text)) at = pastBracket(tokens, at + 1) - 1;
    else if (text === "<" || (text === "[" && next === "[")) at = pastBracket(tokens, at) - 1;
    else if (text === "(" && next === "*") at++;
    else if (text === "(") return outlineFunction(tokens, at - 1, at);
    else if ("={[;,:)".includes(text)) break;
  }
  if (!isWord(tokens[at - 1])) throw new HeaderError(tokens[start], "this declaration has no name");
  return { kind: "variable", names: [at - 1], end: pastSemicolon(tokens, at) };
}

/** The tag of a class or an enum, and the enumerators that are seen outside it. @param {Token[]} tokens @param {number} keyword */
function namesOfType(tokens, keyword) {
  const isScoped = tokens[keyword + 1].text === "class";
  const tag = pastPrefix(tokens, keyword + (isScoped ? 2 : 1));
  const names = isWord(tokens[tag]) ? [tag] : [];
  if (tokens[keyword].text !== "enum" || isScoped) return names;
  for (let at = findOutside(tokens, keyword, ["{", ";"]); "{,".includes(tokens[at].text); ) {
    if (isWord(tokens[at + 1])) names.push(at + 1);
    at = findOutside(tokens, at + 1, [",", "}"]);
  }
  return names;
}

/** Whether a class or an enum is declared here, and not only mentioned. @param {Token[]} tokens @param {number} at */
function declaresType(tokens, at) {
  if (!/^(struct|class|union|enum)$/.test(tokens[at].text)) return false;
  const tag = pastPrefix(tokens, at + (tokens[at + 1].text === "class" ? 2 : 1));
  return "{:;<".includes(tokens[isWord(tokens[tag]) ? tag + 1 : tag].text);
}

/** @param {Token[]} tokens @param {number} keyword @returns {Outline} */
function outlineType(tokens, keyword) {
  const names = namesOfType(tokens, keyword);
  const body = findOutside(tokens, keyword, ["{", ";"]);
  const end = pastSemicolon(tokens, keyword);
  if (names.length === 0 || tokens[end - 2].text !== "}")
    return { kind: body === end - 1 ? "type" : "other", names, end };
  if (tokens[keyword].text === "enum") return { kind: "type", names, end };
  return { kind: tokens[names[0] + 1].text === "<" ? "specialisation" : "class", names, body, end };
}

/** @param {Token[]} tokens @param {number} start After the keyword. @returns {Outline} */
function outlineTypedef(tokens, start) {
  if (!declaresType(tokens, start)) return { ...outlineDeclarator(tokens, start), kind: "type" };
  const alias = outlineDeclarator(tokens, pastBracket(tokens, findOutside(tokens, start, ["{"])));
  const inner = namesOfType(tokens, start).filter((at) => tokens[at].text !== tokens[alias.names[0]].text);
  return { kind: "type", names: [...inner, ...alias.names], end: alias.end };
}

/** @param {Token[]} tokens @param {number} start After the keyword. @returns {Outline} */
function outlineUsing(tokens, start) {
  const end = pastSemicolon(tokens, start);
  if (tokens[start + 1].text === "=") return { kind: "type", names: [start], end };
  const keyword = tokens.findIndex((token, at) => at > start && at < end && token.text === "operator");
  const name = keyword < 0 ? end - 2 : keyword + 1;
  const inheritsConstructors = tokens.slice(start, name).some((token) => token.text === tokens[name].text);
  return inheritsConstructors ? { kind: "other", names: [], end } : { kind: "type", names: [name], end };
}

/** @param {Token[]} tokens @param {number} start @returns {Outline} */
export function outline(tokens, start) {
  const at = pastPrefix(tokens, start);
  const { text } = tokens[at];
  if (text === "typedef") return outlineTypedef(tokens, at + 1);
  if (text === "using") return outlineUsing(tokens, at + 1);
  if (text === "static_assert") return { kind: "other", names: [], end: pastSemicolon(tokens, at) };
  if (declaresType(tokens, at)) return outlineType(tokens, at);
  const found = outlineDeclarator(tokens, at);
  return text === "friend" ? { kind: "other", names: [], end: found.end } : found;
}
