import { BUILDS, describeBuild } from "../engine/builds.ts";
import { compareAgainst } from "./against/commands.ts";
import { check } from "./check.ts";
import { compare } from "./compare.ts";
import { exportPage } from "./export.ts";
import { open } from "./open.ts";
import { type OptionName, type Options, specOf } from "./options.ts";
import { record } from "./record.ts";
import { run, trace } from "./run.ts";
import { QUESTION_HELP, why } from "./why.ts";

export interface Command {
  name: string;
  operand: "FILE" | "DIR";
  /** What follows the operand. */
  words?: string;
  summary: string;
  details: string[];
  options: OptionName[];
  /** The pages say how their programs are to be read, so no option does. */
  readsPages?: true;
  /** Resolves to the exit status. */
  run(paths: [string, ...string[]], options: Options): Promise<number>;
}

const READING_OPTIONS: OptionName[] = ["include", "define", "exclude", "data", "stub", "input", "fix", "language"];
export const optionsOf = ({ options, readsPages }: Pick<Command, "options" | "readsPages">): OptionName[] =>
  readsPages ? options : [...options, ...READING_OPTIONS];

const FILE_HELP = "Name a program by its file, its source files or its folder. A FILE of - is standard input.";
const FAILS_WITH_PROGRAM = "Exits 1 if the program is refused, aborts or hits a limit.";

export const COMMANDS: Command[] = [
  {
    name: "run",
    operand: "FILE",
    summary: "Print the program's output",
    details: [FAILS_WITH_PROGRAM],
    options: ["build", "observer-order", "stop-after", "raise-limits"],
    run,
  },
  {
    name: "trace",
    operand: "FILE",
    summary: "Print the trace as JSON",
    details: [`${FAILS_WITH_PROGRAM} The trace is printed all the same.`],
    options: ["build", "observer-order", "max-steps", "stop-after", "raise-limits", "frames"],
    run: trace,
  },
  {
    name: "compare",
    operand: "FILE",
    summary: "Show where two builds differ",
    details: [
      "As diff does, exits 0 if they agree, 1 if they differ, and 2 if the program is refused or hits a limit.",
      "Across versions of flecs, the newer build runs the program as its fix would migrate it.",
      "With --against, compares each build with your flecs instead, and exits 0 if one of them agrees.",
    ],
    options: ["builds", "against", "timeout", "observer-order", "max-steps", "stop-after", "raise-limits"],
    run: (paths, options) =>
      options.against ? compareAgainst(paths, options.against, options) : compare(paths, options),
  },
  {
    name: "why",
    operand: "FILE",
    words: "QUESTION",
    summary: "Say why something happens in the program, or does not",
    details: [
      ...QUESTION_HELP,
      "Exits 0 if it is so, 1 if it is not, and 2 if a name does not exist or the program is refused.",
    ],
    options: ["frame", "line", "after", "before", "json", "build", "observer-order", "stop-after", "raise-limits"],
    run: why,
  },
  {
    name: "check",
    operand: "DIR",
    summary: "Compare each X.cpp's output with its X.out or X.BUILD.out",
    details: [
      "X.c counts too, and a folder with a main.c or main.cpp is one program.",
      "Takes any number of folders and files. Output counts through a line END, if there is one.",
      'A program must run to its end, or abort on a line marked "// aborts here". Exits 1 if any fails.',
      "With --against, your flecs gives the expected output, and one build must agree with it on every program.",
    ],
    options: ["update", "against", "timeout", "build", "observer-order", "stop-after", "raise-limits"],
    run: check,
  },
  {
    name: "open",
    operand: "FILE",
    summary: "Serve the debugger on this machine, and reload it on save",
    details: ["Listens on 127.0.0.1 only, until you press Ctrl+C."],
    options: ["build", "step", "port", "no-browser"],
    run: open,
  },
  {
    name: "export",
    operand: "FILE",
    summary: "Write the debugger and the program as one page that works from disk",
    details: ["Needs -o. Exits 1, and writes nothing, if the program is refused."],
    options: ["output", "build", "step"],
    run: exportPage,
  },
  {
    name: "record",
    operand: "FILE",
    summary: "Write each build's trace, for a page that is read without the engine",
    details: [
      "X.cpp gives X.traces.json, unless -o names a file. Exits 1, and writes nothing, if the program is refused.",
    ],
    options: ["output"],
    run: record,
  },
  {
    name: "site",
    operand: "DIR",
    summary: "Check the debuggers and links in a built site, and add the files that they need",
    details: [
      "Run it on the folder of HTML that MkDocs, Sphinx, mdBook, Doxygen or another generator has written.",
      "It can be run again. Exits 1, and writes nothing, if a program is refused or a link or block is false.",
    ],
    options: [],
    readsPages: true,
    // Its HTML parser would slow the start of every other command.
    run: async (folders) => (await import("./site.ts")).site(folders),
  },
];

function twoColumns(rows: [string, string][]): string[] {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`);
}

const optionLines = (names: OptionName[]): string[] =>
  twoColumns(
    names.map((name) => {
      const { short, value, help } = specOf(name);
      return [`${short ? `-${short},` : "   "} --${name}${value ? ` ${value}` : ""}`, help];
    }),
  );

export const generalHelp = (): string[] => [
  "Runs a small flecs program, in C or C++, on an independent engine, and shows what happens in it.",
  "",
  "Usage: flecs-debugger COMMAND FILE [OPTIONS]",
  "",
  "Commands:",
  ...twoColumns(COMMANDS.map(({ name, operand, summary }) => [`${name} ${operand}`, summary])),
  "",
  "Options:",
  ...optionLines(["build", "include", "define", "stub", "fix", "help", "version"]),
  "",
  FILE_HELP,
  "Each command has its own --help.",
  ...BUILDS.map(describeBuild),
];

export const commandHelp = ({ name, operand, words, summary, details, ...rest }: Command): string[] => [
  `Usage: flecs-debugger ${name} ${operand}...${words ? ` ${words}` : ""} [OPTIONS]`,
  "",
  `${summary}.`,
  ...(operand === "FILE" ? [FILE_HELP] : []),
  ...details,
  "",
  "Options:",
  ...optionLines([...optionsOf(rest), "help"]),
];
