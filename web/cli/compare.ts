import { BUILD_COMMITS, type Build, problemsOf, type Trace, type TraceOptions } from "../engine/trace.ts";
import { createEngine } from "../library/node.ts";
import { abridged, counted } from "../trace/base/words.ts";
import { type Comparison, compareTraces, type EntityComparison, type Outcome } from "../trace/compare/compare.ts";
import { report } from "./diagnostics.ts";
import { EXIT } from "./failure.ts";
import { frameLimit, offerMoreFrames } from "./frames.ts";
import { readProgram } from "./program.ts";
import { say } from "./terminal.ts";

const MAX_ENTITIES = 50;
const MAX_ITEMS = 16;

function entityLines({ label, queued, left, right, differs, sameCalls }: EntityComparison): string[] {
  const outcome = ({ events, ends, moves }: Outcome): string =>
    [
      abridged(events, MAX_ITEMS, differs ? sameCalls : 0) || "no calls",
      ...(queued.length ? [moves ? counted(moves, "move") : "no move"] : []),
      ends.startsWith("with") ? `ends ${ends}` : ends,
    ].join("; ");
  return [
    "",
    `${label}: ${differs ? "differs" : "same"}`,
    ...(queued.length ? [`  queued    ${abridged(queued, MAX_ITEMS)}`] : []),
    `  pre-fix   ${outcome(left)}`,
    `  post-fix  ${outcome(right)}`,
  ];
}

function summaryLines({ same, sentence, entities, output }: Comparison): string[] {
  if (same) return [sentence];
  // When there are too many to list, those that differ go first.
  const ranked =
    entities.length > MAX_ENTITIES ? entities.toSorted((a, b) => Number(b.differs) - Number(a.differs)) : entities;
  const omitted = entities.length - MAX_ENTITIES;
  const printed = (text: string | undefined): string => text ?? "(the output has ended)";
  return [
    sentence,
    ...ranked.slice(0, MAX_ENTITIES).flatMap(entityLines),
    ...(omitted > 0 ? ["", `(${counted(omitted, "more entity", "more entities")})`] : []),
    ...(output
      ? [
          "",
          `Output line ${output.line}:`,
          `  pre-fix   ${printed(output.left)}`,
          `  post-fix  ${printed(output.right)}`,
        ]
      : []),
    "",
    `pre-fix follows flecs ${BUILD_COMMITS["pre-fix"]}. post-fix is a model of flecs ${BUILD_COMMITS["post-fix"]}.`,
  ];
}

export async function compare(paths: string[], options: TraceOptions): Promise<number> {
  const { observerOrder, maxSteps } = options;
  const program = await readProgram(paths, options);
  const engine = await createEngine();
  const under = (build: Build): Trace =>
    offerMoreFrames(
      engine.trace(program.source, { ...program.setting, build, observerOrder, maxSteps, ...frameLimit(options) }),
    );
  const [before, after] = [under("pre-fix"), under("post-fix")];
  const distinct = new Map(
    [...problemsOf(before), ...problemsOf(after)].map((found) => [JSON.stringify(found), found]),
  );
  report(program, [...distinct.values()]);
  if (before.status === "error") return EXIT.trouble;
  const comparison = compareTraces(before, after);
  // Two runs that a limit has cut short have not been shown to agree.
  const agreed = before.status === "limit" ? EXIT.trouble : EXIT.ok;
  process.exitCode = comparison.same ? agreed : EXIT.failed;
  say(summaryLines(comparison));
  return process.exitCode;
}
