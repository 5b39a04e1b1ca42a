import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Shot } from "../../screen/painter.ts";
import { useSession } from "../state/session.ts";

/** `across` is how wide it is shown, in CSS pixels. It is 0 until that is known. */
export function Canvas({ shot, across, ...rest }: { shot: Shot; across: number; class?: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const isPrinted = useSession().printing.value;
  const room = isPrinted || !across ? undefined : Math.round(across * devicePixelRatio);
  useLayoutEffect(() => shot.paint(canvas.current as HTMLCanvasElement, room), [shot, room]);
  return <canvas ref={canvas} {...rest} />;
}
