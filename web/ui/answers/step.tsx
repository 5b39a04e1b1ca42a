import type { JSX } from "preact";
import type { Step, Trace } from "../../engine/trace.ts";
import { lineOf } from "../../trace/base/words.ts";
import { explainBatch, explainShareOfBatch } from "../../trace/explain/batch.ts";
import { explainCall, rowAt } from "../../trace/explain/call.ts";
import { explainCommand, explainMerge, explainSharedValue } from "../../trace/explain/fate.ts";
import { explainEntity, isIndirectDeletion } from "../../trace/explain/identity.ts";
import { explainShare, explainWorker, whoseWriteWins } from "../../trace/explain/stages.ts";
import { nameMoment } from "../../trace/navigation/moments.ts";
import { sentenceAt } from "../../trace/record/sentence.ts";
import { stepAt } from "../../trace/record/steps.ts";
import { entityOf, idOf, worldOf } from "../../trace/record/subject.ts";
import { enclosing, isKind, stepsInside } from "../../trace/record/tree.ts";
import { commandsOf, queueAt } from "../../trace/state/commands.ts";
import { idLabel, idText } from "../../trace/state/labels.ts";
import { stackAt } from "../../trace/state/stack.ts";
import { KindTag } from "../parts/kind-tag.tsx";
import { clip, Prose } from "../parts/text.tsx";
import { useSession } from "../state/session.ts";
import { DeletionChain, PipelineReason, Reads } from "./later.ts";
import { AskLink, Body, Panel } from "./parts.tsx";

const MAX_CAUSES = 12;

/** More than the step's own sentence, for the kinds of step that have more to say. */
function explain(trace: Trace, index: number, current = index): string | undefined {
  const step = stepAt(trace, index) as Step;
  switch (step.kind) {
    case "observer":
    case "observer-skipped":
    case "hook":
      return explainCall(trace, index, rowAt(trace, index, current)).text;
    case "merge":
      return explainMerge(trace, index).text;
    case "batch":
      return explainBatch(trace, index);
    case "worker":
      return explainWorker(trace, { ...step, index });
    case "share":
      return explainShare({ ...step, index });
    case "write":
    case "mutate": {
      const winner = whoseWriteWins(trace, step, index);
      return winner ? `${step.text} ${winner}` : explainShareOfBatch(trace, index);
    }
    case "shared-value":
      return explainSharedValue(trace, step);
    case "enqueue":
    case "queued-value":
    case "command": {
      const command = commandsOf(trace)[step.command];
      return command && explainCommand(trace, command).text;
    }
    case "create":
    case "delete":
    case "stale":
      return explainEntity(trace, step.entity, index, step.world).text;
    case "warning":
    case "abort":
      return `${step.text} ${trace.diagnostics[step.diagnostic]?.hint ?? ""}`;
    default:
      return explainShareOfBatch(trace, index);
  }
}

/** The step that best says why this one happens: itself, the call that it is in, or a stale id that its line uses. */
function leadOf(trace: Trace, index: number): number {
  if (explain(trace, index)) return index;
  const statement = stepAt(trace, index)?.kind === "statement" ? index : enclosing(trace, index, "statement")?.index;
  const stale = statement !== undefined && stepsInside(trace, statement, "stale")[0];
  if (stale && lineOf(stale) === lineOf(stepAt(trace, index))) return stale.index;
  return enclosing(trace, index, "observer", "hook", "command", "batch", "merge")?.index ?? index;
}

export function StepAnswer(): JSX.Element {
  const session = useSession();
  const { trace, step, world } = session.now.value;
  const current = stepAt(trace, step);
  if (!current) return <Panel title="Why this happens">{null}</Panel>;
  const lead = leadOf(trace, step);
  const causes = stackAt(trace, step).reverse().slice(1, MAX_CAUSES);
  const moment = nameMoment(trace, step);
  const about = stepAt(trace, lead) as Step;
  const [entity, id] = [rowAt(trace, lead, step) ?? entityOf(about), idOf(about)];
  const system = enclosing(trace, step, "system");
  const statement =
    current.kind === "statement"
      ? step
      : current.kind === "abort"
        ? enclosing(trace, step, "statement")?.index
        : undefined;
  const mayMissCommand =
    statement !== undefined && queueAt(trace, statement).some(({ left = Infinity }) => left > statement);
  const row = system && lead === step ? rowAt(trace, system.index, step) : undefined;
  return (
    <Panel title="Why this happens">
      <Body>
        <p class="lead">
          <Prose text={explain(trace, lead, step) ?? sentenceAt(trace, step) ?? ""} />
        </p>
        {about.kind === "delete" && isIndirectDeletion(trace, lead) && (
          <DeletionChain entity={about.entity} world={worldOf(about)} />
        )}
        {session.offers("systems") && (about.kind === "system" || (about.kind === "merge" && lead === step)) && (
          <PipelineReason about={about} index={lead} />
        )}
        {mayMissCommand && <Reads statement={statement} />}
        {isKind(current, "write", "mutate") && (
          <p>
            <AskLink
              question={{
                kind: "origin",
                cell: { entity: current.entity, id: current.id, world: worldOf(current) },
                step,
              }}
            >
              How this value was computed
            </AskLink>
          </p>
        )}
        {system && row && session.offers("systems") && (
          <p>
            <button
              type="button"
              class="link"
              onClick={() => session.panels.ask({ kind: "systems", entity: idText(row) })}
            >
              Why {clip(system.name)} runs for {clip(world.label(row))}
            </button>
          </p>
        )}
        {entity !== undefined && id !== undefined && (
          <p>
            <button
              type="button"
              class="link"
              onClick={() => session.panels.ask({ kind: "value", cell: { entity, id, world: worldOf(about) } })}
            >
              The history of {clip(world.label(entity))}’s {idLabel(trace, id)}
            </button>
          </p>
        )}
        {causes.length > 0 && <p class="label">It is part of</p>}
        <div class="chain">
          {causes.map((cause) => (
            <button key={cause.step} type="button" class="item" onClick={() => session.go(cause.step)}>
              <span class="item-head">
                <KindTag kind={cause.kind} />
                <span class="note">{lineOf(cause)}</span>
              </span>
              <Prose
                text={
                  (cause.step !== lead && explain(trace, cause.step, step)) || (stepAt(trace, cause.step) as Step).text
                }
              />
            </button>
          ))}
        </div>
        {moment && (
          <p class="note">
            To link to this step from a lesson, call it <code>{clip(moment)}</code>
          </p>
        )}
      </Body>
    </Panel>
  );
}
