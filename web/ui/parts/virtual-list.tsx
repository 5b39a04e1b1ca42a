import { type ComponentChildren, Fragment, type JSX } from "preact";
import { useEffect, useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { useSession } from "../state/session.ts";

/** Draws rows `start` up to `end`, each with its number in `data-i`. A row's key must be its number plus `keyShift`. */
export type DrawRows = (start: number, end: number, keyShift: number) => ComponentChildren;

export interface VirtualListProps {
  label: string;
  class?: string;
  test?: string;
  count: number;
  /** The least height of a row. Rows may wrap and be taller. */
  rowHeight: number;
  /** A row to scroll to whenever this number, or `revealKey`, changes. A negative one means none. */
  reveal?: number | undefined;
  revealKey?: unknown;
  /** A list no longer than this is drawn whole, so that the browser can search it. */
  wholeUpTo?: number;
  /** Such a list is first drawn only as far as its box reaches, so that it is on screen sooner. */
  topFirst?: boolean;
  /** How many pixels at the top are under headings that stay there. */
  covered?: number;
  children: DrawRows;
}

interface Window {
  start: number;
  size: number;
  /** How many rows fit in the box. */
  visible: number;
  /** Changes with each jump, so that the new rows take over the elements of the old. */
  keyShift: number;
  /** How many rows of a short list are drawn so far. */
  reached: number;
  revealed?: number | undefined;
  revealKey?: unknown;
  /** A row to scroll to once it has been drawn. */
  target?: number | undefined;
  /** A row that must stay where it is on screen while the rows around it are replaced. */
  anchor?: { row: number; top: number } | undefined;
  /** The box has been scrolled to its end, and must stay there though the last rows are taller than their space. */
  atEnd?: boolean;
}

/** Rows drawn beyond each edge: few after a step or a jump, which must be quick, and more while someone scrolls. */
const JUMP_OVERSCAN = 2;
const SCROLL_OVERSCAN = 10;
const MAX_PRINTED_ROWS = 2000;
/** Time enough for the top of a list to be painted. */
const REST_DELAY_MS = 150;

export const eachRow =
  (draw: (row: number) => ComponentChildren): DrawRows =>
  (start, end, keyShift) =>
    Array.from({ length: end - start }, (_, offset) => (
      <Fragment key={start + offset + keyShift}>{draw(start + offset)}</Fragment>
    ));

const topIn = (box: HTMLElement, row: Element): number =>
  row.getBoundingClientRect().top - box.getBoundingClientRect().top;

/** Unlike `scrollIntoView`, this never moves the host page. */
function scrollWithin(box: HTMLElement, row: HTMLElement, covered = 0): void {
  const top = topIn(box, row) - covered;
  const room = box.clientHeight - covered - row.offsetHeight;
  const margin = Math.min(28, room / 4);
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
  const { count, rowHeight, reveal = -1, revealKey, wholeUpTo = 40 } = props;
  const printing = useSession().printing.value;
  const ref = useRef<HTMLDivElement>(null);
  const [view] = useState<Window>({
    start: 0,
    size: 20,
    visible: 16,
    keyShift: 0,
    reached: props.topFirst ? 0 : Infinity,
  });
  const [, redraw] = useReducer<number, void>((draws) => draws + 1, 0);

  const whole = count <= wholeUpTo;
  const asked = reveal >= 0 && (reveal !== view.revealed || revealKey !== view.revealKey);
  Object.assign(view, { revealed: reveal, revealKey }, asked && { target: reveal });
  const jumps = asked && (reveal < view.start || reveal >= view.start + view.size);
  if (jumps) view.size = view.visible + 2 * JUMP_OVERSCAN;
  view.reached = Math.max(view.reached, reveal + 1);
  const size = printing ? MAX_PRINTED_ROWS : whole ? view.reached : view.size;
  const start = whole ? 0 : Math.max(Math.min(jumps ? reveal - (size >> 1) : view.start, count - size), 0);
  const end = Math.min(start + size, count);
  if (jumps) view.keyShift += view.start - start;
  if (!printing) view.start = start;

  function reach(rows: number): void {
    if (rows <= view.reached) return;
    view.reached = rows;
    redraw();
  }
  useEffect(() => {
    if (!props.topFirst) return;
    const timer = setTimeout(() => reach(Infinity), REST_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);

  /**
   * Moves the window of drawn rows if the box has scrolled out of it. Each step also moves it a row towards where it
   * belongs, so that no one step has many rows to draw.
   */
  function follow(afterStep: boolean): void {
    const box = ref.current;
    if (box && whole && end < count) reach(Math.ceil((box.scrollTop + box.clientHeight) / rowHeight));
    if (!box || whole || printing) return;
    const rows = [...box.querySelectorAll<HTMLElement>("[data-i]")];
    // Any drawn row in view will do, even below blank space: the rows that fill the space may be taller than it.
    const next = rows.find((row) => topIn(box, row) > -row.offsetHeight);
    const seen = next && topIn(box, next) < box.clientHeight ? next : undefined;
    const anchor = seen && { row: Number(seen.dataset.i), top: topIn(box, seen) };
    const first = anchor
      ? anchor.row - Math.max(Math.ceil(anchor.top / rowHeight), 0)
      : Math.floor(box.scrollTop / rowHeight);
    view.visible = Math.ceil(box.clientHeight / rowHeight) + 1;
    const filled = end === count || (seen && topIn(box, rows.at(-1) as HTMLElement) >= box.clientHeight);
    const covers = Math.max(first - 1, 0) >= start && filled;
    if (covers && !afterStep) return;
    const overscan = afterStep ? JUMP_OVERSCAN : SCROLL_OVERSCAN;
    const wantedSize = view.visible + 2 * overscan;
    const best = Math.max(Math.min(first - overscan, count - wantedSize), 0);
    const wantedStart = covers && wantedSize === size ? start + Math.sign(best - start) : best;
    if (wantedStart === start && wantedSize === size) return;
    const atEnd = box.scrollTop > 0 && box.scrollHeight - box.scrollTop - box.clientHeight < 1;
    Object.assign(view, { start: wantedStart, size: wantedSize, anchor, atEnd });
    redraw();
  }

  function settle(): void {
    const box = ref.current;
    const { anchor, target, atEnd } = view;
    const row = box?.querySelector<HTMLElement>(`[data-i="${target ?? anchor?.row}"]`);
    view.anchor = view.target = undefined;
    view.atEnd = false;
    if (box && row && target !== undefined) scrollWithin(box, row, props.covered);
    else if (box && atEnd) box.scrollTop = box.scrollHeight;
    else if (box && row && anchor && Math.abs(topIn(box, row) - anchor.top) >= 1)
      box.scrollTop += topIn(box, row) - anchor.top;
    if (view.start === start) follow(target !== undefined);
  }
  // Measuring waits until every view has drawn the step, so that the browser lays them all out once.
  useLayoutEffect(() => queueMicrotask(settle));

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
      onScroll={() => follow(false)}
      onKeyDown={moveFocus}
    >
      <div class="rows" style={{ padding: `${start * rowHeight}px 0 ${(count - end) * rowHeight}px` }}>
        {props.children(start, end, whole ? 0 : view.keyShift)}
      </div>
    </div>
  );
}
