import { expect, test } from "vitest";
import { whyMatch } from "../../../web/trace/why/match.ts";
import { findEntity, findQuery } from "../../../web/trace/why/names.ts";
import { whyRun } from "../../../web/trace/why/pipeline.ts";
import { Report } from "../../../web/trace/why/report.ts";
import { engine } from "../trace/support.ts";
import { ENTITIES, FRAMES, generate, SYSTEMS } from "./generate.ts";

const SEEDS = Number(process.env.SEEDS ?? 12);
/** What an answer says when it has no particular cause to give, or has lost a name or a line. */
const GENERAL = /cache has not caught up|stops short|gives no entity|joins the pipeline|undefined|NaN|#\d|\?/;
const A_CAUSE = /\b(A|B|C|Shared|Toggled|Loose|Likes|Inside|Member|Weather|Prefab|Disabled)\b|interval|rate/;

test.each(Array.from({ length: SEEDS }, (_, index) => index + 1))(
  "program %i: for every system, entity and frame, the answer agrees with whom the system visits",
  (seed) => {
    const source = generate(seed);
    const build = seed % 2 ? "pre-fix" : "post-fix";
    const inquire = (inquiry) => new Report(engine.trace(source, { build, inquiry }));
    const { status, output, diagnostics } = engine.trace(source, { build });
    expect(status, JSON.stringify(diagnostics)).toBe("ok");
    const visits = new Set(output.split("\n"));
    const names = [inquire({})];

    for (let frame = 1; frame <= FRAMES; frame++)
      for (const name of ENTITIES) {
        const entity = findEntity(names, name).item;
        const report = inquire({ frame, entity, pitfalls: true });
        expect(report.trace.output, "asking must not change the run").toBe(output);
        for (const system of SYSTEMS) {
          const query = findQuery(names, system, "system").item;
          const { holds, text, obstacles } = whyMatch(report, query, entity, frame);
          const context = `${text}\n${source}`;
          expect(holds, context).toBe(visits.has(`${frame} ${system} ${name}`));
          if (holds) expect(obstacles, context).toBe(0);
          expect(text, context).not.toMatch(GENERAL);
          expect(text, context).toMatch(A_CAUSE);

          const run = whyRun(report, query, frame);
          expect(run.holds, `${run.text}\n${source}`).toBe(output.includes(`${frame} ${system} `));
          expect(run.text, source).not.toMatch(GENERAL);
        }
      }
  },
);
