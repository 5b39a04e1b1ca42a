// What to call an entity that has no name.
import type { Entity, IdRef, Trace } from "../../engine/trace.ts";
import { perTrace } from "../base/memo.ts";
import { entityLabel, idLabel } from "./labels.ts";
import { type EntityHistory, historyOf, storageOf } from "./storage.ts";

/** The ids of the entity's last table, and so of its last moment if it is deleted. */
const lastIds = (trace: Trace, { table }: EntityHistory): IdRef[] =>
  trace.tables[table.values.findLast((ref) => ref !== undefined) ?? -1]?.ids ?? [];

/** How many entities have each id. */
const holderCounts = perTrace((trace) => {
  const counts: number[] = [];
  for (const { entities } of storageOf(trace).worlds)
    for (const history of entities.values())
      for (const id of lastIds(trace, history)) counts[id] = (counts[id] ?? 0) + 1;
  return counts;
});

/** The prefab that an entity is an instance of. */
export function prefabOf(trace: Trace, { table }: EntityHistory): Entity | undefined {
  const ids = table.values.flatMap((ref) => trace.tables[ref ?? -1]?.ids ?? []);
  return ids.map((id) => trace.ids[id]).findLast((id) => id?.role === "is-a")?.second;
}

/**
 * Its prefab if that has a name, or else the rarest of its components. Of equally rare ones, that which was registered last is taken,
 * since programs begin with the general ones, such as `Position`. A lone component tells nothing.
 */
export function nicknameOf(trace: Trace, entity: Entity, world = 0): string | undefined {
  const history = historyOf(trace, entity, world);
  if (!history || history.knownAs !== undefined) return undefined;
  const prefab = prefabOf(trace, history);
  if (prefab && historyOf(trace, prefab, world)?.knownAs) return entityLabel(trace, prefab, undefined, world);
  const counts = holderCounts(trace);
  // A tag often comes and goes, so it must be rarer than a component to be chosen.
  const rank = (id: IdRef): number => (counts[id] ?? 0) + (history.values.has(id) ? 0 : 0.5);
  const ids = lastIds(trace, history).filter((id) => !trace.ids[id]?.second);
  return ids.length > 1
    ? idLabel(
        trace,
        ids.reduce((best, id) => (rank(id) <= rank(best) ? id : best)),
      )
    : undefined;
}
