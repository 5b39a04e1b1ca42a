import type { JSX } from "preact";
import { programTables, tableCensus } from "../../trace/why/tables.ts";
import { clip, number, Prose, plural } from "../parts/text.tsx";
import { useSession } from "../state/session.ts";
import { useFindings } from "./findings.tsx";
import { Body, Panel } from "./parts.tsx";

const MAX_FAMILIES = 40;

export function Census(): JSX.Element {
  const { world } = useSession().now.value.world;
  const { report, pending } = useFindings({ tables: true, world });
  const census = report && tableCensus(report.trace, programTables(report), (entity) => report.name(entity));
  const families = census?.families ?? [];
  return (
    <Panel title="Why there are so many tables" speaksForRun>
      <Body>
        {pending}
        {census?.paragraphs.map((text) => (
          <p key={text}>
            <Prose text={text} />
          </p>
        ))}
        {census && <p class="label">The tables, grouped by what makes them differ</p>}
        {families.slice(0, MAX_FAMILIES).map(({ label, tables, rows, by }, index) => (
          <div key={index} class="family" data-test="family">
            <div class="item-head">
              <code>{clip(label)}</code>
              <span class="note">
                {plural(tables, "table")}
                {by.length > 0 && ` by ${by.join(" and ")} target`} · {plural(rows, "row")}
              </span>
            </div>
            <meter value={tables} max={families[0]?.tables} aria-hidden="true" />
          </div>
        ))}
        {families.length > MAX_FAMILIES && (
          <p class="note">{number(families.length - MAX_FAMILIES)} smaller groups are not listed.</p>
        )}
      </Body>
    </Panel>
  );
}
