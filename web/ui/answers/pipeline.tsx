import type { JSX } from "preact";
import { pipelinePicture, type Stop } from "../../trace/why/picture.ts";
import type { Report } from "../../trace/why/report.ts";
import { clip, Empty, Prose } from "../parts/text.tsx";
import { useSession } from "../state/session.ts";
import { useFindings } from "./findings.tsx";
import { useMoment } from "./moment.tsx";
import { Body, Panel, StepLink } from "./parts.tsx";
import { labelOf } from "./systems.tsx";
import { Topics } from "./topics.tsx";

function StopRow({ report, stop }: { report: Report; stop: Stop }): JSX.Element {
  const session = useSession();
  const { kind, name, state, text, step, query } = stop;
  return (
    <li class={`stop ${kind} ${stop.runs ? "runs" : ""}`} data-test={kind}>
      <div class="item-head">
        {query ? (
          <button
            type="button"
            class="link name"
            onClick={() => session.panels.ask({ kind: "systems", query: labelOf(report, query) })}
          >
            {clip(report.leadingTitle(query))}
          </button>
        ) : (
          <b>{clip(name)}</b>
        )}
        {state && <span class={stop.runs ? "tag current" : "tag"}>{state}</span>}
        <StepLink step={step}>Go there</StepLink>
      </div>
      {text && (
        <p class="note">
          <Prose text={text} />
        </p>
      )}
    </li>
  );
}

export function Pipeline(): JSX.Element {
  const { inquiry, control } = useMoment();
  const { report, pending } = useFindings(inquiry);
  const { stops = [], leftOut = [], note } = report ? pipelinePicture(report, inquiry.frame) : {};
  const list = (label: string, rows: Stop[]): JSX.Element => (
    <ol class="pipeline" aria-label={label}>
      {rows.map((stop, index) => (
        <StopRow key={index} report={report as Report} stop={stop} />
      ))}
    </ol>
  );
  return (
    <Panel title="The pipeline" speaksForRun>
      <Topics />
      <div class="asking row">{control}</div>
      <Body>
        {pending}
        {note && <Empty>{note}</Empty>}
        {stops.length > 0 && list("Phases, systems and merges, in order", stops)}
        {leftOut.length > 0 && <p class="label">Not in the pipeline</p>}
        {leftOut.length > 0 && list("Systems that are not in the pipeline", leftOut)}
      </Body>
    </Panel>
  );
}
