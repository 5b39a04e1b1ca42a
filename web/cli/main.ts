#!/usr/bin/env node
import { version } from "../../package.json";
import { COMMANDS, commandHelp, generalHelp, optionsOf } from "./commands.ts";
import { EXIT, Failure } from "./failure.ts";
import { readOptions, splitArguments } from "./options.ts";
import { complain, say } from "./terminal.ts";

async function main(args: string[]): Promise<number> {
  const { given, words } = splitArguments(args);
  const wantsHelp = given.has("help") || words[0] === "help";
  const [name, ...paths] = words[0] === "help" ? words.slice(1) : words;
  const command = COMMANDS.find((candidate) => candidate.name === name);
  if (name !== undefined && !command) {
    const guess = /\.\w+$/.test(name)
      ? `did you mean "flecs-debugger run ${name}"?`
      : `the commands are ${COMMANDS.map((known) => known.name).join(", ")}`;
    throw new Failure(`there is no command "${name}": ${guess}`);
  }
  if (wantsHelp || given.has("version")) {
    say(!wantsHelp ? [version] : command ? commandHelp(command) : generalHelp());
    return EXIT.ok;
  }
  if (!command) {
    complain(generalHelp());
    return EXIT.trouble;
  }

  const foreign = [...given.keys()].find((option) => !optionsOf(command).includes(option));
  if (foreign) throw new Failure(`${name} has no option --${foreign} (see flecs-debugger ${name} --help)`);
  const [path, ...others] = paths;
  if (path === undefined)
    throw new Failure(`${name} needs a ${command.operand}: flecs-debugger ${name} ${command.operand}`);
  return command.run([path, ...others], readOptions(given));
}

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") complain([`flecs-debugger: cannot write the output: ${error.message}`]);
  process.exit(error.code === "EPIPE" ? undefined : EXIT.trouble);
});

process.exitCode = await main(process.argv.slice(2)).catch((error: unknown) => {
  const details = error instanceof Error ? error.stack : error;
  complain(
    error instanceof Failure
      ? [`flecs-debugger: ${error.message}`, ...error.details]
      : `flecs-debugger: internal error: ${details}`.split("\n"),
  );
  return EXIT.trouble;
});
