// Which fields of flecs's C structs fit at a place in the source: after `it->`, and in `ecs_system(world, { .`.
import type { Api, Members } from "./api.ts";

const MAX_DEPTH = 20;
const isAccess = (token?: string): boolean => token === "." || token === "->";

/** The index of the `opener` that is open just after `end`, or -1. */
function openAt(tokens: string[], end: number, opener: string, closer: string): number {
  let at = end;
  for (let depth = 0; at >= 0; at--) {
    if (tokens[at] === closer) depth++;
    else if (tokens[at] === opener && depth-- === 0) break;
  }
  return at;
}

/** The struct that the braces around `at` fill. An array stands for its element. */
function filledAt(api: Api, tokens: string[], at: number, depth: number): string | undefined {
  const brace = openAt(tokens, at, "{", "}");
  const before = tokens[brace - 1];
  if (brace < 0 || depth > MAX_DEPTH) return undefined;
  if (before === ")") return tokens[brace - 2];
  if (before === "=") return structAt(api, tokens, brace - 2, depth + 1);
  const call = openAt(tokens, brace - 1, "(", ")");
  if (call < openAt(tokens, brace - 1, "{", "}")) return filledAt(api, tokens, brace - 1, depth + 1);
  return tokens[call - 1] === "ecs_set_hooks" ? "ecs_type_hooks_t" : `${tokens[call - 1]}_desc_t`;
}

/** The struct of the expression, or of the designator so far, that ends at `end`. */
function structAt(api: Api, tokens: string[], end: number, depth: number): string | undefined {
  const name = tokens[end];
  if (depth > MAX_DEPTH) return undefined;
  if (name === "{" || name === ",") return filledAt(api, tokens, end, depth + 1);
  if (name === "]") return structAt(api, tokens, openAt(tokens, end - 1, "[", "]") - 1, depth + 1);
  if (isAccess(tokens[end - 1])) return api.fieldType(structAt(api, tokens, end - 2, depth + 1), name);
  for (let at = end; at > 0; at--) {
    const type = tokens[at] === name && tokens[tokens[at - 1] === "*" ? at - 2 : at - 1];
    if (type && /^[A-Za-z_]/.test(type) && type !== "return") return type;
  }
  return undefined;
}

/** `tokens` end in `.` or `->`. */
export const fieldsAfter = (api: Api, tokens: string[]): Members | undefined =>
  api.fields(structAt(api, tokens, tokens.length - 2, 0));
