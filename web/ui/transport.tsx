import type { JSX } from "preact";
import { perTrace } from "../trace/base/memo.ts";
import { into, out, over, toObserver } from "../trace/navigation/beyond.ts";
import type { Direction } from "../trace/navigation/navigate.ts";
import { windowsOf } from "../trace/record/outline.ts";
import { lastOfRun, stepsWhere } from "../trace/record/steps.ts";
import { parentOf } from "../trace/record/tree.ts";
import { IconButton, type IconName } from "./parts/icon.tsx";
import { number } from "./parts/text.tsx";
import { type Move, move, toEdge } from "./state/actions.ts";
import { useSession } from "./state/session.ts";

interface MoveButtonProps {
  icon: IconName;
  label: string;
  shortcut: string;
  find: Move;
  direction?: Direction;
  disabled: boolean;
  class?: string;
}

export function MoveButton({ find, direction = 1, ...button }: MoveButtonProps): JSX.Element {
  const session = useSession();
  return <IconButton {...button} onClick={() => move(session, find, direction)} />;
}

const lastObserverCall = perTrace((trace) => stepsWhere(trace, ({ kind }) => kind === "observer").at(-1) ?? -1);

export function Transport(): JSX.Element {
  const session = useSession();
  const { trace, step } = session.now.value;
  const last = lastOfRun(trace);
  // Looking for the step that a button leads to could take a pass over the trace, so these tests are cheaper ones.
  const [atStart, atEnd] = [step === 0, step === last];
  const heading = session.program.heading.value ?? step;
  const playing = session.player.playing.value;
  return (
    <div class="transport">
      <div class="buttons">
        <MoveButton icon="first" label="First step" disabled={atStart} shortcut="Home" find={toEdge} direction={-1} />
        <MoveButton
          icon="back"
          label="Step back"
          disabled={atStart}
          shortcut="←"
          find={into}
          direction={-1}
          class="outlined"
        />
        <MoveButton icon="forward" label="Step forward" disabled={atEnd} shortcut="→" find={into} class="primary" />
        <MoveButton icon="last" label="Last step" disabled={atEnd} shortcut="End" find={toEdge} />
        <IconButton
          icon={playing ? "pause" : "play"}
          label={playing ? "Pause" : "Play"}
          shortcut="Space"
          disabled={!last}
          onClick={() => session.player.toggle()}
        />
        <span class="divider" />
        <MoveButton icon="into" label="Step into" disabled={atEnd} shortcut="I" find={into} />
        <MoveButton icon="over" label="Step over" disabled={atEnd} shortcut="O" find={over} />
        <MoveButton icon="out" label="Step out" disabled={atEnd || parentOf(trace, step) < 0} shortcut="U" find={out} />
        <MoveButton
          icon="observer"
          label="Next observer call"
          disabled={
            step >= lastObserverCall(trace) &&
            !windowsOf(trace).some(({ first, observers }) => observers && first > step)
          }
          shortcut="N"
          find={toObserver}
        />
      </div>
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={`Step ${step} of ${last}`}
        min={0}
        max={last}
        value={heading}
        style={{ "--done": `${(100 * heading) / (last || 1)}%` }}
        onInput={({ currentTarget }) => session.go(currentTarget.valueAsNumber)}
      />
      <span class="position" data-test="position" style={{ minWidth: `${2 * number(last).length + 2}ch` }}>
        <b>{number(heading)}</b> / {number(last)}
      </span>
      <IconButton
        icon="search"
        label="Find or go to"
        shortcut="/"
        onClick={() => session.panels.toggleQuestion("find")}
      />
    </div>
  );
}
