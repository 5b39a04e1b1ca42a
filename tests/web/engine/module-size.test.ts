import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";

test("the module stays under 400 kB, gzipped", () => {
  expect(gzipSync(readFileSync("build/engine.wasm"), { level: 9 }).length).toBeLessThan(400_000);
});
