// A value's text, taken apart into its fields and items.
import type { Value } from "../../engine/trace.ts";

export interface Field {
  /** `gold`, `items[2]`, `box.size.x`. Empty for a value that has no parts. */
  path: string;
  text: Value;
}

/** The notation of values keeps `…` for where one was cut short. A string's own is written `\u2026`. */
export const isCut = (value: Value): boolean => value.includes("…");

const TOKEN = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|[[\]{}(),]/gs;

/** What stands between the outermost brackets, split at its commas. */
function partsOf(value: Value): string[] {
  const parts: string[] = [];
  let [depth, start] = [0, 1];
  for (const { 0: token, index } of value.matchAll(TOKEN)) {
    if ("[{(".includes(token)) depth++;
    else if ("]})".includes(token)) depth--;
    if ((token === "," && depth === 1) || depth === 0) {
      parts.push(value.slice(start, index).trim());
      start = index + 1;
    }
    if (depth === 0) break;
  }
  return [...parts, ...(depth ? [value.slice(start).trim()] : [])].filter(Boolean);
}

export function fieldsOf(value: Value, path = ""): Field[] {
  const parts = /^[[{]/.test(value) ? partsOf(value) : [];
  if (!parts.length) return [{ path, text: value }];
  return parts.flatMap((part, at) => {
    const [, key, text] = (value[0] === "{" && /^("(?:\\.|[^"\\])*"|[^:{["]+): (.*)$/s.exec(part)) || [];
    if (key === undefined || text === undefined) return fieldsOf(part, `${path}[${at}]`);
    return fieldsOf(text, /^[A-Za-z_]/.test(key) ? `${path}${path && "."}${key}` : `${path}[${key}]`);
  });
}

/** The fields of `value` that are not so in `other`. */
export function changedFields(value: Value, other: Value): Field[] {
  const others = new Map(fieldsOf(other).map(({ path, text }) => [path, text]));
  return fieldsOf(value).filter(({ path, text }) => others.get(path) !== text);
}

/** Of a value that is cut short, that it may. */
export const holdsNan = (value: Value): boolean =>
  isCut(value) || (value.includes("nan") && fieldsOf(value).some(({ text }) => text === "nan"));

export const LONG_VALUE = 60;
const MAX_FIELDS = 4;

/** A long value as what sets it apart from `other`, such as `{…, gold: 70}`. A short one stays as it is. */
export function contrasted(value: Value, other: Value | undefined): Value {
  const changed = value.length > LONG_VALUE && other !== undefined ? changedFields(value, other) : [];
  if (!changed[0]?.path || changed.length * 2 > fieldsOf(value).length) return value;
  const shown = changed.slice(0, MAX_FIELDS).map(({ path, text }) => `${path}: ${text}`);
  return `{…, ${shown.join(", ")}${changed.length > MAX_FIELDS ? `, and ${changed.length - MAX_FIELDS} more` : ""}}`;
}
