// Answers a question by running the program, as often as that takes.

import { frameLimitFor } from "../../engine/frame-limit.ts";
import type { TraceOptions } from "../../engine/trace.ts";
import { lineOf, sentences } from "../base/words.ts";
import { searchPitfalls } from "../pitfalls/search.ts";
import { isWindow, withoutBulk } from "../record/outline.ts";
import type { Answer, Question } from "./answer.ts";
import { answerEntities, answerFirst, answerRead, answerValue } from "./ask-values.ts";
import { whyDeleted } from "./deletion.ts";
import { inquire, type Run, upToFrame } from "./inquire.ts";
import { whyMatch } from "./match.ts";
import { findEntity, findQuery, Refusal } from "./names.ts";
import { whyObserved } from "./observed.ts";
import { whyOrder, whyRun, whySync } from "./pipeline.ts";
import type { Query, Report } from "./report.ts";
import { programTables, tableCensus } from "./tables.ts";

const FIELDS: Record<Question["ask"], string[]> = {
  match: ["query", "entity", "frame?"],
  run: ["system", "frame"],
  order: ["system", "other"],
  sync: ["system", "frame"],
  deleted: ["entity"],
  observe: ["observer", "line", "file?"],
  first: ["where", "after?", "before?", "line?", "file?"],
  value: ["entity", "component", "frame?"],
  entities: ["query", "frame?"],
  read: ["line", "file?", "frame?"],
  tables: [],
  pitfalls: [],
};

const ANSWER_FIELDS: (keyof Answer)[] = ["holds", "text", "step", "frame", "line", "file", "entity", "entities"];

function check(question: Question): void {
  const ask = question?.ask;
  if (!Object.hasOwn(FIELDS, ask))
    throw new RangeError(`ask must be one of ${Object.keys(FIELDS).join(", ")}, not "${ask}"`);
  for (const field of FIELDS[ask]) {
    const name = field.replace("?", "");
    const value = (question as Record<string, unknown>)[name];
    if (value === undefined && field !== name) continue;
    if (name === "after" || name === "before") {
      if (!Number.isInteger(value) || (value as number) < 0)
        throw new RangeError(`${name} must be a step's number, not ${value}`);
    } else if (name !== "frame" && name !== "line") {
      if (typeof value !== "string") throw new TypeError(`"${ask}" needs ${name}, as a string`);
    } else if (!Number.isInteger(value) || (value as number) < 1 || (value as number) >= 2 ** 31)
      throw new RangeError(`"${ask}" needs a ${name}, counted from 1${value === undefined ? "" : `, not ${value}`}`);
  }
}

async function answerMatch(run: Run, { query, entity, frame }: Question & { ask: "match" }): Promise<Answer> {
  const { world, found, subject, brief } = await upToFrame(run, { frame }, (reports, isBrief) => {
    const { report, item } = findQuery(reports, query, "system", "query");
    const step = frame ? report.looksAt(item)[0]?.step : undefined;
    return { world: report.world, found: item, subject: findEntity([report], entity, step).item, brief: isBrief };
  });
  const reports = await inquire(run, { frame, entity: subject, world, brief });
  const report = reports.find((each) => each.world === world) as Report;
  // Each run numbers its ids afresh, so the query's terms are those of this one.
  return whyMatch(report, report.query(found.query) as Query, subject, frame);
}

async function answerDeleted(run: Run, name: string): Promise<Answer> {
  const { report, item: entity } = findEntity(await inquire(run, {}), name);
  const namesakes = report
    .all("entity")
    .filter((each) => !each.renamed && report.path(each.entity) === report.path(entity));
  const reports = await inquire(run, { entity, world: report.world });
  const answer = whyDeleted(reports.find(({ world }) => world === report.world) as Report, entity);
  const note = namesakes.length > 1 && `This is the last of ${namesakes.length} entities that have had that name.`;
  return { ...answer, text: sentences(answer.text, note) };
}

async function answerTables(run: Run): Promise<Answer> {
  const [report] = await inquire(run, { tables: true });
  if (!report) return { holds: false, text: "The program makes no world." };
  const { paragraphs, families } = tableCensus(report.trace, programTables(report), (entity) => report.name(entity));
  return { holds: families.some((family) => family.hasTwins), text: sentences(...paragraphs, report.ending) };
}

/** In steps. Only the outline itself is wanted. */
const OUTLINE_WINDOW = 25_000;

async function answerPitfalls(run: Run): Promise<Answer> {
  await inquire(run, { step: 0, brief: true });
  const first = await run({});
  const outlined = first.truncated ? await run({ outline: OUTLINE_WINDOW }) : first;
  const isLong = isWindow(outlined);
  const part = isLong ? withoutBulk(outlined) : {};
  const { pitfalls, caveat } = await searchPitfalls(isLong ? await run(part) : first, (options) =>
    run(options.inquiry ? options : { ...options, ...part }),
  );
  const texts = pitfalls.map((each) => `${each.title} (${lineOf(each)}). ${each.text} ${each.advice}`);
  const text = sentences(texts.join("\n") || "None of the known pitfalls occurs in this run.", caveat);
  return { holds: pitfalls.length > 0, text, step: pitfalls[0]?.step };
}

async function answer(run: Run, question: Question): Promise<Answer> {
  switch (question.ask) {
    case "match":
      return answerMatch(run, question);
    case "run":
    case "sync":
      return upToFrame(run, { frame: question.frame, pitfalls: question.ask === "sync" }, (reports) => {
        const { report, item } = findQuery(reports, question.system, "system");
        return (question.ask === "run" ? whyRun : whySync)(report, item, question.frame);
      });
    case "order":
      return upToFrame(run, {}, (reports) => {
        const { report, item } = findQuery(reports, question.system, "system");
        return whyOrder(report, item, findQuery([report], question.other, "system").item);
      });
    case "deleted":
      return answerDeleted(run, question.entity);
    case "observe":
      return upToFrame(run, { line: question.line, file: question.file }, (reports) =>
        whyObserved(run, findQuery(reports, question.observer, "observer"), question),
      );
    case "first":
      return answerFirst(run, question);
    case "value":
      return answerValue(run, question);
    case "entities":
      return answerEntities(run, question);
    case "read":
      return answerRead(run, question);
    case "tables":
      return answerTables(run);
    default:
      return answerPitfalls(run);
  }
}

/** A name that does not exist is a RangeError, which lists near ones. A program that is refused is an Error. */
export async function why(runWith: Run, question: Question, options: TraceOptions): Promise<Answer> {
  check(question);
  const frame = ("frame" in question && question.frame) || 0;
  const limit = options.stopAfterFrames === undefined && {
    stopEndlessAfter: Math.max(frameLimitFor(options.input), frame),
  };
  // An answer is about the whole run, whichever part of it the caller would record.
  const { frames: _frames, maxSteps: _steps, only: _only, window: _window, ...program } = options;
  const run: Run = (more) => runWith({ ...limit, ...program, ...more });
  const found = await answer(run, question).catch((error: unknown): Answer => {
    if (error instanceof Refusal) return { holds: false, text: error.message, step: error.step };
    throw error;
  });
  const fields = ANSWER_FIELDS.filter((field) => found[field] !== undefined).map((field) => [field, found[field]]);
  return Object.fromEntries(fields) as Answer;
}
