import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { StepOf, Trace } from "../../engine/trace.ts";
import { countUpTo } from "../../trace/base/history.ts";
import { group, perTrace } from "../../trace/base/memo.ts";
import { lineOf, listed } from "../../trace/base/words.ts";
import { callbackRuns, explainCall } from "../../trace/explain/call.ts";
import { unheardWrites } from "../../trace/explain/in-place.ts";
import { explainObserver, type OperationInfo, operationAt, operationsOf } from "../../trace/explain/why.ts";
import { canShow, forEachStep, stepAt } from "../../trace/record/steps.ts";
import { entitiesOf, worldOf } from "../../trace/record/subject.ts";
import { callLabel, entityLabel } from "../../trace/state/labels.ts";
import { type ObserverInfo, observersOf } from "../../trace/state/observers.ts";
import { queryLabel } from "../../trace/state/terms.ts";
import { CutNote } from "../frames/life-story.tsx";
import { KindTag } from "../parts/kind-tag.tsx";
import { ListItem } from "../parts/list-item.tsx";
import { Select } from "../parts/select.tsx";
import { clip, Empty, Prose, plural } from "../parts/text.tsx";
import { eachRow, VirtualList } from "../parts/virtual-list.tsx";
import { useSession } from "../state/session.ts";
import { usePart } from "../state/use-part.ts";
import { Body, Explained, Panel } from "./parts.tsx";
import { Topics } from "./topics.tsx";

const MAX_CALLS_SHOWN = 10;
const keyOf = (observer: { entity: number; world?: number | undefined }): string =>
  `${worldOf(observer)}:${observer.entity}`;

/** The steps that call or skip each observer. */
const checksOf = perTrace((trace) => {
  const checks = new Map<string, number[]>();
  forEachStep(trace, (step, index) => {
    if (step.kind === "observer" || step.kind === "observer-skipped")
      group(checks, keyOf({ entity: step.observer, world: step.world }), index);
  });
  return checks;
});

/** `calls` holds the steps of `checks`, which in a long run the window may not. */
function Checks({ observer, checks, calls }: { observer: ObserverInfo; checks: number[]; calls: Trace }): JSX.Element {
  const session = useSession();
  const { trace, step } = session.now.value;
  const draw = (row: number): JSX.Element => {
    const index = checks[row] as number;
    const check = stepAt(calls, index) as StepOf<"observer" | "observer-skipped">;
    return (
      <ListItem row={row} test="check" current={index === step ? "step" : undefined} onClick={() => session.go(index)}>
        <span class="item-head">
          <KindTag kind={check.kind} name={check.kind === "observer" ? "called" : "not called"} />
          <code>
            {clip(listed(entitiesOf(check).map((each) => entityLabel(trace, each, index, check.world))))}{" "}
            {check.entities ? check.event : clip(callLabel(check))}
          </code>
          <span class="note">step {index}</span>
        </span>
        <Prose text={canShow(trace, index) ? explainCall(trace, index).text : check.text} />
      </ListItem>
    );
  };
  const unheard = useMemo(() => unheardWrites(trace, observer), [observer]);
  if (!checks.length)
    return (
      <Body>
        <p>
          No event {!calls.truncated ? "ever reached it" : "reached it in the recorded steps"}. Choose an operation to
          see why not.
        </p>
        {unheard && <Explained {...unheard} />}
      </Body>
    );
  const latest = countUpTo(checks, step) - 1;
  return (
    <VirtualList
      label="Calls and skipped checks"
      class="chain"
      count={checks.length}
      rowHeight={64}
      wholeUpTo={20}
      reveal={checks[latest] === step ? latest : undefined}
    >
      {eachRow(draw)}
    </VirtualList>
  );
}

function Verdict({ observer, operation }: { observer: ObserverInfo; operation: OperationInfo }): JSX.Element {
  const { fired, text, step, calls } = explainObserver(useSession().trace, observer, operation.step);
  return (
    <Body>
      <div class="box" data-test="verdict" role="status">
        <KindTag kind={fired ? "observer" : "observer-skipped"} name={fired ? "called" : "not called"} />
        <Explained text={text} step={calls.length ? undefined : step} />
      </div>
      {calls.slice(0, MAX_CALLS_SHOWN).map((call, index) => (
        <Explained key={index} {...call} />
      ))}
    </Body>
  );
}

export function Observers(): JSX.Element {
  const session = useSession();
  const { trace, step } = session.now.value;
  const { trace: calls, waiting } = usePart({
    only: { kinds: ["define", "observer", "observer-skipped"], inCalls: true },
  });
  const observers = observersOf(calls ?? trace);
  const operations = operationsOf(trace);
  const at = stepAt(trace, step);
  const [name, setName] = useState(at?.kind === "observer" || at?.kind === "observer-skipped" ? at.name : undefined);
  const [picked, pick] = useState<OperationInfo>();
  const [twin, setTwin] = useState<ObserverInfo>();
  const observer =
    observers.find((each) => each === twin) ?? observers.find((each) => each.name === name) ?? observers[0];
  if (!observer || !calls)
    return (
      <Panel title="Observers" speaksForRun>
        <Empty>{waiting || "The program has no observers."}</Empty>
      </Panel>
    );

  const operation = picked && operations.includes(picked) ? picked : undefined;
  const here = operationAt(trace, step);
  const currentOperation = operations.find((each) => each.step === here);
  const checksFor = (each: ObserverInfo): number[] => checksOf(calls).get(keyOf(each)) ?? [];
  const callsOf = (each: ObserverInfo): number =>
    checksFor(each).reduce((sum, i) => sum + (stepAt(calls, i)?.kind === "observer" ? callbackRuns(calls, i) : 0), 0);

  return (
    <Panel title="Why an observer fired, or did not" speaksForRun={!operation}>
      <Topics />
      <div class="asking">
        <Select
          label="Observer"
          items={observers}
          chosen={observer}
          textOf={(each) => `${each.name} · ${plural(callsOf(each), "call")}`}
          onChoose={(each) => {
            setTwin(each);
            setName(each?.name);
          }}
        />
        <Select
          label="Operation"
          none={calls.truncated ? "For all recorded steps" : "For the whole run"}
          items={operations}
          chosen={operation}
          near={operations.findLastIndex((each) => each.step <= step)}
          textOf={({ label, step: index }) => `For ${label}, ${lineOf(stepAt(trace, index))}`}
          onChoose={(each: OperationInfo | undefined) => pick(each)}
        />
        <p class="note">
          Listens for {observer.events.join(", ")} on <code>{queryLabel(observer.terms)}</code>.{" "}
          {currentOperation && currentOperation !== operation && (
            <button type="button" class="link" onClick={() => pick(currentOperation)}>
              Ask about {clip(currentOperation.label)}
            </button>
          )}
        </p>
      </div>
      <CutNote part={calls} />
      {operation ? (
        <Verdict
          observer={observersOf(trace).find((each) => keyOf(each) === keyOf(observer)) ?? observer}
          operation={operation}
        />
      ) : (
        <Checks observer={observer} checks={checksFor(observer)} calls={calls} />
      )}
    </Panel>
  );
}
