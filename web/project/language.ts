// Tells C from C++ in a text that has no name, such as one that was pasted.
import type { Language } from "../engine/trace.ts";
import { anyWord, captures, contentOf, holdsAny, type Pattern, type Token, tokensOf } from "./tokens.ts";

/** Such as `<vector>` or `<flecs.hpp>`. */
const isCppHeader = (token: Token): boolean =>
  token.kind === "header" && token.text.startsWith("<") && /^\w+$|\.hpp$/.test(contentOf(token));
const wordLike =
  (form: RegExp) =>
  (token: Token): boolean =>
    anyWord(token) && form.test(token.text);

const ONLY_CPP: Pattern[] = [
  [isCppHeader],
  [["::", "nullptr"]],
  [["template", "static_cast", "dynamic_cast", "const_cast", "reinterpret_cast"], "<"],
  [["class", "namespace", "using"], anyWord],
  ["auto", anyWord, ["=", ":"]],
  ["auto", ["&", "&&", "*"]],
  // A lambda.
  ["[", "]", "("],
  ["[", ["&", "="], "]", "("],
  // A call of a member template.
  [".", anyWord, "<", anyWord, ">", "("],
  [".", anyWord, "<", anyWord, ",", anyWord, ">", "("],
];
/** C can call through a member too, so this counts only where nothing speaks for C. */
const LIKELY_CPP: Pattern[] = [
  [anyWord, ".", anyWord, "("],
  [["cout", "cerr"], "<<"],
];
const LIKELY_C: Pattern[] = [[wordLike(/^(ecs|ECS)_/), "("], [wordLike(/^ecs_\w+_t$/)], ["typedef", "struct"]];

/** In C, `struct Position {…};` does not make `Position` a type. */
function usesTagAsType(tokens: Token[]): boolean {
  const tags = new Set(captures(tokens, ["struct", anyWord, "{"], 1));
  for (const tag of captures(tokens, ["typedef", "struct", anyWord], 2)) tags.delete(tag);
  return captures(tokens, [wordLike(/^ECS_COMPONENT/), "(", anyWord, ",", anyWord], 4).some((name) => tags.has(name));
}

/** `Position& p`. Only the spacing tells that from `flags & mask`. */
const declaresReference = (tokens: Token[]): boolean =>
  tokens.some((mark, index) => {
    if (mark.text !== "&") return false;
    const [type, name, next] = [tokens[index - 1], tokens[index + 1], tokens[index + 2]];
    if (type?.kind !== "word" || name?.kind !== "word") return false;
    return (
      type.at + type.text.length === mark.at && name.at > mark.at + 1 && [",", ")", "="].includes(next?.text ?? "")
    );
  });

const isSurelyCpp = (tokens: Token[]): boolean =>
  holdsAny(tokens, ONLY_CPP) || declaresReference(tokens) || usesTagAsType(tokens);

/** Whether any of a text looks like C++, though the rest may be C. */
export function holdsCpp(text: string): boolean {
  const tokens = tokensOf(text);
  return isSurelyCpp(tokens) || holdsAny(tokens, LIKELY_CPP);
}

/** Undefined if the text could be either. */
export function guessLanguage(text: string): Language | undefined {
  const tokens = tokensOf(text);
  if (isSurelyCpp(tokens)) return "cpp";
  if (holdsAny(tokens, LIKELY_C)) return "c";
  return holdsAny(tokens, LIKELY_CPP) ? "cpp" : undefined;
}
