import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Step, StepKind } from "../../engine/trace.ts";
import { lineOf } from "../../trace/base/words.ts";
import { windowText } from "../../trace/navigation/frames.ts";
import {
  foldAll,
  hasChildren,
  type LogChoices,
  logChoices,
  logRows,
  rowOfStep,
  unfoldTo,
} from "../../trace/navigation/log.ts";
import { isWindow } from "../../trace/record/outline.ts";
import { firstStep, lastStep, stepAt } from "../../trace/record/steps.ts";
import { Icon } from "../parts/icon.tsx";
import { KindTag, kindName } from "../parts/kind-tag.tsx";
import { Select } from "../parts/select.tsx";
import { Empty, number, Prose } from "../parts/text.tsx";
import { eachRow, VirtualList } from "../parts/virtual-list.tsx";
import { useSession } from "../state/session.ts";

const MAX_INDENT = 8;
const NO_FOLDS: ReadonlySet<number> = new Set();

/** Holds labels, which mean the same in the next trace. */
interface Chosen {
  entity?: string | undefined;
  id?: string | undefined;
  kind?: StepKind | undefined;
}

const keyOf = ({ entity, world, label }: LogChoices["entities"][number]): string => `${world}:${entity}:${label}`;

export function Log(): JSX.Element {
  const session = useSession();
  const { trace, step, highlight } = session.now.value;
  const choices = logChoices(trace);
  const [chosen, setChosen] = useState<Chosen>({});
  const [folds, setFolds] = useState({ trace, folded: NO_FOLDS });
  const entity = useMemo(() => choices.entities.find((each) => keyOf(each) === chosen.entity), [choices, chosen]);
  const id = choices.ids.find(({ label }) => label === chosen.id);
  const kind = choices.kinds.find((each) => each === chosen.kind);

  // Going to a step opens the folds that hide it; folding by hand may hide it again.
  const drawnStep = useRef(step);
  if (folds.trace !== trace) Object.assign(folds, { trace, folded: NO_FOLDS });
  else if (drawnStep.current !== step) folds.folded = unfoldTo(trace, folds.folded, step);
  drawnStep.current = step;
  const { folded } = folds;
  const fold = (next: ReadonlySet<number>): void => setFolds({ trace, folded: next });

  const rows = useMemo(
    () =>
      logRows(trace, {
        folded,
        filter: { entity: entity?.entity, world: entity?.world, id: id?.id, kinds: kind && [kind] },
      }),
    [trace, folded, entity, id, kind],
  );
  const filtered = entity ?? id ?? kind;

  const drawRow = (row: number): JSX.Element => {
    const index = rows[row] as number;
    const { depth, text, line, file, kind: stepKind } = stepAt(trace, index) as Step;
    const toggle = (): void => {
      const next = new Set(folded);
      if (!next.delete(index)) next.add(index);
      fold(next);
    };
    return (
      <div
        class="entry"
        style={{ "--depth": filtered ? 0 : Math.min(depth, MAX_INDENT) }}
        data-i={row}
        data-test="log-entry"
        aria-current={index === step ? "step" : undefined}
      >
        <span class="gutter">{index}</span>
        {hasChildren(trace, index) && !kind ? (
          <button
            type="button"
            class="fold"
            tabIndex={-1}
            aria-label={`Steps inside step ${index}`}
            aria-expanded={!folded.has(index)}
            onClick={toggle}
          >
            <Icon name="forward" />
          </button>
        ) : (
          <span class="fold" />
        )}
        <button type="button" class="said" tabIndex={-1} onClick={() => session.go(index)}>
          <span>
            {stepKind !== "statement" && <KindTag kind={stepKind} />} <Prose text={text} />
          </span>
          <span class="note">{lineOf({ line, file })}</span>
        </button>
      </div>
    );
  };

  return (
    <>
      <div class="filters">
        <Select
          label="Filter by entity"
          none="All entities"
          items={choices.entities}
          chosen={entity}
          near={
            choices.entities.length > 1000
              ? choices.entities.findIndex((each) => each.entity === highlight.entities[0])
              : 0
          }
          textOf={({ label }) => label}
          onChoose={(item) => setChosen({ ...chosen, entity: item && keyOf(item) })}
        />
        <Select
          label="Filter by component"
          none="All components"
          items={choices.ids}
          chosen={id}
          textOf={({ label }) => label}
          onChoose={(item) => setChosen({ ...chosen, id: item?.label })}
        />
        <Select
          label="Filter by kind"
          none="All kinds"
          items={choices.kinds}
          chosen={kind}
          textOf={kindName}
          onChoose={(item) => setChosen({ ...chosen, kind: item })}
        />
        <span class="note">
          {number(rows.length)} of {number(lastStep(trace) - firstStep(trace) + 1)}
          {isWindow(trace) && ` in ${windowText(trace)}`}
        </span>
        <button type="button" class="link" onClick={() => fold(folded.size ? NO_FOLDS : foldAll(trace))}>
          {folded.size ? "Unfold all" : "Fold all"}
        </button>
      </div>
      {rows.length ? (
        <VirtualList label="Log" count={rows.length} rowHeight={24} reveal={rowOfStep(rows, step)}>
          {eachRow(drawRow)}
        </VirtualList>
      ) : (
        <Empty>No step matches these filters.</Empty>
      )}
    </>
  );
}
