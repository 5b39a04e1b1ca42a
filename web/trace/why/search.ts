// The moments of a whole run at which a condition comes to hold. The engine lists only those around one step.
import type { Hit, Inquiry, Place } from "../../engine/findings.ts";
import type { Direction } from "../navigation/navigate.ts";
import { checkCondition, parseCondition } from "./condition.ts";
import type { Inquire, Report } from "./report.ts";

export interface Hits {
  report: Report;
  /** In the order of the run. The very first is always among them. */
  listed: Hit[];
  count: number;
}

export class Search {
  private readonly inquire: Inquire;
  private readonly where: string;
  private readonly place: Place | undefined;
  private latest: Hits | undefined;

  /** With a `place`, the moments are those at which the program reaches that line. */
  constructor(inquire: Inquire, where: string, place?: Place) {
    this.inquire = inquire;
    this.where = where;
    this.place = place;
  }

  /** Rejects with a RangeError if the condition means nothing. */
  async around(step: number): Promise<Hits> {
    const where = parseCondition(this.where);
    const inquiry: Inquiry = { topic: "search", where, step, line: this.place?.line, file: this.place?.file };
    const report = await this.inquire(inquiry);
    checkCondition(report, where, this.place !== undefined);
    const { hits = [], count = 0 } = report.all("search")[0] ?? {};
    this.latest = { report, listed: hits.toSorted((a, b) => a.step - b.step), count };
    return this.latest;
  }

  /** The nearest moment after or before a step, and the list that it is from. */
  async next(step: number, direction: Direction): Promise<{ hits: Hits; hit: Hit | undefined }> {
    const last = direction > 0 ? step : step - 1;
    const neighbours = ({ listed }: Hits): (Hit | undefined)[] => [
      listed.findLast((hit) => hit.step <= last),
      listed.find((hit) => hit.step > last),
    ];
    const hasNoGap = (hits: Hits): boolean => {
      const [before, after] = neighbours(hits);
      return (after?.number ?? hits.count) === (before?.number ?? -1) + 1;
    };
    const hits = this.latest && hasNoGap(this.latest) ? this.latest : await this.around(Math.max(last, 0));
    return { hits, hit: neighbours(hits)[direction > 0 ? 1 : 0] };
  }
}
