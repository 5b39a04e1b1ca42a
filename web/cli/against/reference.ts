// Runs the user's own command, which compiles a program against their flecs and runs it.
import { spawn } from "node:child_process";
import { constants } from "node:os";
import { resolve } from "node:path";
import { cannot, Failure } from "../failure.ts";
import { linesOf } from "../lines.ts";

/** What a program did with the user's flecs. */
export interface Reference {
  /** Without flecs's own log. */
  output: string;
  /** `aborted` is an assertion on misuse. `crashed` is one on flecs's own state, or any other signal. */
  ending: "finished" | "aborted" | "crashed" | "endless";
  /** flecs's fatal message, or whatever else is known about the ending. */
  detail?: string | undefined;
  /** Whether the log had records of the level at which a program can write to it. */
  logged?: boolean;
}

export const DEFAULT_TIMEOUT_SECONDS = 120;
/** Far above the engine's own limit on output. */
const MAX_OUTPUT_BYTES = 64 * 2 ** 20;
const SHOWN_ERROR_LINES = 12;
/** A shell reports a signal as this plus its number. */
const SIGNAL_STATUS = 128;
const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

// flecs logs to standard output. A record is known by its colour or, without colours, by its file and line.
const COLOUR = "\\x1b\\[[\\d;]+m";
const logged = (levels: string): string =>
  `(?:${COLOUR}(?:${levels})${COLOUR}: |(?:${levels}): (?=\\S+\\.[ch]p*: \\d+: ))`;
const LOG_RECORD = new RegExp(`${logged("info|warning|error")}.*\\n?`, "g");
/** A stack dump follows it. */
const FATAL_RECORD = new RegExp(`${logged("fatal")}(.*)`);

/** Takes flecs's log out of what a program printed. */
export function withoutLog(printed: string): { output: string; fatal?: string | undefined } {
  const fatal = FATAL_RECORD.exec(printed);
  return {
    output: printed.slice(0, fatal?.index).replace(LOG_RECORD, "").replaceAll("\r\n", "\n"),
    fatal: fatal?.[1]?.replace(new RegExp(COLOUR, "g"), ""),
  };
}

interface Exit {
  stdout: string;
  stderr: string;
  /** As a shell gives it. */
  status: number;
  /** Why it was stopped from here. */
  stopped?: string | undefined;
}

/**
 * The files are the shell's arguments, so no name is ever read as code.
 * @public tests/fidelity loads it as it runs.
 */
export function execute(command: string, files: string[], seconds: number): Promise<Exit> {
  return new Promise<Exit>((done, fail) => {
    // A process group of its own, so that the compiler and the program stop with the shell.
    const child = spawn("sh", ["-c", `${command.trim()} "$@"`, "sh", ...files.map((file) => resolve(file))], {
      stdio: ["ignore", "pipe", "pipe"],
      detached: true,
    });
    let stopped: string | undefined;
    const stop = (why: string): void => {
      stopped ??= why;
      child.stdout.destroy();
      child.stderr.destroy();
      try {
        process.kill(-(child.pid as number), "SIGKILL");
      } catch {
        // It has just ended by itself.
      }
    };
    const interrupt = (signal: NodeJS.Signals): void => {
      stop(signal);
      process.exit(SIGNAL_STATUS + constants.signals[signal]);
    };
    const timer = setTimeout(() => stop(`stopped after ${seconds} s`), seconds * 1000);
    for (const signal of STOP_SIGNALS) process.on(signal, interrupt);

    let size = 0;
    const [stdout, stderr] = [child.stdout, child.stderr].map((stream) => {
      const chunks: Buffer[] = [];
      stream.on("data", (chunk: Buffer) => {
        chunks.push(chunk);
        size += chunk.length;
        if (size > MAX_OUTPUT_BYTES) stop(`stopped after ${MAX_OUTPUT_BYTES / 2 ** 20} MB of output`);
      });
      return () => Buffer.concat(chunks).toString();
    }) as [() => string, () => string];
    child.on("error", fail).on("close", (code, signal) => {
      clearTimeout(timer);
      for (const name of STOP_SIGNALS) process.off(name, interrupt);
      const status = signal ? SIGNAL_STATUS + constants.signals[signal] : (code as number);
      done({ stdout: stdout(), stderr: stderr(), status, stopped });
    });
  }).catch(cannot("start sh"));
}

/**
 * How a program ended, from what it printed and its status as a shell gives it.
 * @public tests/fidelity loads it as it runs.
 */
export function referenceFrom(printed: string, status: number): Reference {
  const { output, fatal } = withoutLog(printed);
  const signal = Object.entries(constants.signals).find(([, number]) => number === status - SIGNAL_STATUS)?.[0];
  if (fatal?.includes("INTERNAL_ERROR")) return { output, ending: "crashed", detail: fatal };
  if (fatal !== undefined || signal === "SIGABRT") return { output, ending: "aborted", detail: fatal };
  if (signal) return { output, ending: "crashed", detail: signal };
  const wroteToLog = new RegExp(logged("info")).test(printed);
  return { output, ending: "finished", detail: status ? `status ${status}` : undefined, logged: wroteToLog };
}

class CommandFailure extends Failure {
  constructor({ status, stderr, stopped }: Exit) {
    super(`the command after --against ${stopped ? `was ${stopped}` : `failed with status ${status}`}, with no output`);
    this.details = linesOf(stderr).slice(0, SHOWN_ERROR_LINES);
  }
}

/** `files` are the program's translation units. Throws if the command does not get as far as running it. */
export async function runReference(command: string, files: string[], seconds: number): Promise<Reference> {
  const exit = await execute(command, files, seconds);
  const reference: Reference = exit.stopped
    ? { output: withoutLog(exit.stdout).output, ending: "endless", detail: exit.stopped }
    : referenceFrom(exit.stdout, exit.status);
  // `main` may return anything, but a failure in silence is far more likely the compiler's.
  const neverRan = !exit.stdout && exit.status !== 0 && (exit.stopped || reference.ending === "finished");
  if (neverRan) throw new CommandFailure(exit);
  return reference;
}
