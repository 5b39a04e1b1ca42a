// Finds what a question names.
import type { FindingOf } from "../../engine/findings.ts";
import { type Entity, entityIndex } from "../../engine/trace.ts";
import { unknownName } from "../base/spelling.ts";
import { lineOf, listed } from "../base/words.ts";
import { idText } from "../state/labels.ts";
import type { Query, Report } from "./report.ts";

export interface Located<Item> {
  report: Report;
  item: Item;
}

/** `Move does not exist, since flecs refuses it on line 12: …` */
export function refusalText(report: Report, { entity, what, reason, ...place }: FindingOf<"refused">): string {
  const name = entity && report.hasName(entity) ? report.name(entity) : `The ${what} on ${lineOf(place)}`;
  return `${name} never ${what === "query" ? "matches anything" : "runs"}, since flecs refuses to make it on ${lineOf(place)}: ${reason}.`;
}

/** The question names a query that flecs has refused. That is its answer, whatever it asks. */
export class Refusal extends Error {
  readonly step: number;

  constructor(report: Report, refused: FindingOf<"refused">) {
    super(refusalText(report, refused));
    this.step = refused.step;
  }
}

interface Candidate<Item> extends Located<Item> {
  path: string;
}

/** Those of this path; or else those whose path ends so, if that is one path. Several can have had it in turn. */
function byPath<Item>(what: string, name: string, candidates: Candidate<Item>[]): Candidate<Item>[] {
  const spellings = [name, name.replace(/^::/, ""), name.replaceAll(".", "::")];
  const exact = candidates.filter(({ path }) => spellings.includes(path));
  const found = exact.length
    ? exact
    : candidates.filter(({ path }) => spellings.some((spelling) => path.endsWith(`::${spelling}`)));
  const paths = [...new Set(found.map(({ path }) => path))];
  if (paths.length > 1) throw new RangeError(`"${name}" could be ${listed(paths, "or")}: give the ${what}'s path`);
  return found;
}

/** `step` chooses among entities that have had one path in turn: the one that lives then, or else the last before. */
export function findEntity(
  reports: Report[],
  name: string,
  step = Number.POSITIVE_INFINITY,
  what = "entity",
): Located<Entity> {
  const [, index, version = 0] = /^#(\d+)(?: ?v(\d+))?(?: \(.*\))?$/.exec(name) ?? [];
  if (index && reports[0]) {
    const item = entityIndex(Number(index)) + Number(version) * 2 ** 32;
    if (idText(item).startsWith(`#${index}`)) return { report: reports[0], item };
  }
  const all = reports.flatMap((report) =>
    report.all("entity").map((item) => ({ report, item, path: report.path(item.entity, item.name) })),
  );
  const own = all.filter(({ item }) => item.made !== undefined);
  const found = [own.filter(({ item }) => !item.renamed), own, all].reduce<typeof all>(
    (earlier, candidates) => (earlier.length ? earlier : byPath(what, name, candidates)),
    [],
  );
  found.sort((a, b) => (a.item.made ?? 0) - (b.item.made ?? 0));
  const chosen = found.findLast(({ item }) => (item.made ?? 0) <= step) ?? found[0];
  if (chosen) return { report: chosen.report, item: chosen.item.entity };
  throw unknownName(
    what,
    name,
    own.map(({ path }) => path),
  );
}

/** One without a name goes by `system on line 12`, or by `line 12`. */
export function findQuery(reports: Report[], name: string, ...kinds: Query["what"][]): Located<Query> {
  const candidates = reports.flatMap((report) =>
    report
      .all("query")
      .filter(({ what }) => kinds.includes(what))
      .map((item) => ({
        report,
        item,
        path: item.entity && report.hasName(item.entity) ? report.path(item.entity) : report.label(item),
      })),
  );
  const what = kinds.join(" or ");
  const found =
    byPath(what, name.replace(/^the /, ""), candidates).at(-1) ??
    candidates.findLast(({ item }) => name === `line ${item.line}`);
  if (found) return found;
  for (const report of reports) {
    const refused = report.all("refused").find(({ entity, line, what: its }) => {
      const paths = [
        `line ${line}`,
        `${its} on line ${line}`,
        entity && report.path(entity),
        entity && report.name(entity),
      ];
      return paths.includes(name.replace(/^(the |::)/, ""));
    });
    if (refused) throw new Refusal(report, refused);
  }
  throw unknownName(
    what,
    name,
    candidates.map(({ path }) => path),
  );
}

/** A component, or a pair such as `(Likes, Bob)`. */
export function findComponent(report: Report, name: string): { component: Entity; target?: Entity } {
  const [, first = name, second] = /^\(\s*(.+?)\s*,\s*(.+?)\s*\)$/.exec(name) ?? [];
  const component = findEntity([report], first, undefined, "component").item;
  return second ? { component, target: findEntity([report], second).item } : { component };
}
