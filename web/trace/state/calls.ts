// How flecs's calls are written in the program's own language. A trace knows operations by their C++ names.
import type { Trace } from "../../engine/trace.ts";

type Speaker = Pick<Trace, "language">;

export const inLanguage = ({ language }: Speaker, cpp: string, c: string): string => (language === "c" ? c : cpp);

/** The parts of a call, each as the reader knows it. */
export interface Call {
  operation: string;
  entity?: string | undefined;
  id?: string | undefined;
  argument?: string | undefined;
}

/** `destruct`, or in C `ecs_delete`. engine/ecs/storage/calls.c names them likewise. */
export function callName(trace: Speaker, operation: string, id?: string): string {
  if (trace.language !== "c") return operation;
  if (operation === "destruct") return "ecs_delete";
  if (/^(en|dis)able$/.test(operation)) return id ? "ecs_enable_component" : "ecs_enable";
  return `ecs_${operation}${id?.startsWith("(") && /^(add|remove|set|ensure|emplace|modified)$/.test(operation) ? "_pair" : ""}`;
}

/** `B.set<Foo>(50)`, or in C, without its world, `ecs_set(B, Foo, 50)`. */
export function callText(trace: Speaker, { operation, entity, id, argument }: Call): string {
  if (trace.language !== "c")
    return `${entity ? `${entity}.` : ""}${operation}${id ? `<${id}>` : ""}(${argument ?? ""})`;
  const name = callName(trace, operation, id);
  const ids = name.endsWith("_pair") ? id?.slice(1, -1).replace(",", ", ") : id;
  const flag = name.startsWith("ecs_enable") && `${operation === "enable"}`;
  return `${name}(${[entity, ids, argument, flag].filter(Boolean).join(", ")})`;
}

/** What tells the pipeline that a system queues writes of a component. */
export const writeDeclaration = (trace: Speaker, component: string): string =>
  inLanguage(trace, `write<${component}>()`, `the term [out] ${component}()`);
