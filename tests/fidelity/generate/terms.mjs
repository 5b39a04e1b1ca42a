// Random terms, written as an expression or through the API.
import { RELATIONSHIPS, TAGS } from "./program.mjs";

const PREFIXES = { And: "", Not: "!", Optional: "?", Or: "" };

function randomTerm(g, isFirst, shapes) {
  const oper = isFirst ? "And" : g.pick(["And", "And", "Not", "Optional"]);
  const shape = g.pick(shapes);
  if (shape === "pair") return { oper, first: g.pick(RELATIONSHIPS), second: "*" };
  if (shape === "tag") return { oper, first: g.pick(TAGS) };
  return { oper, first: g.pick(g.data), source: shape === "data" ? undefined : shape };
}

/** `shapes` are "data", "tag", "pair", or a source such as "up" or "self|up". No two terms name the same thing. */
export function randomTerms(g, most, shapes) {
  const terms = Array.from({ length: g.between(1, most) }, (_, i) => randomTerm(g, i === 0, shapes));
  return terms.filter(({ first }, i) => terms.findIndex((other) => other.first === first) === i);
}

function asExpression(terms) {
  return terms
    .map(({ oper, first, second, source, access }, i) => {
      const inside = [source === "none" ? "" : (source ?? "$this"), second].filter(Boolean).join(", ");
      const joint = i === terms.length - 1 ? "" : oper === "Or" ? " || " : ", ";
      return `${access ? `[${access}] ` : ""}${PREFIXES[oper]}${first}(${inside})${joint}`;
    })
    .join("");
}

function asCalls({ oper, first, second, source, access }) {
  if (source === "none") return `.${access === "in" ? "read" : "write"}<${first}>()`;
  const modifiers = [...(source?.split("|") ?? []), access].filter(Boolean).map((word) => `.${word}()`);
  return `.with<${first}>(${second ? "flecs::Wildcard" : ""})${modifiers.join("")}.oper(flecs::${oper})`;
}

function asStruct({ oper, first, second, source, access }) {
  const capital = (word) => `Ecs${word[0].toUpperCase()}${word.slice(1)}`;
  const fields = [
    `.id = ${second ? `ecs_pair(ecs_id(${first}), EcsWildcard)` : `ecs_id(${first})`}`,
    `.oper = Ecs${oper}`,
    source && `.src.id = ${source === "none" ? "EcsIsEntity" : source.split("|").map(capital).join(" | ")}`,
    access && `.inout = ${capital(access)}`,
  ];
  return `{${fields.filter(Boolean).join(", ")}}`;
}

/** Calls on a builder, or fields of an ecs_query_desc_t. */
export function written(g, terms) {
  if (g.chance(0.4)) return g.either(`.expr("${asExpression(terms)}")`, `.expr = "${asExpression(terms)}"`);
  return g.either(terms.map(asCalls).join(""), `.terms = {${terms.map(asStruct).join(", ")}}`);
}
