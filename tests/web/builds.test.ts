import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BUILDS, changesBetween, counterpartOf } from "../../web/engine/builds.ts";

test("only the list names a build", () => {
  const naming = readdirSync("web", { recursive: true, encoding: "utf8" })
    .filter((file) => /\.(tsx?|css)$/.test(file))
    .filter((file) => BUILDS.some((build) => readFileSync(`web/${file}`, "utf8").includes(build)));
  expect(naming).toEqual(["engine/builds.ts"]);
});

test("a build is compared with the one before it, and the oldest with the one after", () => {
  expect(counterpartOf("post-fix")).toBe("pre-fix");
  expect(counterpartOf("pre-fix")).toBe("post-fix");
  expect(counterpartOf("post-fix", ["post-fix"])).toBe("pre-fix");
});

test("the changes between two builds are the same either way round", () => {
  expect(changesBetween("pre-fix", "post-fix")).toEqual(["batching-fix", "shared-ensure"]);
  expect(changesBetween("post-fix", "pre-fix")).toEqual(["batching-fix", "shared-ensure"]);
  expect(changesBetween("pre-fix", "pre-fix")).toEqual([]);
});
