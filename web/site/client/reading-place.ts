// After a reload or Back, the browser would scroll to the same pixel. On a narrow screen that is another paragraph,
// since the debuggers above it have not started and are not yet their full height. So the page keeps a paragraph.
import { remember } from "./memory.ts";

export function keepReadingPlace(): void {
  const blocks = [...document.querySelectorAll(".lesson-head, .prose > *, .pager")];
  const kept = remember("reading", () => {
    const index = blocks.findIndex((block) => block.getBoundingClientRect().bottom > 0);
    return { index, top: blocks[index]?.getBoundingClientRect().top };
  });
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const block = arrival?.type === "navigate" ? undefined : blocks[kept.index ?? -1];
  if (block) hold(block, kept.top ?? 0);

  // A jump within the page is still the browser's to undo.
  const leaveToBrowser = (): void => {
    history.scrollRestoration = "auto";
  };
  addEventListener("pagehide", () => {
    history.scrollRestoration = "manual";
  });
  // The browser would still scroll to its own pixel right after this event, so a held block waits that out.
  addEventListener("pageshow", () => (block ? setTimeout(leaveToBrowser) : leaveToBrowser()));
}

/** Keeps a block at one height in the window while the page around it grows, until the reader scrolls. */
function hold(block: Element, top: number): void {
  const drift = (): number => block.getBoundingClientRect().top - top;
  let scrolledTo: number | undefined;
  const growth = new ResizeObserver(() => {
    scrollBy({ top: drift(), behavior: "instant" });
    scrolledTo = scrollY;
  });
  growth.observe(document.body);
  // The browser also scrolls to make up for growth, but only the reader scrolls the block away.
  addEventListener("scroll", () => {
    if (scrolledTo !== undefined && scrollY !== scrolledTo && Math.abs(drift()) > 1) growth.disconnect();
  });
}
