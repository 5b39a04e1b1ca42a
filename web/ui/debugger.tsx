import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { betterBuild } from "../engine/versions.ts";
import { Header } from "./header.tsx";
import { handleKey, keepFocusInside, keepFromHost, releaseAfterClick } from "./keyboard.ts";
import { Grip } from "./parts/grip.tsx";
import { lazy } from "./parts/lazy.tsx";
import { Screen } from "./screen/later.tsx";
import { Sentence } from "./sentence.tsx";
import { type Session, SessionContext, useSession } from "./state/session.ts";
import { TABS } from "./state/vocabulary.ts";
import { NoticeRow, Status } from "./status.tsx";
import { History } from "./timeline/history.tsx";
import { Transport } from "./transport.tsx";
import { Diagnostics } from "./views/diagnostics.tsx";
import { Output } from "./views/output.tsx";
import { Queue } from "./views/queue.tsx";
import { SourcePane } from "./views/source-pane.tsx";
import { StateTabs } from "./views/state-tabs.tsx";

const Compare = lazy(async () => (await import("./compare/compare.tsx")).Compare);
const Answer = lazy(async () => (await import("./answers/answer.tsx")).Answer);
/** Lets the first step paint, and a run of keystrokes pass, before the search. */
const PITFALL_DELAY_MS = 150;

/** A reader who points at the debugger will soon switch builds, and one who points at a question will soon ask it. */
function warmUp({ target }: PointerEvent): void {
  const asks = (target as Element).closest(".ask, .tools, .value, .entity");
  void Promise.allSettled([import("./state/place.ts"), asks && import("./answers/answer.tsx")]);
}

function Panes(): JSX.Element {
  const session = useSession();
  const [source, output, queue] = [session.offers("source"), session.uses("output"), session.uses("queue")];
  const state = TABS.some((tab) => session.uses(tab));
  // Someone who is editing needs the whole column for the source.
  const outputMoves = source && session.source.editorOpen.value;
  const [outputLeft, outputRight] = [output && !outputMoves, output && outputMoves];
  return (
    <>
      {session.showsScreen && <Screen />}
      {(source || outputLeft) && (
        <div class="column">
          {source && <SourcePane />}
          {outputLeft && <Output />}
        </div>
      )}
      {(state || queue || outputRight) && (
        <div class="column">
          {state && <StateTabs />}
          {(queue || outputRight) && (
            <div class={queue && outputRight ? "lower both" : "lower"}>
              {queue && <Queue />}
              {outputRight && <Output />}
            </div>
          )}
        </div>
      )}
      {(source || outputLeft) && (state || queue || outputRight) && (
        <Grip label="Width of the right column" property="--split" sized=".column + .column" upright />
      )}
    </>
  );
}

function Frame(): JSX.Element {
  const session = useSession();
  const shown = session.program.shown.value;
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => keepFocusInside(root.current as HTMLElement), []);
  useEffect(() => {
    if (!shown) return;
    const search = async (): Promise<void> => {
      const found = shown.runs.recordedPitfalls(shown.trace);
      if (found) session.pitfalls.value ??= { found };
      else await (await import("./state/pitfalls.ts")).lookForPitfalls(session, shown);
    };
    // If it fails here, opening the list tries again and says why.
    const timer = setTimeout(() => session.offers("pitfalls") && search().catch(() => {}), PITFALL_DELAY_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  const { label } = session.options.value;
  // A program that is only refused for its version can be compared with its migration.
  const comparing =
    session.switcher.compare.value && shown && (shown.trace.status !== "error" || betterBuild(shown.trace));

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for forms, and a landmark would repeat on a page of debuggers
    <div
      ref={root}
      class={`debugger ${session.program.refusal.value ? "stale" : ""} ${session.source.editorOpen.value ? "editing" : ""}`}
      role="group"
      aria-label={label ? `flecs debugger: ${label}` : "flecs debugger"}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the stepping keys
      tabIndex={0}
      onKeyDown={(event) => handleKey(session, event)}
      onKeyPress={keepFromHost}
      onKeyUp={keepFromHost}
      onClick={releaseAfterClick}
      onPointerOver={warmUp}
    >
      <Header />
      <Sentence />
      <Transport />
      <NoticeRow />
      <div
        class={`panes ${comparing ? "comparing" : session.showsScreen ? "game" : ""} ${session.panels.question.value ? "asked" : ""}`}
        data-lead={session.panels.lead.value}
      >
        {comparing ? <Compare /> : <Panes />}
        {shown && session.panels.question.value && (
          <div class="sheet">
            <Answer />
          </div>
        )}
        {shown && <Status />}
      </div>
      {!shown && <Status />}
      {(comparing || !session.offers("source")) && <Diagnostics />}
      <History />
    </div>
  );
}

/** Has the browser find the fonts while the engine loads: not after, and not before the requests have left. */
function FontSample(): JSX.Element {
  const [due, setDue] = useState(false);
  useEffect(() => setDue(true), []);
  return (
    <span class="font-sample" aria-hidden="true" hidden={!due}>
      <b />
      <code />
      <code>
        <b />
        <i />
      </code>
    </span>
  );
}

function Body(): JSX.Element {
  const session = useSession();
  // Whatever becomes of a run, a reader must be able to reach the editor and Reset.
  const framed = useRef(false);
  framed.current ||= Boolean(session.program.shown.value) || session.source.editorOpen.value || session.edited;
  if (framed.current) return <Frame />;
  return (
    <>
      <div class="waiting-room">
        {session.program.phase.value.is !== "waiting" && !session.program.recordingUrl && <FontSample />}
        <Status />
      </div>
      <slot />
    </>
  );
}

/** Until there is a trace, the host's own children show through the slot. */
export const Debugger = ({ session }: { session: Session }): JSX.Element => (
  <SessionContext.Provider value={session}>
    <Body />
  </SessionContext.Provider>
);
