import {
  type Entity,
  entityIndex,
  entityVersion,
  type IdRef,
  type Snapshot,
  type TableRef,
  type Trace,
  type Value,
} from "../../engine/trace.ts";
import type { ListHistory } from "../base/history.ts";
import { group, obtain } from "../base/memo.ts";
import { stepAt } from "../record/steps.ts";
import { entityOf, worldOf } from "../record/subject.ts";
import { entityLabel, idLabel, tableLabel } from "./labels.ts";
import { type EntityHistory, storageOf, WorldHistory } from "./storage.ts";

export interface Column {
  id: IdRef;
  label: string;
  /** `sparse`: the id is part of the table's type, but its values are in sparse storage. */
  kind: "name" | "data" | "tag" | "sparse";
}

export interface RowView {
  row: number;
  entity: Entity;
  /** The entity has a row in its new table already, and this one is about to go. */
  leaving: boolean;
}

export interface TableView {
  table: TableRef;
  label: string;
  columns: Column[];
  /** How many rows are shown. */
  count: number;
  hiddenRows: number;
  /** The shown rows from position `from` up to `to`. Unlike `rows`, this does not look at the others. */
  rowsBetween(from: number, to: number): RowView[];
  /** Where the entity is among the shown rows, or -1. */
  positionOf(entity: Entity): number;
  readonly rows: RowView[];
}

/** A slot of the entity index. While it is free, `entity` is the id that it will hand out next. */
export interface SlotView {
  index: number;
  version: number;
  entity: Entity;
  alive: boolean;
  table?: TableRef | undefined;
  row?: number | undefined;
}

export interface SparseView {
  id: IdRef;
  label: string;
  entities: Entity[];
}

export interface HierarchyNode {
  entity: Entity;
  depth: number;
  prefabs: Entity[];
}

/**
 * A world just after a step. Making one is free, and each method looks up only what it is asked for.
 * `all` adds the built-in entities, and the components, observers and systems that hold none of the program's ids.
 */
export class World {
  readonly step: number;
  readonly world: number;
  private readonly trace: Trace;
  private readonly history: WorldHistory;
  /** The entity that this step operates on, which is shown even if it is hidden otherwise. */
  private readonly subject: Entity | undefined;

  constructor(trace: Trace, step: number, world: number) {
    this.trace = trace;
    this.step = step;
    this.world = world;
    this.history = storageOf(trace).worlds[world] ?? new WorldHistory(trace, undefined);
    const current = stepAt(trace, step);
    this.subject = current && current.kind !== "define" && worldOf(current) === world ? entityOf(current) : undefined;
  }

  private record(entity: Entity): EntityHistory | undefined {
    return this.history.entities.get(entity);
  }

  private shows(entity: Entity, all: boolean): boolean {
    return all || entity === this.subject || this.record(entity)?.prominent === true;
  }

  /** The entity that has `entity`'s index, whatever its version. */
  holder(entity: Entity): Entity | undefined {
    return this.history.slots.get(entityIndex(entity))?.at(this.step);
  }

  isAlive(entity: Entity): boolean {
    return this.holder(entity) === entity;
  }

  name(entity: Entity): string | undefined {
    return this.record(entity)?.name.at(this.step);
  }

  label(entity: Entity): string {
    return entityLabel(this.trace, entity, this.step, this.world);
  }

  tableOf(entity: Entity): TableRef | undefined {
    return this.record(entity)?.table.at(this.step);
  }

  /** The ids of the entity's table. */
  typeOf(entity: Entity): IdRef[] {
    return this.trace.tables[this.tableOf(entity) ?? -1]?.ids ?? [];
  }

  /** Every id that the entity owns, those that only sparse storage knows of included. */
  idsOf(entity: Entity): IdRef[] {
    const sparse = [...(this.record(entity)?.sparse ?? [])].filter(([, held]) => held.at(this.step));
    return [...new Set([...this.typeOf(entity), ...sparse.map(([id]) => id)])];
  }

  has(entity: Entity, id: IdRef): boolean {
    return this.typeOf(entity).includes(id) || this.record(entity)?.sparse?.get(id)?.at(this.step) === true;
  }

  /** False while a toggle has switched the id off. */
  enabled(entity: Entity, id: IdRef): boolean {
    return !this.record(entity)?.toggledOff?.get(id)?.at(this.step);
  }

  value(entity: Entity, id: IdRef): Value | undefined {
    return this.record(entity)?.values.get(id)?.at(this.step);
  }

  /** The entity's parent (`child-of`) or its prefabs (`is-a`). */
  targets(entity: Entity, role: "child-of" | "is-a"): Entity[] {
    return this.typeOf(entity).flatMap((id) => {
      const info = this.trace.ids[id];
      return info?.role === role && info.second ? [this.holder(info.second) ?? info.second] : [];
    });
  }

  private column(id: IdRef): Column {
    const { sparse, dataIds } = this.history;
    const stored = sparse.has(id) ? "sparse" : dataIds.has(id) ? "data" : "tag";
    return { id, label: idLabel(this.trace, id), kind: this.trace.ids[id]?.role === "name" ? "name" : stored };
  }

  private tableView(table: TableRef, list: ListHistory, all: boolean): TableView {
    const between = (from: number, to: number): RowView[] =>
      list
        .at(this.step, from, to)
        .map((entity, offset) => ({ row: from + offset, entity, leaving: this.tableOf(entity) !== table }));
    const total = list.countAt(this.step);
    const shown =
      !all && this.history.mixed.has(table)
        ? between(0, total).filter(({ entity }) => this.shows(entity, all))
        : undefined;
    const count = shown?.length ?? total;
    return {
      table,
      label: tableLabel(this.trace, table),
      columns: (this.trace.tables[table]?.ids ?? []).map((id) => this.column(id)),
      count,
      hiddenRows: total - count,
      rowsBetween: (from, to) => shown?.slice(from, to) ?? between(from, to),
      positionOf: (entity) => {
        if (shown) return shown.findIndex((row) => row.entity === entity);
        // The row is the entity's own, or else the one that it is leaving.
        const { table: tables, row: rows } = this.record(entity) ?? {};
        const step = this.tableOf(entity) === table ? this.step : (tables?.since(this.step) ?? 0) - 1;
        const row = rows?.at(step) ?? 0;
        if (list.at(this.step, row, row + 1)[0] === entity) return row;
        return tables?.at(step) === table ? list.at(this.step).indexOf(entity) : -1;
      },
      get rows(): RowView[] {
        return this.rowsBetween(0, count);
      },
    };
  }

  /** In order of first use, those of components and systems last. A table stays listed once it has been used, as flecs keeps it. */
  tables(all = false): TableView[] {
    const { firstUse, plain, rows } = this.history;
    const used = [...firstUse]
      .filter(([, step]) => step <= this.step)
      .sort((a, b) => Number(plain.has(b[0])) - Number(plain.has(a[0])) || a[1] - b[1]);
    const usedTables = new Set(used.map(([table]) => table));
    // The subject's table, and the one that this step takes it from.
    for (const step of [this.step - 1, this.step]) {
      const table = this.record(this.subject ?? 0)?.table.at(step);
      if (table !== undefined) usedTables.add(table);
    }
    return [...(all ? new Set([...usedTables, ...rows.keys()]) : usedTables)].flatMap((table) => {
      const list = rows.get(table);
      return list && (usedTables.has(table) || list.countAt(this.step)) ? this.tableView(table, list, all) : [];
    });
  }

  /** The ids that new entities will get, the next one first. */
  freeList(all = false): Entity[] {
    const wasShown = (entity: Entity): boolean => this.shows(entity - 2 ** 32, all);
    return this.history.free.at(this.step).reverse().filter(wasShown);
  }

  /** The entity index, by index. */
  entities(all = false): SlotView[] {
    const slots: SlotView[] = [];
    const add = (entity: Entity, record?: EntityHistory): void => {
      const table = record?.table.at(this.step);
      const row = table === undefined ? undefined : record?.row.at(this.step);
      slots.push({ index: entityIndex(entity), version: entityVersion(entity), entity, alive: !!record, table, row });
    };
    for (const slot of this.history.slots.values()) {
      const entity = slot.at(this.step);
      const record = entity === undefined ? undefined : this.record(entity);
      if (entity !== undefined && (all || entity === this.subject || record?.prominent)) add(entity, record);
    }
    for (const entity of this.freeList(all)) add(entity);
    return slots.sort((a, b) => a.index - b.index);
  }

  sparse(all = false): SparseView[] {
    return [...this.history.sparse]
      .map(([id, set]) => ({
        id,
        label: idLabel(this.trace, id),
        entities: set.at(this.step).filter((entity) => this.shows(entity, all)),
      }))
      .filter(({ entities }) => entities.length);
  }

  /** The `ChildOf` tree in pre-order, with every entity that takes part in `ChildOf` or `IsA`. */
  hierarchy(all = false): HierarchyNode[] {
    const nodes = new Map<Entity, HierarchyNode>();
    const children = new Map<Entity | undefined, HierarchyNode[]>();
    // The entities of a table share their parent and prefabs.
    const byTable = new Map<TableRef | undefined, { parent: Entity | undefined; prefabs: Entity[] }>();
    const relationsOf = (
      entity: Entity,
      table: TableRef | undefined,
    ): { parent: Entity | undefined; prefabs: Entity[] } =>
      obtain(byTable, table, () => ({
        parent: this.targets(entity, "child-of")[0],
        prefabs: this.targets(entity, "is-a"),
      }));
    const include = (entity: Entity, table: TableRef | undefined): void => {
      if (nodes.has(entity)) return;
      const { parent, prefabs } = relationsOf(entity, table);
      const node = { entity, depth: 0, prefabs };
      nodes.set(entity, node);
      group(children, parent, node);
    };
    for (const { entity, table } of this.entities(all)) {
      const { parent, prefabs } = relationsOf(entity, table);
      if (parent !== undefined || prefabs.length) include(entity, table);
    }
    for (const { parent, prefabs } of byTable.values()) {
      for (const target of parent === undefined ? prefabs : [parent, ...prefabs]) include(target, this.tableOf(target));
    }

    const ordered: HierarchyNode[] = [];
    const pending = children.get(undefined)?.sort((a, b) => entityIndex(b.entity) - entityIndex(a.entity)) ?? [];
    for (let node = pending.pop(); node; node = pending.pop()) {
      ordered.push(node);
      for (const child of children.get(node.entity)?.reverse() ?? []) {
        child.depth = node.depth + 1;
        pending.push(child);
      }
    }
    return ordered;
  }

  /** The whole world, in the form in which the engine reports its own. */
  snapshot(): Snapshot {
    const snapshot: Snapshot = { tables: [], names: [], values: [], sparse: [], free: this.history.free.at(this.step) };
    for (const [table, history] of this.history.rows) {
      const rows = history.at(this.step);
      if (rows.length) snapshot.tables.push({ table, rows });
    }
    for (const [entity, record] of this.history.entities) {
      const name = this.name(entity);
      if (name !== undefined) snapshot.names.push([entity, name]);
      for (const id of record.values.keys()) {
        const value = this.value(entity, id);
        if (value !== undefined) snapshot.values.push([entity, id, value]);
      }
    }
    for (const { id, entities } of this.sparse(true)) for (const entity of entities) snapshot.sparse.push([entity, id]);
    return snapshot;
  }
}

/** The world just after `step`; by default the one that the program last touched. */
export const worldAt = (trace: Trace, step: number, world: number = storageOf(trace).active.at(step) ?? 0): World =>
  new World(trace, step, world);
