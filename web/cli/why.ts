import type { Question } from "../trace/why/answer.ts";
import { EXIT, Failure } from "./failure.ts";
import type { Options } from "./options.ts";
import { readProgram } from "./program.ts";
import { engineWithProgress } from "./progress.ts";
import { say } from "./terminal.ts";

type Flag = "frame" | "line" | "after" | "before";

interface Form {
  names: string[];
  /** The first of these may also simply follow the names. */
  needs?: Flag;
  takes?: Flag[];
  help: string;
}

const QUESTIONS: Record<Question["ask"], Form> = {
  first: {
    names: ["where"],
    takes: ["after", "before", "line"],
    help: 'a value meets a condition, such as "Health.hp < 0"',
  },
  value: { names: ["entity", "component"], takes: ["frame"], help: "the entity has the component; says what wrote it" },
  entities: { names: ["query"], takes: ["frame"], help: 'any entity matches a query, such as "Position, !Frozen"' },
  read: { names: [], needs: "line", takes: ["frame"], help: "a get on that line misses a command in the queue" },
  match: { names: ["query", "entity"], takes: ["frame"], help: "the system or query matches the entity" },
  run: { names: ["system"], needs: "frame", help: "the system's callback is called" },
  order: { names: ["system", "other"], help: "the system comes before the other" },
  sync: { names: ["system"], needs: "frame", help: "the queue is merged just before the system" },
  deleted: { names: ["entity"], help: "the entity is deleted" },
  observe: { names: ["observer"], needs: "line", help: "the observer is called for what the line does" },
  tables: { names: [], help: "tables differ only in a pair's target" },
  pitfalls: { names: [], help: "the run has a known pitfall" },
};

const FLAGS: Flag[] = ["frame", "line", "after", "before"];

function usage(ask: Question["ask"]): string {
  const { names, needs, takes = [] } = QUESTIONS[ask];
  const flags = [...(needs ? [`--${needs} N`] : []), ...takes.map((flag) => `[--${flag} N]`)];
  return [ask, ...names.map((name) => name.toUpperCase()), ...flags].join(" ");
}

const ASKS = Object.keys(QUESTIONS) as Question["ask"][];
const USAGE_WIDTH = 36;

function helpFor(ask: Question["ask"]): string[] {
  const [form, { help }] = [usage(ask), QUESTIONS[ask]];
  return form.length < USAGE_WIDTH
    ? [`  ${form.padEnd(USAGE_WIDTH)}${help}`]
    : [`  ${form}`, `  ${"".padEnd(USAGE_WIDTH)}${help}`];
}

export const QUESTION_HELP = ["", ...ASKS.flatMap(helpFor), ""];

function readQuestion([word, ...given]: string[], options: Options): Question {
  const ask = ASKS.find((each) => each === word);
  if (!ask) {
    const start = word === undefined ? "why needs a question" : `there is no question "${word}"`;
    throw new Failure(`${start}: the questions are ${ASKS.join(", ")}`);
  }
  const { names, needs, takes = [] } = QUESTIONS[ask];
  const flags = needs ? [needs, ...takes] : takes;
  const misuse = new Failure(`ask it like this: flecs-debugger why FILE ${usage(ask)}`);
  const last = given.length === names.length + 1 && ask !== "first" && flags.length ? given.pop() : undefined;
  if (given.length !== names.length) throw misuse;
  const question: Record<string, string | number | undefined> = Object.fromEntries(
    names.map((name, at) => [name, given[at]]),
  );
  for (const flag of FLAGS) {
    const text = options[flag]?.toString() ?? (flag === flags[0] ? last : undefined);
    if (text === undefined && flag !== needs) continue;
    const [, file, digits] = /^(?:(.+):)?(\d+)$/.exec(text ?? "") ?? [];
    if (digits === undefined || !flags.includes(flag)) throw misuse;
    Object.assign(question, { [flag]: Number(digits) }, file && { file });
  }
  return { ask, ...question } as Question;
}

export async function why(words: string[], options: Options): Promise<number> {
  const start = Math.max(
    words.findIndex((word, at) => at > 0 && Object.hasOwn(QUESTIONS, word)),
    1,
  );
  const question = readQuestion(words.slice(start), options);
  const program = await readProgram(words.slice(0, start), options);
  const { source, setting } = program;
  const { build = program.build, observerOrder, stopAfterFrames, raiseLimits } = options;
  const engine = await engineWithProgress();
  const answer = await engine
    .why(source, question, { ...setting, build, observerOrder, stopAfterFrames, raiseLimits })
    .catch((error: Error) => {
      throw error instanceof TypeError ? error : new Failure(error.message);
    });
  process.exitCode = answer.holds ? EXIT.ok : EXIT.failed;
  say(options.json ? [JSON.stringify(answer)] : answer.text.split("\n"));
  return process.exitCode;
}
