// Reads a call's arguments, which are recorded as one list of numbers, from the first to the last.
import type { DrawCall } from "../../engine/pictures.ts";
import { type Color, rgba, type Size } from "../raster/surface.ts";

export type Point = readonly [x: number, y: number];
export type Point3 = readonly [x: number, y: number, z: number];
export interface Rectangle extends Size {
  x: number;
  y: number;
}
/** A `Texture` as the program passed it. */
export interface Handle extends Size {
  id: number;
}

/** How many numbers each of raylib's structs is. */
export const NUMBERS_IN = { color: 4, texture: 5, font: 8, camera: 11 } as const;

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;

export class Arguments {
  readonly call: DrawCall;
  private next = 0;

  constructor(call: DrawCall) {
    this.call = call;
  }

  /** How many numbers have not been read. */
  get left(): number {
    return this.call.numbers.length - this.next;
  }

  skip(count: number): this {
    this.next += count;
    return this;
  }

  number(): number {
    return this.call.numbers[this.next++] ?? 0;
  }

  /** A `Vector2`, or two numbers. */
  point(): Point {
    return [this.number(), this.number()];
  }

  point3(): Point3 {
    return [this.number(), this.number(), this.number()];
  }

  /** A `Rectangle`, or four numbers. */
  rectangle(): Rectangle {
    return { x: this.number(), y: this.number(), width: this.number(), height: this.number() };
  }

  color(): Color {
    return rgba(this.number(), this.number(), this.number(), this.number());
  }

  texture(): Handle {
    const handle = { id: this.number(), width: this.number(), height: this.number() };
    this.skip(NUMBERS_IN.texture - 3);
    return handle;
  }

  /** An array and its count. `between` says how many numbers lie between that count and the colour that ends the call. */
  list<Item>(read: () => Item, between = 0): Item[] {
    const end = this.call.numbers.length - NUMBERS_IN.color - between - 1;
    const items: Item[] = [];
    while (this.next < end) items.push(read());
    this.skip(1);
    return items;
  }

  points(between = 0): Point[] {
    return this.list(() => this.point(), between);
  }
}
