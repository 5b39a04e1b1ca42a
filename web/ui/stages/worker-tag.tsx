import type { JSX } from "preact";
import type { Entity } from "../../engine/trace.ts";
import { workerOfRow } from "../../trace/state/stages.ts";
import { useSession } from "../state/session.ts";

const COLOURS = 4;

/** The class that gives a stage, and its worker, the same colour in every view. */
export const colourOf = (stage: number): string => (stage < 0 ? "staged" : `staged stage-${stage % COLOURS}`);

/** On a row of a table: the worker that gets it. */
export function WorkerTag({ entity }: { entity: Entity }): JSX.Element | null {
  const { trace, step } = useSession().now.value;
  const worker = workerOfRow(trace, step, entity);
  return worker === undefined ? null : (
    <span class={`tag remark ${colourOf(worker)}`} data-test="worker">
      worker {worker}
    </span>
  );
}
