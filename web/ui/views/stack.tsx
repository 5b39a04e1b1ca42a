import type { JSX } from "preact";
import type { Local } from "../../engine/trace.ts";
import { lineOf } from "../../trace/base/words.ts";
import { stepAt } from "../../trace/record/steps.ts";
import { idText } from "../../trace/state/labels.ts";
import { type StackEntry, stackAt } from "../../trace/state/stack.ts";
import { layOutGroups } from "../parts/groups.ts";
import { KindTag } from "../parts/kind-tag.tsx";
import { clip, ValueText } from "../parts/text.tsx";
import { VirtualList } from "../parts/virtual-list.tsx";
import { useSession } from "../state/session.ts";

function Variable({ local, row }: { local: Local; row: number }): JSX.Element {
  const session = useSession();
  const { world } = session.now.value;
  const { entity } = local;
  return (
    <div class="local" data-i={row} data-test="local">
      <code title={local.type}>{local.name}</code>
      {entity === undefined ? (
        <span class="value">
          <ValueText value={local.value} />
        </span>
      ) : (
        <button
          type="button"
          class="value"
          tabIndex={-1}
          onClick={() => session.panels.ask({ kind: "entity", entity, world: world.world })}
        >
          {clip(local.value)} {!local.value.includes("#") && <span class="id">{idText(entity)}</span>}{" "}
          {!world.isAlive(entity) && <span class="tag dropped">not alive</span>}
        </button>
      )}
    </div>
  );
}

/** Innermost first, as other debuggers have it. */
export function Stack(): JSX.Element {
  const session = useSession();
  const { trace, step } = session.now.value;
  const stack = stackAt(trace, step).reverse();
  // A loop and the statement inside it share their variables, which the inner one shows.
  const frames = new Set<number>();
  const localsOf = new Map<StackEntry, Local[]>();
  for (const entry of stack) {
    const about = stepAt(trace, entry.step);
    if (about?.kind !== "statement" || frames.has(about.frame)) continue;
    frames.add(about.frame);
    localsOf.set(entry, entry.locals ?? []);
  }
  const groups = layOutGroups(stack, (entry) => localsOf.get(entry)?.length ?? 0);

  return (
    <VirtualList label="Call stack" count={groups.count} rowHeight={22} reveal={0} revealKey={step}>
      {(start, end) =>
        groups.slices(start, end).map(({ group: entry, head, from, to }) => (
          <div key={entry.step} class="frame" data-test="frame">
            <button
              type="button"
              class="call"
              tabIndex={-1}
              data-i={from ? undefined : head}
              aria-current={entry.step === step ? "step" : undefined}
              onClick={() => session.go(entry.step)}
            >
              <KindTag kind={entry.kind} />
              <code>{entry.label !== entry.kind && clip(entry.label)}</code>
              <span class="note">{lineOf(entry)}</span>
            </button>
            {localsOf
              .get(entry)
              ?.slice(from, to)
              .map((local, offset) => (
                <Variable key={from + offset} local={local} row={head + 1 + from + offset} />
              ))}
          </div>
        ))
      }
    </VirtualList>
  );
}
