// The answer to a click on the screen: the calls that drew there, and where the chosen one's position came from.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { DrawCall, Pictures } from "../../engine/pictures.ts";
import { lineOf } from "../../trace/base/words.ts";
import { frameAt } from "../../trace/navigation/frames.ts";
import { entityLabel } from "../../trace/state/labels.ts";
import { AskLink, Body, Panel } from "../answers/parts.tsx";
import { Failure } from "../parts/lazy.tsx";
import { clip, Empty, number } from "../parts/text.tsx";
import { eachRow, VirtualList } from "../parts/virtual-list.tsx";
import { messageOf } from "../state/runs.ts";
import { useSession } from "../state/session.ts";
import type { DrawnQuestion } from "../state/vocabulary.ts";
import { useLatest } from "./hooks.ts";
import { EntityName, entityText } from "./names.tsx";
import { callsAt, meantOf } from "./painting.ts";
import { Position } from "./position.tsx";
import { painterOf } from "./run-pictures.ts";
import { type Selected, screenOf } from "./state.ts";
import { drawsEntity } from "./trail.ts";

export { prepareAnswers } from "./position.tsx";

const ROW_HEIGHT = 26;
const MAX_TEXT = 24;
const NO_CALLS: DrawCall[] = [];

/** Those at a point are topmost first, and the others in the order in which they were made. */
async function callsFor(pictures: Pictures, frame: number, question: DrawnQuestion): Promise<DrawCall[]> {
  const { point, everything, entity = 0, world = 0 } = question;
  const picture = await pictures.load(frame);
  if (!picture) return [];
  if (point) return callsAt(await painterOf(pictures).shoot(frame), point);
  return picture.calls.filter(everything ? ({ isUpload }) => !isUpload : drawsEntity({ entity, world }));
}

interface CallRowProps {
  call: DrawCall;
  /** The one that is asked about. What is never cleared can be from an earlier one. */
  frame: number;
  row: number;
  isChosen: boolean;
  onChoose(): void;
}

function CallRow({ call, frame, row, isChosen, onChoose }: CallRowProps): JSX.Element {
  const session = useSession();
  const { entity, world, system, text = "" } = call;
  const madeIn = frameAt(session.trace, call.step) || 1;
  const systemName = system && (call.systemName || entityLabel(session.trace, system, undefined, world));
  return (
    <div class={isChosen ? "call chosen" : "call"} data-i={row} data-test="call">
      <button
        type="button"
        class="choose"
        aria-pressed={isChosen}
        aria-label={`Choose ${call.name} on ${lineOf(call)}`}
        onClick={onChoose}
      />
      {entity && (
        <p>
          <AskLink question={{ kind: "entity", entity, world }}>
            <EntityName entity={entity} world={world} />
          </AskLink>
        </p>
      )}
      <p>
        <button type="button" class="link" title="Go to the step that draws it" onClick={() => session.go(call.step)}>
          <code>{call.name}</code>
        </button>
        {text && ` “${text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT)}…` : text}”`}
        {systemName && (
          <>
            {" by "}
            <AskLink
              question={{
                kind: "systems",
                query: systemName,
                entity: entity ? entityLabel(session.trace, entity, undefined, world) : undefined,
              }}
            >
              {clip(systemName)}
            </AskLink>
          </>
        )}
        {" on "}
        <button
          type="button"
          class="link"
          title="Go to the statement"
          onClick={() => screenOf(session).goToStatement(call)}
        >
          {lineOf(call)}
        </button>
        {madeIn !== frame && `, drawn in frame ${number(madeIn)}`}
      </p>
    </div>
  );
}

function Calls({ question, frame }: { question: DrawnQuestion; frame: number }): JSX.Element {
  const session = useSession();
  const screen = screenOf(session);
  const pictures = screen.pictures.value;
  const hasFrame = frame <= (session.trace.screen?.frames ?? 0);
  const [attempt, setAttempt] = useState(0);
  const { result, error } = useLatest(
    async () => pictures && { pictures, calls: await callsFor(pictures, frame, question) },
    [pictures, hasFrame, attempt],
  );
  // Those of an earlier run have other steps.
  const calls = result && result.pictures === pictures ? result.calls : undefined;
  const { entity = 0, world = 0 } = question;
  const [choice, setChoice] = useState<DrawCall>();
  const all = calls ?? NO_CALLS;
  const chosen =
    all.find((call) => call === choice) ??
    all.find(drawsEntity({ entity, world })) ??
    (question.everything ? undefined : meantOf(all));

  useEffect(() => {
    if (!chosen) return;
    screen.chosenCall.value = chosen.step;
    const asked = session.panels.question.peek();
    if (asked?.kind === "drawn") session.panels.ask({ ...asked, entity: chosen.entity, world: chosen.world });
    return () => {
      screen.chosenCall.value = undefined;
    };
  }, [chosen]);

  if (error)
    return (
      <Failure
        message={`What was drawn could not be found: ${messageOf(error)}`}
        onRetry={() => setAttempt(attempt + 1)}
      />
    );
  if (!calls) return <Empty>{session.trace.screen ? "Painting…" : "The program opens no window."}</Empty>;
  if (!calls.length)
    return <Empty>{hasFrame ? "Nothing is drawn there." : "The run does not reach this frame."}</Empty>;
  return (
    <>
      <div class="fill calls">
        <VirtualList
          label={question.point ? "Calls, topmost first" : "Calls"}
          count={calls.length}
          rowHeight={ROW_HEIGHT}
          wholeUpTo={30}
          reveal={chosen && calls.indexOf(chosen)}
        >
          {eachRow((row) => {
            const call = calls[row] as DrawCall;
            return (
              <CallRow
                call={call}
                frame={frame}
                row={row}
                isChosen={call === chosen}
                onChoose={() => setChoice(call)}
              />
            );
          })}
        </VirtualList>
      </div>
      {chosen && (
        <Body>
          <Position key={chosen.step} call={chosen} />
        </Body>
      )}
    </>
  );
}

export function Drawn({ question }: { question: DrawnQuestion }): JSX.Element {
  const session = useSession();
  const { frame, point, everything, entity = 0, world = 0 } = question;
  const onScreen = session.program.goal.value === undefined ? screenOf(session).view.value?.frame : undefined;
  // A lesson's link names only a point, and means the frame at which it arrives.
  useEffect(() => {
    if (!frame && onScreen) session.panels.ask({ ...question, frame: onScreen });
  }, [question, onScreen]);

  const subject = point
    ? `at ${point.join(", ")}`
    : everything
      ? ""
      : `for ${entityText(session.trace, { entity, world })}`;
  return (
    <Panel title={["Drawn", subject, frame && `in frame ${number(frame)}`].filter(Boolean).join(" ")} speaksForRun>
      {frame ? (
        <Calls key={`${frame} ${point ?? everything ?? entity}`} question={question} frame={frame} />
      ) : (
        <Empty>{session.trace.screen?.frames ? "Painting…" : "The program draws nothing."}</Empty>
      )}
    </Panel>
  );
}

/** For the answer about an entity. */
export function WhereDrawn({ entity, world }: Selected): JSX.Element | null {
  const view = screenOf(useSession()).view.value;
  if (!view || view.isPreview || !view.pictures.at(view.frame)?.calls.some(drawsEntity({ entity, world }))) return null;
  return <AskLink question={{ kind: "drawn", frame: view.frame, entity, world }}>Why it is drawn there</AskLink>;
}
