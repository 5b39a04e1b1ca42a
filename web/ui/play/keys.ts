// raylib numbers a key by its place on a US keyboard, which is what a browser's `code` names.

const numbered = (first: number, codes: string[]): [string, number][] => codes.map((code, at) => [code, first + at]);
const prefixed = (prefix: string, endings: Iterable<string>): string[] => [...endings].map((ending) => prefix + ending);
const DIGITS = "0123456789";

export const ESCAPE = 256;

export const KEY_NUMBERS: ReadonlyMap<string, number> = new Map([
  ...Object.entries({ Space: 32, Quote: 39, Semicolon: 59, Equal: 61, Backquote: 96 }),
  ...numbered(44, ["Comma", "Minus", "Period", "Slash", ...prefixed("Digit", DIGITS)]),
  ...numbered(65, [...prefixed("Key", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"), "BracketLeft", "Backslash", "BracketRight"]),
  ...numbered(257, ["Enter", "Tab", "Backspace", "Insert", "Delete"]),
  ...numbered(262, ["ArrowRight", "ArrowLeft", "ArrowDown", "ArrowUp", "PageUp", "PageDown", "Home", "End"]),
  ...numbered(280, ["CapsLock", "ScrollLock", "NumLock", "PrintScreen", "Pause"]),
  ...numbered(290, prefixed("F", [..."123456789", "10", "11", "12"])),
  ...numbered(
    320,
    prefixed("Numpad", [...DIGITS, "Decimal", "Divide", "Multiply", "Subtract", "Add", "Enter", "Equal"]),
  ),
  ...numbered(340, ["ShiftLeft", "ControlLeft", "AltLeft", "MetaLeft"]),
  ...numbered(344, ["ShiftRight", "ControlRight", "AltRight", "MetaRight", "ContextMenu"]),
]);
