// One search over a whole run: frames and steps by number, entities, systems, components and output.

import type { Entity, Outline, Trace } from "../../engine/trace.ts";
import { perTrace } from "../base/memo.ts";
import { isWindow, outlinedNames } from "../record/outline.ts";
import { lastCharacterOf, outputLines } from "../record/output.ts";
import { forEachStep, lastOfRun } from "../record/steps.ts";
import { worldOf } from "../record/subject.ts";
import { entityLabel, entityName, idText } from "../state/labels.ts";
import { type Destination, toPrinting } from "./beyond.ts";
import { frameText, stepOfFrame } from "./frames.ts";

export interface Match {
  /** `frame`, `step`, `output`, `entity`, or what an entity defines. */
  what: string;
  label: string;
  note: string;
  destination?: Destination;
  entity?: { entity: Entity; world: number };
}

type Named = Outline["names"][number];

/** These kinds of definition are flecs's own upkeep, and make nothing that the program names. */
const HOUSEKEEPING = ["system activity", "startup pipeline", "finished pipeline", "description"];

const namesOf = perTrace((trace): Named[] => {
  const given = outlinedNames(trace) ?? [];
  if (!isWindow(trace))
    forEachStep(trace, (each, step) => {
      if (each.kind !== "name" && each.kind !== "define") return;
      const what = each.kind === "name" ? "entity" : each.what;
      if (each.name && !HOUSEKEEPING.includes(what))
        given.push({ name: each.name, what, entity: each.entity, world: worldOf(each), step });
    });
  // A system is named first, and defined after that.
  const key = ({ world, entity, name }: Named): string => `${world} ${entity} ${name}`;
  const defined = new Set(given.filter(({ what }) => what !== "entity").map(key));
  const kept = given.filter((each) => each.what !== "entity" || !defined.has(key(each)));
  return [...new Map(kept.toReversed().map((each) => [`${key(each)} ${each.what}`, each])).values()].reverse();
});

function* byNumber(trace: Trace, text: string): Generator<Match> {
  const [, unit = "", digits, version = 0] = /^(frame|step|#)? *(\d[\d,]*)(?: *v(\d+))?$/.exec(text) ?? [];
  if (!digits) return;
  const number = Number(digits.replaceAll(",", ""));
  const step = stepOfFrame(trace, number);
  if ("frame".startsWith(unit) && step !== undefined)
    yield { what: "frame", label: `Frame ${number}`, note: `step ${step}`, destination: step };
  if ("step".startsWith(unit) && number <= lastOfRun(trace))
    yield { what: "step", label: `Step ${number}`, note: frameText(trace, number), destination: number };
  const entity = number + Number(version) * 2 ** 32;
  if (unit === "#" && number > 0 && number < 2 ** 32 && entity < 2 ** 48)
    yield { what: "entity", label: idText(entity), note: "its life story", entity: { entity, world: 0 } };
}

/** Numbers first, then names that are the text, names that hold it, and lines of output. Case does not matter. */
export function findInRun(trace: Trace, query: string): Match[] {
  const text = query.trim().toLowerCase();
  const isExact = ({ name }: Named): number => Number(name.toLowerCase() === text);
  const names = namesOf(trace)
    .filter(({ name, what }) => (text ? name.toLowerCase().includes(text.split("::").at(-1) ?? "") : what !== "entity"))
    .sort((a, b) => isExact(b) - isExact(a))
    .map(
      ({ name, what, entity, world, step }): Match => ({
        what,
        // Namesakes go by their paths. One that was renamed is listed under each of its names.
        label:
          entityName(trace, entity, undefined, world) === name ? entityLabel(trace, entity, undefined, world) : name,
        note: idText(entity),
        destination: step,
        entity: { entity, world },
      }),
    )
    .filter(({ label }) => !text.includes("::") || label.toLowerCase().includes(text));
  const printed = outputLines(trace).flatMap((line, index): Match[] =>
    text && line.text.toLowerCase().includes(text)
      ? [
          {
            what: "output",
            label: line.text,
            note: `line ${index + 1}`,
            destination: toPrinting(trace, lastCharacterOf(line)),
          },
        ]
      : [],
  );
  return [...byNumber(trace, text), ...names, ...printed];
}
