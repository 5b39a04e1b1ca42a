// How the screen speaks of entities and calls.
import type { JSX } from "preact";
import type { DrawCall } from "../../engine/pictures.ts";
import type { Trace } from "../../engine/trace.ts";
import { lineOf } from "../../trace/base/words.ts";
import { entityLabel, idText } from "../../trace/state/labels.ts";
import { nicknameOf } from "../../trace/state/nickname.ts";
import { clip, Nickname } from "../parts/text.tsx";
import { useSession } from "../state/session.ts";
import type { Selected } from "./state.ts";

/** `Player`, or `Bat #612` for one without a name. */
export const entityText = (trace: Trace, { entity, world }: Selected): string =>
  clip([nicknameOf(trace, entity, world), entityLabel(trace, entity, undefined, world)].filter(Boolean).join(" "));

export function EntityName({ entity, world }: Selected): JSX.Element {
  const label = entityLabel(useSession().trace, entity, undefined, world);
  if (label !== idText(entity)) return <b>{clip(label)}</b>;
  return (
    <>
      <Nickname entity={entity} world={world} />
      {label}
    </>
  );
}

/** What a call is known by: its entity, or else its function and line. */
export function callText(trace: Trace, call: DrawCall): string {
  const { entity, world } = call;
  return entity ? entityText(trace, { entity, world }) : `${call.name}, ${lineOf(call)}`;
}
