import { batch } from "@preact/signals";
import type { Trace } from "../../engine/trace.ts";
import { timelineOf } from "../../trace/navigation/timeline.ts";
import { shareRun } from "../../trace/record/outline.ts";
import { type Cell, cellIn } from "../../trace/record/subject.ts";
import { type Command, commandsOf } from "../../trace/state/commands.ts";
import { entityLabel, idLabel } from "../../trace/state/labels.ts";
import type { Panels } from "./panels.ts";
import type { Question } from "./vocabulary.ts";

/** The same command in another trace: the same text from the same line, the same number of times before. */
export function sameCommand(from: Trace, to: Trace, command: Command): Command | undefined {
  const alike = (trace: Trace): Command[] =>
    commandsOf(trace).filter(
      ({ line, file, label }) => line === command.line && file === command.file && label === command.label,
    );
  return alike(to)[alike(from).indexOf(command)];
}

function sameEntity(from: Trace, to: Trace, entity: number, world = 0): number | undefined {
  if (shareRun(from, to)) return entity;
  const label = entityLabel(from, entity, undefined, world);
  const alike = timelineOf(to).lanes.filter((lane) => lane.world === world && lane.label === label);
  return (alike.find((lane) => lane.entity === entity) ?? alike[0])?.entity;
}

function sameCell(from: Trace, to: Trace, cell: Cell): Cell | undefined {
  const entity = sameEntity(from, to, cell.entity, cell.world);
  if (shareRun(from, to)) {
    // A window lists only the ids that it uses. Adding one changes nothing that has been worked out from it.
    const [found, info] = [cellIn(from, to, cell), from.ids[cell.id]];
    return found.id < 0 && info ? { ...cell, id: to.ids.push(info) - 1 } : found;
  }
  const id = to.ids.findIndex(({ label }) => label === idLabel(from, cell.id));
  return entity === undefined || id < 0 ? undefined : { ...cell, entity, id };
}

function sameQuestion(from: Trace, to: Trace, question: Question): Question | undefined {
  if (question.kind === "value" || question.kind === "origin") {
    const cell = sameCell(from, to, question.cell);
    // In another run, the step is another one.
    return cell && (shareRun(from, to) ? { ...question, cell } : { kind: "value", cell });
  }
  if (question.kind === "entity") {
    const entity = sameEntity(from, to, question.entity, question.world);
    return entity === undefined ? undefined : { ...question, entity };
  }
  if (question.kind !== "command") return question;
  if (shareRun(from, to)) return commandsOf(to)[question.command] && question;
  const asked = commandsOf(from)[question.command];
  const command = asked && sameCommand(from, to, asked)?.command;
  return command === undefined ? undefined : { ...question, command };
}

/** Ids and commands are numbered afresh in each trace, so what the reader has open is found again by name. */
export function carryOver({ question, watches }: Panels, from: Trace, to: Trace): void {
  batch(() => {
    question.value &&= sameQuestion(from, to, question.value);
    watches.value = watches.value.flatMap((cell) => sameCell(from, to, cell) ?? []);
  });
}
