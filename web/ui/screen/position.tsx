// Where a call's position came from: the components behind it, and the lines that wrote them.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { DrawCall } from "../../engine/pictures.ts";
import type { Trace } from "../../engine/trace.ts";
import { moverOf, positionOf } from "../../screen/position.ts";
import { frameAt, startOfFrame } from "../../trace/navigation/frames.ts";
import { argumentsOf, computationOf, type Source, storedBehind, usualStart } from "../../trace/why/derivation.ts";
import { inquirerFor, useAnswer } from "../answers/findings.tsx";
import { SourceRow, StillLooking } from "../answers/more.ts";
import { Some } from "../answers/parts.tsx";
import { Icon } from "../parts/icon.tsx";
import { clip } from "../parts/text.tsx";
import type { Shown } from "../state/runs.ts";
import { useSession } from "../state/session.ts";
import { screenOf } from "./state.ts";

/** `posX = Position.x - 4 = 128`. */
function equation(source: Source): string {
  return clip([source.label.within, computationOf(source)?.expression, source.value].filter(Boolean).join(" = "));
}

/** What moves is written in every frame, so a first answer follows only this many. That is ten times as quick. */
const RECENT_FRAMES = 2;
/** With fewer steps to follow, the usual answer is quick enough. */
const FEW_STEPS = 30_000;

function firstFollowed(trace: Trace, step: number): number {
  const usual = usualStart(step);
  const recent = startOfFrame(trace, frameAt(trace, step) - RECENT_FRAMES + 1) ?? 0;
  return recent - usual > FEW_STEPS ? recent : usual;
}

/** Leaves checkpoints from which a question about any call in the frame of `step` can start. */
export async function prepareAnswers(shown: Shown, step: number, signal: AbortSignal): Promise<void> {
  const from = firstFollowed(shown.trace, step);
  if (from) await argumentsOf(inquirerFor(shown, signal), step, undefined, from);
}

interface Arguments {
  all: Source[] | undefined;
  pending: JSX.Element | null;
  /** A run that looks further back is under way. */
  isLooking: boolean;
  onFurther: (() => void) | undefined;
}

/** Follows the last frames, then the usual stretch, and then the whole run if `isSettled` finds that too little. */
function useArguments({ step, entity }: DrawCall, isSettled: (all: Source[]) => boolean): Arguments {
  const { trace } = useSession();
  const usual = usualStart(step);
  const [from, setFrom] = useState(firstFollowed(trace, step));
  const [earlier, setEarlier] = useState<Source[]>();
  const { result, pending } = useAnswer(`${step} ${from}`, (inquire) => argumentsOf(inquire, step, entity, from));
  const lookFrom = (start: number): void => {
    setEarlier(result);
    setFrom(start);
  };
  const next = from > usual ? usual : from && result && !isSettled(result) ? 0 : undefined;
  useLayoutEffect(() => {
    if (result && next !== undefined) lookFrom(next);
  }, [result]);
  const isLooking = !result || next !== undefined;
  return { all: result ?? earlier, pending, isLooking, onFurther: from ? () => lookFrom(0) : undefined };
}

export function Position({ call }: { call: DrawCall }): JSX.Element {
  const session = useSession();
  const indexes = positionOf(call);
  const placing = (all: Source[]): Source[] => indexes.flatMap((index) => all[index] ?? []);
  const [showsAll, setShowsAll] = useState(!indexes.length);
  // What has lain still for long was placed before the part of the run that is usually followed.
  const { all, pending, isLooking, onFurther } = useArguments(call, (found) => {
    const behind = storedBehind(placing(found));
    return !behind.length || behind.some(({ write }) => write);
  });
  const position = placing(all ?? []);
  const stored = storedBehind(position);

  // What is drawn about the origin is where the matrix has been moved.
  const picture = screenOf(session).pictures.value?.at(frameAt(session.trace, call.step) || 1);
  const mover = all && !stored.length && moverOf(call, picture?.calls ?? []);
  if (mover) return <Position key={mover.step} call={mover} />;

  return (
    <StillLooking.Provider value={isLooking}>
      {indexes.length > 0 && <p class="label">Why it is there</p>}
      <ul class="sources" data-test="origin">
        {(stored.length ? stored : position).map((source, place) => (
          <SourceRow
            key={`${place} ${source.label}`}
            source={source}
            depth={0}
            startsOpen={!place}
            onFurther={onFurther}
          />
        ))}
      </ul>
      {stored.length > 0 && (
        <p class="placing" data-test="placing">
          {position.map((source) => (
            <code key={source.label.within}>{equation(source)}</code>
          ))}
        </p>
      )}
      {all && all.length > position.length && (
        <button type="button" class="tool small fold" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          <Icon name="forward" />
          All of its arguments
        </button>
      )}
      {all && showsAll && (
        <ul class="sources" data-test="arguments">
          <Some
            items={all}
            draw={(source) => <SourceRow key={source.label.within} source={source} depth={0} startsOpen={false} />}
          />
        </ul>
      )}
      {all?.length === 0 && <p class="note">It passes no numbers.</p>}
      {pending}
    </StillLooking.Provider>
  );
}
