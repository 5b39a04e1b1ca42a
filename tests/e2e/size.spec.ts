import { expect } from "@playwright/test";
import { loadedBeforeTrace } from "../support/embed-size.mjs";
import { pageOf, test } from "./debugger-host.ts";

// A little above today's sizes, to catch growth. The goal is lower: see docs/performance.md.
const ENGINE_BUDGET = 245_000;
const SCRIPT_BUDGET = 46_000;

test("what an embed loads before it shows a trace stays within its budget", async ({ page, host }) => {
  host.files["/"] = pageOf('<flecs-debugger src="program.cpp"></flecs-debugger>');
  const { total, wasm, files } = await loadedBeforeTrace(page, host.url);
  expect(wasm).toBeGreaterThan(0);
  expect(wasm).toBeLessThanOrEqual(ENGINE_BUDGET);
  expect(total - wasm, files.join(" ")).toBeLessThanOrEqual(SCRIPT_BUDGET);
});
