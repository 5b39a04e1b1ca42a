import { type Build, counterpartOf, DEFAULT_BUILD, describeBuild } from "../engine/builds.ts";
import { problemsOf, type Trace } from "../engine/trace.ts";
import { createEngine } from "../library/node.ts";
import { abridged, counted } from "../trace/base/words.ts";
import {
  type Comparison,
  compareTraces,
  type EntityComparison,
  type Outcome,
  splitText,
} from "../trace/compare/compare.ts";
import { report } from "./diagnostics.ts";
import { EXIT } from "./failure.ts";
import { frameLimit, offerMoreFrames } from "./frames.ts";
import type { Options } from "./options.ts";
import { readProgram } from "./program.ts";
import { say } from "./terminal.ts";

const MAX_ENTITIES = 50;
const MAX_ITEMS = 16;

/** An indented line, whose text starts in the same column as its neighbours'. */
const row = (heading: string, text: string): string => `  ${heading.padEnd(8)}  ${text}`;

function entityLines(entity: EntityComparison, builds: Comparison["builds"]): string[] {
  const { label, earlier, queued, left, right, differs, sameCalls } = entity;
  const outcome = (side: Outcome): string => {
    const { events, ends, moves } = side;
    return [
      abridged(events, MAX_ITEMS, differs ? sameCalls : 0) || "no calls",
      ...(queued.length ? [moves ? counted(moves, "move") : "no move"] : []),
      ends.startsWith("with") ? `ends ${ends}` : ends,
      ...(side.splits.length ? [splitText(side)] : []),
    ].join("; ");
  };
  return [
    "",
    `${label}: ${differs ? "differs" : "same"}`,
    ...(earlier.length ? [row("earlier", abridged(earlier, MAX_ITEMS))] : []),
    ...(queued.length ? [row("queued", abridged(queued, MAX_ITEMS))] : []),
    row(builds[0], outcome(left)),
    row(builds[1], outcome(right)),
  ];
}

function summaryLines({ builds, same, sentence, changes, entities, output }: Comparison): string[] {
  if (same) return [sentence];
  // When there are too many to list, those that differ go first.
  const ranked =
    entities.length > MAX_ENTITIES ? entities.toSorted((a, b) => Number(b.differs) - Number(a.differs)) : entities;
  const omitted = entities.length - MAX_ENTITIES;
  const printed = (text: string | undefined): string => text ?? "(the output has ended)";
  return [
    sentence,
    ...changes,
    ...ranked.slice(0, MAX_ENTITIES).flatMap((entity) => entityLines(entity, builds)),
    ...(omitted > 0 ? ["", `(${counted(omitted, "more entity", "more entities")})`] : []),
    ...(output
      ? ["", `Output line ${output.line}:`, row(builds[0], printed(output.left)), row(builds[1], printed(output.right))]
      : []),
    "",
    ...builds.map(describeBuild),
  ];
}

export async function compare(paths: string[], options: Options): Promise<number> {
  const { observerOrder, maxSteps, builds = [counterpartOf(DEFAULT_BUILD), DEFAULT_BUILD] } = options;
  const program = await readProgram(paths, options);
  const engine = await createEngine();
  const under = (build: Build): Trace =>
    offerMoreFrames(
      engine.trace(program.source, {
        ...program.setting,
        commandLine: true,
        build,
        observerOrder,
        maxSteps,
        ...frameLimit(options),
      }),
    );
  const [before, after] = [under(builds[0]), under(builds[1])];
  const distinct = new Map(
    [...problemsOf(before), ...problemsOf(after)].map((found) => [JSON.stringify(found), found]),
  );
  report(program, [...distinct.values()]);
  const refusals = [before, after].filter(({ status }) => status === "error").length;
  if (refusals === 2) return EXIT.trouble;
  const comparison = compareTraces(before, after);
  // Two runs that a limit has cut short have not been shown to agree.
  const agreed = before.status === "limit" ? EXIT.trouble : EXIT.ok;
  process.exitCode = refusals ? EXIT.trouble : comparison.same ? agreed : EXIT.failed;
  say(summaryLines(comparison));
  return process.exitCode;
}
