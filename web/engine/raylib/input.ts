// raylib's automation events, as text: `c COUNT`, then a line `e FRAME TYPE P0 P1 P2 P3` for each.

/** The types that the page reads or writes. Each `UP` is one less than its `DOWN`. */
export const EVENT = {
  NONE: 0,
  KEY_UP: 1,
  KEY_DOWN: 2,
  MOUSE_UP: 5,
  MOUSE_DOWN: 6,
  MOUSE_POSITION: 7,
  MOUSE_WHEEL: 8,
  PAD_UP: 11,
  PAD_DOWN: 12,
  PAD_AXIS: 13,
  TOUCH_UP: 14,
  TOUCH_DOWN: 15,
} as const;

/** What happens: its type, and up to four numbers. */
export type Action = [type: number, ...params: number[]];
/** It is seen after `frame` frames, so by the next one. */
export type InputEvent = [frame: number, ...action: Action];

/** The engine's limit, in engine/base/limits.h. */
export const MAX_INPUT_BYTES = 8 << 20;
/** As raylib is usually built, it reads no more from a file. */
export const RAYLIB_MAX_EVENTS = 16_384;

const PRESSES: number[] = [EVENT.KEY_DOWN, EVENT.MOUSE_DOWN, EVENT.PAD_DOWN, EVENT.TOUCH_DOWN];

export const isPress = (type: number): boolean => PRESSES.includes(type);

/** Names the key, button or finger that an action presses or releases, if it does. */
export function controlOf([type, first, second]: Action): string | undefined {
  const press = PRESSES.find((each) => each === type || each === type + 1);
  return press === undefined ? undefined : `${press} ${first} ${press === EVENT.PAD_DOWN ? second : ""}`;
}

/** In the order of their frames. The engine has checked the text. */
export function eventsIn(input: string): InputEvent[] {
  const lines = [...input.matchAll(/^[ \t\uFEFF]*e((?:[ \t]+-?\d+){2,6})/gm)];
  const events = lines.map(([, numbers = ""]) => numbers.trim().split(/\s+/).map(Number) as InputEvent);
  return events.sort(([a], [b]) => a - b);
}

export const linesFor = (events: InputEvent[]): string =>
  events.map(([frame, type, a = 0, b = 0, c = 0, d = 0]) => `e ${frame} ${type} ${a} ${b} ${c} ${d}\n`).join("");

export const inputOf = (events: InputEvent[]): string => `c ${events.length}\n${linesFor(events)}`;

/** What lets go of all that is still held after these events. */
export function releasesAfter(events: InputEvent[]): Action[] {
  const releases = new Map<string, Action>();
  for (const [, ...action] of events) {
    const [type, first = 0, second = 0, third = 0] = action;
    const control = type === EVENT.PAD_AXIS ? `${type} ${first} ${second}` : controlOf(action);
    if (!control) continue;
    if (isPress(type)) releases.set(control, [type - 1, first, second]);
    else if (type === EVENT.PAD_AXIS && third) releases.set(control, [type, first, second, 0]);
    else releases.delete(control);
  }
  return [...releases.values()];
}
