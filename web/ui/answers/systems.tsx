import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Entity, Trace } from "../../engine/trace.ts";
import { group, perTrace } from "../../trace/base/memo.ts";
import { lineOf } from "../../trace/base/words.ts";
import { provenanceOf } from "../../trace/explain/identity.ts";
import { outlinedNames } from "../../trace/record/outline.ts";
import { stepAt } from "../../trace/record/steps.ts";
import { enclosing } from "../../trace/record/tree.ts";
import { entityLabel, idText, tableLabel } from "../../trace/state/labels.ts";
import { storageOf } from "../../trace/state/storage.ts";
import { type Clause, clausesOf, hasRows } from "../../trace/state/terms.ts";
import { systemCount } from "../../trace/state/views.ts";
import { lookFor, whyMatch } from "../../trace/why/match.ts";
import { refusalText } from "../../trace/why/names.ts";
import { notThere, whyRun } from "../../trace/why/pipeline.ts";
import type { Look, Query, Report } from "../../trace/why/report.ts";
import { type ClauseVerdict, whyNothing } from "../../trace/why/terms.ts";
import { Icon } from "../parts/icon.tsx";
import { Select } from "../parts/select.tsx";
import { clip, Empty, number, Prose, plural } from "../parts/text.tsx";
import { useSession } from "../state/session.ts";
import { useFindings } from "./findings.tsx";
import { useMoment } from "./moment.tsx";
import { Body, Explained, Panel, Some, StepLink } from "./parts.tsx";
import { Topics } from "./topics.tsx";

interface Choice {
  entity: Entity;
  label: string;
}

/** For each world, the program's entities, under labels that no two of them share. */
export const choicesOf: (trace: Trace) => Choice[][] = perTrace((trace) =>
  storageOf(trace).worlds.map(({ entities }, world) => {
    const byLabel = new Map<string, Entity[]>();
    for (const [entity, { prominent }] of entities)
      if (prominent) group(byLabel, entityLabel(trace, entity, undefined, world), entity);
    // The window of a long run knows only of the entities that live during it.
    for (const { name, what, entity, world: its } of outlinedNames(trace) ?? [])
      if (its === world && what === "entity" && !entities.has(entity)) group(byLabel, name, entity);
    return [...byLabel].flatMap(([label, alike]) =>
      alike.map((entity) => ({ entity, label: alike.length > 1 ? `${label} ${idText(entity)}` : label })),
    );
  }),
);

const OUTCOMES = { passed: ["check", "passes"], failed: ["close", "fails"], untested: ["minus", "not tried"] } as const;

function Term({ clause }: { clause: Clause | ClauseVerdict }): JSX.Element {
  if (!("outcome" in clause)) return <code class="chip">{clip(clause.label)}</code>;
  const [icon, name] = OUTCOMES[clause.outcome];
  return (
    <div class={`term ${clause.outcome}`} data-test="term" data-outcome={clause.outcome}>
      <span role="img" aria-label={name}>
        <Icon name={icon} />
      </span>
      <code>{clip(clause.label)}</code>
      <span>
        <Prose text={clause.text.opening} />. <StepLink step={clause.step}>Go there</StepLink>
      </span>
    </div>
  );
}

function Results({
  report,
  query,
  look,
  onChoose,
}: {
  report: Report;
  query: Query;
  look: Look;
  onChoose(entity: Entity): void;
}): JSX.Element | null {
  if (!hasRows(query.terms)) return null;
  const byTable = new Map<number | undefined, Entity[][]>();
  for (const { table, entities } of look.results) group(byTable, table, entities);
  const tables = [...byTable]
    .map(([table, parts]) => ({ table, rows: new Set(parts.flat()).size }))
    .sort((a, b) => b.rows - a.rows);
  const matched = new Set(look.results.flatMap(({ entities }) => entities));
  const inFrame = look.when === "turn" || look.when === "passed" || look.when === "frame-end";
  const visits = new Set(report.all("visits").find((each) => each.query === query.query)?.entities);
  const entities = inFrame
    ? [...new Set([...[...matched].filter((entity) => visits.has(entity)), ...visits])]
    : [...matched];
  return (
    <>
      <p class="label">It matches {plural(tables.length, "table")}</p>
      <div data-test="matched-tables">
        <Some
          items={tables}
          draw={({ table, rows }) => (
            <div key={table} class={rows ? "item-head" : "item-head note"}>
              <code>{table === undefined ? "sparse storage" : clip(tableLabel(report.trace, table))}</code>
              <span class="note">{rows ? plural(rows, "row") : "empty"}</span>
            </div>
          )}
        />
      </div>
      <p class="label">
        {inFrame ? "It visits" : "It finds"} {number(entities.length)} {entities.length === 1 ? "entity" : "entities"}
      </p>
      <div class="chips" data-test="visited">
        <Some
          items={entities}
          draw={(entity) => (
            <button key={entity} type="button" class="chip" onClick={() => onChoose(entity)}>
              {clip(report.name(entity))}
            </button>
          )}
        />
      </div>
    </>
  );
}

interface DetailsProps {
  report: Report;
  query: Query;
  entity: Entity | undefined;
  frame: number | undefined;
  onChoose(entity: Entity): void;
}

function Details({ report, query, entity, frame, onChoose }: DetailsProps): JSX.Element {
  const look = lookFor(report, query);
  const match = entity === undefined ? undefined : whyMatch(report, query, entity, frame);
  const title = report.leadingTitle(query);
  const status =
    frame && query.what === "system"
      ? whyRun(report, query, frame)
      : !look
        ? { text: `${title} is not there: ${notThere(report, query, frame).text}.`, step: query.step }
        : look.nothing && { text: `${title} matches nothing: ${whyNothing(report, query.terms, look.nothing)}.` };
  const clauses = match?.clauses.length ? match.clauses : clausesOf(query.terms);
  return (
    <>
      {match ? (
        <div class={`box verdict ${match.holds ? "yes" : "no"}`} data-test="verdict" role="status">
          <Explained text={match.text} step={match.step} />
        </div>
      ) : (
        status && (
          <div data-test="status" role="status">
            <Explained {...status} />
          </div>
        )
      )}
      <p class="label">Its terms, from {lineOf(query)}</p>
      <div class={match?.clauses.length ? "terms" : "chips"}>
        {clauses.map((clause) => (
          <Term key={clause.at} clause={clause} />
        ))}
        {!clauses.length && <span class="note">It has none.</span>}
      </div>
      {look && <Results report={report} query={query} look={look} onChoose={onChoose} />}
    </>
  );
}

/** Tells apart two queries that one line makes. */
export function labelOf(report: Report, query: Query): string {
  const title = report.label(query);
  const alike = report.queries.filter((each) => each.line === query.line && report.title(each) === report.title(query));
  return alike.length > 1 ? `${title} (${alike.indexOf(query) + 1})` : title;
}

/** A link opens its question while it is still on the way to its step, and it is that step which counts. */
function useStepAskedAt(): number {
  const { panels, program } = useSession();
  const asked = useMemo(() => ({ step: 0, hasArrived: false }), [panels.question.value]);
  if (!asked.hasArrived)
    Object.assign(asked, { step: program.step.value, hasArrived: program.goal.value === undefined });
  return asked.step;
}

export function Systems({
  query: queryName,
  entity: entityName,
}: {
  query?: string | undefined;
  entity?: string | undefined;
}): JSX.Element {
  const session = useSession();
  const { trace, world } = session.now.value;
  const { inquiry, control } = useMoment();
  const choices = choicesOf(trace)[world.world] ?? [];
  const choice =
    choices.find(({ label }) => label === entityName) ?? choices.find(({ entity }) => idText(entity) === entityName);
  // In a long run, an entity may come from a part that the trace does not hold.
  const [outsider, setOutsider] = useState<Choice>();
  const chosen = choice ?? (outsider?.label === entityName ? outsider : undefined);
  const { report, latest, pending } = useFindings({ ...inquiry, entity: chosen?.entity });
  // Unless one is named, it is about the system or query that was running as it was asked.
  const askedAt = useStepAskedAt();
  const current = stepAt(trace, askedAt);
  const running = current?.kind === "system" ? current.system : enclosing(trace, askedAt, "system")?.system;
  const queries = latest?.queries ?? [];
  const query =
    queries.find((each) => latest && labelOf(latest, each) === queryName) ??
    queries.find(({ entity }) => running && entity === running) ??
    queries.findLast((each) => each.what === "query" && each.step <= askedAt && latest?.looksAt(each).length) ??
    queries[0];
  const ask = (changes: { query?: string | undefined; entity?: string | undefined }): void =>
    session.panels.ask({
      kind: "systems",
      query: latest && query ? labelOf(latest, query) : queryName,
      entity: entityName,
      ...changes,
    });
  const choose = (entity: Entity): void => {
    const known = choices.find((each) => each.entity === entity) ?? { entity, label: latest?.name(entity) ?? "" };
    setOutsider(known);
    ask({ entity: known.label });
  };
  const what = systemCount(trace) ? "system" : "query";

  return (
    <Panel title={`What a ${what} matches, and why`} speaksForRun>
      <Topics />
      <div class="asking row">
        <Select
          label={what === "system" ? "System" : "Query"}
          items={queries}
          chosen={query}
          textOf={(each) => labelOf(latest as Report, each)}
          onChoose={(each) => ask({ query: each && labelOf(latest as Report, each) })}
        />
        <Select
          label="Entity"
          none="Choose an entity…"
          items={chosen && !choice ? [chosen, ...choices] : choices}
          chosen={chosen}
          textOf={({ label, entity }) => [label, provenanceOf(trace, entity, world.world)].filter(Boolean).join(", ")}
          onChoose={(each) => ask({ entity: each?.label })}
        />
        {control}
      </div>
      <Body>
        {pending}
        {report?.all("refused").map((refused, index) => (
          <div key={index} class="box verdict no" data-test="refused">
            <Explained text={refusalText(report, refused)} step={refused.step} />
          </div>
        ))}
        {report && query && (
          <Details
            key={query.query}
            report={report}
            query={query}
            entity={chosen?.entity}
            frame={inquiry.frame}
            onChoose={choose}
          />
        )}
        {report && !query && !report.all("refused").length && (
          <Empty>The program has made no system or query by then.</Empty>
        )}
      </Body>
    </Panel>
  );
}
