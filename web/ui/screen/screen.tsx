// The pane that shows what a game draws.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Trace } from "../../engine/trace.ts";
import type { Shot } from "../../screen/painter.ts";
import { listed } from "../../trace/base/words.ts";
import { frameAt, framesOf } from "../../trace/navigation/frames.ts";
import { Grip } from "../parts/grip.tsx";
import { Failure } from "../parts/lazy.tsx";
import { Empty, number } from "../parts/text.tsx";
import { PlayControls, usePlayRemark } from "../play/controls.tsx";
import { messageOf } from "../state/runs.ts";
import { useSession } from "../state/session.ts";
import { heldIn } from "./held.ts";
import { isInSight } from "./marks.tsx";
import { entityText } from "./names.tsx";
import type { Painted } from "./painting.ts";
import { Stage } from "./stage.tsx";
import { screenOf } from "./state.ts";
import { type Scene, useDelayText, useScene } from "./use-scene.ts";
import { WatchButton } from "./watch.tsx";

const OMITTED: Record<Shot["omissions"][number]["kind"], string> = {
  shader: "the shader on",
  model: "the model of",
  texture: "the unloaded texture of",
  unknown: "the effect of",
};

/** `Not drawn: the shader on DrawTexture and the model of DrawModel.` */
function omissionText({ omissions }: Shot): string {
  const things = new Set(omissions.map(({ kind, name }) => `${OMITTED[kind]} ${name}`));
  return things.size ? `Not drawn: ${listed([...things])}.` : "";
}

function progressText({ view, picture, made, part }: Painted): string {
  const [frame, calls] = [`Frame ${number(view.frame)}`, picture.calls.length];
  if (view.isPreview) return `Preview of frame ${number(view.frame)}`;
  if (part) return `${frame}, call ${number(made)} of ${number(calls)}`;
  if (!picture.isFinished) return `${frame}, which is never finished`;
  return made < calls ? `${frame}, as it will end` : frame;
}

function Remark({ painted, marks }: Scene): JSX.Element {
  const session = useSession();
  const { selected, live } = screenOf(session);
  const hint = usePlayRemark();
  const omitted = live.value ? "" : omissionText(painted.whole);
  let absence = "";
  if (selected && marks && !marks.selected.some((outline) => isInSight(outline, painted.picture)))
    absence = `${entityText(session.trace, selected)} is ${marks.selected.length ? "drawn outside the window" : "not drawn in this frame"}.`;
  const offScreen = painted.part?.offScreen && "This is the render texture that is being drawn into.";
  const isAhead = !painted.made && !painted.view.isPreview && !live.value;
  const ahead = isAhead && "The other panes are not this far yet.";
  const text = [ahead, offScreen, absence, omitted].filter(Boolean).join(" ");
  return (
    <span class={omitted ? "note omitted" : "note"} data-test="screen-remark" title={text}>
      {text || hint || "Click anything to see its cause."}
    </span>
  );
}

const isInsideFrame = (trace: Trace, step: number): boolean =>
  step > 0 && !framesOf(trace)[frameAt(trace, step) - 1]?.slice(0, 2).includes(step);

/** An enlarged screen hides the source, so it shrinks when the reader goes to a step in the middle of a frame. */
function useLarge(): [boolean, (isLarge: boolean) => void] {
  const { program, trace } = useSession();
  const [isLarge, setLarge] = useState(false);
  const step = isLarge ? program.step.value : undefined;
  const last = useRef(step);
  useEffect(() => {
    if (last.current !== undefined && step && isInsideFrame(trace, step)) setLarge(false);
    last.current = step;
  }, [step]);
  return [isLarge, setLarge];
}

export function Screen(): JSX.Element {
  const session = useSession();
  const screen = screenOf(session);
  const [view, isLive] = [screen.view.value, Boolean(screen.live.value)];
  const { scene, error } = useScene();
  const delay = useDelayText(scene);
  const { width = 1, height = 1 } = scene?.painted.picture ?? session.trace.screen ?? {};
  const isBehind = screen.scrubbed.value !== undefined || session.program.heading.value !== undefined;
  const [isLarge, setLarge] = useLarge();
  const isAboutCode = !isLive && isInsideFrame(session.trace, session.program.step.value);
  const failure = screen.failure.value || (error ? messageOf(error) : "");
  const frame = scene && !scene.painted.view.isPreview && !isLive ? scene.painted.view.frame : 0;

  function listCalls(): void {
    if (!view) return;
    if (view.isPreview) screen.goToFrame(view.frame);
    session.panels.ask({ kind: "drawn", frame: view.frame, everything: true });
  }

  return (
    <>
      <div
        class={`pane screen ${isBehind ? "behind" : ""} ${isLarge ? "large" : ""} ${isAboutCode ? "mid-frame" : ""}`}
        data-test="screen"
      >
        <div class="pane-head">
          <b class="title">Screen</b>
          <span class="note screen-progress" data-test="screen-progress">
            {delay || (scene && progressText(scene.painted))}
          </span>
          {scene && <PlayControls />}
          <button
            type="button"
            class="tool square enlarge"
            aria-label="Enlarge the screen"
            title="Enlarge the screen"
            aria-pressed={isLarge}
            onClick={() => setLarge(!isLarge)}
          >
            <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
              <path d="M2.5 6V2.5H6m4 0h3.5V6m0 4v3.5H10m-4 0H2.5V10" />
            </svg>
          </button>
        </div>
        <div class="well" style={{ "--window-aspect": width / height }}>
          {failure ? (
            <Failure message={`The picture could not be painted: ${failure}`} onRetry={() => screen.retry()} />
          ) : scene ? (
            <Stage {...scene} />
          ) : (
            <Empty>
              {session.trace.screen?.frames ? "Painting…" : "The program opens a window, but draws nothing."}
            </Empty>
          )}
        </div>
        <div class="screen-foot">
          {scene && !isLive && <WatchButton />}
          {scene && <Remark {...scene} />}
          <span class="held" data-test="held">
            {heldIn(screen.holds.value, frame).map((name) => (
              <kbd key={name} title="Held down in this frame">
                {name}
              </kbd>
            ))}
          </span>
          {scene && !isLive && (
            <button type="button" class="tool small" title="List everything that this frame draws" onClick={listCalls}>
              Calls
            </button>
          )}
        </div>
      </div>
      <Grip label="Width of the source beside the screen" property="--middle" sized=".column" upright />
    </>
  );
}
