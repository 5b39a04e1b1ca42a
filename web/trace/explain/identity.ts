// Whether an id is alive, and who else has had its index.

import { type Entity, entityIndex, entityVersion, type IdRef, type Trace } from "../../engine/trace.ts";
import { type Explanation, lineOf, sentences } from "../base/words.ts";
import { firstStep, stepAt } from "../record/steps.ts";
import { entityLabel, idLabel, idText, tableLabel } from "../state/labels.ts";
import { prefabOf } from "../state/nickname.ts";
import { historyOf, storageOf } from "../state/storage.ts";
import { type World, worldAt } from "../state/world.ts";
import { causeOf } from "./cause.ts";

/** The entities that had this one's index before it, oldest first. */
export function earlierHolders(trace: Trace, entity: Entity, world = 0): Entity[] {
  const holders = storageOf(trace).worlds[world]?.slots.get(entityIndex(entity))?.values ?? [];
  return holders.filter((holder): holder is Entity => holder !== undefined && holder < entity);
}

export function explainEntity(trace: Trace, entity: Entity, step: number, world = 0): Explanation {
  const state = worldAt(trace, step, world);
  const named = (e: Entity): string => {
    const label = entityLabel(trace, e, step, world);
    return label === idText(e) ? label : `${label} (${idText(e)})`;
  };
  const deletion = (e: Entity): number | undefined => historyOf(trace, e, world)?.deleted;
  const deletedOn = (e: Entity): string => `was deleted on ${lineOf(stepAt(trace, deletion(e) ?? -1))}`;
  const index = entityIndex(entity);

  if (state.isAlive(entity)) {
    const table = state.tableOf(entity);
    const created = historyOf(trace, entity, world)?.created ?? 0;
    const previous = earlierHolders(trace, entity, world).at(-1);
    return {
      text: sentences(
        `${named(entity)} is alive${table === undefined ? "" : `, in table ${tableLabel(trace, table)}`}.`,
        previous !== undefined &&
          `It reuses index ${index} of ${named(previous)}, which ${deletedOn(previous)}. That raised the version to ${entityVersion(entity)}, so the old id is stale: it is not alive, and does not refer to ${state.label(entity)}.`,
      ),
      step: trace.window && created < firstStep(trace) ? undefined : Math.max(created, 0),
    };
  }

  const deleted = deletion(entity);
  if (deleted === undefined || deleted > step) {
    const created = historyOf(trace, entity, world)?.created;
    return state.freeList(true).includes(entity)
      ? {
          text: `Index ${index} is on the free list. The entity that takes it next gets the id ${idText(entity)}.`,
          step: created,
        }
      : {
          text:
            named(entity) !== idText(entity) && trace.window
              ? `${named(entity)} is not alive at this step.`
              : firstStep(trace)
                ? `No entity has the id ${idText(entity)} at this step.`
                : `No entity has had the id ${idText(entity)} so far.`,
          step: created,
        };
  }
  const holder = state.holder(entity);
  return {
    text: sentences(
      `${named(entity)} is not alive: it ${deletedOn(entity)}.`,
      holder === undefined
        ? `Index ${index} is on the free list, and comes back with a higher version, so this id stays stale.`
        : `${named(holder)} has index ${index} now, but with version ${entityVersion(holder)}, and this id has version ${entityVersion(entity)}. An id is alive only if both index and version match.`,
    ),
    step: deleted,
  };
}

/** Whether a step deletes an entity by way of the queue, or of another entity or id. */
export function isIndirectDeletion(trace: Trace, index: number): boolean {
  const [step, cause] = [stepAt(trace, index), causeOf(trace, index)];
  return step?.kind === "delete" && !(cause?.kind === "operation" && cause.entity === step.entity);
}

/** What an entity without a name goes by: `Orc instance` or `made on line 20`, if the trace shows either. */
export function provenanceOf(trace: Trace, entity: Entity, world = 0): string | undefined {
  const history = historyOf(trace, entity, world);
  if (!history || history.knownAs !== undefined) return undefined;
  const prefab = prefabOf(trace, history);
  if (prefab) return `${entityLabel(trace, prefab, undefined, world)} instance`;
  const creation = stepAt(trace, history.created ?? -1);
  return creation?.kind === "create" ? `made on ${lineOf(creation)}` : undefined;
}

/** The ids that an entity has from its prefabs without owning them, each with the nearest prefab that owns it. */
export function inheritedIds(trace: Trace, world: World, entity: Entity): { id: IdRef; prefab: Entity }[] {
  const isInherited = (id: IdRef): boolean =>
    world.typeOf(trace.ids[id]?.first ?? 0).some((trait) => idLabel(trace, trait) === "(OnInstantiate,Inherit)");
  const prefabs = new Set(world.targets(entity, "is-a"));
  const found = new Map<IdRef, Entity>();
  for (const prefab of prefabs) {
    for (const base of world.targets(prefab, "is-a")) prefabs.add(base);
    for (const id of world.idsOf(prefab))
      if (!found.has(id) && !trace.ids[id]?.role && !world.has(entity, id) && isInherited(id)) found.set(id, prefab);
  }
  return [...found].map(([id, prefab]) => ({ id, prefab }));
}
