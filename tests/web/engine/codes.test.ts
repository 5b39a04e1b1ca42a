import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const found = (path, pattern) => Array.from(readFileSync(path, "utf8").matchAll(pattern), ([, code]) => code);

test("the docs and the library's type list the engine's diagnostic codes", () => {
  const codes = found("engine/base/codes.h", /X\(\w+, +"(.+)"\)/g);
  expect(codes).toContain("unknown-name");
  expect(found("docs/diagnostics.md", /^\| `([a-z-]+)` \|/gm)).toEqual(codes);
  expect(found("web/engine/diagnostic-codes.ts", /\| "(.+)"/g)).toEqual(codes);
});
