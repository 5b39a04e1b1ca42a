import { createEngine } from "../library/node.ts";
import type { Question } from "../trace/why/answer.ts";
import { EXIT, Failure } from "./failure.ts";
import type { Options } from "./options.ts";
import { readProgram } from "./program.ts";
import { say } from "./terminal.ts";

const QUESTIONS: Record<Question["ask"], { names: string[]; flag?: string; help: string }> = {
  match: { names: ["query", "entity"], flag: "[--frame N]", help: "the system or query matches the entity" },
  run: { names: ["system"], flag: "--frame N", help: "the system's callback is called" },
  order: { names: ["system", "other"], help: "the system comes before the other" },
  sync: { names: ["system"], flag: "--frame N", help: "the queue is merged just before the system" },
  deleted: { names: ["entity"], help: "the entity is deleted" },
  observe: { names: ["observer"], flag: "--line N", help: "the observer is called for what the line does" },
  tables: { names: [], help: "tables differ only in a pair's target" },
  pitfalls: { names: [], help: "the run has a known pitfall" },
};

function usage(ask: Question["ask"]): string {
  const { names, flag } = QUESTIONS[ask];
  return [ask, ...names.map((name) => name.toUpperCase()), ...(flag ? [flag] : [])].join(" ");
}

const ASKS = Object.keys(QUESTIONS) as Question["ask"][];

export const QUESTION_HELP = ["", ...ASKS.map((ask) => `  ${usage(ask).padEnd(32)}${QUESTIONS[ask].help}`), ""];

function readQuestion([word, ...given]: string[], options: Options): Question {
  const ask = ASKS.find((each) => each === word);
  if (!ask) {
    const start = word === undefined ? "why needs a question" : `there is no question "${word}"`;
    throw new Failure(`${start}: the questions are ${ASKS.join(", ")}`);
  }
  const { names, flag = "" } = QUESTIONS[ask];
  // The number may also simply follow the names.
  const last = flag && given.length === names.length + 1 ? given.pop() : undefined;
  const takes = flag.includes("line") ? "line" : flag && "frame";
  const number = takes ? (options[takes]?.toString() ?? last) : undefined;
  const [, file, digits] = /^(?:(.+):)?(\d+)$/.exec(number ?? "") ?? [];
  const isForeign = (["frame", "line"] as const).some((name) => name !== takes && options[name] !== undefined);
  const lacksNumber = digits === undefined && (flag.startsWith("--") || number !== undefined);
  if (given.length !== names.length || isForeign || lacksNumber)
    throw new Failure(`ask it like this: flecs-debugger why FILE ${usage(ask)}`);
  const fields = Object.fromEntries(names.map((name, at) => [name, given[at]]));
  return { ask, ...fields, ...(digits && { [takes]: Number(digits) }), ...(file && { file }) } as Question;
}

export async function why(words: string[], options: Options): Promise<number> {
  const start = Math.max(
    words.findIndex((word, at) => at > 0 && Object.hasOwn(QUESTIONS, word)),
    1,
  );
  const question = readQuestion(words.slice(start), options);
  const { source, setting } = await readProgram(words.slice(0, start), options);
  const { build, observerOrder, stopAfterFrames } = options;
  const engine = await createEngine();
  const answer = await engine
    .why(source, question, { ...setting, build, observerOrder, stopAfterFrames, endAfterStop: true })
    .catch((error: Error) => {
      throw error instanceof TypeError ? error : new Failure(error.message);
    });
  process.exitCode = answer.holds ? EXIT.ok : EXIT.failed;
  say(options.json ? [JSON.stringify(answer)] : answer.text.split("\n"));
  return process.exitCode;
}
