// Finds the pixels of a shape. As on a graphics card with no antialiasing, a pixel belongs to a polygon if its middle
// does, so polygons that share an edge neither overlap nor leave a gap.
import { CORNER, type Ink, type Sink, signedArea, X, Y } from "./corners.ts";
import { courseOf } from "./course.ts";
import { Slopes } from "./slopes.ts";
import type { Box } from "./surface.ts";

/** The first column whose middle is to the right of `x`. */
const columnAfter = (x: number): number => Math.floor(x + 0.5);
/** The first row whose middle is at or below `y`. Ties go the other way, because OpenGL counts rows upwards. */
const rowFrom = (y: number): number => Math.ceil(y - 0.5);

/** Where each row of the polygon in hand starts and ends. */
let starts = new Int32Array(0);
let ends = new Int32Array(0);

export abstract class Scanner implements Sink {
  protected readonly slopes = new Slopes();

  abstract clear(ink: Ink): void;

  /** Takes the pixels of row `y` from `start` up to `end`. */
  protected abstract span(y: number, start: number, end: number, ink: Ink): void;

  /** The pixels that matter. */
  protected bounds(ink: Ink): Box {
    return ink.clip;
  }

  polygon(corners: Float64Array, count: number, ink: Ink): void {
    const box = this.bounds(ink);
    if (starts.length < box.bottom) [starts, ends] = [new Int32Array(box.bottom), new Int32Array(box.bottom)];
    const isClockwise = signedArea(corners, count) > 0;

    let top = box.bottom;
    let bottom = box.top;
    for (let at = 0, before = (count - 1) * CORNER; at < count * CORNER; before = at, at += CORNER) {
      // An edge is always followed from its top, so that two polygons find the same pixels along it.
      const goesDown = (corners[at + Y] as number) > (corners[before + Y] as number);
      const upper = goesDown ? before : at;
      const lower = goesDown ? at : before;
      const y = corners[upper + Y] as number;
      const first = Math.max(rowFrom(y), box.top);
      const last = Math.min(rowFrom(corners[lower + Y] as number), box.bottom);
      if (first >= last) continue;

      const x = corners[upper + X] as number;
      const slope = ((corners[lower + X] as number) - x) / ((corners[lower + Y] as number) - y);
      const side = goesDown === isClockwise ? ends : starts;
      for (let row = first | 0; row < last; row++)
        side[row] = Math.min(Math.max(columnAfter(x + slope * (row + 0.5 - y)), box.left), box.right);
      top = Math.min(top, first);
      bottom = Math.max(bottom, last);
    }
    if (top >= bottom) return;

    this.slopes.fitPolygon(corners, count, ink);
    for (let row = top | 0; row < bottom; row++) {
      const start = starts[row] as number;
      const end = ends[row] as number;
      if (start < end) this.span(row, start, end, ink);
    }
  }

  /** A line has one pixel, or `lineWidth` of them, in each column or row whose middle it crosses. */
  line(corners: Float64Array, ink: Ink): void {
    const course = courseOf(corners, ink.clip);
    if (!course) return;
    const { along, first, last, offset, slope } = course;
    const box = this.bounds(ink);
    const width = Math.max(Math.round(ink.lineWidth), 1);
    const spread = (width - 1) / 2;
    this.slopes.fitLine(corners, ink, along);

    if (along === X) {
      for (let column = Math.max(first, box.left); column < Math.min(last, box.right); column++) {
        const top = Math.min(rowFrom(offset + slope * (column + 0.5) - spread), ink.clip.bottom - 1);
        const bottom = Math.min(top + width, box.bottom);
        for (let row = Math.max(top, box.top); row < bottom; row++) this.span(row | 0, column, column + 1, ink);
      }
      return;
    }

    for (let row = Math.max(first, box.top); row < Math.min(last, box.bottom); row++) {
      const left = Math.max(columnAfter(offset + slope * (row + 0.5) - spread) - 1, ink.clip.left - width + 1);
      const start = Math.max(left, box.left);
      const end = Math.min(left + width, box.right);
      if (start < end) this.span(row, start | 0, end | 0, ink);
    }
  }
}
