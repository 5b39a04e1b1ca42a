import type { JSX } from "preact";
import { observersOf } from "../../trace/state/observers.ts";
import { systemCount } from "../../trace/state/views.ts";
import { useSession } from "../state/session.ts";

/** Leads from one kind of question to another. */
export function Topics(): JSX.Element | null {
  const session = useSession();
  const { trace } = session;
  const systems = systemCount(trace) > 0;
  const topics = (
    [
      ["systems", systems ? "Systems" : "Queries", systems || trace.hasQueries],
      ["pipeline", "Pipeline", systems],
      ["observers", "Observers", observersOf(trace).length > 0],
    ] as const
  ).filter(([kind, , used]) => used && session.offers(kind));
  if (topics.length < 2) return null;
  return (
    <div class="topics">
      {topics.map(([kind, name]) => (
        <button
          key={kind}
          type="button"
          aria-label={`Ask about ${kind === "pipeline" ? "the pipeline" : name.toLowerCase()}`}
          aria-current={session.panels.question.value?.kind === kind ? "true" : undefined}
          onClick={() => session.panels.ask({ kind })}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

const FIND_TOPICS = [
  ["find", "By name"],
  ["search", "By value"],
  ["query", "By query"],
] as const;

export function FindTopics(): JSX.Element {
  const { panels } = useSession();
  return (
    <div class="topics">
      {FIND_TOPICS.map(([kind, name]) => (
        <button
          key={kind}
          type="button"
          aria-current={panels.question.value?.kind === kind ? "true" : undefined}
          onClick={() => panels.ask({ kind })}
        >
          {name}
        </button>
      ))}
    </div>
  );
}
