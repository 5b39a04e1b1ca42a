// Where a call's position came from: the components behind it, and the lines that wrote them.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { DrawCall } from "../../engine/pictures.ts";
import { positionOf } from "../../screen/position.ts";
import { argumentsOf, computationOf, isFollowedInPart, type Source, storedBehind } from "../../trace/why/derivation.ts";
import { useAnswer } from "../answers/findings.tsx";
import { SourceRow } from "../answers/more.ts";
import { Some } from "../answers/parts.tsx";
import { Icon } from "../parts/icon.tsx";
import { clip } from "../parts/text.tsx";

/** `posX = Position.x - 4 = 128`. */
function equation(source: Source): string {
  return clip([source.label.within, computationOf(source)?.expression, source.value].filter(Boolean).join(" = "));
}

export function Position({ call }: { call: DrawCall }): JSX.Element {
  const indexes = positionOf(call);
  const placing = (all: Source[]): Source[] => indexes.flatMap((index) => all[index] ?? []);
  const [fromStart, setFromStart] = useState(false);
  const [showsAll, setShowsAll] = useState(!indexes.length);
  const goesFurther = !fromStart && isFollowedInPart(call.step);
  const { result: all, pending } = useAnswer(`${call.step} ${fromStart}`, async (inquire) => {
    const found = await argumentsOf(inquire, call.step, call.entity, fromStart);
    // What has lain still for long was placed before the part of the run that is followed at first.
    const stored = storedBehind(placing(found));
    if (goesFurther && stored.length && !stored.some(({ write }) => write)) setFromStart(true);
    return found;
  });
  const position = placing(all ?? []);
  const stored = storedBehind(position);
  const onFurther = goesFurther ? () => setFromStart(true) : undefined;

  return (
    <>
      {indexes.length > 0 && <p class="label">Why it is there</p>}
      {pending}
      <ul class="sources" data-test="origin">
        {(stored.length ? stored : position).map((source, place) => (
          <SourceRow key={place} source={source} depth={0} startsOpen={!place} onFurther={onFurther} />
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
    </>
  );
}
