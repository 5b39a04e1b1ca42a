import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { searchPitfalls } from "../../../web/trace/pitfalls/search.ts";
import { studio } from "./support.ts";

const { recorder } = studio;

test.each(["lesson10-batching", "lesson11-order"])("the recording of %s has what a search finds", async (name) => {
  const project = { source: readFileSync(`scenarios/${name}.cpp`, "utf8") };
  const recorded = JSON.parse(recorder.record(project)).pitfalls;
  for (const shown of recorder.buildsFor(project)) {
    const { pitfalls } = await searchPitfalls(
      recorder.trace(project, shown),
      ({ build = shown, observerOrder, inquiry }) =>
        inquiry ? undefined : recorder.trace(project, build, observerOrder),
    );
    expect(pitfalls).not.toEqual([]);
    expect(recorded[shown]).toEqual(pitfalls);
  }
});
