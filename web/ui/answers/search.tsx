// Find's other two pages: moments by a condition on values, and entities by a flecs query.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Hit } from "../../engine/findings.ts";
import { lineOf } from "../../trace/base/words.ts";
import { frameText } from "../../trace/navigation/frames.ts";
import type { Direction } from "../../trace/navigation/navigate.ts";
import { cellIn } from "../../trace/record/subject.ts";
import { entitiesText } from "../../trace/why/entities.ts";
import { type Hits, Search } from "../../trace/why/search.ts";
import { hitText } from "../../trace/why/values.ts";
import { ListItem } from "../parts/list-item.tsx";
import { clip, number, Prose, plural } from "../parts/text.tsx";
import { eachRow, VirtualList } from "../parts/virtual-list.tsx";
import type { Shown } from "../state/runs.ts";
import { useSession } from "../state/session.ts";
import { inquirerFor, Mistake, useAnswer, useFindings } from "./findings.tsx";
import { AskLink, Body, Panel, Some } from "./parts.tsx";
import { FindTopics } from "./topics.tsx";

interface AskingProps {
  kind: "search" | "query";
  text: string;
  label: string;
  example: string;
  children: ComponentChildren;
}

/** The box is read on Enter, since each answer takes a run. */
function Asking({ kind, text, label, example, children }: AskingProps): JSX.Element {
  const { panels } = useSession();
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => void (text || box.current?.focus({ preventScroll: true })), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    panels.ask({ kind, text: box.current?.value });
  };
  return (
    <Panel title="Find" speaksForRun>
      <FindTopics />
      <form class="asking row" onSubmit={submit}>
        <input
          ref={box}
          type="text"
          class="code"
          aria-label={label}
          placeholder={example}
          spellcheck={false}
          defaultValue={text}
        />
        <button type="submit" class="tool outlined">
          Search
        </button>
      </form>
      {children}
    </Panel>
  );
}

function HitList({ search, first }: { search: Search; first: Hits }): JSX.Element {
  const session = useSession();
  const { trace, step } = session.now.value;
  const [{ report, listed, count }, setHits] = useState(first);
  const [remark, setRemark] = useState("");
  const move = async (direction: Direction): Promise<void> => {
    const { hits, hit } = await search.next(step, direction);
    setHits(hits);
    setRemark(hit ? "" : `There is none ${direction > 0 ? "after" : "before"} this step.`);
    session.go(hit?.step);
  };
  const link = (text: string, action: () => unknown): JSX.Element => (
    <button
      type="button"
      class="tool small outlined"
      onClick={() => void Promise.resolve(action()).catch((error: Error) => setRemark(error.message))}
    >
      {text}
    </button>
  );
  const draw = (row: number): JSX.Element => {
    const hit = listed[row] as Hit;
    return (
      <ListItem
        row={row}
        test="hit"
        current={hit.step === step ? "step" : undefined}
        onClick={() => session.go(hit.step)}
      >
        <span class="item-head">
          <span class="tag">{number(hit.number + 1)}</span>
          <span class="note">{[frameText(trace, hit.step), lineOf(hit.origin)].filter(Boolean).join(" · ")}</span>
        </span>
        <Prose text={hitText(report, hit)} />
      </ListItem>
    );
  };
  const current = listed.findIndex((hit) => hit.step === step);
  const { entity, id, world } = listed[current] ?? {};
  const cell = entity !== undefined && id !== undefined && cellIn(report.trace, trace, { entity, id, world });
  if (!count)
    return (
      <Body>
        <p role="status">No entity ever meets this condition. {report.ending}</p>
      </Body>
    );
  return (
    <>
      <div class="item-head strip wrapping">
        {link("First", () => session.go(listed[0]?.step))}
        {link("Previous", () => move(-1))}
        {link("Next", () => move(1))}
        {cell && cell.id >= 0 && <AskLink question={{ kind: "origin", cell, step }}>How it was computed</AskLink>}
        <span class="note" role="status">
          {remark ||
            `${plural(count, "moment")} in the whole run${listed.length < count ? `, of which ${number(listed.length)} are listed` : ""}`}
        </span>
      </div>
      <VirtualList
        label="Moments"
        class="chain"
        count={listed.length}
        rowHeight={68}
        wholeUpTo={20}
        reveal={Math.max(current, 0)}
      >
        {eachRow(draw)}
      </VirtualList>
    </>
  );
}

export function ValueSearch({ text = "" }: { text?: string | undefined }): JSX.Element {
  const { program } = useSession();
  const shown = program.shown.value as Shown;
  const search = useMemo(() => new Search(inquirerFor(shown), text), [shown.long ?? shown.trace, text]);
  const { result, pending } = useAnswer(text, text.trim() ? () => search.around(program.step.peek()) : undefined);
  return (
    <Asking kind="search" text={text} label="A condition on values" example="Health.hp < 0">
      {result ? (
        <HitList key={result} search={search} first={result} />
      ) : (
        <Body>
          {pending ?? (
            <p class="note">
              <Prose text="Finds each moment at which an entity comes to meet a condition. Write it in C, with components for variables: `isnan(Position.x)`, or `Health.hp < 0 && Shield.on`." />
            </p>
          )}
        </Body>
      )}
    </Asking>
  );
}

export function QuerySearch({ text = "" }: { text?: string | undefined }): JSX.Element {
  const { step, world } = useSession().now.value;
  const { report, latest, pending } = useFindings(
    text.trim() ? { topic: "entities", query: text, step, world: world.world } : undefined,
  );
  const [found] = latest?.all("entities") ?? [];
  let answer: JSX.Element | undefined;
  try {
    const when = found?.later ? `at step ${found.step}, once this operation has ended` : "at this step";
    const sentence =
      report &&
      (found ? entitiesText(report, found, when) : (report.interruption ?? "There is no world at this step."));
    answer = sentence ? (
      <p role="status" data-test="status">
        <Prose
          text={
            found?.entities.length
              ? `${number(found.entities.length)} ${found.entities.length === 1 ? "entity matches" : "entities match"} ${when}.`
              : sentence
          }
        />
      </p>
    ) : undefined;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    answer = <Mistake error={error} />;
  }
  return (
    <Asking kind="query" text={text} label="A flecs query" example="Position, !Frozen">
      <Body>
        {answer ?? pending ?? (
          <p class="note">
            <Prose text="Lists the entities that match a query in flecs’s query language, such as `Health, (ChildOf, Ship)`. The list follows you as you step." />
          </p>
        )}
        <div data-test="matching-entities">
          <Some
            items={(text.trim() && found?.entities) || []}
            draw={(entity) => (
              <div key={entity} class="item-head">
                <AskLink question={{ kind: "entity", entity, world: world.world }}>
                  {clip(latest?.name(entity) ?? "")}
                </AskLink>
              </div>
            )}
          />
        </div>
      </Body>
    </Asking>
  );
}
