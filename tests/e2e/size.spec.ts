import { expect } from "@playwright/test";
import { loadedByLesson } from "../support/lesson-size.mjs";
import { test } from "./course-support.ts";

const BUDGET = 90_000;

test("lesson 10 stays within its budget until the reader has stepped and switched builds", async ({ page, site }) => {
  const { total, sizes } = await loadedByLesson(page, site);
  expect(total, JSON.stringify(sizes, null, 1)).toBeLessThanOrEqual(BUDGET);
});
