import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface Outcome<Result> {
  result?: Result | undefined;
  error?: unknown;
}

/**
 * The last result of `work`, which is begun again when `inputs` change. One runs at a time and is never cut short, so
 * inputs that change faster than it works still give a steady flow of results.
 */
export function useLatest<Result>(
  work: (last: Result | undefined) => Promise<Result | undefined> | undefined,
  inputs: unknown[],
): Outcome<Result> {
  const [outcome, setOutcome] = useState<Outcome<Result>>({});
  const queue = useRef<{ next?: typeof work | undefined; isBusy?: boolean; last?: Result | undefined }>({}).current;

  async function drain(): Promise<void> {
    queue.isBusy = true;
    for (let next = queue.next; next; next = queue.next) {
      queue.next = undefined;
      try {
        queue.last = await next(queue.last);
        setOutcome({ result: queue.last });
      } catch (error) {
        setOutcome({ error });
      }
    }
    queue.isBusy = false;
  }

  useLayoutEffect(() => {
    queue.next = work;
    if (!queue.isBusy) void drain();
  }, inputs);
  return outcome;
}

/** In CSS pixels, or 0 until it has been laid out. */
export function useWidth(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    observer.observe(element.current as HTMLElement);
    return () => observer.disconnect();
  }, []);
  return width;
}
