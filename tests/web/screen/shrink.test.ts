import { expect, test } from "vitest";
import { shrunk } from "../../../web/screen/shrink.ts";

const bytesOf = (pixels: Int32Array): number[] => [...new Uint8Array(pixels.buffer)];

test("a thin line is as bright wherever it lies", () => {
  for (let at = 0; at < 16; at++) {
    const line = new Int32Array(16).map((_, x) => (x === at ? -1 : 0));
    const reds = bytesOf(shrunk(line, { width: 16, height: 1 }, { width: 5, height: 1 })).filter((_, i) => !(i % 4));
    expect(Math.abs(reds.reduce((sum, red) => sum + red) - (255 * 5) / 16)).toBeLessThan(2);
  }
});

test("a flat colour stays as it is", () => {
  const flat = new Int32Array(70 * 30).fill(0xff_fe_80_01);
  expect(new Set(shrunk(flat, { width: 70, height: 30 }, { width: 23, height: 10 }))).toEqual(new Set([flat[0]]));
});
