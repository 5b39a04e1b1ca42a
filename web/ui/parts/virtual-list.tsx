import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { useSession } from "../state/session.ts";

export interface VirtualListProps {
  label: string;
  class?: string;
  test?: string;
  count: number;
  /** The least height of a row. Rows may wrap and be taller. */
  rowHeight: number;
  /** A row to scroll to whenever this number, or `revealKey`, changes. */
  reveal?: number | undefined;
  revealKey?: unknown;
  /** A list no longer than this is drawn whole, so that the browser can search it. */
  wholeUpTo?: number;
  /** Draws rows `start` up to `end`, each with its number in `data-i`. */
  children(start: number, end: number): ComponentChildren;
}

interface Window {
  start: number;
  size: number;
  revealed?: number | undefined;
  revealKey?: unknown;
  /** A row that must stay where it is on screen while the rows around it are replaced. */
  anchor?: { row: number; top: number } | undefined;
}

const OVERSCAN = 6;
const MAX_PRINTED_ROWS = 2000;

export const range = <Item,>(start: number, end: number, item: (index: number) => Item): Item[] =>
  Array.from({ length: end - start }, (_, offset) => item(start + offset));

const topIn = (box: HTMLElement, row: Element): number =>
  row.getBoundingClientRect().top - box.getBoundingClientRect().top;
const rowIn = (box: HTMLElement, row: number): HTMLElement | null => box.querySelector(`[data-i="${row}"]`);

/** Unlike `scrollIntoView`, this never moves the host page. */
export function scrollWithin(box: HTMLElement, row: HTMLElement): void {
  const top = topIn(box, row);
  const room = box.clientHeight - row.offsetHeight;
  const margin = Math.min(24, room / 4);
  if (top < margin || top > room - margin) box.scrollTop += top - Math.max(room / 2, 0);
}

/** A list is one tab stop. Up and Down move between its buttons, starting from the current row. */
function moveFocus(event: KeyboardEvent): void {
  const direction = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const box = event.currentTarget as HTMLElement;
  const buttons = [...box.querySelectorAll("button")];
  if (!direction || !buttons.length) return;
  event.preventDefault();
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  const entry = buttons.find((each) => each.closest("[aria-current]")) ?? buttons.find((each) => topIn(box, each) >= 0);
  const next = at < 0 ? entry : buttons[at + direction];
  next?.focus({ preventScroll: true });
  if (next) scrollWithin(box, next);
}

/** A scrolling list that draws only the rows in view. Those above and below stand as blank space. */
export function VirtualList(props: VirtualListProps): JSX.Element {
  const { count, rowHeight, reveal, revealKey, wholeUpTo = 60 } = props;
  const printing = useSession().printing.value;
  const ref = useRef<HTMLDivElement>(null);
  const [view] = useState<Window>({ start: 0, size: 32 });
  const [, redraw] = useReducer<number, void>((draws) => draws + 1, 0);

  const whole = count <= wholeUpTo;
  const size = whole ? count : printing ? MAX_PRINTED_ROWS : view.size;
  const target = reveal !== view.revealed || revealKey !== view.revealKey ? reveal : undefined;
  if (target !== undefined && (target < view.start || target >= view.start + size)) view.start = target - (size >> 1);
  const start = Math.max(Math.min(view.start, count - size), 0);
  const end = Math.min(start + size, count);
  if (!printing) view.start = start;

  function follow(): void {
    const box = ref.current;
    if (!box || whole || printing) return;
    const offset = box.scrollTop - start * rowHeight;
    const rows = offset < 0 ? [] : [...box.querySelectorAll<HTMLElement>("[data-i]")];
    const seen = rows.find((row) => topIn(box, row) > -row.offsetHeight);
    const first = seen ? Number(seen.dataset.i) : Math.floor(box.scrollTop / rowHeight);
    const visible = Math.ceil(box.clientHeight / rowHeight) + 1;
    if (Math.max(first - 1, 0) >= start && Math.min(first + visible, count) <= end) return;
    view.anchor = seen && { row: first, top: topIn(box, seen) };
    view.start = first - OVERSCAN;
    view.size = visible + 2 * OVERSCAN;
    redraw();
  }

  useLayoutEffect(() => {
    const box = ref.current as HTMLElement;
    const { anchor } = view;
    const row = rowIn(box, target ?? anchor?.row ?? -1);
    Object.assign(view, { revealed: reveal, revealKey, anchor: undefined });
    if (row && target !== undefined) scrollWithin(box, row);
    else if (row && anchor && Math.abs(topIn(box, row) - anchor.top) >= 1)
      box.scrollTop += topIn(box, row) - anchor.top;
    if (!anchor) follow();
  });

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for forms, and a landmark would repeat on a page of debuggers
    <div
      ref={ref}
      class={`scroll ${props.class ?? ""}`}
      role="group"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: whatever scrolls must be reachable by keyboard
      tabIndex={0}
      aria-label={props.label}
      data-test={props.test}
      onScroll={follow}
      onKeyDown={moveFocus}
    >
      <div class="rows" style={{ padding: `${start * rowHeight}px 0 ${(count - end) * rowHeight}px` }}>
        {props.children(start, end)}
      </div>
    </div>
  );
}
