// Where a batch ended early, and which command ended it.
import { CHANGES } from "../../engine/builds.ts";
import type { Trace } from "../../engine/trace.ts";
import { lineOf, listed, sentences, tallied } from "../base/words.ts";
import { stepAt } from "../record/steps.ts";
import { parentOf } from "../record/tree.ts";
import { type Command, commandsOf } from "../state/commands.ts";
import { entityLabel, idLabel } from "../state/labels.ts";
import { commandOrigin, commandsBehind, commandsIn } from "./cause.ts";

export const mention = (command: Command): string => `${command.label} on ${lineOf(command)}`;

/** Why a command is not in the batch before it, as words that follow its label. */
export function endsBatch(trace: Trace, { ends = -1, id, entity = 0, world }: Command): string | undefined {
  const batch = stepAt(trace, ends);
  if (batch?.kind !== "batch" || id === undefined) return undefined;
  const remover = commandsOf(trace)[batch.removedBy ?? -1];
  const owner = entityLabel(trace, entity, ends, world);
  return `ends ${owner}'s batch, since it brings back the ${idLabel(trace, id)} that ${remover ? mention(remover) : "the batch"} takes away.`;
}

/** What a batch holds, what ended it, and what becomes of the entity's other commands. */
export function explainBatch(trace: Trace, index: number): string | undefined {
  const batch = stepAt(trace, index);
  if (batch?.kind !== "batch") return undefined;
  const owner = entityLabel(trace, batch.entity, index, batch.world);
  const commands = commandsIn(trace, { ...batch, index });
  const ender = commandsOf(trace)[batch.endedBy ?? -1];
  const reason = ender && endsBatch(trace, ender);
  const follows = commands[0]?.ends !== undefined;
  return sentences(
    `${follows ? `${owner}'s last batch ended early, so this is a new one. It` : `${owner}'s batch`} holds ${listed(tallied(commands.map(({ label }) => label))) || "commands that were queued earlier"}.`,
    reason
      ? `Then ${mention(ender)} ${reason} So the remove really happens first, as it has since flecs commit ${CHANGES["batching-fix"].commit}.`
      : `A batch finds the table that its commands lead to, and moves ${owner} at most once.`,
    ender?.batch !== undefined
      ? "That command begins a new batch, when the merge reaches it."
      : ender?.fate === "applied" && `That command is ${owner}'s last, so it runs alone.`,
  );
}

/** A batch acts for several commands at once, and only some of them are behind each of its steps. */
export function explainShareOfBatch(trace: Trace, index: number): string | undefined {
  const step = stepAt(trace, index);
  if (!step || step.kind === "statement" || stepAt(trace, parentOf(trace, index))?.kind !== "batch") return undefined;
  const origins = commandsBehind(trace, index).map((command) => commandOrigin(trace, command));
  return origins.length ? `${step.text} That is the work of ${listed(origins)}.` : undefined;
}
