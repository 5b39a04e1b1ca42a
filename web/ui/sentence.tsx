import type { JSX } from "preact";
import type { Trace } from "../engine/trace.ts";
import { lineOf } from "../trace/base/words.ts";
import { sentenceAt } from "../trace/record/sentence.ts";
import { stepAt } from "../trace/record/steps.ts";
import { stackAt } from "../trace/state/stack.ts";
import { KindTag } from "./parts/kind-tag.tsx";
import { lazy } from "./parts/lazy.tsx";
import { clip, Prose } from "./parts/text.tsx";
import { useSession } from "./state/session.ts";

const MAX_CRUMBS = 4;
const LONG_SENTENCE = 130;

const Watches = lazy(async () => (await import("./answers/watches.tsx")).Watches, <span />);

const whyNoSteps = ({ status, diagnostics }: Trace): string =>
  status === "ok" ? "The program has no steps." : `The program cannot run: ${diagnostics[0]?.message}`;

/** The current step: its kind, what it is inside, and its sentence. */
export function Sentence(): JSX.Element {
  const session = useSession();
  const { trace, step, world, highlight } = session.now.value;
  const current = stepAt(trace, step);
  const around = stackAt(trace, step)
    .slice(0, -1)
    // A loop repeats its function's name, and a callback has been named by the step that calls it.
    .filter(({ label }, index, stack) => label !== "lambda" && label !== stack[index - 1]?.label);
  const ran = Boolean(session.program.shown.value);
  const text = sentenceAt(trace, step) ?? (ran ? whyNoSteps(trace) : "The program has not run yet.");
  const names = [highlight.entities[0], highlight.filled?.entity].flatMap((each) => (each ? world.label(each) : []));
  if (current && "name" in current) names.push(current.name);
  const watch = session.panels.watches.value.length > 0;
  return (
    <div class="focus">
      <div class={watch ? "context watching" : "context"}>
        {current ? <KindTag kind={current.kind} /> : ran && <KindTag kind="abort" name={trace.status} />}
        {session.program.refusal.value && (
          <span
            class="tag dropped"
            data-test="stale"
            title="The program now has an error, so you are seeing the last version that ran"
          >
            last version that ran
          </span>
        )}
        <span class="crumbs">
          {trace.worlds.length > 1 && <span>world {world.world + 1}</span>}
          {around.length > MAX_CRUMBS && <span>…</span>}
          {around.slice(-MAX_CRUMBS).map((entry) => (
            <button key={entry.step} type="button" tabIndex={-1} onClick={() => session.go(entry.step)}>
              {clip(entry.label)}
            </button>
          ))}
          {current && <span>{lineOf(current)}</span>}
        </span>
        {watch && <Watches />}
      </div>
      <p
        class={text.length > LONG_SENTENCE ? "sentence long" : "sentence"}
        data-test="sentence"
        role="status"
        aria-live="polite"
        aria-atomic="true"
      >
        <Prose text={text} names={names} />
      </p>
      {current && (
        <button
          type="button"
          class="tool outlined ask"
          title="Explain this step (W)"
          aria-pressed={session.panels.question.value?.kind === "step"}
          onClick={() => session.panels.toggleQuestion("step")}
        >
          Why?
        </button>
      )}
    </div>
  );
}
