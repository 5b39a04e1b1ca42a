import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { findInRun, type Match } from "../../trace/navigation/find.ts";
import { namesLeftOut } from "../../trace/record/outline.ts";
import { Panel } from "../answers/parts.tsx";
import { FindTopics } from "../answers/topics.tsx";
import { ListItem } from "../parts/list-item.tsx";
import { clip, Empty, number } from "../parts/text.tsx";
import { eachRow, VirtualList } from "../parts/virtual-list.tsx";
import { useSession } from "../state/session.ts";

export function Find(): JSX.Element {
  const session = useSession();
  const { trace } = session;
  const [query, setQuery] = useState("");
  const [chosen, choose] = useState(0);
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => box.current?.focus({ preventScroll: true }), []);
  const matches = useMemo(() => findInRun(trace, query), [trace, query]);
  const unlisted = namesLeftOut(trace);

  function open({ destination, entity }: Match): void {
    // An entity is asked about from where the reader is.
    if (entity) session.panels.ask({ kind: "entity", ...entity });
    else session.go(destination);
  }

  function handleKey(event: KeyboardEvent): void {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const match = matches[chosen];
    if (move) choose(Math.max(Math.min(chosen + move, matches.length - 1), 0));
    else if (event.key !== "Enter") return;
    else if (match) open(match);
    else if (query.trim()) session.program.goTo(query);
    event.preventDefault();
  }

  const draw = (row: number): JSX.Element => {
    const match = matches[row] as Match;
    return (
      <ListItem row={row} test="match" current={row === chosen || undefined} onClick={() => open(match)}>
        <span class="item-head">
          <span class="tag">{match.what}</span>
          <code>{clip(match.label)}</code>
          <span class="note">{match.note}</span>
        </span>
      </ListItem>
    );
  };

  return (
    <Panel title="Find" speaksForRun>
      <FindTopics />
      <div class="asking">
        <input
          ref={box}
          type="text"
          aria-label="A frame, step, name, id or line of output"
          placeholder="frame 40, step 900, Ship, #512, printed text"
          value={query}
          onInput={({ currentTarget }) => {
            setQuery(currentTarget.value);
            choose(0);
          }}
          onKeyDown={handleKey}
        />
        <p class="note" role="status">
          {query.trim() ? `${number(matches.length)} found in the whole run.` : "Systems, observers and components:"}
          {unlisted > 0 && ` The run has too many names, so ${number(unlisted)} were not searched.`}
        </p>
      </div>
      {matches.length ? (
        <VirtualList label="Matches" count={matches.length} rowHeight={34} reveal={chosen}>
          {eachRow(draw)}
        </VirtualList>
      ) : (
        query.trim() && (
          <Empty>
            Nothing has that name. Press Enter to look for a step that it describes, such as “Ship’s first move”.
          </Empty>
        )
      )}
    </Panel>
  );
}
