// How each of the program's entities ends a run, and where two runs differ in that.
import type { Entity, Trace, Value } from "../../engine/trace.ts";
import { changedFields, contrasted, fieldsOf } from "../base/fields.ts";
import { perTrace } from "../base/memo.ts";
import { sentences } from "../base/words.ts";
import { lastStep } from "../record/steps.ts";
import { entityLabel, idLabel, shortValue } from "../state/labels.ts";
import { historyOf, storageOf } from "../state/storage.ts";
import { worldAt } from "../state/world.ts";

export interface Ending {
  entity: Entity;
  world: number;
  label: string;
  /** By the label of the id, with "" for a tag. Left out if the entity is deleted. */
  values?: Map<string, Value>;
}

/** By a key that holds across runs: the world, the label, and how many earlier entities had that label. */
export const endingsOf: (trace: Trace) => Map<string, Ending> = perTrace((trace) => {
  const endings = new Map<string, Ending>();
  storageOf(trace).worlds.forEach(({ entities }, world) => {
    const end = worldAt(trace, lastStep(trace), world);
    const whole = new Map(trace.worlds[world]?.longValues?.map(([entity, id, value]) => [`${entity} ${id}`, value]));
    const namesakes = new Map<string, number>();
    for (const [entity, { prominent }] of entities) {
      if (!prominent) continue;
      const label = entityLabel(trace, entity, undefined, world);
      namesakes.set(label, (namesakes.get(label) ?? 0) + 1);
      const ending: Ending = { entity, world, label };
      const ids = end.idsOf(entity).filter((id) => trace.ids[id]?.role !== "name");
      const wholeValue = (id: number): Value => whole.get(`${entity} ${id}`) ?? end.value(entity, id) ?? "";
      if (end.isAlive(entity)) ending.values = new Map(ids.map((id) => [idLabel(trace, id), wholeValue(id)]));
      endings.set(`${world} ${namesakes.get(label)} ${label}`, ending);
    }
  });
  return endings;
});

const MAX_SHOWN = 160;

/** `with Foo 40`, `without components`, `deleted` or `never made`. Beside `other`, a long value is only what differs. */
export function endingText(ending: Ending | undefined, other?: Ending): string {
  if (!ending?.values) return ending ? "deleted" : "never made";
  const parts = [...ending.values].map(([id, value]) => {
    const shown = other ? contrasted(value, other.values?.get(id)) : value;
    return sentences(id, shortValue(other && shown.length > MAX_SHOWN ? `${shown.slice(0, MAX_SHOWN)}…` : shown));
  });
  return parts.length ? `with ${parts.sort().join(", ")}` : "without components";
}

export interface EndingDifference {
  /** `Hero's Health`, `Hero's Stats.gold`, or just `Hero`. */
  subject: string;
  /** `as 40`, `absent`, `deleted`. */
  left: string;
  right: string;
  /** In the left run: the last change to it. */
  step: number;
}

function valueDifference(left: Value | undefined, right: Value | undefined): [path: string, string, string] {
  const state = (value: Value | undefined): string =>
    value === undefined
      ? "absent"
      : shortValue(value) === "?"
        ? "uninitialised"
        : value
          ? `as ${shortValue(value).slice(0, MAX_SHOWN)}`
          : "present";
  const isCompound = left && right && Math.max(fieldsOf(left).length, fieldsOf(right).length) > 1;
  const path = isCompound ? (changedFields(left, right)[0] ?? changedFields(right, left)[0])?.path : undefined;
  if (!path) return ["", state(left), state(right)];
  const at = (value = ""): string => state(fieldsOf(value).find((field) => field.path === path)?.text);
  return [path.startsWith("[") ? path : `.${path}`, at(left), at(right)];
}

export function endingDifferences(a: Trace, b: Trace): EndingDifference[] {
  const [left, right] = [endingsOf(a), endingsOf(b)];
  return [...new Set([...left.keys(), ...right.keys()])].flatMap((key): EndingDifference[] => {
    const [mine, theirs] = [left.get(key), right.get(key)];
    const label = (mine ?? theirs)?.label ?? "";
    const history = mine && historyOf(a, mine.entity, mine.world);
    if (!mine?.values || !theirs?.values) {
      const [one = "", other = ""] = [mine, theirs].map((each) => (each?.values ? "alive" : endingText(each)));
      return one === other ? [] : [{ subject: label, left: one, right: other, step: history?.deleted ?? lastStep(a) }];
    }
    return [...new Set([...mine.values.keys(), ...theirs.values.keys()])].flatMap((id) => {
      if (mine.values?.get(id) === theirs.values?.get(id)) return [];
      const [path, one, other] = valueDifference(mine.values?.get(id), theirs.values?.get(id));
      const writes = [...(history?.values ?? [])].find(([ref]) => idLabel(a, ref) === id)?.[1] ?? history?.table;
      return {
        subject: `${label}'s ${id}${path}`,
        left: one,
        right: other,
        step: Math.max(writes?.steps.at(-1) ?? 0, 0),
      };
    });
  });
}

export const endingSentence = ({ subject, left, right }: EndingDifference, first: string, second: string): string =>
  `${subject} ends ${left} ${first}, and ${right} ${second}.`;
