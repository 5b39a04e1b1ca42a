import type { CommandRef, Entity, IdRef, TableRef, Trace } from "../../engine/trace.ts";
import { stepAt } from "../record/steps.ts";
import { entitiesOf, idsOf } from "../record/subject.ts";

/** What a step changed or looked at. */
export interface Highlight {
  entities: Entity[];
  tables: TableRef[];
  cells: { entity: Entity; id: IdRef }[];
  commands: CommandRef[];
  moved?: { entity: Entity; from?: TableRef | undefined; to: TableRef };
  /** The table's last row has filled the gap at `row`. */
  filled?: { entity: Entity; table: TableRef; row: number };
}

export function highlightAt(trace: Trace, index: number): Highlight {
  const step = stepAt(trace, index);
  if (!step) return { entities: [], tables: [], cells: [], commands: [] };
  const entities = entitiesOf(step);
  const highlight: Highlight = {
    entities,
    tables: "table" in step && step.table !== undefined ? [step.table] : [],
    cells: idsOf(trace, step).flatMap((id) => entities.map((entity) => ({ entity, id }))),
    commands: "command" in step && step.command !== undefined ? [step.command] : [],
  };
  if (step.kind === "move") highlight.moved = { entity: step.entity, from: step.from, to: step.table };
  else if (step.kind === "batch") highlight.commands = step.commands;
  else if (step.kind === "reorder") highlight.entities = step.rows;
  else if (step.kind === "row-delete" && step.filledBy !== undefined)
    highlight.filled = { entity: step.filledBy, table: step.table, row: step.row };
  else if (step.kind === "stale" && step.current !== undefined) highlight.entities = [step.entity, step.current];
  return highlight;
}
