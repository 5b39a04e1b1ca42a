import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { lineOf } from "../../trace/base/words.ts";
import { orderMatters } from "../../trace/pitfalls/pitfalls.ts";
import { Icon } from "../parts/icon.tsx";
import { Empty, number, Prose, plural } from "../parts/text.tsx";
import { lookForPitfalls } from "../state/pitfalls.ts";
import type { Shown } from "../state/runs.ts";
import { messageOf, otherOrder } from "../state/runs.ts";
import { useSession } from "../state/session.ts";
import { Body, Panel } from "./parts.tsx";

export function Pitfalls(): JSX.Element {
  const session = useSession();
  const shown = session.program.shown.value as Shown;
  const { found = [], scope } = session.pitfalls.value ?? {};
  const pitfalls = session.openPitfalls.value;
  const { dismissed } = session.panels;
  const setDismissed = (keys: string[]): void => {
    dismissed.value = keys;
  };
  const [progress, setProgress] = useState("");
  useEffect(() => {
    setProgress("Looking…");
    lookForPitfalls(session, shown, true).then(
      () =>
        setProgress(
          `None of the known pitfalls occurs in ${shown.long ? "what was searched" : shown.trace.truncated ? "the part of this run that was recorded" : "this run"}.`,
        ),
      (error: unknown) => setProgress(`The search did not finish: ${messageOf(error)}`),
    );
  }, [shown.long ?? shown]);

  return (
    <Panel title="Pitfalls in this run" speaksForRun>
      {scope && <p class="note strip scope">{scope}</p>}
      <Body>
        {pitfalls.map(({ kind, title, text, advice, step, line, file, count, key }) => (
          <div key={key} class="box" data-test="pitfall" data-kind={kind}>
            <div class="item-head caution">
              <Icon name="warning" />
              <b>{title}</b>
              <button type="button" class="link" onClick={() => setDismissed([...dismissed.value, key])}>
                Dismiss
              </button>
            </div>
            <p>
              <Prose text={text} />
            </p>
            <p class="advice">
              <Prose text={advice} />
            </p>
            <p class="links">
              <button type="button" class="link" onClick={() => session.go(step)}>
                Go to step {step}, {lineOf({ line, file })}
              </button>
              {kind.includes("build") && session.switcher.positions.includes("compare") && (
                <button
                  type="button"
                  class="link"
                  onClick={() => {
                    session.panels.ask(undefined);
                    session.switcher.choose("compare");
                  }}
                >
                  Compare the builds
                </button>
              )}
              {count > 1 && <span class="note">{number(count)} times</span>}
            </p>
          </div>
        ))}
        {!found.length && <Empty>{progress}</Empty>}
        {found.length > pitfalls.length && (
          <p class="note" data-test="dismissed">
            {plural(found.length - pitfalls.length, "pitfall")} dismissed.{" "}
            <button type="button" class="link" onClick={() => setDismissed([])}>
              Show all
            </button>
          </p>
        )}
      </Body>
      {orderMatters(shown.trace) && (
        <label class="check strip">
          <input
            type="checkbox"
            checked={session.program.order.value === "reverse"}
            onChange={() => session.program.setOrder(otherOrder(session.program.order.value))}
          />
          Reverse the observer order, which flecs leaves undefined
        </label>
      )}
    </Panel>
  );
}
