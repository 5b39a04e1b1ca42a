import { expect, test } from "vitest";
import { heldIn, holdsIn } from "../../../web/ui/screen/held.ts";

test("a key is held from the frame after its event, however often raylib repeats it", () => {
  const input =
    "c 7\ne 4 2 32 0 0 0\ne 5 2 32 0 0 0\ne 5 6 0 0 0 0\ne 6 7 9 9 0 0\ne 6 5 0 0 0 0\ne 9 1 32 0 0 0\ne 20 2 65 0 0 0\n";
  const holds = holdsIn(input);
  expect(holds).toEqual([
    { name: "Space", first: 5, last: 9, row: 0 },
    { name: "Click", first: 6, last: 6, row: 1 },
    { name: "A", first: 21, last: Infinity, row: 0 },
  ]);
  expect([4, 5, 6, 10].map((frame) => heldIn(holds, frame))).toEqual([[], ["Space"], ["Space", "Click"], []]);
});

test("a file gives the same however it is saved", () => {
  const saved = "\uFEFF# Events\r\n\r\n\te 9  1 32 0 0 0 // Event: INPUT_KEY_UP\re 4 2 32\r\n";
  expect(holdsIn(saved)).toEqual(holdsIn("e 4 2 32 0 0 0\ne 9 1 32 0 0 0\n"));
});
