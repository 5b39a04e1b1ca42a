import { expect } from "@playwright/test";
import { loadedByLesson } from "../support/lesson-size.mjs";
import { test } from "./course-support.ts";

const BUDGET = 90_000;

test("lesson 10 stays within its budget until the reader has stepped and switched builds", async ({ page, site }) => {
  const { total, sizes } = await loadedByLesson(page, site);
  // The page has a copy of its first recording.
  expect(Object.keys(sizes).filter((path) => /merges-away|\.wasm$/.test(path))).toEqual([]);
  expect(total, JSON.stringify(sizes, null, 1)).toBeLessThanOrEqual(BUDGET);
});
