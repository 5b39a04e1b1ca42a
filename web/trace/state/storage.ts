// One pass over a trace records the history of everything in storage. `world.ts` reads it at a step.
import {
  type Change,
  type Entity,
  entityIndex,
  type IdRef,
  type Snapshot,
  type StepOf,
  type TableRef,
  type Trace,
  type Value,
} from "../../engine/trace.ts";
import { BEFORE_START, History, ListHistory } from "../base/history.ts";
import { obtain, perTrace } from "../base/memo.ts";
import { firstStep, forEachStep, stepAt } from "../record/steps.ts";
import { worldOf } from "../record/subject.ts";

export class EntityHistory {
  /** `entity`, `built-in`, or what it defines: `component`, `observer`, `system` and so on. */
  role = "entity";
  /** Shown without asking: the program made it as a plain entity, or gave it an id of its own and not just a trait. */
  prominent = false;
  created = BEFORE_START;
  deleted: number | undefined;
  /** The last name that it had. */
  knownAs: string | undefined;
  /** What a system or an observer that is made without a name goes by, such as `observer on line 12`. */
  description: string | undefined;
  readonly table = new History<TableRef>();
  readonly row = new History<number>();
  readonly name = new History<string>();
  readonly values = new Map<IdRef, History<Value>>();
  sparse: Map<IdRef, History<true>> | undefined;
  toggledOff: Map<IdRef, History<boolean>> | undefined;
}

class SparseSet extends ListHistory {
  readonly positions = new Map<Entity, number>();
}

const newHistory = <Item>(): History<Item> => new History();

export class WorldHistory {
  readonly entities = new Map<Entity, EntityHistory>();
  /** Who holds each index of the entity index; nobody while it is free. */
  readonly slots = new Map<number, History<Entity>>();
  readonly rows = new Map<TableRef, ListHistory>();
  /** The step at which each table first held a prominent entity, or one that becomes so. */
  readonly firstUse = new Map<TableRef, number>();
  /** The tables that ever hold a plain entity of the program's. */
  readonly plain = new Set<TableRef>();
  /** The tables that ever hold an entity that is not prominent. */
  readonly mixed = new Set<TableRef>();
  readonly sparse = new Map<IdRef, SparseSet>();
  readonly free = new ListHistory();
  /** The ids that have had a value. */
  readonly dataIds = new Set<IdRef>();
  /** The step at which the world's teardown begins. */
  teardown = Number.POSITIVE_INFINITY;
  private readonly trace: Trace;

  constructor(trace: Trace, start: Snapshot | undefined) {
    this.trace = trace;
    if (!start) return;
    const apply = (change: Change): void => this.apply(BEFORE_START, change, "built-in");
    for (const { table, rows } of start.tables) for (const entity of rows) apply({ kind: "create", entity, table });
    for (const [entity, name] of start.names) apply({ kind: "name", entity, name });
    for (const [entity, id] of start.sparse) apply({ kind: "sparse-add", entity, id });
    for (const [entity, id, value] of start.values) apply({ kind: "construct", entity, id, value });
    for (const entity of start.free) this.free.push(BEFORE_START, entity);
    for (const [entity, id] of start.toggledOff ?? []) apply({ kind: "toggle", entity, id, enabled: false });
    if (start.internal) this.findProgramsOwn(new Set(start.internal));
  }

  /** A window starts with entities whose making it has not seen. */
  private findProgramsOwn(internal: Set<Entity>): void {
    for (const [entity, record] of this.entities) {
      if (internal.has(entity)) continue;
      record.role = "entity";
      record.prominent = true;
    }
  }

  /** Once the definitions from before a window are known: a component that holds the program's ids is a singleton. */
  findSingletons(): void {
    for (const record of this.entities.values())
      if (record.role === "component")
        record.prominent ||= !!this.trace.tables[record.table.at(BEFORE_START) ?? -1]?.ids.some((id) =>
          this.isOwnId(id),
        );
  }

  record(entity: Entity): EntityHistory {
    return obtain(this.entities, entity, () => new EntityHistory());
  }

  define(entity: Entity, role: string, name: string): void {
    const record = this.record(entity);
    // In C, an observer or a system is made as a plain entity first, for its name.
    if (record.role === "entity") record.prominent = [...record.values.keys()].some((id) => this.isOwnId(id));
    record.role = role;
    if (record.knownAs === undefined) record.knownAs = record.description = name;
  }

  /** `role` is given for the changes that flecs makes for its own purposes. */
  apply(step: number, change: Change, role?: string): void {
    if (change.kind === "reorder") {
      change.rows.forEach((entity, row) => {
        this.rows.get(change.table)?.put(step, row, entity);
        this.placeAt(step, entity, change.table, row);
      });
      return;
    }
    const { entity } = change;
    const record = this.record(entity);
    switch (change.kind) {
      case "create":
        record.created = step;
        record.deleted = undefined;
        record.role = role ?? "entity";
        record.prominent = !role;
        obtain(this.slots, entityIndex(entity), newHistory<Entity>).set(step, entity);
        if (change.recycled) this.takeFromFreeList(step, entity);
        if (change.table !== undefined) this.appendRow(step, entity, change.table);
        break;
      case "delete":
        record.deleted = step;
        this.slots.get(entityIndex(entity))?.set(step, undefined);
        this.free.push(step, (entity + 2 ** 32) % 2 ** 48);
        break;
      case "move":
        record.prominent ||= !role && !!this.trace.tables[change.table]?.ids.some((id) => this.isOwnId(id));
        this.appendRow(step, entity, change.table);
        break;
      case "row-delete":
        this.deleteRow(step, record, change.table, change.row);
        break;
      case "sparse-add":
      case "sparse-remove":
        record.prominent ||= !role && this.isOwnId(change.id);
        this.changeSparse(step, entity, change.id, change.kind === "sparse-add");
        break;
      case "toggle":
        record.toggledOff ??= new Map();
        obtain(record.toggledOff, change.id, newHistory<boolean>).set(step, !change.enabled);
        break;
      case "name":
        record.name.set(step, change.name || undefined);
        record.knownAs = change.name || record.knownAs;
        break;
      default:
        this.dataIds.add(change.id);
        obtain(record.values, change.id, newHistory<Value>).set(step, change.value);
    }
  }

  /** Whether the component, tag or relationship is the program's, and not one of flecs's. */
  private isOwnId(id: IdRef): boolean {
    return this.entities.get(this.trace.ids[id]?.first ?? 0)?.role !== "built-in";
  }

  private takeFromFreeList(step: number, entity: Entity): void {
    const position = this.free.latest.findLastIndex((free) => entityIndex(free) === entityIndex(entity));
    if (position >= 0) this.free.swapRemove(step, position);
  }

  private appendRow(step: number, entity: Entity, table: TableRef): void {
    const rows = obtain(this.rows, table, () => new ListHistory());
    const record = this.record(entity);
    record.table.set(step, table);
    record.row.set(step, rows.latest.length);
    rows.push(step, entity);
  }

  private placeAt(step: number, entity: Entity, table: TableRef, row: number): void {
    const record = this.record(entity);
    if (record.table.latest === table && record.row.latest !== row) record.row.set(step, row);
  }

  private deleteRow(step: number, record: EntityHistory, table: TableRef, row: number): void {
    const filler = this.rows.get(table)?.swapRemove(step, row);
    if (filler !== undefined) this.placeAt(step, filler, table, row);
    if (record.table.latest === table) record.table.set(step, undefined);
    const kept = this.trace.tables[record.table.latest ?? -1]?.ids;
    for (const id of this.trace.tables[table]?.ids ?? []) {
      if (kept?.includes(id) || record.sparse?.get(id)?.latest) continue;
      record.values.get(id)?.set(step, undefined);
      record.toggledOff?.get(id)?.set(step, undefined);
      if (this.trace.ids[id]?.role === "name") record.name.set(step, undefined);
    }
  }

  private changeSparse(step: number, entity: Entity, id: IdRef, added: boolean): void {
    const record = this.record(entity);
    const set = obtain(this.sparse, id, () => new SparseSet());
    const position = set.positions.get(entity);
    record.sparse ??= new Map();
    obtain(record.sparse, id, newHistory<true>).set(step, added || undefined);
    if (added && position === undefined) {
      set.positions.set(entity, set.latest.length);
      set.push(step, entity);
    } else if (!added && position !== undefined) {
      const moved = set.swapRemove(step, position);
      if (moved !== undefined) set.positions.set(moved, position);
      set.positions.delete(entity);
      record.values.get(id)?.set(step, undefined);
    }
  }

  /** Whether an entity is prominent is known only once the whole trace has been read. */
  findFirstUses(): void {
    for (const { prominent, role, table } of this.entities.values()) {
      table.values.forEach((ref, position) => {
        const step = table.steps[position] as number;
        if (ref === undefined) return;
        if (role === "entity") this.plain.add(ref);
        if (!prominent) this.mixed.add(ref);
        else this.firstUse.set(ref, Math.min(step, this.firstUse.get(ref) ?? step));
      });
    }
  }
}

export interface Storage {
  worlds: WorldHistory[];
  /** The world that the program last touched. */
  active: History<number>;
}

export const storageOf: (trace: Trace) => Storage = perTrace((trace) => {
  const worlds = trace.worlds.map(({ start }) => new WorldHistory(trace, start));
  const active = new History<number>();
  forEachStep(trace, (step, index) => {
    const world = worlds[worldOf(step)];
    if (!world) return;
    if (index < firstStep(trace)) {
      if (step.kind === "define" && world.entities.has(step.entity)) world.define(step.entity, step.what, step.name);
      active.set(index, step.kind === "statement" ? active.latest : worldOf(step));
      return;
    }
    switch (step.kind) {
      case "statement":
      case "output":
      case "warning":
      case "abort":
        return;
      case "world":
        if (step.action === "destroy") world.teardown = index;
        break;
      case "define":
        for (const change of step.changes) world.apply(index, change, "built-in");
        world.define(step.entity, step.what, step.name);
        break;
      case "create":
      case "delete":
      case "move":
      case "row-delete":
      case "reorder":
      case "sparse-add":
      case "sparse-remove":
      case "toggle":
      case "name":
      case "construct":
      case "write":
      case "mutate":
        world.apply(index, step);
    }
    if (active.latest !== worldOf(step)) active.set(index, worldOf(step));
  });
  for (const world of worlds) {
    if (trace.window) world.findSingletons();
    world.findFirstUses();
  }
  return { worlds, active };
});

export const historyOf = (trace: Trace, entity: Entity, world = 0): EntityHistory | undefined =>
  storageOf(trace).worlds[world]?.entities.get(entity);

/** Teardown calls `OnRemove` observers in an order that flecs leaves open, so explanations set it aside. */
export const inTeardown = (trace: Trace, step: number): boolean =>
  step >= (storageOf(trace).worlds[stepAt(trace, step)?.world ?? 0]?.teardown ?? Number.POSITIVE_INFINITY);

/** The value that the call at `step` sees for one of its entities. The step carries that of the first only. */
export const valueSeen = (
  trace: Trace,
  call: StepOf<"observer" | "hook">,
  step: number,
  entity: Entity,
): Value | undefined =>
  entity === call.entity || ("source" in call && call.source)
    ? call.value
    : historyOf(trace, entity, call.world)?.values.get(call.id)?.at(step);
