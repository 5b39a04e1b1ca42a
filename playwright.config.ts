import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./tests/support/chromium.mjs";

export default defineConfig({
  projects: [
    { name: "browser", testDir: "tests/e2e", fullyParallel: true },
    { name: "package", testDir: "tests/package" },
  ],
  testMatch: "**/*.spec.ts",
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "dot",
  use: {
    // Otherwise a click on something that is not there would wait for the whole test's time.
    actionTimeout: 30_000,
    // In the plain C locale, Chromium drops the name of a download that is not ASCII.
    launchOptions: { executablePath: chromiumPath(), env: { ...process.env, LC_ALL: "C.UTF-8" } },
  },
});
