import { expect, test } from "vitest";
import { frameLimitFor } from "../../../web/engine/frame-limit.ts";
import { EVENT, eventsIn, releasesAfter } from "../../../web/engine/raylib/input.ts";
import { merge } from "../../../web/project/merge.ts";
import { patchBetween, patched } from "../../../web/project/patch.ts";
import { KEY_NUMBERS } from "../../../web/ui/play/keys.ts";
import { Pace } from "../../../web/ui/play/pace.ts";
import { PendingInput } from "../../../web/ui/play/pending.ts";
import { engine } from "../trace/support.ts";

/** How many frames each refresh of a display begins, in ten seconds. Its clock is as coarse as a browser's. */
function framesBegun(hertz, fps) {
  const pace = Object.assign(new Pace(), { frameMs: 1000 / fps });
  return Array.from({ length: 10 * hertz }, (_, refresh) => pace.framesDue(Math.round((refresh * 1000) / hertz), 0));
}

test.each([30, 60, 75, 144])("a game keeps its own rate on a display of %i Hz", (hertz) => {
  for (const fps of [5, 30, 60, 120, 144, 240]) {
    const total = framesBegun(hertz, fps).reduce((sum, count) => sum + count);
    expect(Math.abs(total - 10 * fps), `${fps}`).toBeLessThanOrEqual(1 + fps / hertz);
  }
});

test("at the display's own rate each refresh has one frame, and a stall is not made up for", () => {
  expect(new Set(framesBegun(60, 60))).toEqual(new Set([1]));
  const pace = new Pace();
  expect([0, 5000, 5017].map((time) => pace.framesDue(time, 0))).toEqual([1, 3, 1]);
  expect(pace.framesDue(5100, 3)).toBe(0);
});

test("two clicks between two frames are each seen at their own place", () => {
  const input = new PendingInput();
  for (const x of [10, 20]) {
    input.moveTo(x - 1, 0);
    input.moveTo(x, 0);
    for (const isDown of [true, true, false]) input.setDown(EVENT.MOUSE_DOWN, 0, isDown);
  }
  const frames = Array.from({ length: 5 }, () => input.take().join(" "));
  expect(frames).toEqual(["7,10,0 6,0", "5,0", "7,20,0 6,0", "5,0", ""]);
});

test("all that a file from the real game leaves held is let go", () => {
  const file =
    "\uFEFF# made by raylib\r\nc 7\r\ne 1 2 65 0 0 0 // Event: INPUT_KEY_DOWN\r\ne 2 2 65 0 0 0\r\ne 4 1 66// up\r\n" +
    "e 3 2 66 0 0 0\re 3 6 1 0 0 0\ne 3 12 0 7 0 0\ne 3 13 0 1 -32768 0";
  expect(releasesAfter(eventsIn(file)).join(" ")).toBe("1,65,0 5,1,0 11,0,7 13,0,1,0");
});

test("a browser's keys have raylib's numbers", () => {
  const keys = {
    KeyZ: "Z",
    Digit9: "NINE",
    Slash: "SLASH",
    BracketRight: "RIGHT_BRACKET",
    Delete: "DELETE",
    End: "END",
  };
  Object.assign(keys, { ArrowUp: "UP", Pause: "PAUSE", F12: "F12", NumpadEqual: "KP_EQUAL", ContextMenu: "KB_MENU" });
  const prints = Object.values(keys).map((name) => `printf("%d ", KEY_${name});`);
  const { output } = engine.trace(`#include "raylib.h"\nint main() { ${prints.join("")} }`);
  expect(output.trim().split(" ").map(Number)).toEqual(Object.keys(keys).map((code) => KEY_NUMBERS.get(code)));
});

test("a run ends where playing was paused, or else lasts as long as its input", () => {
  const source = '#include "raylib.h"\nint main() { InitWindow(9, 9, ""); while (!WindowShouldClose()) EndDrawing(); }';
  const framesWith = (input) => engine.trace(source, { input, stopEndlessAfter: frameLimitFor(input) }).screen.frames;
  const inputs = [
    "",
    "c 1\ne 40 0 0 0 0 0\n",
    "c 1\r\ne 900 0 0 0 0 0\r\n",
    "c 1\ne 40 2 65 0 0 0\n",
    "e 900 2 65 0 0 0",
  ];
  expect(inputs.map(framesWith)).toEqual([600, 40, 900, 600, 901]);
});

test("a history holds only what playing on has changed", () => {
  const events = "e 1 7 100 100 0 0\n".repeat(1000);
  const [short, long] = [`c 1000\n${events}`, `c 1001\n${events}e 9 2 65 0 0 0\n`];
  const versions = [undefined, "e 1 2 65", short, long].map((input) => ({ source: "a", ...(input && { input }) }));
  for (const from of versions) for (const to of versions) expect(patched(from, patchBetween(from, to))).toEqual(to);
  expect(JSON.stringify(patchBetween(versions[3], versions[2])).length).toBeLessThan(60);
  // As a released history has it.
  expect(patched(versions[2], { fields: { input: null } })).toEqual(versions[0]);
});

test("a save on disk that changes a data file keeps what has been played", () => {
  const base = { source: "a", data: { "map.txt": "1" } };
  const { project } = merge(base, { ...base, input: "c 0\n" }, { source: "b", data: { "map.txt": "2" } });
  expect(project).toMatchObject({ source: "b", data: { "map.txt": "2" }, input: "c 0\n" });
});
