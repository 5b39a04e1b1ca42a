import { expect, test } from "vitest";
import { sourceOf } from "../why/support.ts";
import { workspace } from "./support.ts";

const files = {
  "game.cpp": sourceOf("small-game"),
  "poison.cpp": sourceOf("write-in-place"),
  "peek.c": sourceOf("read-before-the-merge.c"),
  "bad.cpp": "int main() { x; }",
};

test.each([
  [
    "game.cpp match Move Statue --frame 3",
    1,
    "Move skips Statue in frame 3: it has Frozen, which was added on line 23.\n",
  ],
  ["game.cpp order Input Move", 0, "PreUpdate comes before OnUpdate"],
  ["game.cpp sync Hurt 6 --json", 0, '{"holds":true,"text":"The queue is merged before Hurt'],
  ["poison.cpp observe HealthBar --line 12", 1, "raises no OnSet"],
  ["game.cpp first Position.x>1", 0, "`Position.x>1` holds first in frame"],
  ["game.cpp first Position.x>1 --before 1", 1, "No entity comes to meet `Position.x>1` before step 1."],
  ["game.cpp value Statue Position --frame 3", 0, "at the end of frame 3"],
  ["game.cpp entities Position,Frozen --json", 0, '"entities":["Statue"]'],
  ["peek.c read --line 8 --frame 2", 0, "still waits in the queue"],
])("why %s", (args, status, text) => {
  expect(workspace(files).cli(["why", ...args.split(" ")])).toEqual({
    status,
    stdout: expect.stringContaining(text),
    stderr: "",
  });
});

test.each([
  ["game.cpp", "why needs a question"],
  ["game.cpp run Move", "why FILE run SYSTEM --frame N"],
  ["game.cpp order Input Move --frame 2", "why FILE order SYSTEM OTHER"],
  ["game.cpp match Mvoe Statue", "did you mean Move"],
  ["game.cpp first Helth.hp<0", "did you mean Health"],
  ["game.cpp first Position.x=1", "write == to compare"],
  ["bad.cpp deleted E", "the program does not run: line 1"],
])("why %s is refused", (args, text) => {
  expect(workspace(files).cli(["why", ...args.split(" ")])).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(text),
  });
});
