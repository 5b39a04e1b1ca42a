// The whole run as a strip of pictures, with the player's input under it.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Pictures } from "../../engine/pictures.ts";
import { number } from "../parts/text.tsx";
import { useSession } from "../state/session.ts";
import type { Hold } from "./held.ts";
import { useWidth } from "./hooks.ts";
import { painterOf } from "./run-pictures.ts";
import { screenOf } from "./state.ts";

const STILL_HEIGHT = 40;
const ROW_HEIGHT = 14;
const MAX_ROWS = 3;
/** About what a letter of a key's name takes. */
const LETTER_WIDTH = 6;
/** A reader who holds one frame for this long gets its steps too. */
const REST_MS = 250;

const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 10));

interface StillsProps {
  pictures: Pictures;
  /** It grows while the run goes on. */
  frames: number;
  width: number;
  aspect: number;
}

/** Each still is of the frame at its middle. They are painted one at a time, so that the page stays responsive. */
function Stills({ pictures, frames, width, aspect }: StillsProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  // Those of another run would mislead.
  useLayoutEffect(() => {
    (canvas.current as HTMLCanvasElement).width = 0;
  }, [pictures]);
  useEffect(() => {
    const control = new AbortController();
    const strip = canvas.current as HTMLCanvasElement;
    const whole = document.createElement("canvas");
    const count = Math.min(Math.ceil(width / (STILL_HEIGHT * aspect)), frames);

    async function paintStills(): Promise<void> {
      await pause();
      if (control.signal.aborted) return;
      // Sizing it clears it. Otherwise the old stills stay until they are painted over.
      const size = { width: Math.round(width * devicePixelRatio), height: Math.round(STILL_HEIGHT * devicePixelRatio) };
      if (strip.width !== size.width || strip.height !== size.height) Object.assign(strip, size);
      const context = strip.getContext("2d") as CanvasRenderingContext2D;
      context.imageSmoothingQuality = "high";
      const room = strip.width / count;
      const edge = (place: number): number => Math.round(place * room);
      for (let place = 0; place < count; place++) {
        const shot = await painterOf(pictures).shoot(1 + Math.floor(((place + 0.5) * frames) / count));
        if (control.signal.aborted) return;
        shot.paint(whole);
        const [left, across] = [edge(place), edge(place + 1) - edge(place)];
        context.clearRect(left, 0, across, strip.height);
        const drawn = Math.min(across - Math.round(devicePixelRatio), strip.height * aspect);
        context.drawImage(whole, left + Math.floor((across - drawn) / 2), 0, drawn, strip.height);
        await pause();
      }
    }

    // The screen says why a frame cannot be painted.
    paintStills().catch(() => {});
    return () => control.abort();
  }, [pictures, frames, width, aspect]);
  return <canvas ref={canvas} class="stills" style={{ height: `${STILL_HEIGHT}px` }} />;
}

function Holds({ holds, frames, width }: { holds: Hold[]; frames: number; width: number }): JSX.Element {
  const rowOf = ({ row }: Hold): number => Math.min(row, MAX_ROWS - 1);
  const rows = holds.reduce((most, hold) => Math.max(most, rowOf(hold) + 1), 0);
  // The name of a tap stands after it, if it ends before the next hold on its row.
  const nextOnRow: number[] = [];
  const nextStarts = holds
    .toReversed()
    .map((hold) => {
      const next = nextOnRow[rowOf(hold)] ?? frames + 1;
      nextOnRow[rowOf(hold)] = hold.first;
      return next;
    })
    .reverse();
  return (
    <div class="holds" style={{ height: `${rows * ROW_HEIGHT}px` }}>
      {holds.map((hold, place) => {
        const { name, first } = hold;
        const last = Math.min(hold.last, frames);
        const size = ((last - first + 1) * width) / frames;
        const room = (((nextStarts[place] as number) - first) * width) / frames;
        const needed = (name.length + 1.5) * LETTER_WIDTH;
        const indent = size > needed ? 0 : size;
        return (
          <span
            key={`${name} ${first}`}
            data-test="hold"
            title={`${name}, ${first === last ? "frame" : `frames ${number(first)} to`} ${number(last)}`}
            style={{
              left: `${((first - 1) * width) / frames}px`,
              top: `${rowOf(hold) * ROW_HEIGHT}px`,
              width: `${size}px`,
              textIndent: `${indent + 4}px`,
            }}
          >
            {room > indent + needed && name}
          </span>
        );
      })}
    </div>
  );
}

export function Film(): JSX.Element {
  const session = useSession();
  const screen = screenOf(session);
  const pictures = screen.pictures.value;
  const { frames = 0, width: across = 1, height: down = 1 } = session.trace.screen ?? {};
  const view = screen.view.value;
  const frame = view && !view.isPreview ? Math.min(view.frame, frames) : 0;
  const reel = useRef<HTMLDivElement>(null);
  const width = useWidth(reel);
  const allHolds = screen.holds.value;
  const holds = useMemo(() => {
    const seen = allHolds.filter(({ first }) => first <= frames);
    return seen.length > 0 && <Holds holds={seen} frames={frames} width={width} />;
  }, [allHolds, frames, width]);

  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  function settle(): void {
    clearTimeout(timer.current);
    const held = screen.scrubbed.peek();
    if (held) screen.goToFrame(held);
    screen.scrubbed.value = undefined;
  }
  function scrubTo(wanted: number): void {
    if (screen.live.peek()) return;
    screen.scrubbed.value = Math.min(Math.max(wanted, 1), frames);
    clearTimeout(timer.current);
    timer.current = setTimeout(settle, REST_MS);
  }
  useEffect(() => settle, []);

  function followPointer({ clientX }: PointerEvent): void {
    const { left } = (reel.current as HTMLElement).getBoundingClientRect();
    scrubTo(1 + Math.floor(((clientX - left) * frames) / width));
  }
  function followKey(event: KeyboardEvent): void {
    const [stride, leap] = [event.shiftKey ? 10 : 1, Math.ceil(frames / 10)];
    const moves = { ArrowLeft: -stride, ArrowRight: stride, PageUp: -leap, PageDown: leap, Home: -frames, End: frames };
    const move = moves[event.key as keyof typeof moves];
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    scrubTo((screen.scrubbed.peek() ?? frame) + move);
  }

  return (
    <div class="film" data-test="film">
      <div class="film-names" aria-hidden="true">
        <span style={{ lineHeight: `${STILL_HEIGHT}px` }}>Frames</span>
        {holds && <span>Input</span>}
      </div>
      <div
        ref={reel}
        class="reel"
        role="slider"
        tabIndex={0}
        aria-label="Filmstrip"
        aria-valuemin={0}
        aria-valuemax={frames}
        aria-valuenow={frame}
        aria-valuetext={frame ? `Frame ${frame} of ${frames}` : "Before the first frame"}
        onPointerDown={(event) => {
          if (event.button) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          followPointer(event);
        }}
        onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && followPointer(event)}
        onLostPointerCapture={settle}
        onKeyDown={followKey}
        onKeyUp={settle}
      >
        {pictures && width > 0 ? (
          <Stills pictures={pictures} frames={frames} width={width} aspect={across / down} />
        ) : (
          <div style={{ height: `${STILL_HEIGHT}px` }} />
        )}
        {holds}
        <div class="needle" style={{ translate: `${(Math.max(frame - 0.5, 0) * width) / (frames || 1)}px` }} />
      </div>
    </div>
  );
}
