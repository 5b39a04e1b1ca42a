// The parts of Why? and of an entity's panel that come from the engine.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Entity, StepOf } from "../../engine/trace.ts";
import { sentences } from "../../trace/base/words.ts";
import { frameAround } from "../../trace/navigation/frames.ts";
import { worldOf } from "../../trace/record/subject.ts";
import { deletionChain } from "../../trace/why/deletion.ts";
import { whyMatch } from "../../trace/why/match.ts";
import { mergeReason, mergesOf, placeReason, whyRun, whySync } from "../../trace/why/pipeline.ts";
import { explainReads } from "../../trace/why/reads.ts";
import { clip, Prose } from "../parts/text.tsx";
import { useSession } from "../state/session.ts";
import { useFindings } from "./findings.tsx";
import { Explained, StepLink } from "./parts.tsx";
import { choicesOf, labelOf } from "./systems.tsx";

const MAX_LINKS = 50;

export function DeletionChain({ entity, world }: { entity: Entity; world: number }): JSX.Element | null {
  const { report, pending } = useFindings({ entity, world });
  const deletion = report?.all("deletion")[0];
  const step = useSession().program.step.value;
  if (!report || !deletion || deletion.step > step) return pending;
  const links = deletionChain(report, entity, deletion, MAX_LINKS);
  return (
    <>
      <p class="label">Why it is deleted</p>
      <ol class="pipeline" data-test="deletion">
        {links.map((text, index) => (
          <li key={index} class="stop system runs">
            <Prose text={text} /> {index === links.length - 1 && <StepLink step={deletion.origin.step} />}
          </li>
        ))}
      </ol>
    </>
  );
}

export function EntitySystems({ entity, world }: { entity: Entity; world: number }): JSX.Element | null {
  const session = useSession();
  const { trace, step } = session.now.value;
  const frame = frameAround(trace, step);
  const { report, pending } = useFindings({ entity, world, ...(frame ? { frame } : { step }) });
  if (!report) return pending;
  const answers = report.queries.map((query) => ({ query, ...whyMatch(report, query, entity, frame) }));
  const label = choicesOf(trace)[world]?.find((choice) => choice.entity === entity)?.label;
  const when = frame ? `in frame ${frame}` : "here";
  const groups = [
    [`Matched ${when} by`, "matching", answers.filter(({ holds }) => holds)],
    [
      `Nearly matched ${when} by`,
      "nearly",
      answers.filter(
        ({ holds, obstacles, clauses }) =>
          !holds && obstacles <= 1 && clauses.some(({ outcome }) => outcome === "passed"),
      ),
    ],
  ] as const;
  return (
    <>
      {groups.map(
        ([heading, test, members]) =>
          members.length > 0 && (
            <div key={test} data-test={test}>
              <p class="label">{heading}</p>
              <div class={test === "matching" ? "chips" : "terms"}>
                {members.map(({ query, cause }) => (
                  <p key={query.query}>
                    <button
                      type="button"
                      class="link"
                      onClick={() =>
                        session.panels.ask({ kind: "systems", query: labelOf(report, query), entity: label })
                      }
                    >
                      {clip(labelOf(report, query))}
                    </button>
                    {cause && <Prose text={`: ${cause}.`} />}
                  </p>
                ))}
              </div>
            </div>
          ),
      )}
    </>
  );
}

/** Why a system runs where it does in its frame, or why the pipeline merges there. */
export function PipelineReason({
  about,
  index,
}: {
  about: StepOf<"system" | "merge">;
  index: number;
}): JSX.Element | null {
  const session = useSession();
  const frame = frameAround(session.trace, index);
  const { report, pending } = useFindings(frame ? { frame, world: worldOf(about) } : undefined);
  if (!report || !frame) return pending;
  const query = about.kind === "system" ? report.queryOf(about.system) : undefined;
  const merge = mergesOf(report).find(({ step }) => step === index);
  const sync = query && whySync(report, query, frame);
  const text = query
    ? sentences(whyRun(report, query, frame).text, placeReason(report, query), sync?.holds && sync.text)
    : merge && `${mergeReason(report, merge).opening}.`;
  if (!text) return null;
  return (
    <>
      <p data-test="reason">
        <Prose text={text} />
      </p>
      <p class="links">
        {query && (
          <button
            type="button"
            class="link"
            onClick={() => session.panels.ask({ kind: "systems", query: labelOf(report, query) })}
          >
            What it matches
          </button>
        )}
        <button type="button" class="link" onClick={() => session.panels.ask({ kind: "pipeline" })}>
          The whole pipeline
        </button>
      </p>
    </>
  );
}

const MAX_READS = 4;

/** The gets of a statement that miss a waiting command. A lesson's reader loads the engine for that only by choice. */
export function Reads({ statement }: { statement: number }): JSX.Element | null {
  const session = useSession();
  const [isAsked, setAsked] = useState(!session.program.shown.value?.runs.isRecorded);
  const { world } = session.now.value.world;
  const { report, pending } = useFindings(isAsked ? { topic: "reads", step: statement, world } : undefined);
  if (!isAsked)
    return (
      <p>
        <button type="button" class="link" onClick={() => setAsked(true)}>
          Does this statement miss a waiting command?
        </button>
      </p>
    );
  if (!report) return pending;
  const reads = explainReads(report).slice(0, MAX_READS);
  if (!reads.length && session.program.shown.value?.runs.isRecorded) return <p>No: it has no get or has of its own.</p>;
  return (
    <>
      {reads.map(({ text, missed, merge }, index) => (
        <div key={index} class={missed ? "box verdict no" : undefined} data-test="read">
          <Explained text={text} />
          {missed && (
            <p class="links">
              <StepLink step={missed.step}>Go to the command</StepLink>
              <StepLink step={merge}>Go to the merge</StepLink>
            </p>
          )}
        </div>
      ))}
    </>
  );
}
