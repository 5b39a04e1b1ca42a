// Why a worker got its rows, why the stages were merged in that order, and whose write won.

import type { Trace } from "../../engine/trace.ts";
import { countUpTo } from "../base/history.ts";
import { counted, listed, sentences } from "../base/words.ts";
import { stepAt } from "../record/steps.ts";
import type { Cell } from "../record/subject.ts";
import { enclosing, endOf, type Found, parentOf, stepsInside } from "../record/tree.ts";
import { callbackTitle } from "../state/callbacks.ts";
import { type Command, commandsOf } from "../state/commands.ts";
import { entityLabel, shortValue } from "../state/labels.ts";
import { mergesAllStages, roundOf, stageName } from "../state/stages.ts";
import { historyOf } from "../state/storage.ts";

const SHARING =
  "Each table is split into runs of rows, one for each worker, and the lowest workers get the spare rows.";

export function explainWorker(trace: Trace, turn: Found<"worker">): string {
  const { worker, workers, index, world, stage = 0 } = turn;
  const rows = stepsInside(trace, index, "share")
    .filter((share) => share.worker === worker && share.workers === workers)
    .flatMap(({ entities }) => entities);
  const names = listed(rows.map((entity) => entityLabel(trace, entity, index, world)));
  const hasRows = stepsInside(trace, parentOf(trace, index), "share").length > 0;
  return sentences(
    `Worker ${worker} is one of ${workers} that share ${callbackTitle(trace, "system", turn)}, which is multi_threaded.`,
    hasRows && `${SHARING} This one gets ${rows.length ? `${counted(rows.length, "row")}: ${names}` : "none"}.`,
    `What it changes through its iterator is queued on ${stageName(stage)}.`,
    turn.thread && "In flecs the workers run at the same time. Here they take turns, from the lowest up.",
  );
}

export const explainShare = (share: Found<"share">): string => sentences(share.text, SHARING);

/** Where a merge stands among those of the other stages, if it is one of several. */
export function mergeOrder(trace: Trace, merge: number): string | undefined {
  const merges = roundOf(trace, merge).filter(({ cause }) => cause !== "nested");
  if (merges.length < 2) return undefined;
  const order = listed(merges.map(({ stage = 0, count }) => `${stageName(stage)} with ${counted(count, "command")}`));
  return `Stages are merged by their ids, whichever queued first: ${order}.`;
}

/** A write of a value, and the stage that it came from. */
interface Entry {
  step: number;
  value: string;
  stage: number;
  /** Its value waited in the queue. Otherwise a worker wrote it at once. */
  command?: Command;
  /** The run of the system in which a worker wrote it. */
  system?: number;
}

function entryAt(trace: Trace, index: number | undefined): Entry | undefined {
  const step = stepAt(trace, index ?? -1);
  if (index === undefined || (step?.kind !== "write" && step?.kind !== "mutate")) return undefined;
  const value = shortValue(step.value);
  const command = step.kind === "write" ? commandsOf(trace)[step.command ?? -1] : undefined;
  if (command && !command.inPlace) return { step: index, value, stage: command.stage ?? 0, command };
  const turn = enclosing(trace, index, "worker");
  return turn?.thread ? { step: index, value, stage: turn.worker, system: parentOf(trace, turn.index) } : undefined;
}

/** Whether nothing but the order of the stages decides which of two writes is the later. */
const competes = (earlier: Entry, later: Entry): boolean =>
  later.command
    ? !!earlier.command && later.command.queued < earlier.step
    : earlier.system !== undefined && earlier.system === later.system;

/** The unbroken run of writes of a value that compete with the one at `step`, in order. */
function contestAround(trace: Trace, cell: Cell, step: number): Entry[] {
  const steps = historyOf(trace, cell.entity, cell.world)?.values.get(cell.id)?.steps ?? [];
  const position = countUpTo(steps, step) - 1;
  const own = steps[position] === step ? entryAt(trace, step) : undefined;
  if (!own) return [];
  const [before, after]: [Entry[], Entry[]] = [[], []];
  for (let at = position - 1, other = entryAt(trace, steps[at]); other && competes(other, own); ) {
    before.push(other);
    other = entryAt(trace, steps[--at]);
  }
  for (let at = position + 1, other = entryAt(trace, steps[at]); other && competes(own, other); ) {
    after.push(other);
    other = entryAt(trace, steps[++at]);
  }
  return [...before.reverse(), own, ...after];
}

function becauseOfMerge(trace: Trace, winner: Entry, loser: Entry): string {
  const [won, lost] = [winner.command as Command, loser.command as Command];
  const merge = stepAt(trace, won.merge ?? -1);
  const isById =
    merge?.kind === "merge" && mergesAllStages(merge.cause) && loser.stage >= 0 && loser.stage < winner.stage;
  const reason = isById
    ? "stages are merged from the lowest id to the highest"
    : `${stageName(winner.stage)} is merged later`;
  return `${won.queued < lost.queued ? `Although the ${winner.value} was queued first, ` : "That is because "}${reason}.`;
}

/** If several stages or workers write this value at about the same time: whose write stays, and why. */
export function whoseWriteWins(trace: Trace, cell: Cell, step: number): string | undefined {
  const contest = contestAround(trace, cell, step);
  const [own, winner] = [contest.find((entry) => entry.step === step), contest.at(-1)];
  const losers = contest.filter(({ stage }) => stage !== winner?.stage);
  if (!own || !winner || !losers[0]) return undefined;
  if (!own.command) {
    const workers = listed([...new Set(contest.map(({ stage }) => String(stage)))]);
    return `Workers ${workers} all write it at once, without a queue. Worker ${winner.stage} goes last here, so its ${winner.value} stays; in flecs they run at the same time, and any of them can be last.`;
  }
  if (own.stage === winner.stage && own !== winner) return undefined;
  const of = ({ stage, value }: Entry): string => `${stageName(stage)}'s ${value}`;
  return own === winner
    ? `It wins over ${listed(losers.map(of))}. ${becauseOfMerge(trace, winner, losers.at(-1) as Entry)}`
    : `It loses to ${of(winner)}. ${becauseOfMerge(trace, winner, own)}`;
}

/** The same for the write that a command makes. */
export function whoseCommandWins(trace: Trace, command: Command): string | undefined {
  const { entity, id, world, queued, left, stage } = command;
  if (entity === undefined || id === undefined || left === undefined || stage === undefined) return undefined;
  const steps = historyOf(trace, entity, world)?.values.get(id)?.steps ?? [];
  const write = steps.slice(countUpTo(steps, queued), countUpTo(steps, endOf(trace, left))).find((index) => {
    const step = stepAt(trace, index);
    return step?.kind === "write" && step.command === command.command;
  });
  return write === undefined ? undefined : whoseWriteWins(trace, { entity, id, world }, write);
}
