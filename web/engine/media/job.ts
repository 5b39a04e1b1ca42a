// What a job of the host is given, and what it answers. engine/library/raylib/system/memory.hpp is the other side.

export interface Answer {
  bytes?: Uint8Array;
  /** Four at most. */
  numbers?: number[];
}

/** Each job knows how many numbers it is given. */
export type Given = [number, number, number, number, number, ...number[]];
export type Job = (bytes: Uint8Array, numbers: Given) => Answer;

/** In the order in which the library numbers them, from 1. */
export const REFUSALS = ["invalid-argument", "size-limit", "unsupported"] as const;

/** Stops the run. The message goes on from the name of the file, as in "is damaged". */
export class Refusal extends Error {
  readonly code: (typeof REFUSALS)[number];

  constructor(code: Refusal["code"], message: string) {
    super(message);
    this.code = code;
  }
}

export const damaged = (how: string): Refusal => new Refusal("invalid-argument", `is damaged: ${how}`);
export const unsupported = (what: string): Refusal =>
  new Refusal("unsupported", `is ${what}, which is not supported here`);

/** What one object of a program may hold. */
export const MOST_BYTES = 32 << 20;

export function checkSize(width: number, height: number): void {
  if (width * height * 4 > MOST_BYTES)
    throw new Refusal("size-limit", `has ${width} by ${height} pixels, and passes the limit of 8 million pixels`);
}

/** The item at an index that must exist. If it does not, the file that led there is damaged. */
export function itemAt<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError();
  return item;
}

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
export const bytesOf = (items: ArrayBufferView): Uint8Array =>
  new Uint8Array(items.buffer, items.byteOffset, items.byteLength);

/** Whether the bytes at `at` spell `mark`, each as the character of its number. */
export const hasMark = (bytes: Uint8Array, mark: string, at = 0): boolean =>
  [...mark].every((letter, index) => bytes[at + index] === letter.charCodeAt(0));

export function joinedBytes(pieces: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}
