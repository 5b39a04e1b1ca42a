// What the player holds down, and when, from raylib's automation events.
import { EVENT, eventsIn } from "../../engine/raylib/input.ts";

export interface Hold {
  /** Such as `Space` or `Left click`. */
  name: string;
  /** The first and the last frame that see it down. One that is never let go has no end. */
  first: number;
  last: number;
  /** Holds that overlap are on different rows, and a key keeps to its row where it can. */
  row: number;
}

const numbered = (first: number, names: string): [number, string][] =>
  names.split(",").map((name, place) => [first + place, name]);

const KEYS = new Map([
  ...numbered(32, "Space"),
  ...numbered(256, "Esc,Enter,Tab,Backspace,Insert,Delete,→,←,↓,↑,Page Up,Page Down,Home,End"),
  ...numbered(280, "Caps Lock,Scroll Lock,Num Lock,Print Screen,Pause"),
  ...numbered(290, "F1,F2,F3,F4,F5,F6,F7,F8,F9,F10,F11,F12"),
  ...numbered(320, "0,1,2,3,4,5,6,7,8,9,.,/,*,-,+,Enter,=".replaceAll(/[^,]+/g, "Keypad $&")),
  ...numbered(340, "Shift,Ctrl,Alt,Super,Right Shift,Right Ctrl,Right Alt,Right Super,Menu"),
]);

const keyName = (key: number): string =>
  KEYS.get(key) ?? (key > 32 && key < 127 ? String.fromCharCode(key) : `Key ${key}`);
const mouseName = (button: number): string => ["Click", "Right click", "Middle click"][button] ?? `Mouse ${button}`;

/** By the type of the event that presses it. The type before that lets it go. */
const CONTROLS: Record<number, (first: number, second: number) => string> = {
  [EVENT.KEY_DOWN]: keyName,
  [EVENT.MOUSE_DOWN]: mouseName,
  [EVENT.PAD_DOWN]: (pad, button) => `Pad ${pad} button ${button}`,
  [EVENT.TOUCH_DOWN]: (finger) => `Touch ${finger}`,
};

export function holdsIn(input: string): Hold[] {
  const holds: Hold[] = [];
  const down = new Map<string, Hold>();
  const usualRows = new Map<string, number>();
  for (const [frame, type, first = 0, second = 0] of eventsIn(input)) {
    const name = (CONTROLS[type] ?? CONTROLS[type + 1])?.(first, second);
    if (!name) continue;
    const hold = down.get(name);
    if (hold && !CONTROLS[type]) {
      hold.last = frame;
      down.delete(name);
    } else if (!hold && CONTROLS[type]) {
      const taken = [...down.values()].map(({ row }) => row);
      let row = usualRows.get(name) ?? 0;
      if (taken.includes(row)) for (row = 0; taken.includes(row); ) row++;
      // An event is seen by the frame after the one that it names.
      const pressed = { name, first: frame + 1, last: Number.POSITIVE_INFINITY, row };
      holds.push(pressed);
      down.set(name, pressed);
      usualRows.set(name, row);
    }
  }
  return holds.filter(({ first, last }) => first <= last);
}

export const heldIn = (holds: Hold[], frame: number): string[] =>
  holds.flatMap(({ name, first, last }) => (first <= frame && frame <= last ? name : []));
