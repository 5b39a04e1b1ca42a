// The button that plays a game and pauses it, and what the screen says meanwhile.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { canPlayLive } from "../../engine/raylib/live-run.ts";
import { Icon } from "../parts/icon.tsx";
import { number } from "../parts/text.tsx";
import { useSession } from "../state/session.ts";
import css from "../styles/play.css?inline";
import { addStyles } from "../styles/sheets.ts";
import { gameOf } from "./game.ts";
import { InputMenu } from "./input-menu.tsx";

addStyles(css);

const CANNOT_PLAY =
  "This browser cannot play a game live, because it lacks WebAssembly's JavaScript Promise Integration. " +
  "It still replays recorded input.";

/** The game would pause if it lost the focus to the button. */
const keepFocus = (event: Event): void => event.preventDefault();

function PlayButton(): JSX.Element {
  const session = useSession();
  const game = gameOf(session);
  const { from } = game;
  const { refusal, status } = session.program;
  const isReady = game.isReplaying || (status.value !== "loading" && session.trace.status !== "error");
  const obstacle = canPlayLive()
    ? (refusal.value || !isReady) && "The program has an error to mend first."
    : CANNOT_PLAY;
  const purpose = from
    ? `Keep the input up to frame ${number(from)}, and play on with the keyboard and mouse`
    : "Play the game from its start, with the keyboard and mouse";

  function play(): void {
    if (obstacle) session.program.notice.value = { text: obstacle };
    else game.play();
  }

  return (
    <button type="button" class="tool small primary" data-test="play" title={obstacle || purpose} onClick={play}>
      <Icon name="play" />
      {from ? "Play from here" : "Play the game"}
    </button>
  );
}

export function PlayControls(): JSX.Element {
  const game = gameOf(useSession());
  useEffect(() => () => game.pause(), [game]);
  if (!game.isPlaying)
    return (
      <span class="play-controls">
        <InputMenu />
        <PlayButton />
      </span>
    );
  return (
    <span class="play-controls">
      <button
        type="button"
        class="tool small"
        title="Press Esc in the game. The key itself pauses it."
        onMouseDown={keepFocus}
        onClick={() => game.pressEscape()}
      >
        Send Esc
      </button>
      <button
        type="button"
        class="tool small primary"
        data-test="pause"
        title="Pause, and debug what has been played (Esc)"
        onMouseDown={keepFocus}
        onClick={() => game.pause()}
      >
        <Icon name="pause" />
        Pause the game
      </button>
    </span>
  );
}

/** What the foot of the screen says in place of its usual hint, if anything. */
export function usePlayRemark(): string {
  const game = gameOf(useSession());
  const behind = game.catchingUp.value;
  if (behind !== undefined) return behind > 1 ? `Catching up, at frame ${number(behind)}…` : "Starting…";
  if (game.isPlaying) return "The keys and the mouse go to the game. Esc pauses it, and gives them back.";
  if (game.isReplaying) return "Recording the steps of what you played…";
  return canPlayLive() ? "" : "This browser cannot play live. It replays recorded input.";
}
