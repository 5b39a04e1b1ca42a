// Answers the questions about values and entities, by running the program as often as that takes.
import type { Entity } from "../../engine/trace.ts";
import { counted, lineOf, sentences } from "../base/words.ts";
import { callName } from "../state/calls.ts";
import { idText } from "../state/labels.ts";
import type { Answer, Question } from "./answer.ts";
import { checkCondition, parseCondition } from "./condition.ts";
import { storedValue, trailOf } from "./derivation.ts";
import { entitiesText } from "./entities.ts";
import { inquire, inquirer, type Run, upToFrame } from "./inquire.ts";
import { findComponent, findEntity } from "./names.ts";
import { momentOf } from "./origin.ts";
import { explainReads } from "./reads.ts";
import type { Report } from "./report.ts";
import { hitText, whyValue } from "./values.ts";

type Asking<Ask extends Question["ask"]> = Question & { ask: Ask };

const MAX_READS_TOLD = 3;

const nameToAskBy = (report: Report, entity: Entity): string =>
  report.hasName(entity) ? report.path(entity) : idText(entity);

const endOf = (frame: number | undefined): string => `at the end of ${frame ? `frame ${frame}` : "the run"}`;

const pastTheEnd = ({ frames, ending }: Report, frame: number): Answer => ({
  holds: false,
  text: sentences(
    `There is no frame ${frame}: the run has ${frames ? `only ${counted(frames, "frame")}` : "no frames"}.`,
    ending,
  ),
});

export async function answerFirst(
  run: Run,
  { where: text, after, before, line, file }: Asking<"first">,
): Promise<Answer> {
  const where = parseCondition(text);
  if (!where.length && !line) throw new RangeError('"first" needs a condition, such as Health.hp < 0');
  const step = before === undefined ? after : Math.max(before - 1, 0);
  const all = await inquirer(run)({ topic: "search", where, line, file, step, brief: before === undefined });
  checkCondition(all, where, Boolean(line));
  const hits = all
    .all("search")[0]
    ?.hits.filter((each) => each.step > (after ?? -1) && each.step < (before ?? Infinity));
  const hit = before === undefined ? hits?.[0] : hits?.at(-1);
  const range = [after !== undefined && ` after step ${after}`, before !== undefined && ` before step ${before}`]
    .filter(Boolean)
    .join(" and");
  const condition = `\`${text.trim()}\``;
  if (!hit) {
    const none = line
      ? `The program does not reach ${lineOf({ line, file })}${where.length ? ` while ${condition} holds` : ""}`
      : range
        ? `No entity comes to meet ${condition}`
        : `No entity ever meets ${condition}`;
    return { holds: false, text: sentences(`${none}${range}.`, all.ending) };
  }
  const report = all.inWorld(hit.world);
  const moment = momentOf(hit.origin);
  const trail =
    hit.entity &&
    hit.id !== undefined &&
    (await trailOf(inquirer(run), storedValue(report, hit.entity, hit.id, hit.step), hit.origin));
  const start = `${where.length ? `${condition} holds` : "The line is reached"} ${before === undefined ? "first" : "last"}${range}`;
  return {
    holds: true,
    text: sentences(
      `${start} ${moment.frame ? `in frame ${moment.frame}` : `at step ${hit.step}`}.`,
      hitText(report, hit),
      trail ? trail.text : "",
    ),
    step: hit.step,
    ...moment,
    entity: hit.entity ? nameToAskBy(report, hit.entity) : undefined,
  };
}

export async function answerValue(
  run: Run,
  { entity: name, component: componentName, frame }: Asking<"value">,
): Promise<Answer> {
  const cell = await upToFrame(run, { topic: "value", frame }, (reports, brief) => {
    const { report, item } = findEntity(reports, name, brief ? reports[0]?.all("end")[0]?.step : undefined);
    return { world: report.world, entity: item, brief, ...findComponent(report, componentName) };
  });
  const answerFor = async (entity: Entity): Promise<Answer> => {
    const report = await inquirer(run)({ topic: "value", frame, ...cell, entity });
    const [found] = report.all("last-change");
    if (!found) return pastTheEnd(report, frame ?? 0);
    if (!found.alive && !report.all("creation").length && !report.hasName(entity) && !cell.brief)
      throw new RangeError(`no entity has the id ${idText(entity)}`);
    if (found.holder) {
      const inherited = await answerFor(found.holder);
      const text = `${report.leadingName(entity)} inherits its ${componentName} from the prefab ${report.name(found.holder)}. ${inherited.text}`;
      return { ...inherited, text };
    }
    const answer = whyValue(report, entity, componentName, found, endOf(frame));
    const { world, component, target } = cell;
    const trail =
      found.change &&
      (await trailOf(
        inquirer(run),
        { world, entity, component, target, step: found.change.step },
        found.change.origin,
      ));
    return { ...answer, text: sentences(answer.text, trail?.text, !frame && report.ending) };
  };
  return answerFor(cell.entity);
}

export function answerEntities(run: Run, { query, frame }: Asking<"entities">): Promise<Answer> {
  if (!query.trim()) throw new RangeError('"entities" needs a query, such as Position, !Frozen');
  return upToFrame(run, { topic: "entities", query, frame }, (reports) => {
    const answers = reports.flatMap((report) => report.all("entities").map((found) => ({ report, found })));
    // Of several worlds, the first in which something matches, or else one that knows the query's names.
    const best =
      answers.find(({ found }) => found.entities.length) ?? answers.find(({ found }) => !found.refusal) ?? answers[0];
    if (!reports[0]) throw new RangeError("the program makes no world");
    if (!best && !frame) throw new RangeError(reports[0].interruption ?? "flecs refuses this query");
    if (!best) return { ...pastTheEnd(reports[0], frame ?? 0), entities: [] };
    const { report, found } = best;
    const world = reports.length > 1 ? ` in world ${report.world + 1}` : "";
    return {
      holds: found.entities.length > 0,
      text: sentences(entitiesText(report, found, endOf(frame) + world), !frame && report.ending),
      step: found.step,
      entities: found.entities.map((entity) => nameToAskBy(report, entity)),
    };
  });
}

export async function answerRead(run: Run, { line, file, frame }: Asking<"read">): Promise<Answer> {
  const reports = await inquire(run, { topic: "reads", line, file, frame, brief: true });
  const all = reports.flatMap(explainReads);
  const misses = all.filter(({ missed }) => missed);
  const told = misses.length ? misses : all;
  const [first] = told;
  if (!first) {
    const [get, has] = ["get", "has"].map((call) => callName(reports[0]?.trace ?? {}, call));
    return {
      holds: false,
      text: `No ${get} or ${has} runs on ${lineOf({ line, file })}${frame ? ` in frame ${frame}` : ""}.`,
    };
  }
  const text = sentences(
    ...told.slice(0, MAX_READS_TOLD).map((each) => each.text),
    told.length > MAX_READS_TOLD && "The line's other reads are not listed.",
  );
  return { holds: misses.length > 0, text, step: first.step, ...momentOf(first.read.origin) };
}
