/** Places the steps `from` to `to` on `width` pixels. */
export class Scale {
  readonly from: number;
  readonly to: number;
  readonly width: number;

  constructor(from: number, to: number, width: number) {
    this.from = from;
    this.to = to;
    this.width = width;
  }

  get stepWidth(): number {
    return this.width / (this.to - this.from + 1);
  }

  /** The left edge of a step, kept within the drawing. */
  left(step: number): number {
    return Math.round(Math.min(Math.max((step - this.from) * this.stepWidth, 0), this.width));
  }

  centre(step: number): number {
    return Math.round((step - this.from + 0.5) * this.stepWidth);
  }

  stepAt(x: number): number {
    return Math.min(Math.max(this.from + Math.floor(x / this.stepWidth), this.from), this.to);
  }
}
