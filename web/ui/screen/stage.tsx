// The picture, and pointing at it with a mouse, a finger or the keys.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSession } from "../state/session.ts";
import { Canvas } from "./canvas.tsx";
import { useLatest, useWidth } from "./hooks.ts";
import { Cross, isSmall, Label, Outlines, TrailMark } from "./marks.tsx";
import { callText } from "./names.tsx";
import { aim, type Point } from "./painting.ts";
import { screenOf } from "./state.ts";
import { useHeadStart } from "./use-head-start.ts";
import type { Scene } from "./use-scene.ts";

/** How far a click may miss, in CSS pixels. */
const REACH = { mouse: 6, touch: 16 };
/** How far an arrow key moves the pointer, in the picture's pixels. With Shift it is one. */
const STRIDE = 8;
const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function Stage({ painted, marks }: Scene): JSX.Element {
  const session = useSession();
  const screen = screenOf(session);
  const { view, picture, whole, part } = painted;
  const { width, height } = picture;
  const isLive = Boolean(screen.live.value);
  const box = useRef<HTMLDivElement>(null);
  const across = useWidth(box);
  const pixel = width / (across || width);
  useLayoutEffect(() => {
    screen.stage = box.current;
  }, []);

  const target = part?.offScreen ? part : whole;
  const [pointer, setPointer] = useState<{ at: Point; byKeys?: true }>();
  const { result: pointed } = useLatest(async () => {
    const call = pointer && !isLive && (await aim(target, pointer.at, REACH.mouse * pixel)).call;
    if (!call) return undefined;
    return { call, outlines: await whole.outlines(({ step }) => step === call.step) };
  }, [pointer, target, isLive]);

  useHeadStart(painted, Boolean(pointer));

  const within = (x: number, y: number): Point => [
    Math.min(Math.max(Math.floor(x), 0), width - 1),
    Math.min(Math.max(Math.floor(y), 0), height - 1),
  ];
  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const area = (box.current as HTMLElement).getBoundingClientRect();
    return within(((clientX - area.left) * width) / area.width, ((clientY - area.top) * height) / area.height);
  }

  async function pick(at: Point, reach: number): Promise<void> {
    const { point, call } = await aim(target, at, reach * pixel);
    if (!pointer?.byKeys) setPointer(undefined);
    if (view.isPreview) screen.goToFrame(view.frame);
    // A point of a render texture is no point of the window.
    const where = target === whole ? { point } : !call?.entity && { everything: true as const };
    session.panels.ask({ kind: "drawn", frame: view.frame, ...where, entity: call?.entity, world: call?.world });
  }

  function handleKey(event: KeyboardEvent): void {
    // After a click, the arrows go on stepping.
    if (isLive || !pointer?.byKeys || event.altKey || event.ctrlKey || event.metaKey) return;
    const [[x, y], way] = [pointer.at, ARROWS[event.key]];
    const stride = event.shiftKey ? 1 : STRIDE;
    if (way) setPointer({ at: within(x + way[0] * stride, y + way[1] * stride), byKeys: true });
    else if (event.key === "Enter") void pick(pointer.at, REACH.mouse);
    else return;
    event.preventDefault();
  }

  const question = session.panels.question.value;
  const clicked = question?.kind === "drawn" && question.frame === view.frame ? question.point : undefined;
  const label = { picture, pixel, text: callText.bind(undefined, session.trace) };
  const isSelected = marks?.selected.some(({ call }) => call.step === pointed?.call.step);
  const hovered = pointed && !isSelected && !part?.offScreen ? pointed.outlines : [];

  return (
    <div
      ref={box}
      class={`stage ${isLive ? "live" : ""} ${pixel * 2 <= devicePixelRatio ? "enlarged" : ""}`}
      data-test="stage"
      data-frame={view.frame}
      style={{ "--aspect": width / height }}
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys, and a game's own
      tabIndex={0}
      aria-label={
        isLive
          ? "The game"
          : "The game's screen. The arrow keys move a pointer, and Enter lists what is drawn under it."
      }
      onClick={(event) =>
        isLive || pick(pointOf(event), matchMedia("(pointer: coarse)").matches ? REACH.touch : REACH.mouse)
      }
      onPointerMove={(event) => isLive || event.pointerType === "touch" || setPointer({ at: pointOf(event) })}
      onPointerEnter={() => import("./drawn.tsx").catch(() => {})}
      onPointerLeave={() => pointer?.byKeys || setPointer(undefined)}
      onFocus={({ currentTarget }) => {
        if (!screen.live.peek() && currentTarget.matches(":focus-visible"))
          setPointer({ at: clicked ?? within(width / 2, height / 2), byKeys: true });
      }}
      onBlur={() => pointer?.byKeys && setPointer(undefined)}
      onKeyDown={handleKey}
    >
      <Canvas shot={part ?? whole} across={across} />
      {part && !part.offScreen && <Canvas shot={whole} across={across} class="to-come" />}
      {!isLive && !part?.offScreen && (
        <div class="screen-marks" aria-hidden="true">
          <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
            {marks?.trail && <TrailMark trail={marks.trail} clearOf={marks.selected} picture={picture} pixel={pixel} />}
            <Outlines kind="pointed" of={hovered} pixel={pixel} />
            <Outlines kind="being-drawn" of={marks?.current ?? []} pixel={pixel} />
            <Outlines kind="selected" of={marks?.selected ?? []} pixel={pixel} />
            {clicked && !marks?.selected.some((outline) => isSmall(outline, pixel)) && (
              <Cross kind="clicked" at={clicked} pixel={pixel} />
            )}
            {pointer?.byKeys && <Cross kind="pointer" at={pointer.at} pixel={2 * pixel} />}
          </svg>
          <Label kind="selected" of={marks?.selected ?? []} {...label} />
          <Label kind="pointed" of={hovered} {...label} />
        </div>
      )}
      <span class="unseen" role="status">
        {pointer?.byKeys && `${pointer.at.join(", ")}: ${pointed ? label.text(pointed.call) : "nothing"}`}
      </span>
    </div>
  );
}
