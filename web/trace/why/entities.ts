// Which entities a query matches that is not the program's own.
import type { FindingOf } from "../../engine/findings.ts";
import { unknownName } from "../base/spelling.ts";
import { counted, listed } from "../base/words.ts";
import type { Report } from "./report.ts";
import { whyNothing } from "./terms.ts";

/** A RangeError if flecs would refuse the query. `when` is such as `at this step`. */
export function entitiesText(
  report: Report,
  { entities, refusal, unknownName: name, terms = [], nothing }: FindingOf<"entities">,
  when: string,
): string {
  if (name !== undefined) {
    const known = report.all("entity").filter(({ made }) => made !== undefined);
    const paths = known.map(({ entity }) => report.path(entity).replaceAll("::", "."));
    if (paths.includes(name)) return `No entity matches ${when}, since ${name} does not exist then.`;
    throw unknownName("component or entity", name, paths);
  }
  if (refusal !== undefined) throw new RangeError(`flecs refuses this query: ${refusal}`);
  if (nothing) return `No entity matches ${when}: ${whyNothing(report, terms, nothing)}.`;
  const names = listed(entities.map((entity) => report.name(entity)));
  return `${counted(entities.length, "entity matches", "entities match")} ${when}: ${names}.`;
}
