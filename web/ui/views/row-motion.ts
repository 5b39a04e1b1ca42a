import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Now } from "../state/session.ts";

interface Layout {
  now: Now;
  /** By `data-row`, which is a table and an entity. */
  tops: Map<string, number>;
}

const TIMING: KeyframeAnimationOptions = { duration: 420, easing: "cubic-bezier(.3,0,.2,1)" };

/** After a single step, slides each row from where it was: a new row from the entity's old table. */
export function useRowMotion(box: RefObject<HTMLElement | null>, now: Now): void {
  const last = useRef<Layout | undefined>(undefined);
  function slide(): void {
    const rows = [...(box.current?.querySelectorAll<HTMLElement>("[data-row]") ?? [])];
    const before = last.current;
    // A row's element may now stand for another entity.
    for (const animation of box.current?.getAnimations({ subtree: true }) ?? []) animation.cancel();
    const tops = new Map(rows.map((row) => [row.dataset.row as string, row.offsetTop]));
    last.current = { now, tops };
    const stepped = before?.now.trace === now.trace && Math.abs(before.now.step - now.step) === 1;
    // Rows also come and go as a long list scrolls, which is nothing to draw the eye to.
    const rearranged = stepped && now.highlight.tables.length + before.now.highlight.tables.length > 0;
    if (!rearranged || matchMedia("(prefers-reduced-motion: reduce)").matches) return;

    const { moved } = now.highlight;
    for (const row of rows) {
      const key = row.dataset.row as string;
      const arrived = moved && key === `${moved.to}:${moved.entity}`;
      const from = before.tops.get(arrived ? `${moved.from}:${moved.entity}` : key);
      const distance = (from ?? 0) - (tops.get(key) as number);
      if (from === undefined) row.animate({ opacity: [0, 1] }, TIMING);
      else if (distance) row.animate({ transform: [`translateY(${distance}px)`, "none"] }, TIMING);
    }
  }
  useLayoutEffect(() => queueMicrotask(slide), [now]);
}
