// What two builds draw in the same frame, for Compare.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Trace } from "../../engine/trace.ts";
import type { Shot } from "../../screen/painter.ts";
import { number, plural } from "../parts/text.tsx";
import { messageOf, type Shown } from "../state/runs.ts";
import { useSession } from "../state/session.ts";
import { Canvas } from "./canvas.tsx";
import { useLatest, useWidth } from "./hooks.ts";
import { painterOf, picturesOf } from "./run-pictures.ts";
import { screenOf } from "./state.ts";

/** None if that run does not reach the frame. */
async function shotOf(shown: Shown, trace: Trace, frame: number): Promise<Shot | undefined> {
  const pictures = await picturesOf(trace.build === shown.trace.build ? shown : { runs: shown.runs, trace });
  return frame <= pictures.frames ? painterOf(pictures).shoot(frame) : undefined;
}

function verdict([left, right]: (Shot | undefined)[]): string {
  if (!left || !right) return "is drawn by only one";
  if (left.width !== right.width || left.height !== right.height) return "differs in size";
  const [ours, theirs] = [new Int32Array(left.pixels.buffer), new Int32Array(right.pixels.buffer)];
  let count = 0;
  for (let at = 0; at < ours.length; at++) if (ours[at] !== theirs[at]) count++;
  return count ? `differs in ${plural(count, "pixel")}` : "is the same in both";
}

export function ComparedScreens({ left, right }: { left: Trace; right: Trace }): JSX.Element {
  const session = useSession();
  const shown = session.program.shown.value as Shown;
  const frame = screenOf(session).view.value?.frame;
  const heading = useRef<HTMLParagraphElement>(null);
  const across = useWidth(heading);
  const { result, error } = useLatest(async () => {
    if (!frame || shown.isPartial) return undefined;
    const shots = [await shotOf(shown, left, frame), await shotOf(shown, right, frame)];
    return { shots, builds: [left.build, right.build], text: `Frame ${number(frame)} ${verdict(shots)}.` };
  }, [left, right, frame, shown.isPartial]);
  return (
    <div class="compared-screens" data-test="compared-screens">
      <p ref={heading}>
        {error ? `The pictures could not be painted: ${messageOf(error)}` : (result?.text ?? "Painting…")}
      </p>
      {result?.shots.map(
        (shot, side) =>
          shot && (
            <figure key={result.builds[side]}>
              <figcaption class="note">{result.builds[side]}</figcaption>
              <Canvas shot={shot} across={across} class="compared" />
            </figure>
          ),
      )}
    </div>
  );
}
