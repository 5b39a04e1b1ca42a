// The world that web/trace rebuilds, against the engine's own, for every conformance program.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { outputAt } from "../../../web/trace/record/output.ts";
import { commandsOf, queueAt } from "../../../web/trace/state/commands.ts";
import { stackAt } from "../../../web/trace/state/stack.ts";
import { worldAt } from "../../../web/trace/state/world.ts";
import { BUILDS, findPrograms, optionsOf } from "../../support/programs.mjs";
import { engine } from "./support.ts";

const WITHOUT_A_WORLD = /corners\/(istream-uint8|make-pair-ref|return-parenthesised)/;
const sorted = (items) => items.map((item) => JSON.stringify(item)).sort();
const comparable = ({ tables, names, values, sparse, free }) => ({
  tables: sorted(tables.map(({ table, rows }) => [table, rows])),
  names: sorted(names),
  values: sorted(values),
  sparse: sorted(sparse),
  free,
});

const stateAt = (trace, step) =>
  JSON.stringify([worldAt(trace, step).snapshot(), queueAt(trace, step), stackAt(trace, step), outputAt(trace, step)]);

/** Every row that a step names must be where the rebuilt tables have it. */
function rowFaults(trace) {
  const rows = trace.worlds.map(({ start }) => new Map(start.tables.map(({ table, rows }) => [table, [...rows]])));
  return trace.steps.flatMap((step, index) =>
    (step.changes ?? [step]).flatMap(({ kind, table, row, entity, filledBy, rows: order }) => {
      if (table === undefined || kind === "share") return [];
      const tables = rows[step.world ?? 0];
      const list = kind === "reorder" ? [...order] : (tables.get(table) ?? []);
      tables.set(table, list);
      if (kind === "reorder") return [];
      if (kind !== "row-delete") return list.push(entity) === row + 1 ? [] : `step ${index}: ${step.text}`;
      const right = list[row] === entity && (filledBy ?? entity) === list.at(-1);
      list[row] = list.at(-1);
      list.pop();
      return right ? [] : `step ${index}: ${step.text}`;
    }),
  );
}

test.each(findPrograms("tests/conformance"))("%s", (file) => {
  for (const build of BUILDS) {
    const trace = engine.trace(readFileSync(file, "utf8"), { build, snapshot: true, ...optionsOf(file) });
    const last = trace.steps.length - 1;
    expect(trace.status).not.toBe("error");
    expect(trace.truncated).toBe(false);
    expect(trace.worlds.length > 0).toBe(!WITHOUT_A_WORLD.test(file));
    trace.worlds.forEach(({ end }, world) => {
      expect(comparable(worldAt(trace, last, world).snapshot())).toEqual(comparable(end));
    });
    expect(rowFaults(trace)).toEqual([]);
    const end = worldAt(trace, last);
    const placed = end
      .entities()
      .flatMap(({ entity, table, row }) => (table === undefined ? [] : [[entity, table, row]]));
    const listed = end
      .tables()
      .flatMap(({ table, rows }) =>
        rows.flatMap(({ entity, row, leaving }) => (leaving ? [] : [[entity, table, row]])),
      );
    expect(sorted(placed)).toEqual(sorted(listed));
    if (trace.status === "ok") expect(commandsOf(trace).filter(({ fate }) => !fate)).toEqual([]);

    // The copy has an index of its own, so neither walk can profit from the other.
    const stops = [0.25, 0.5, 0.75, 1].map((part) => Math.floor(last * part));
    const copy = { ...trace };
    const backwards = stops.toReversed().map((step) => stateAt(copy, step));
    expect(backwards.reverse()).toEqual(stops.map((step) => stateAt(trace, step)));

    // Later steps have no say: a trace that ends at a step shows the same world there.
    const middle = stops[1];
    const prefix = { ...trace, steps: trace.steps.slice(0, middle + 1) };
    expect(comparable(worldAt(trace, middle).snapshot())).toEqual(comparable(worldAt(prefix, middle).snapshot()));
  }
});
