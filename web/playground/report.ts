// "Copy as report": Markdown for an issue or a chat. All that came from the user stands inside a fence.
import { buildInfo, describeBuild } from "../engine/builds.ts";
import { mainName, type Project } from "../engine/project.ts";
import { problemsOf, type Trace } from "../engine/trace.ts";

export type Run = Pick<Trace, "build" | "status" | "output" | "diagnostics" | "blockers">;

/** Longer links are cut short by many chats and issue trackers. */
const MAX_LINK_LENGTH = 8000;

/** Control and direction-changing characters could disguise the text, or drive a terminal that shows it. */
const visible = (text: string): string =>
  text
    .replaceAll("\r\n", "\n")
    .replace(/(?![\t\n])[\p{Cc}\p{Bidi_Control}]/gu, (character) => `\\u{${character.charCodeAt(0).toString(16)}}`);

/** The fence is longer than any run of backticks in the text, so nothing in the text can end it. */
function fenced(text: string, language: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${visible(text).replace(/\n$/, "")}\n${fence}`;
}

function describe(run: Run): string[] {
  const { build, status, output } = run;
  const messages = problemsOf(run).map(
    ({ file, line, column, severity, message, hint }) =>
      `${file ? `${file}:` : ""}${line}:${column}: ${severity}: ${message}${hint ? `\n  ${hint}` : ""}`,
  );
  return [
    `### ${build} (${buildInfo(build).label})`,
    output ? fenced(output, "text") : "No output.",
    ...(status === "ok" ? [] : [`The run ended as \`${status}\`.`]),
    ...(messages.length > 0 ? [fenced(messages.join("\n"), "text")] : []),
  ];
}

function listing(project: Project): string[] {
  const { source, files, language = "cpp" } = project;
  if (!files) return [fenced(source, language)];
  const all = [[mainName(project), source] as const, ...Object.entries(files)];
  return all.map(([path, text]) => fenced(`// ${path}\n${text}`, language));
}

export function writeReport(project: Project, runs: Run[], link?: string): string {
  const agree = new Set(runs.map(({ status, output }) => status + output)).size === 1;
  const address = link && link.length <= MAX_LINK_LENGTH && link.replace(/[<>\\\s]/g, encodeURIComponent);
  const paragraphs = [
    "### Program",
    ...listing(project),
    ...runs.flatMap(describe),
    agree ? "The builds print the same." : "The builds differ.",
    ...(address ? [`[Step through it](<${address}>)`] : []),
    "Run with flecs-debugger, an independent engine checked against flecs, not with flecs itself.",
    runs.map(({ build }) => describeBuild(build)).join(" "),
  ];
  return `${paragraphs.join("\n\n")}\n`;
}
