/** The step at which the built-in entities come to be. */
export const BEFORE_START = -1;

/** How many of the ascending `numbers` are at most `limit`. */
export function countUpTo(numbers: ArrayLike<number>, limit: number): number {
  let low = 0;
  let high = numbers.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((numbers[middle] as number) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * Every value that one thing has had. `steps` ascends strictly, and `values[i]` holds from `steps[i]` on.
 * Nothing is replayed to reach a step, so a seek costs the same in either direction and over any distance.
 */
export class History<Item> {
  steps: number[] = [];
  values: (Item | undefined)[] = [];

  set(step: number, value: Item | undefined): void {
    const count = this.steps.length;
    if (count === 0) {
      // Most histories hold one value, and a push would reserve room for 17.
      this.steps = [step];
      this.values = [value];
    } else if (this.steps[count - 1] === step) this.values[count - 1] = value;
    else {
      this.steps.push(step);
      this.values.push(value);
    }
  }

  at(step: number): Item | undefined {
    const count = countUpTo(this.steps, step);
    return count ? this.values[count - 1] : undefined;
  }

  /** The step that set the value which holds at `step`. */
  since(step: number): number | undefined {
    return this.steps[countUpTo(this.steps, step) - 1];
  }

  get latest(): Item | undefined {
    return this.values.at(-1);
  }
}

/** The history of a packed list, such as a table's rows. `latest` is the list after the last change. */
export class ListHistory {
  readonly latest: number[] = [];
  private readonly length = new History<number>();
  private readonly slots: History<number>[] = [];

  put(step: number, position: number, item: number): void {
    if (this.latest[position] === item) return;
    this.latest[position] = item;
    this.slots[position] ??= new History();
    this.slots[position].set(step, item);
  }

  push(step: number, item: number): void {
    this.put(step, this.latest.length, item);
    this.length.set(step, this.latest.length);
  }

  /** The last item fills the gap, and is returned if it moved. */
  swapRemove(step: number, position: number): number | undefined {
    const last = this.latest.pop();
    this.length.set(step, this.latest.length);
    if (last === undefined || position >= this.latest.length) return undefined;
    this.put(step, position, last);
    return last;
  }

  countAt(step: number): number {
    return this.length.at(step) ?? 0;
  }

  /** The items at a step, or those from position `from` up to `to`. */
  at(step: number, from = 0, to = Number.POSITIVE_INFINITY): number[] {
    return this.slots.slice(from, Math.min(to, this.countAt(step))).map((slot) => slot.at(step) as number);
  }
}
