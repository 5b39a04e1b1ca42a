import { CHANGES, hasChange } from "../../engine/builds.ts";
import type { IdRef, Trace } from "../../engine/trace.ts";
import { obtain } from "../base/memo.ts";
import { lineOf, sentences } from "../base/words.ts";
import { removes, storesValue } from "../explain/cause.ts";
import { callName } from "../state/calls.ts";
import { type Command, commandsOf, queuedValueAt } from "../state/commands.ts";
import { entityLabel, idLabel, shortValue } from "../state/labels.ts";
import { idMatches } from "../state/observers.ts";
import type { Finding } from "./finding.ts";

const SHARED = CHANGES["shared-ensure"];

const ensures = (operation: string): boolean => /^(ensure|obtain)/.test(operation);

/** A deferred `ensure` that makes a fresh value while another waits. One that shares that value queues no command. */
export function* lostEnsures(trace: Trace): Generator<Finding> {
  const waiting = new Map<string, Map<IdRef, Command>>();
  for (const command of commandsOf(trace)) {
    if (command?.entity === undefined) continue;
    const { entity, id, world, operation, queued } = command;
    const values = obtain(waiting, `${world} ${entity}`, () => new Map<IdRef, Command>());
    for (const waitingId of removes(operation) ? values.keys() : [])
      if (id === undefined || idMatches(trace, id, waitingId)) values.delete(waitingId);
    if (id === undefined || command.inPlace || !(ensures(operation) || storesValue(operation))) continue;

    const earlier = values.get(id);
    values.set(id, command);
    if (!earlier || !ensures(operation) || (earlier.left ?? queued) < queued) continue;
    const lost = queuedValueAt(trace, earlier, command.left ?? Number.POSITIVE_INFINITY);
    if (lost === undefined || lost === command.value || command.by !== undefined || command.fate === "dropped")
      continue;
    yield {
      kind: "lost-ensure",
      step: queued,
      describe: () => ({
        title: "A deferred ensure loses an update",
        text: `${entityLabel(trace, entity, queued, world)} has no ${idLabel(trace, id)} until the queue is merged, so this ${callName(trace, "ensure")} makes a fresh one. It does not see the ${shortValue(lost)} that the ${callName(trace, earlier.operation)} on ${lineOf(earlier)} left in the queue, and the merge writes over that.`,
        advice: sentences(
          "Add the component before deferring, or add up the change in a variable and set it once.",
          !hasChange(trace.build, "shared-ensure") && `Since flecs commit ${SHARED.commit}, ${SHARED.rule}.`,
        ),
      }),
    };
  }
}
