// A lesson in C must show what its twin in C++ shows.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { lastStep } from "../../../web/trace/record/steps.ts";
import { worldAt } from "../../../web/trace/state/world.ts";
import { buildsOf } from "../../support/programs.mjs";
import { traceOf } from "../trace/support.ts";

const scenario = (file) =>
  traceOf(readFileSync(`scenarios/${file}`, "utf8"), {
    language: file.split(".")[1],
    build: buildsOf(`scenarios/${file}`).at(-1),
  });

/** Ids are made in another order in C, so they are sorted. */
const tablesOf = (trace) =>
  worldAt(trace, lastStep(trace))
    .tables()
    .map(({ label }) => label.slice(1, -1).split(", ").sort().join());

test.each(readdirSync("scenarios").filter((file) => /^lesson1.*\.c$/.test(file)))(
  "%s shows no table that is hidden in C++",
  (file) => {
    expect(tablesOf(scenario(file))).toEqual(tablesOf(scenario(`${file}pp`)));
  },
);
