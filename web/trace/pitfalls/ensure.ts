import type { Trace } from "../../engine/trace.ts";
import { obtain } from "../base/memo.ts";
import { lineOf } from "../base/words.ts";
import { removes, storesValue } from "../explain/cause.ts";
import { callName } from "../state/calls.ts";
import { type Command, commandsOf, queuedValueAt } from "../state/commands.ts";
import { entityLabel, idLabel, shortValue } from "../state/labels.ts";
import type { Finding } from "./finding.ts";

const ensures = (operation: string): boolean => /^(ensure|obtain)/.test(operation);

/** A deferred `ensure` of a missing component makes a fresh value, and knows nothing of one that is queued already. */
export function* lostEnsures(trace: Trace): Generator<Finding> {
  const waiting = new Map<string, Map<number | undefined, Command>>();
  for (const command of commandsOf(trace)) {
    if (command?.entity === undefined) continue;
    const { entity, id, world, operation, queued } = command;
    const values = obtain(waiting, `${world} ${entity}`, () => new Map<number | undefined, Command>());
    if (removes(operation) && id === undefined) values.clear();
    else if (removes(operation)) values.delete(id);
    if (id === undefined || command.inPlace || !(ensures(operation) || storesValue(operation))) continue;

    const earlier = values.get(id);
    values.set(id, command);
    if (!earlier || !ensures(operation) || (earlier.left ?? queued) < queued) continue;
    const lost = queuedValueAt(trace, earlier, command.left ?? Number.POSITIVE_INFINITY);
    if (lost === undefined || lost === command.value || command.fate === "cancelled" || command.fate === "dropped")
      continue;
    yield {
      kind: "lost-ensure",
      step: queued,
      describe: () => ({
        title: "A deferred ensure loses an update",
        text: `${entityLabel(trace, entity, queued, world)} has no ${idLabel(trace, id)} until the queue is merged, so this ${callName(trace, "ensure")} makes a fresh one. It does not see the ${shortValue(lost)} that the ${callName(trace, earlier.operation)} on ${lineOf(earlier)} left in the queue, and the merge writes over that.`,
        advice: "Add the component before deferring, or add up the change in a variable and set it once.",
      }),
    };
  }
}
