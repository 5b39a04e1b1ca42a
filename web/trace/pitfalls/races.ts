// Workers that race. An inquiry finds them, since it sees every read and write.
import type { FindingOf, RaceAccess } from "../../engine/findings.ts";
import type { Trace } from "../../engine/trace.ts";
import { lineOf } from "../base/words.ts";
import { inLanguage } from "../state/calls.ts";
import { stageName } from "../state/stages.ts";
import { Report } from "../why/report.ts";
import type { Finding } from "./finding.ts";

type Race = FindingOf<"race">;
type Words = ReturnType<Finding["describe"]>;

/** `Worker 0 of Collect writes total on line 12, and worker 1 reads it on line 14.` */
function bothAccesses(
  report: Report,
  { earlier, later }: Race,
  verb: (access: RaceAccess) => string,
  what: string,
): string {
  const [first, second] = [report.name(earlier.system), report.name(later.system)];
  const isSameDeed = verb(earlier) === verb(later);
  if (isSameDeed && earlier.system === later.system && lineOf(earlier) === lineOf(later))
    return `Workers ${earlier.worker} and ${later.worker} of ${first} both ${verb(later)} ${what}, on ${lineOf(later)}.`;
  const other = `worker ${later.worker}${earlier.system === later.system ? "" : ` of ${second}`}`;
  const deed = isSameDeed ? "does so too" : `${verb(later)}s it`;
  return `Worker ${earlier.worker} of ${first} ${verb(earlier)}s ${what} on ${lineOf(earlier)}, and ${other} ${deed} on ${lineOf(later)}.`;
}

function raceForQueue(report: Report, race: Race, stage: number): Words {
  const stageOfWorker = inLanguage(report.trace, "the worker's own stage, as in `e.mut(it)`", "`it->world`");
  return {
    title: "Two workers queue on one stage",
    text: `${bothAccesses(report, race, () => "queue", `a command on ${stageName(stage)}`)} A queue has no lock, so in flecs commands can be lost, or the program can crash.`,
    advice: `Make the change through ${stageOfWorker}. A handle from outside the system, and a new name from anywhere, go to stage 0.`,
  };
}

function raceForValue(report: Report, race: Race): Words {
  const { entity, id, variable, earlier, later } = race;
  const component = entity !== undefined && `${report.name(entity)}'s ${report.id(id)}`;
  const what = component || (variable ? `\`${variable}\`` : "an object on the heap");
  const outcome =
    earlier.writes && later.writes
      ? "an update can be lost"
      : "the reader can find the old value, the new one or half of each";
  const guards = inLanguage(report.trace, "a std::atomic or a std::mutex", "ecs_os_ainc or a mutex");
  return {
    title: "Two workers race for a value",
    text: `${bothAccesses(report, race, ({ writes }) => (writes ? "write" : "read"), what)} They take turns here, but in flecs they run at the same time until the next sync point, so ${outcome}.`,
    advice: component
      ? "Let a worker change only the rows that it is given. Change any other entity, or a singleton, in a system that is not multi_threaded."
      : `Give each worker a copy of its own, by its stage's id, or guard it with ${guards}.`,
  };
}

export function* racePitfalls(inquiry: Trace): Generator<Finding> {
  for (const race of inquiry.findings ?? []) {
    if (race.kind !== "race") continue;
    const describe = (): Words => {
      const report = new Report(inquiry, race.world);
      return race.stage === undefined ? raceForValue(report, race) : raceForQueue(report, race, race.stage);
    };
    yield { kind: "race", step: race.later.step, place: race.later, describe };
  }
}
