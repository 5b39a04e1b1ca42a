// What to call a system or an observer. One without a name is described instead, as `system on line 12`.
import type { Entity, Trace } from "../../engine/trace.ts";
import { type Phrase, phrase } from "../base/phrase.ts";
import { historyOf } from "./storage.ts";

/** A step about a system or an observer, or an observer's definition. */
export type Callback = { name: string; world?: number } & (
  | { system: Entity }
  | { observer: Entity }
  | { entity?: Entity }
);

const entityOf = (callback: Callback): Entity =>
  "system" in callback ? callback.system : "observer" in callback ? callback.observer : (callback.entity ?? 0);

export const isDescribed = (trace: Trace, callback: Callback): boolean =>
  historyOf(trace, entityOf(callback), callback.world)?.description === callback.name;

/** `Move`, or `the system on line 12`. */
export const callbackName = (trace: Trace, callback: Callback): Phrase =>
  isDescribed(trace, callback) ? phrase`the ${callback.name}` : phrase`${callback.name}`;

/** `system Move`, or `the system on line 12`. */
export const callbackTitle = (trace: Trace, kind: string, callback: Callback): string =>
  isDescribed(trace, callback) ? `the ${callback.name}` : `${kind} ${callback.name}`;
