// Why a world has so many tables: they are counted, and grouped by what tells them apart.

import type { Entity, IdRef, TableRef, Trace } from "../../engine/trace.ts";
import { group } from "../base/memo.ts";
import { counted, listed } from "../base/words.ts";
import { idLabel } from "../state/labels.ts";
import type { Report } from "./report.ts";

export interface TableCount {
  table: TableRef;
  rows: number;
}

interface TableFamily {
  /** `[Position, (ChildOf,*)]` */
  label: string;
  tables: number;
  rows: number;
  /** The relationships whose targets tell the tables apart. */
  by: string[];
  /** The fewest and the most pairs of those relationships that any of the tables has. */
  pairs: [number, number];
  /** Whether two of the tables differ in nothing but targets. */
  hasTwins: boolean;
}

export interface TableCensus {
  paragraphs: string[];
  /** The largest first. */
  families: TableFamily[];
  /** The ids that split tables which are otherwise alike, with how many such pairs each makes. */
  splitters: { label: string; pairs: number }[];
}

const MAX_SPLITTERS = 5;

function splittersOf(trace: Trace, types: IdRef[][]): TableCensus["splitters"] {
  const known = new Set(types.map(String));
  const pairs = new Map<IdRef, number>();
  for (const ids of types)
    for (const id of ids)
      if (ids.length > 1 && known.has(String(ids.filter((other) => other !== id))))
        pairs.set(id, (pairs.get(id) ?? 0) + 1);
  return [...pairs]
    .filter(([id, count]) => count > 1 && trace.ids[id]?.role !== "name")
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_SPLITTERS)
    .map(([id, count]) => ({ label: idLabel(trace, id), pairs: count }));
}

/** `nameOf` names a relationship. */
export function tableCensus(trace: Trace, tables: TableCount[], nameOf: (entity: number) => string): TableCensus {
  const idsOf = ({ table }: TableCount): IdRef[] => trace.tables[table]?.ids ?? [];
  const isPair = (id: IdRef): boolean => trace.ids[id]?.second !== undefined && trace.ids[id]?.role !== "name";
  const relationshipOf = (id: IdRef): number => trace.ids[id]?.first ?? 0;
  const byShape = new Map<string, TableCount[]>();
  for (const each of tables)
    group(byShape, String([...new Set(idsOf(each).map((id) => (isPair(id) ? `*${relationshipOf(id)}` : id)))]), each);

  const families = [...byShape.values()].map((members): TableFamily => {
    const uses = new Map<IdRef, number>();
    for (const id of members.flatMap(idsOf)) uses.set(id, (uses.get(id) ?? 0) + 1);
    const varies = (id: IdRef): boolean => uses.get(id) !== members.length;
    const parts = idsOf(members[0] as TableCount)
      .filter((id) => trace.ids[id]?.role !== "name")
      .map((id) => (varies(id) ? `(${nameOf(relationshipOf(id))},*)` : idLabel(trace, id)));
    const pairsOf = (member: TableCount): IdRef[] => idsOf(member).filter(isPair);
    const varying = new Set([...uses.keys()].filter(varies).map(relationshipOf));
    const counts = members.map((member) => pairsOf(member).filter((id) => varying.has(relationshipOf(id))).length);
    return {
      pairs: [counts.reduce((a, b) => Math.min(a, b)), counts.reduce((a, b) => Math.max(a, b))],
      hasTwins: new Set(members.map((member) => String(pairsOf(member).map(relationshipOf)))).size < members.length,
      label: `[${[...new Set(parts)].join(", ") || (uses.size ? "name only" : " ")}]`,
      tables: members.length,
      rows: members.reduce((sum, { rows }) => sum + rows, 0),
      by: [...new Set([...uses.keys()].filter(varies).map((id) => nameOf(relationshipOf(id))))],
    };
  });
  families.sort((a, b) => b.tables - a.tables || b.rows - a.rows);
  const split = families.filter((family) => family.tables > 1);
  const splitters = splittersOf(trace, tables.map(idsOf));
  const empty = tables.filter(({ rows }) => !rows).length;
  const paragraphs = [
    `The program's entities have been in ${counted(tables.length, "table")}, one for each set of ids that any of them has had.`,
    ...split
      .slice(0, MAX_SPLITTERS)
      .map(
        ({ tables: count, by, label, rows, pairs: [fewest, most], hasTwins }) =>
          `${count} ${fewest === most && hasTwins ? `differ only in their ${listed(by)} target${most > by.length ? "s" : ""}` : `differ in their ${listed(by)} pairs, of which they have ${fewest === most ? most : `from ${fewest} to ${most}`}`}: ${label}, with ${counted(rows, "row")} at the end.`,
      ),
    split.length > MAX_SPLITTERS && `So it is with ${counted(split.length - MAX_SPLITTERS, "more group")}.`,
    split.length > 0 && "A pair's target is part of its id, so each set of pairs makes a table of its own.",
    splitters.length > 0 &&
      `Otherwise alike tables are told apart by ${listed(splitters.map(({ label, pairs }) => `${label} (${pairs} pairs of them)`))}.`,
    empty > 0 &&
      `${empty} ${empty === 1 ? "is" : "are"} empty by now. A table that an entity has passed through stays, unless one of its ids is deleted.`,
  ].filter((paragraph) => paragraph !== false);
  return { paragraphs, families, splitters };
}

/** The tables of an inquiry about them, without those of components, systems and flecs's own entities. */
export function programTables(report: Report): TableCount[] {
  const { ids, tables } = report.trace;
  const builtIn = new Set(report.all("entity").flatMap(({ entity, made }) => (made === undefined ? entity : [])));
  const rows = new Map(report.all("tables")[0]?.tables);
  const isOwn = (entity: Entity | undefined): boolean => entity !== undefined && !builtIn.has(entity);
  const isPlain = (id: IdRef): boolean => Boolean(ids[id]?.role) || isOwn(ids[id]?.first);
  const isProgram = (id: IdRef): boolean => isOwn(ids[id]?.first) || isOwn(ids[id]?.second);
  return tables.flatMap((info, table) =>
    info.world === report.world && info.ids.every(isPlain) && info.ids.some(isProgram)
      ? { table, rows: rows.get(table) ?? 0 }
      : [],
  );
}
